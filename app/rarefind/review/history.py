"""Looking back over the decisions."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from rarefind.data.decisions import ON_FIELDS, TRANSCRIPTION, Action, Decision, Subject
from rarefind.data.document import Origin
from rarefind.data.log import Step
from rarefind.data.verdicts import doing, having
from rarefind.evaluation.charts import Line, Lines
from rarefind.review.annotations import Annotations
from rarefind.review.spans.search import normalise

RECENT = 50  # decisions by which the present yield is judged
RUNNING_DRY = 0.2  # below this share of finds, an audit is advised
CURVE_POINTS = 500


class Fate(IntEnum):
    IN_FORCE = 0
    REVISED_LATER = 1
    LOST_ITS_PLACE = 2
    COUNTS_WITH_ANOTHER_FIND = 3
    ABOUT_OTHER_DATA = 4

    @property
    def words(self) -> str:
        return self.name.replace("_", " ").capitalize()


def summary(step: Step) -> str:
    """In a few words, for a status line."""
    if not step:
        return "nothing"
    decision = next((each for each in step if each.action is not Action.MOVE), step[0])
    words = decision.words
    if decision.label != TRANSCRIPTION or decision.action is not Action.RELABEL:  # H* is not h*
        words = words[0].lower() + words[1:]
    if len(step) > 1 and all(each.action is Action.CODE for each in step):
        return f"{words}, for {len(step):,} finds"
    if len(step) > 3:
        return f"{len(step):,} decisions"
    spoken = decision.after if decision.subject is Subject.ROW else ""  # its quote is of times
    quote = " ".join((spoken or decision.quote).split()[:6])
    return f"{words}, “\u2068{quote}\u2069”" if quote else words


def fates(annotations: Annotations) -> np.ndarray:
    """The Fate of each decision."""
    placed = annotations.placed
    holds = having(placed, Action.WITHDRAW) | doing(placed, Action.REMOVE_FIELD)
    absorbed = np.zeros(len(placed), bool)
    for name in annotations.reviewed_names:
        state, own = annotations.state(name), annotations.about(name)
        holds[state.verdicts] = holds[state.notes] = absorbed[state.absorbed] = True
        for field in annotations.fields(name).values():
            holds[field.defined_by] = holds[list(field.coded_by.values())] = True
        checked = state.labels.is_checked(placed["first"][own])
        holds[own] |= having(placed[own], Action.CHECK) & checked
        holds[own] |= having(placed[own], Action.UNCHECK) & ~checked
    if overruled := annotations.items.overruled(annotations.decisions):
        holds &= [decision not in overruled for decision in annotations.decisions]
    conditions = {
        Fate.LOST_ITS_PLACE: annotations.lost,
        Fate.ABOUT_OTHER_DATA: (placed["first"] < 0) & ~doing(placed, *ON_FIELDS),
        Fate.COUNTS_WITH_ANOTHER_FIND: absorbed,
        Fate.IN_FORCE: holds,
    }
    return np.select([*conditions.values()], [*conditions], Fate.REVISED_LATER)


def surprises(annotations: Annotations) -> str:
    """What to say on opening, if some decisions no longer mean quite what they did."""
    moved, lost = int(annotations.placed["moved"].sum()), int(annotations.lost.sum())
    absorbed = sum(len(annotations.state(name).absorbed) for name in annotations.reviewed_names)
    sentences = {
        "The data has changed under your decisions.": moved or lost,
        f"{moved:,} found their quotations in a new place.": moved,
        f"{lost:,} cannot be placed; they count for nothing, and History lists them.": lost,
        f"{absorbed:,} of the accepted spans lie on the words of another find, and count as one "
        "with it. History lists them.": absorbed,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)


def look_up(decisions: Sequence[Decision], query: str) -> np.ndarray:
    """The indices, latest first, of the decisions that hold every word of the query."""
    words = normalise(query).split()

    def holds(d: Decision) -> bool:
        fields = (d.quote, d.after, d.note, d.who, d.when, d.item, d.label, d.words)
        text = normalise(" ".join(fields))
        return all(word in text for word in words)

    if not words:
        return np.arange(len(decisions))[::-1]
    return np.flatnonzero([holds(decision) for decision in decisions])[::-1]


def outcomes(annotations: Annotations, name: str, audited: ArrayLike = ()) -> np.ndarray:
    """For each item judged by itself, outside an audit, in order, whether it was a find.
    `audited` are the starts of the bulk finds that were drawn for one."""
    state = annotations.state(name)
    made = np.setdiff1d(state.verdicts, state.absorbed)
    if target := annotations.items.target:  # the rows' other classes share its decisions
        made = made[[annotations.decisions[at].sought in (None, target) for at in made]]
    placed = annotations.placed[made]
    alone = ~np.isin(placed["origin"], (Origin.BULK, Origin.AUDIT))
    alone &= ~np.isin(placed["first"], audited)
    return having(placed[alone & having(placed, Action.ACCEPT, Action.REJECT)], Action.ACCEPT)


def finds_curve(found: np.ndarray) -> Lines:
    finds = np.concatenate([[0], np.cumsum(found)])
    shown = np.unique(np.linspace(0, len(found), CURVE_POINTS).round().astype(int))
    line = Line("Finds", shown, finds[shown])
    return Lines("Finds against decisions", "Decisions", "Finds", (line,), y_limit=None)


def recent_yield(found: np.ndarray) -> str:
    if not len(found):
        return "The curve begins with your first decision."
    recent = found[-RECENT:]
    told = f"{recent.sum():,} of your last {len(recent):,} decisions were finds."
    if len(recent) == RECENT and recent.mean() < RUNNING_DRY:
        return f"{told} The proposals are running dry: this is a good time for an audit."
    return f"{told} While the curve climbs, reviewing pays better than an audit."
