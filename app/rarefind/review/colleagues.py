"""Another person's reading of the same texts, and how far it agrees with one's own."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import PurePosixPath

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data import verdicts
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import Labels, corrected, source_labels
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.spans import match_starts
from rarefind.review import passages, queue
from rarefind.review.notebook import Notebook
from rarefind.text.auto.model import Proposals

SETTLING = "settled with "  # begins `Decision.model` where a colleague's reading was in view
OPENING = 12  # tokens by which two copies of a document are known


@dataclass(frozen=True)
class Colleague:
    name: str
    decisions: tuple[Decision, ...]
    from_project: bool = False  # then their decisions correct the source's labels, as ours do


@dataclass(frozen=True, eq=False)
class Reading:
    """A colleague's decisions laid on our corpus."""

    colleague: Colleague
    placed: np.ndarray

    def about(self, name: str) -> np.ndarray:
        return np.flatnonzero([decision.label == name for decision in self.colleague.decisions])

    def labels(self, notebook: Notebook, name: str) -> Labels:
        given = notebook.given(name)
        if not self.colleague.from_project:
            given = given.within(notebook.corpus, np.zeros(len(notebook.corpus), bool))
        return corrected(given, self.placed[self.about(name)])


@dataclass(frozen=True)
class Agreement:
    """Over the places that both have judged."""

    counts: tuple[int, int]  # each one's spans
    matched: int

    @property
    def f1(self) -> float:
        return 2 * self.matched / sum(self.counts) if sum(self.counts) else float("nan")


@dataclass(frozen=True)
class Adoption:
    decisions: list[Decision]
    question: str


def from_tagged(ours: Corpus, theirs: Corpus, name: str, label: str) -> list[Colleague]:
    """One colleague, or one for each file where several files are copies of one text.

    Files with a single span type that we do not know are taken to mean `label`.
    """
    if not len(theirs.spans):
        raise UserError(f"{name} holds no tagged spans to compare with yours.")
    openings = defaultdict(list)
    for document, item in enumerate(ours.ids):
        openings[_opening(ours, document)].append(item)
    known = set(ours.ids)
    twins = [openings.get(_opening(theirs, d), []) for d in range(len(theirs))]
    items = [
        twin[0] if item not in known and len(twin) == 1 else item
        for item, twin in zip(theirs.ids, twins, strict=True)
    ]
    copies = len(set(items)) < len(items)
    by_reader = defaultdict(list)
    for own in theirs.label_names:
        meant = label if len(theirs.label_names) == 1 and own not in ours.label_names else own
        for document, decision in _as_decisions(theirs, own):
            file = theirs.field_of(document, "file") or theirs.ids[document]
            who = PurePosixPath(file).name if copies else name
            by_reader[who].append(replace(decision, label=meant, item=items[document], who=who))
    return [Colleague(who, tuple(decisions)) for who, decisions in by_reader.items()]


def _opening(corpus: Corpus, document: int) -> bytes:
    first, stop = corpus.token_bounds[document : document + 2]
    return corpus.tokens.ids[first : min(stop, first + OPENING)].tobytes()


def _as_decisions(corpus: Corpus, name: str) -> list[tuple[int, Decision]]:
    """Checked text goes page by page, so that an edit costs only the page that it is on."""
    labels = source_labels(corpus, name)
    edges = np.union1d(passages.pages(corpus), labels.checked)
    read = labels.is_checked(edges[:-1])
    marks = (
        (Action.CHECK, edges[:-1][read], edges[1:][read]),
        (Action.ACCEPT, labels.starts, labels.stops),
    )
    return [
        (int(corpus.document_of(a)), decide(corpus, action, name, a, b, origin=Origin.IMPORTED))
        for action, firsts, stops in marks
        for a, b in zip(firsts.tolist(), stops.tolist(), strict=True)
    ]


def read(corpus: Corpus, colleague: Colleague) -> Reading:
    return Reading(colleague, verdicts.place(corpus, colleague.decisions))


def independent(notebook: Notebook, name: str) -> Labels:
    """Our labels without what was settled with a colleague, which would flatter agreement."""
    own = notebook.about(name)
    alone = [not notebook.decisions[index].model.startswith(SETTLING) for index in own.tolist()]
    return corrected(notebook.given(name), notebook.placed[own[np.array(alone, bool)]])


