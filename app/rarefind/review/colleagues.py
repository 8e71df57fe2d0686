"""Another person's reading of the same texts, and how far it agrees with one's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from rarefind.data import verdicts
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import IN_BULK, Action, Decision
from rarefind.data.labels import Labels, corrected
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.spans import match_starts
from rarefind.review import queue
from rarefind.review.notebook import Notebook
from rarefind.text.auto.model import Proposals

SETTLING = "settled with "  # begins `Decision.model` where a colleague's reading was in view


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
    ones = one.starts[judged(corpus, other, one.starts)]
    return ones, other.starts[judged(corpus, one, other.starts)]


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
        signed["model"] = model + IN_BULK * old.in_bulk
        adopted.append(
            decide(corpus, old.action, name, int(at["first"]), int(at["stop"]), **signed)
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
