"""Turning a colleague's tagged files or decisions into decisions on our own texts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from string import ascii_letters, digits

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.anchors import decide, document_numbers
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import Labels, source_labels
from rarefind.data.ranges import subtract_ranges
from rarefind.review.colleagues import Colleague
from rarefind.review.spans import passages, signatures

OPENING = 12  # tokens by which two copies of a document are known


def from_decisions(decisions: Sequence[Decision], name: str, wanted: Sequence[str]) -> Colleague:
    """From the log of a project called `name`. `wanted` are our span types, the current first."""
    decisions = [decision for decision in decisions if decision.about_text]
    meant = _meanings(tuple(dict.fromkeys(d.label for d in decisions)), name, wanted)
    kept = tuple(replace(d, label=meant[d.label]) for d in decisions if d.label in meant)
    # A project may have begun as a copy of someone else's, so its latest work says whose it is.
    who = next((d for d in reversed(kept) if not d.from_colleague), kept[-1]).who
    return Colleague(f"{who} ({name})", kept, from_project=True)


def with_inherited(person: Colleague, inherited: Colleague) -> Colleague:
    """The work in a project whose own source, unlike ours, came with labels."""
    log = (*(inherited.log or inherited.decisions), *person.decisions)
    return Colleague(person.name, (*inherited.decisions, *person.decisions), log=log)


def from_tagged(ours: Corpus, theirs: Corpus, name: str, wanted: Sequence[str]) -> list[Colleague]:
    """One colleague, or one for each file where several files are copies of one text."""
    meant = _meanings(theirs.label_names, name, wanted)
    counterparts = _counterparts(ours, theirs)
    items = [
        theirs.ids[d] if counterpart < 0 else ours.ids[counterpart]
        for d, counterpart in enumerate(counterparts)
    ]
    readers = [name] * len(theirs)
    if len(set(items)) < len(items):
        readers = _told_apart(theirs.fields.get("file", theirs.ids))
    # An edited copy is checked page by page, so that an edit costs only the page that it is on.
    edited = np.array([t < 0 or not _same(ours, t, theirs, d) for d, t in enumerate(counterparts)])
    page_starts = passages.pages(theirs)[:, 0]
    page_starts = page_starts[edited[theirs.document_of(page_starts)]]

    def by_reader(found: Iterable[tuple[int, Decision]]) -> dict[str, list[Decision]]:
        decisions = defaultdict(list)
        for first, decision in found:
            document = int(theirs.document_of(first))
            who, label = readers[document], meant[decision.label]
            decisions[who].append(replace(decision, item=items[document], label=label, who=who))
        return decisions

    labels = [source_labels(theirs, own) for own in meant]
    marks = by_reader(mark for each in labels for mark in _marks(theirs, each, page_starts))
    logs = by_reader(entry for each in labels for entry in _log(theirs, each, page_starts))
    return [Colleague(who, tuple(each), log=tuple(logs[who])) for who, each in marks.items()]


def _meanings(theirs: Sequence[str], name: str, wanted: Sequence[str]) -> dict[str, str]:
    """Which of our types each of theirs is. A lone one with another name is the current one."""
    ours = {label.casefold(): label for label in reversed(wanted)}
    meant = {own: ours[own.casefold()] for own in theirs if own.casefold() in ours}
    if not theirs:
        raise UserError(f"{name} holds no tagged spans to compare with yours.")
    if not meant and len(theirs) > 1:
        raise UserError(
            f"{name} has no span type “{wanted[0]}”. It has: {', '.join(theirs[:20])}. "
            "Choose or add one of those under “Looking for”, and import again."
        )
    return meant or {theirs[0]: wanted[0]}


def _counterparts(ours: Corpus, theirs: Corpus) -> list[int]:
    """For each of their documents, ours of the same id or else the same opening words; or -1."""
    numbers = document_numbers(ours)
    openings: dict[bytes, int] = {}
    for document in range(len(ours)):
        opening = _opening(ours, document)
        openings[opening] = -1 if opening in openings else document
    return [
        numbers.get(item, openings.get(_opening(theirs, document), -1))
        for document, item in enumerate(theirs.ids)
    ]


def _opening(corpus: Corpus, document: int) -> bytes:
    first, stop = corpus.token_bounds[document : document + 2]
    return corpus.tokens.ids[first : min(stop, first + OPENING)].tobytes()


def _same(one: Corpus, document: int, other: Corpus, counterpart: int) -> bool:
    return np.array_equal(
        one.codes[slice(*one.text_bounds[document : document + 2])],
        other.codes[slice(*other.text_bounds[counterpart : counterpart + 2])],
    )


def _told_apart(files: Sequence[str]) -> list[str]:
    """Without the words that all the names share: book_AH.txt and book_LN.txt give AH and LN."""
    head, tail = _shared_length(files), _shared_length([file[::-1] for file in files])
    return [file[head : len(file) - tail] or file for file in files]


def _shared_length(names: Sequence[str]) -> int:
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return len("".join(letters[0] for letters in shared).rstrip(ascii_letters + digits))


def _marks(
    corpus: Corpus, labels: Labels, page_starts: np.ndarray
) -> Iterator[tuple[int, Decision]]:
    """A file's checked text and spans as decisions, each after its first token."""
    edges = np.union1d(page_starts, labels.checked)
    read = np.column_stack([edges[:-1], edges[1:]])[labels.is_checked(edges[:-1])]
    mark = partial(decide, corpus, label=labels.name, origin=Origin.IMPORTED)
    for first, stop in read.tolist():
        yield first, mark(Action.CHECK, first=first, stop=stop)
    spans = np.column_stack([labels.starts, labels.extents, labels.stops, labels.origins])
    for first, stop, known, origin in spans.tolist():
        told = {"end_guessed": stop != known, "in_bulk": origin == Origin.BULK}
        yield first, mark(Action.ACCEPT, first=first, stop=stop, **told)


def _log(corpus: Corpus, labels: Labels, page_starts: np.ndarray) -> list[tuple[int, Decision]]:
    """The decisions that an export lists, after the marks for which they do not account."""
    listed = list(signatures.read_field(corpus, labels.name))
    if not listed:
        return []
    read = np.array([(a, b) for a, b, d in listed if d.action is Action.CHECK], np.int64)
    unlisted = replace(labels, checked=subtract_ranges(labels.checked, read.reshape(-1, 2)))
    ruled = {first for first, _, decision in listed if decision.action is Action.ACCEPT}
    return [
        *(
            (first, mark)
            for first, mark in _marks(corpus, unlisted, page_starts)
            if mark.action is Action.CHECK or first not in ruled
        ),
        *((first, decision) for first, _, decision in listed),
    ]
