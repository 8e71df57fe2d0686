"""One thing that a person decided, as the project's append-only log keeps it."""

from dataclasses import dataclass

from rarefind.data.document import Origin


@dataclass(frozen=True)
class Decision:
    action: str
    label: str  # the span type, or the class given to a row
    item: str  # the document's id, or the row's identity
    start: int = 0  # code points in the document
    end: int = 0
    quote: str = ""  # with `before` and `after`, finds the place again if the source changes
    before: str = ""
    after: str = ""
    note: str = ""
    origin: Origin = Origin.READ
    model: str = ""  # which model proposed it
    who: str = ""
    when: str = ""  # ISO 8601, UTC
