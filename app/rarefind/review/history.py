"""Looking back over the decisions, and changing one's mind about them."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data import verdicts
from rarefind.data.decisions import IN_BULK, ON_TEXT, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.log import Step
from rarefind.evaluation.charts import Line, Lines
from rarefind.review.accepting import Item, Remedy, acceptance, find_at
from rarefind.review.notebook import Notebook
from rarefind.review.search import normalise

DONE = {
    Action.ACCEPT: "Accepted",
    Action.REJECT: "Rejected",
    Action.MOVE: "Moved",
    Action.DEFER: "Deferred",
    Action.RELABEL: "Relabelled",
    Action.WITHDRAW: "Withdrawn",
    Action.CHECK: "Nothing else here",
    Action.UNCHECK: "Marked unread",
    Action.NOTE: "Note",
}
RECENT = 50
FATES = ("In force", "Revised later", "Lost its place", "Counts with another find")


def done(decision: Decision) -> str:
    if decision.in_bulk:
        return f"{DONE[decision.action]} in bulk"
    guessed = decision.action is Action.ACCEPT and decision.end_unconfirmed
    return DONE[decision.action] + ", end unconfirmed" * guessed


def summary(step: Step) -> str:
    """In a few words, for a status line."""
    if not step:
        return "nothing"
    if len(step) > 3:
        return f"{len(step):,} decisions"
    decision = next((d for d in step if d.action is not Action.MOVE), step[0])
    return f"{DONE[decision.action].lower()}, “\u2068{' '.join(decision.quote.split()[:6])}\u2069”"


def fates(notebook: Notebook) -> np.ndarray:
    """For each decision, a position in FATES."""
    placed = notebook.placed
    holds = verdicts.having(placed, Action.WITHDRAW)
    absorbed = np.zeros(len(placed), bool)
    for name in notebook.reviewed_names:
        standing, own = notebook.standing(name), notebook.about(name)
        holds[standing.rows] = holds[standing.notes] = absorbed[standing.absorbed] = True
        checked = standing.labels.is_checked(placed["first"][own])
        holds[own] |= verdicts.having(placed[own], Action.CHECK) & checked
        holds[own] |= verdicts.having(placed[own], Action.UNCHECK) & ~checked
    return np.select([placed["first"] < 0, absorbed], [2, 3], ~holds)


def look_up(decisions: list[Decision], query: str) -> np.ndarray:
    """The indices, latest first, of the decisions that hold every word of the query."""
    words = normalise(query).split()

    def holds(d: Decision) -> bool:
        fields = (d.quote, d.after, d.note, d.who, d.when, d.item, d.label, done(d))
        text = normalise(" ".join(fields))
        return all(word in text for word in words)

    if not words:
        return np.arange(len(decisions))[::-1]
    return np.flatnonzero([holds(decision) for decision in decisions])[::-1]


def revise(notebook: Notebook, index: int, action: Action, remedy: Remedy | None = None) -> None:
    """Add a decision that overrules an earlier one, which stays in the log."""
    old, placed = notebook.decisions[index], notebook.placed[index]
    if placed["first"] < 0:
        raise UserError(
            "This decision's words are no longer in the texts, so it cannot be revised."
        )
    if old.action in ON_TEXT:
        action = Action.UNCHECK if old.action is Action.CHECK else Action.CHECK
    elif old.action is Action.NOTE and action is Action.WITHDRAW:
        action = Action.NOTE
    first, stop, guessed = placed[["first", "stop", "guessed"]].tolist()
    item = Item(first, stop, first, guessed, old.origin, old.model.removesuffix(IN_BULK))
    if action is not Action.ACCEPT:
        notebook.record([item.decision(notebook, old.label, action)])
        return
    if not item.end_known and (find := find_at(notebook, old.label, first)) and find.stop >= 0:
        item = replace(item, stop=find.stop, guessed=find.guessed)
    notebook.record(acceptance(notebook, old.label, item, remedy))


def outcomes(notebook: Notebook, name: str) -> np.ndarray:
    """For each place judged by itself, outside an audit, in order, whether it was a find."""
    standing = notebook.standing(name)
    rows = np.setdiff1d(standing.rows, standing.absorbed).tolist()
    placed = notebook.placed[[row for row in rows if not notebook.decisions[row].in_bulk]]
    ruled = placed[verdicts.having(placed, Action.ACCEPT, Action.REJECT)]
    ruled = ruled[ruled["origin"] != Origin.AUDIT]
    return verdicts.having(ruled, Action.ACCEPT)


def finds_curve(found: np.ndarray) -> Lines:
    finds = np.concatenate([[0], np.cumsum(found)])
    shown = np.unique(np.linspace(0, len(found), 500).round().astype(int))
    line = Line("Finds", shown, finds[shown])
    return Lines("Finds against decisions", "Decisions", "Finds", (line,), y_limit=None)


def recent_yield(found: np.ndarray) -> str:
    if not len(found):
        return "The curve begins with your first decision."
    recent = found[-RECENT:]
    told = f"{recent.sum():,} of your last {len(recent):,} decisions were finds."
    if len(recent) == RECENT and recent.mean() < 0.2:
        return f"{told} The proposals are running dry: this is a good time for an audit."
    return f"{told} While the curve climbs, reviewing pays better than an audit."
