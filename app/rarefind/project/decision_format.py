"""Reading decisions as project format 1 stored them. The log itself is never rewritten.

That format told a span from a row by its length, and wrote the rest into the model's name.
"""

from typing import Any

from rarefind.data.decisions import ON_TEXT, Subject
from rarefind.data.document import Origin

_IN_BULK = " (accept all)"  # ended the model's name
_FROM_COLLEAGUE = "settled with "  # began it
_OFFERING_NO_ENDS = ("search for ", "second opinion")


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """The fields of a Decision, from those of either format."""
    if "subject" in stored:
        return stored
    model = stored.get("model", "")
    is_span = stored.get("end", 0) > stored.get("start", 0)
    fields = stored | {
        "subject": Subject.SPAN if is_span else Subject.ROW,
        "model": model.removesuffix(_IN_BULK),
        "in_bulk": model.endswith(_IN_BULK),
        "from_colleague": model.startswith(_FROM_COLLEAGUE),
    }
    if fields.get("end_guessed") is None:
        fields["end_guessed"] = False
        if is_span and _model_offered_the_end(fields):
            # Nobody can have corrected an end in bulk. Otherwise it was not recorded.
            fields["end_guessed"] = True if fields["in_bulk"] else None
    return fields


def _model_offered_the_end(fields: dict[str, Any]) -> bool:
    model, origin = fields["model"], fields.get("origin", Origin.READ)
    if fields["action"] in ON_TEXT or model.startswith(_OFFERING_NO_ENDS):
        return False
    if origin == Origin.IMPORTED or (fields["from_colleague"] and origin != Origin.PROPOSED):
        return False  # a person marked it
    return bool(model or fields["in_bulk"])
