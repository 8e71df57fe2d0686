"""Another person's reading of the same texts: its differences, and taking it over."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rarefind.data import verdicts
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import IN_BULK, SETTLING, Action, Decision
from rarefind.data.labels import Labels, corrected
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import subtract_ranges
from rarefind.review import queue
from rarefind.review.notebook import Notebook


@dataclass(frozen=True)
class Colleague:
    name: str
    decisions: tuple[Decision, ...]
    from_project: bool = False  # then their decisions correct the source's labels, as ours do
    log: tuple[Decision, ...] = ()  # how the tags came about, where an export says so


@dataclass(frozen=True, eq=False)
class Reading:
    """A colleague's decisions laid on our corpus."""

    colleague: Colleague
    placed: np.ndarray
    logged: np.ndarray  # the placing of their `log`

    def about(self, name: str) -> np.ndarray:
        return np.flatnonzero([decision.label == name for decision in self.colleague.decisions])

    def labels(self, notebook: Notebook, name: str) -> Labels:
        given = notebook.given(name)
        if not self.colleague.from_project:
            given = given.within(notebook.corpus, np.zeros(len(notebook.corpus), bool))
        return corrected(given, self.placed[self.about(name)])


@dataclass(frozen=True)
class Adoption:
    decisions: list[Decision]
    question: str


def read(corpus: Corpus, colleague: Colleague) -> Reading:
    placed = (verdicts.place(corpus, each) for each in (colleague.decisions, colleague.log))
    return Reading(colleague, *placed)


def judged(corpus: Corpus, labels: Labels, tokens: np.ndarray) -> np.ndarray:
    ruled = np.union1d(labels.starts, labels.rejected)
    return labels.is_checked(tokens) | queue.is_near(corpus, tokens, ruled)


def in_common(corpus: Corpus, one: Labels, other: Labels) -> tuple[np.ndarray, np.ndarray]:
    ones = one.starts[judged(corpus, other, one.starts)]
    return ones, other.starts[judged(corpus, one, other.starts)]


def differences(notebook: Notebook, name: str, reading: Reading) -> Proposals:
    """Starts that only one of us has, in reading order, without those already settled."""
    standing, theirs = notebook.standing(name), reading.labels(notebook, name)
    ours = standing.labels
    starts = np.setxor1d(*in_common(notebook.corpus, ours, theirs))
    helped = [notebook.decisions[row].from_colleague for row in standing.rows.tolist()]
    settled = standing.firsts[np.array(helped, bool)]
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
    theirs, accepts = reading.labels(notebook, name), verdicts.having(placed, Action.ACCEPT)
    spans = queue.places(theirs.starts, theirs.extents)
    overlapping = theirs.starts[queue.overlaps(corpus, spans, standing.labels)]
    left = int((accepts[rows] & np.isin(placed["first"][rows], overlapping)).sum())
    wanted = np.setdiff1d(theirs.starts, overlapping)
    rows = rows[~accepts[rows] | np.isin(placed["first"][rows], wanted)]
    noted = verdicts.latest(placed, verdicts.having(placed, Action.NOTE))
    noted = noted[np.isin(placed["first"][noted], placed["first"][rows])]
    model = SETTLING + reading.colleague.name
    adopted = []
    for index in own[np.concatenate([rows, noted])].tolist():
        old, at = reading.colleague.decisions[index], reading.placed[index]
        signed: dict[str, Any] = {"who": old.who, "when": old.when, "note": old.note}
        signed |= {"origin": old.origin, "serial": old.serial}
        signed["model"] = model + IN_BULK * old.in_bulk
        signed["end_guessed"] = bool(at["guessed"])
        adopted.append(
            decide(corpus, old.action, name, int(at["first"]), int(at["stop"]), **signed)
        )
    # What we have deferred is never checked, so it would be offered here again and again.
    unread = subtract_ranges(verdicts.checked_ranges(placed), standing.labels.checked)
    unread = subtract_ranges(unread, np.column_stack([standing.deferred, standing.deferred + 1]))
    who = reading.colleague.name
    adopted += [
        decide(corpus, Action.CHECK, name, first, stop, model=model, who=who)
        for first, stop in unread.tolist()
    ]
    finds = sum(decision.action is Action.ACCEPT for decision in adopted)
    leaving = f"Another {left:,} overlap your own finds, and are left out. " * bool(left)
    return Adoption(
        adopted,
        f"Take over {finds:,} finds and {np.diff(unread).sum():,} checked words from {who}? "
        f"{leaving}Nothing that you have decided changes, and one undo takes it all back.",
    )
