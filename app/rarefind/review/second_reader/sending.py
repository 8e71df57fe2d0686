"""The sender's side: drawing a blind sample, and taking back the answers."""

from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from secrets import token_hex

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.fields import FieldKind, FindField
from rarefind.data.reprints import reprint_groups
from rarefind.review.annotations import Annotations
from rarefind.review.audit_bulk import in_bulk
from rarefind.review.colleagues import Colleague
from rarefind.review.items import Item, starts_only
from rarefind.review.second_reader.files import Answers, Passage, Request, Verdict, write_sample
from rarefind.review.second_reader.verdicts import present_starts, verdicts_on
from rarefind.review.spans.passages import LONGEST_PARAGRAPH, document_range

MOST_PLACES = 1000
_BEFORE = 100  # tokens. Every passage is cut alike, since a find's own end would give it away.
_SPARE = 5  # places drawn for each that is wanted, since some will be reprints of others


@dataclass(frozen=True)
class Pair:
    """The sender's verdict is the one that stood when they first saw the reader's."""

    ours: Verdict | None
    theirs: Verdict
    in_bulk: bool  # then ours speaks only of the categories


@dataclass(frozen=True)
class Reading:
    serial: str
    when: str
    pairs: dict[int, Pair]  # by passage


@dataclass(frozen=True)
class SentSample:
    """As the project keeps it."""

    request: Request
    places: tuple[Decision, ...]  # never recorded: they find their words again after an edit
    # For each field, the serials of the decisions that made it, by which to follow renamings.
    definitions: dict[str, tuple[str, ...]]
    readings: dict[str, Reading] = field(default_factory=dict)  # by reader


def categories_of(annotations: Annotations, name: str) -> list[FindField]:
    return [each for each in annotations.fields(name).values() if each.kind is FieldKind.CATEGORY]


def eligible(annotations: Annotations, name: str) -> np.ndarray:
    """The places on which the sender has an opinion: judged one by one, or else coded."""
    state = annotations.state(name)
    coded = [start for each in categories_of(annotations, name) for start in each.values]
    finds = np.setdiff1d(state.labels.starts, np.setdiff1d(in_bulk(state.labels), coded))
    ruled = annotations.placed[state.verdicts]
    return np.union1d(
        finds, np.setdiff1d(state.rejected, ruled["first"][ruled["origin"] == Origin.BULK])
    )


def draw_places(corpus: Corpus, places: np.ndarray, size: int) -> np.ndarray:
    """At random, in random order, and no two of them reprints of each other. For workers."""
    drawn = np.random.default_rng().permutation(places)[: _SPARE * size]
    starts = np.sort(drawn)
    groups = reprint_groups(corpus, starts_only("", starts))
    firsts = np.unique(groups[np.searchsorted(starts, drawn)], return_index=True)[1]
    # Shuffled again, or the much reprinted would come first.
    return np.random.default_rng().permutation(drawn[np.sort(firsts)[:size]])


def sample_of(
    annotations: Annotations, name: str, starts: np.ndarray, instructions: str
) -> SentSample:
    fields = categories_of(annotations, name)
    categories = {each.name: each.categories for each in fields}
    request = Request(token_hex(8), name, annotations.log.who, instructions, categories)
    places = tuple(annotations.decide(Action.DEFER, name, Item(at)) for at in starts.tolist())
    return SentSample(request, places, {each.name: _serials(annotations, each) for each in fields})


def write(path: Path, corpus: Corpus, request: Request, starts: np.ndarray) -> None:
    passages = []
    for start in starts.tolist():
        begins, ends = document_range(corpus, start)
        first, stop = max(begins, start - _BEFORE), min(ends, start + LONGEST_PARAGRAPH)
        opening, offset = corpus.tokens.starts[[first, start]].tolist()
        passages.append(
            Passage(corpus.citation(offset), corpus.words(first, stop), offset - opening)
        )
    write_sample(path, request, passages)