def judged(corpus: Corpus, labels: Labels, tokens: np.ndarray) -> np.ndarray:
    ruled = np.union1d(labels.starts, labels.rejected)
    return labels.is_checked(tokens) | queue.is_near(corpus, tokens, ruled)


def _in_common(corpus: Corpus, one: Labels, other: Labels) -> tuple[np.ndarray, np.ndarray]:
    return one.starts[judged(corpus, other, one.starts)], other.starts[
        judged(corpus, one, other.starts)
    ]


def agreement(corpus: Corpus, one: Labels, other: Labels, within: int) -> Agreement:
    ones, others = _in_common(corpus, one, other)
    found, _ = match_starts(ones, others, corpus.token_bounds, within)
    return Agreement((len(ones), len(others)), int(found.sum()))


def agreement_sheet(corpus: Corpus, readers: Sequence[tuple[str, Labels]], within: int) -> Sheet:
    rows, scores = [], []
    for (one, ones), (other, others) in combinations(readers, 2):
        exact, near = (agreement(corpus, ones, others, k) for k in (0, within))
        rows.append((one, other, *exact.counts, exact.f1, near.f1))
        scores += [(exact.f1, near.f1)] * bool(sum(exact.counts))
    footnote = "Agreement is the F1 of span starts, over the places that both have judged."
    if len(scores) > 1:
        mean, near_mean = np.mean(scores, axis=0)
        footnote += (
            f" Mean of {len(scores)} pairs: {mean:.3f} exact, {near_mean:.3f} within {within}."
        )
    columns = ("Reader", "Compared with", "Spans", "Theirs", "Exact", f"Within {within} words")
    return Sheet("Agreement", columns, tuple(rows), footnote)


def differences(notebook: Notebook, name: str, reading: Reading) -> Proposals:
    """Starts that only one of us has, in reading order, without those already settled."""
    standing, theirs = notebook.standing(name), reading.labels(notebook, name)
    ours = independent(notebook, name)
    starts = np.setxor1d(*_in_common(notebook.corpus, ours, theirs))
    models = [notebook.decisions[row].model for row in standing.rows.tolist()]
    settled = standing.firsts[np.array([m.startswith(SETTLING) for m in models], bool)]
    starts = np.setdiff1d(starts, settled)
    ends = {
        start: stop
        for labels in (theirs, ours)
        for start, stop in zip(labels.starts.tolist(), labels.stops.tolist(), strict=True)
    }
    return queue.places(starts, np.array([ends[start] for start in starts.tolist()], np.int64))


def adoption(notebook: Notebook, name: str, reading: Reading) -> Adoption:
    """Their decisions about what we have not judged, still signed by them."""
    corpus, standing, own = notebook.corpus, notebook.standing(name), reading.about(name)
    placed = reading.placed[own]
    rows = verdicts.standing(placed)
    firsts = placed["first"][rows]
    rows = rows[~judged(corpus, standing.labels, firsts) & ~np.isin(firsts, standing.deferred)]
    noted = verdicts.latest(placed, verdicts.having(placed, Action.NOTE))
    noted = noted[np.isin(placed["first"][noted], placed["first"][rows])]
    model = SETTLING + reading.colleague.name
    adopted = []
    for index in own[np.concatenate([rows, noted])].tolist():
        old, at = reading.colleague.decisions[index], reading.placed[index]
        signed = {"who": old.who, "when": old.when, "note": old.note, "origin": old.origin}
        adopted.append(
            decide(
                corpus, old.action, name, int(at["first"]), int(at["stop"]), model=model, **signed
            )
        )
    # What we have deferred is never checked, so it would be offered here again and again.
    unread = verdicts.subtract_ranges(verdicts.checked_ranges(placed), standing.labels.checked)
    unread = verdicts.subtract_ranges(
        unread, np.column_stack([standing.deferred, standing.deferred + 1])
    )
    who = reading.colleague.name
    adopted += [
        decide(corpus, Action.CHECK, name, first, stop, model=model, who=who)
        for first, stop in unread.tolist()
    ]
    finds = sum(decision.action is Action.ACCEPT for decision in adopted)
    return Adoption(
        adopted,
        f"Take over {finds:,} finds and {np.diff(unread).sum():,} checked words from {who}? "
        "Nothing that you have decided changes, and one undo takes it all back.",
    )
