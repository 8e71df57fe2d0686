"""Decisions that have no place in the data as it is now, and how to tell the user of them."""

from collections.abc import Sequence

from rarefind.data.anchors import locate
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import ON_FIELDS, ON_TEXT, Action, Decision, Subject
from rarefind.data.row_anchors import on_test_table
from rarefind.data.row_verdicts import place_rows
from rarefind.data.table import Table

SHOWN_LETTERS = 48


def without_a_place(
    decisions: Sequence[Decision], data: Table | Corpus, test: Table | Corpus | None = None
) -> list[Decision]:
    """Those that fit neither. Verdicts on a test table count only when there is one."""
    decisions = [d for d in decisions if d.action not in ON_FIELDS]
    for each in (data,) if test is None else (data, test):
        if isinstance(each, Table):
            lost = [row < 0 for row, _ in place_rows(each, decisions)]
        else:
            lost = (locate(each, decisions)[0][:, 0] < 0).tolist()
        decisions = [d for d, gone in zip(decisions, lost, strict=True) if gone]
    return [d for d in decisions if test is not None or not on_test_table(d)]


def still_meant(lost: Sequence[Decision]) -> tuple[Decision, ...]:
    """Without those that the user had revised or taken back."""

    def about(d: Decision) -> tuple:
        end = d.action in ON_TEXT and d.end
        return d.label, d.item, d.start, end, d.action is Action.NOTE, d.field

    def says_something(d: Decision) -> bool:
        if d.action in (Action.NOTE, Action.CODE):
            return bool(d.note or d.value)
        return d.action not in (Action.WITHDRAW, Action.MOVE)

    return tuple(filter(says_something, {about(d): d for d in lost}.values()))


def explained(lost: Sequence[Decision], source: str, most: int | None = None) -> str:
    """A sentence, then a line for each decision or for the first so many."""
    count = f"{len(lost):,} of your decisions"
    lines = [f"• {described(decision)}" for decision in lost[:most]]
    if len(lost) > len(lines):
        lines.append(f"… and {len(lost) - len(lines):,} more.")
    cause = "What was decided on is gone, has been changed, or cannot be told from something else."
    return "\n".join([f"{count} cannot be placed in {source} as it is now. {cause}", "", *lines])


def described(decision: Decision) -> str:
    done = f"note “{_short(decision.note)}”" if decision.note else decision.words
    if decision.subject is Subject.PITCH:
        return f"{decision.quote}: {done}"
    if not decision.about_text:
        return f"Row {decision.start + 1:,} ({_short(decision.quote)}): {decision.label}, {done}"
    words = decision.quote + ("" if decision.end_known else decision.after)
    return f"{decision.item}, “{_short(words)}”: {decision.label}, {done}"


def _short(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= SHOWN_LETTERS else f"{text[:SHOWN_LETTERS]}…"
