"""One thing that a person decided, as the project's append-only log keeps it."""

from dataclasses import dataclass
from enum import StrEnum

from rarefind.data.document import Origin


class Action(StrEnum):
    """Of the decisions about one start or one row, the latest stands."""

    ACCEPT = "accept"  # a span starts here; or the row's label is right
    REJECT = "reject"  # no span starts here; or the row's class is not `value`
    MOVE = "move"  # the span that was offered here was accepted at another word
    DEFER = "defer"  # put aside; or the row is ambiguous
    RELABEL = "relabel"  # the row's class is `value`
    WITHDRAW = "withdraw"  # back to what the source says
    CHECK = "check"  # every span in this stretch is marked
    UNCHECK = "uncheck"  # takes back earlier checks of this stretch
    NOTE = "note"  # changes nothing but the note
    CODE = "code"  # the find's `field` has this `value`; an empty one clears it
    ADD_FIELD = "add field"  # `value` is its kind
    CHANGE_FIELD = "change field"  # `value` is its name from now on, `categories` its categories
    REMOVE_FIELD = "remove field"
    REPAIR = "repair"  # of a pitch track; see `data.repairs`


ON_TEXT = (Action.CHECK, Action.UNCHECK)
ON_FIELDS = (Action.ADD_FIELD, Action.CHANGE_FIELD, Action.REMOVE_FIELD)  # they have no place
# The others are about one start or one row.
# Two labels under which a spoken word is relabelled. The value spells its labels, or its times.
TRANSCRIPTION, WORD_TIMES = "transcription", "word times"
COLLEAGUE_CREDIT = "settled with "  # and their name: in place of a model's, in the log
_WORDS = {
    Action.ACCEPT: "Accepted",
    Action.REJECT: "Rejected",
    Action.MOVE: "Moved",
    Action.DEFER: "Deferred",
    Action.RELABEL: "Relabelled {value}",
    Action.WITHDRAW: "Withdrawn",
    Action.CHECK: "Nothing else here",
    Action.UNCHECK: "Marked unread",
    Action.NOTE: "Note",
    Action.CODE: "Set {field} to {value}",
    Action.ADD_FIELD: "Added the field {field}",
    Action.CHANGE_FIELD: "Changed the field {field}",
    Action.REMOVE_FIELD: "Removed the field {field}",
    Action.REPAIR: "{value}",
}
_WORDS_FOR_ROWS = _WORDS | {Action.ACCEPT: "Label is right", Action.DEFER: "Ambiguous"}


class Subject(StrEnum):
    """One log can hold both, since a table can be read again as texts."""

    SPAN = "span"  # or a stretch of text
    ROW = "row"  # which may stand for a spoken word
    PITCH = "pitch"  # a stretch of a recording's track, in milliseconds


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    label: str  # the span type, or the table's class column
    item: str  # the document's id, or the row's identity
    start: int = 0  # code points in the document, or the row's number at the time
    end: int = 0
    end_known: bool = True  # whether there is an end at all; see also `end_guessed`
    value: str = ""  # the class given to a row; but see also the actions on fields
    quote: str = ""  # with `before` and `after`, finds the place again if the source changes
    before: str = ""
    after: str = ""
    # `quote` may hold only the beginning, so these two describe the whole, without white space.
    letters: int = 0
    digest: int = 0
    note: str = ""
    origin: Origin = Origin.READ
    model: str = ""  # which model proposed it
    who: str = ""
    when: str = ""  # ISO 8601, UTC
    end_guessed: bool | None = False  # by a model, and never confirmed; None if it may have been
    serial: str = ""  # tells it from a namesake's decision in the same second
    anchor: bytes = b""  # more by which its row or passage is known again; see `data.anchors`
    subject: Subject = Subject.SPAN
    in_bulk: bool = False  # accepted with many others: nobody judged it by itself
    from_colleague: bool = False  # taken over from one, or made with their decision in view
    field: str = ""  # one that a person added to the finds, as it was called at the time
    categories: tuple[str, ...] = ()
    sought: str | None = None  # the class being looked for among rows, or ""; None if not recorded

    @property
    def about_text(self) -> bool:
        return self.subject is Subject.SPAN

    @property
    def taken_from_colleague(self) -> bool:
        """Unlike a find of one's own that was only kept with their decision in view."""
        return self.model.startswith(COLLEAGUE_CREDIT)

    @property
    def end_unconfirmed(self) -> bool:
        return self.end_known and self.end_guessed is not False

    @property
    def words(self) -> str:
        """What was decided, as lists and messages put it."""
        if self.action is Action.CODE and not self.value:
            return f"Cleared {self.field}"
        if self.action is Action.CHANGE_FIELD and self.value != self.field:
            return f"Renamed the field {self.field} to {self.value}"
        if self.action is Action.RELABEL and self.label in (TRANSCRIPTION, WORD_TIMES):
            return self.value
        if self.action is Action.REJECT and self.value and not self.about_text:
            return f"Not {self.value}"
        judges_a_label = not self.about_text and self.label != TRANSCRIPTION
        pattern = (_WORDS_FOR_ROWS if judges_a_label else _WORDS)[self.action]
        words = pattern.format(value=self.value, field=self.field)
        if self.in_bulk:
            return f"{words} in bulk"
        guessed = self.action is Action.ACCEPT and self.end_unconfirmed
        return f"{words}, end unconfirmed" if guessed else words