def take_back(
    annotations: Annotations, samples: dict[str, SentSample], answers: Answers
) -> tuple[SentSample, str, str]:
    """The sample with these answers in place of the reader's earlier ones, the name under
    which they are kept, and what to say."""
    who, sent = answers.reader, samples.get(answers.sample)
    if sent is None or len(answers.verdicts) != len(sent.places):
        raise UserError(
            f"{who} answered a sample that this project did not send, or that has been removed. "
            "Open the project from which it was sent, and take the answers back there."
        )
    theirs = {row: verdict for row, verdict in enumerate(answers.verdicts) if verdict}
    if not theirs:
        raise UserError(f"{who} has not judged any of the sample yet.")
    known = next((n for n, each in sent.readings.items() if each.serial == answers.serial), None)
    earlier = Reading("", "", {}) if known is None else sent.readings[known]
    if known is not None and answers.when <= earlier.when:
        return sent, known, f"You already have these answers from {known}, or later ones."
    others = {name: each for name, each in sent.readings.items() if name != known}
    namesakes = (f"{who} ({number})" for number in count(2))
    who = next(name for name in chain([who], namesakes) if name not in others)
    name, starts = sent.request.label, annotations.items.place(sent.places)[0]["first"]
    ours, pairs = verdicts_on(annotations, name, starts), {}
    unjudged = np.isin(starts, in_bulk(annotations.state(name).labels)).tolist()
    for row, verdict in theirs.items():
        seen = earlier.pairs.get(row) or Pair(None, verdict, unjudged[row])
        own = _as_sent(annotations, sent, ours[row])
        if seen.ours and own:  # a value is still the sender's own if the reader had given none
            unseen = {f: value for f, value in own.values.items() if f not in seen.theirs.values}
            own = replace(seen.ours, values=seen.ours.values | unseen)
        pairs[row] = Pair(own or seen.ours, verdict, seen.in_bulk)
    said = f"{who} has judged {len(theirs):,} of {len(sent.places):,} places."
    if len(theirs) < len(sent.places):
        said += " They can finish and send the answers again."
    readings = others | {who: Reading(answers.serial, answers.when, pairs)}
    return replace(sent, readings=readings), who, said


def as_colleague(annotations: Annotations, sent: SentSample, reader: str) -> Colleague:
    """A reader's answers as decisions on the sender's texts, in the fields' present names."""
    name, decisions = sent.request.label, []
    starts = present_starts(annotations, name, annotations.items.place(sent.places)[0]["first"])
    renamed = {each: _renaming(annotations, sent, each) for each in sent.request.fields}
    for now, _ in filter(None, renamed.values()):
        decisions.append(Decision(Action.ADD_FIELD, name, "", value=FieldKind.CATEGORY, field=now))
    for row, pair in sent.readings[reader].pairs.items():
        if starts[row] < 0:
            continue
        item, verdict = Item(int(starts[row])), pair.theirs
        action = Action.ACCEPT if verdict.is_find else Action.REJECT
        decisions.append(annotations.decide(action, name, item))
        if verdict.note:
            decisions.append(annotations.decide(Action.NOTE, name, item, note=verdict.note))
        for each, value in verdict.values.items():
            if renaming := renamed.get(each):
                coded = {"field": renaming[0], "value": renaming[1].get(value, value)}
                decisions.append(annotations.decide(Action.CODE, name, item, **coded))
    return Colleague(reader, tuple(decisions))


def _serials(annotations: Annotations, field: FindField) -> tuple[str, ...]:
    return tuple(annotations.decisions[index].serial for index in field.defined_by)


def _renaming(
    annotations: Annotations, sent: SentSample, field: str
) -> tuple[str, dict[str, str]] | None:
    """What a field that was sent is called now, and each of its categories; None if it is gone."""
    known, categories = sent.definitions[field], sent.request.fields[field]
    for present in categories_of(annotations, sent.request.label):
        if _serials(annotations, present)[0] == known[0]:
            replayed = FindField(field, present.kind, categories, [], dict(enumerate(categories)))
            for change in (annotations.decisions[index] for index in present.defined_by):
                if change.serial not in known:
                    replayed.relist(change.categories)
            return present.name, {
                old: replayed.values.get(n, "") for n, old in enumerate(categories)
            }
    return None


def _as_sent(annotations: Annotations, sent: SentSample, ours: Verdict | None) -> Verdict | None:
    """In the names that the reader knows. Categories that were merged since cannot be compared."""
    values: dict[str, str] = {}
    for each in sent.request.fields:
        if ours and (renaming := _renaming(annotations, sent, each)) and renaming[0] in ours.values:
            value = ours.values[renaming[0]]
            former = [old for old, now in renaming[1].items() if now == value] or [value]
            values |= {each: former[0]} if len(former) == 1 else {}
    return ours and Verdict(ours.is_find, values)
