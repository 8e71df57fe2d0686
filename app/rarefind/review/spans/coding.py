"""The decisions that add, change and remove a person's fields, and give finds their values."""

import math
from collections.abc import Iterable, Sequence
from secrets import token_hex
from typing import Any

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision
from rarefind.data.fields import FieldKind, FindField
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item


def add_field(
    annotations: Annotations, name: str, field: str, kind: FieldKind, categories: Sequence[str] = ()
) -> Decision:
    listed = tuple(dict.fromkeys(filter(None, map(_tidy, categories))))
    field = _unused(annotations, name, field)
    return _about(Action.ADD_FIELD, name, field, value=kind.value, categories=listed)


def change_field(
    annotations: Annotations, name: str, field: str, new_name: str, categories: Sequence[str] = ()
) -> Decision:
    """`categories` stand in the places of the present ones; see `FindField.relist`."""
    new_name = _unused(annotations, name, new_name, own=field)
    listed = tuple(map(_tidy, categories))
    return _about(Action.CHANGE_FIELD, name, field, value=new_name, categories=listed)


def remove_field(name: str, field: str) -> Decision:
    return _about(Action.REMOVE_FIELD, name, field)


def code(
    annotations: Annotations, name: str, field: str, finds: Iterable[Item], typed: str
) -> list[Decision]:
    """For those of the finds that have another value. An empty one clears it."""
    known = annotations.fields(name)[field]
    value = value_for(known, typed)
    return [
        _coded(annotations, name, field, find, value)
        for find in finds
        if known.values.get(find.start, "") != value
    ]


def value_for(field: FindField, typed: str) -> str:
    value = _tidy(typed)
    if field.kind is FieldKind.NUMBER and value:
        return _number(field.name, value)
    return next((each for each in field.categories if each.casefold() == value.casefold()), value)


def carried(annotations: Annotations, name: str, old: Sequence[Item], new: Item) -> list[Decision]:
    """What gives a find the values of those that it replaces, or that it was before it moved."""
    step = []
    for field in annotations.fields(name).values() if old else ():
        having = [each for each in old if each.start in field.values]
        step += [_coded(annotations, name, field.name, each, "") for each in having]
        if having:
            step.append(_coded(annotations, name, field.name, new, field.values[having[0].start]))
    return step


def taken_back(annotations: Annotations, name: str, coded: Decision, find: Item) -> Decision:
    """Clears the value that a decision gave, whatever its field is called by now."""
    for field in annotations.fields(name).values():
        index = field.coded_by.get(find.start)
        if index is not None and annotations.decisions[index] is coded:
            return _coded(annotations, name, field.name, find, "")
    raise UserError("This value has been changed since, or its field removed.")


def _coded(annotations: Annotations, name: str, field: str, find: Item, value: str) -> Decision:
    return annotations.decide(
        Action.CODE, name, Item(find.start, find.stop), field=field, value=value
    )


def _about(action: Action, name: str, field: str, **details: Any) -> Decision:
    return Decision(action, name, "", field=field, serial=token_hex(6), **details)


def _tidy(typed: str) -> str:
    return " ".join(typed.split())


def _unused(annotations: Annotations, name: str, typed: str, own: str = "") -> str:
    if not (field := _tidy(typed)):
        raise UserError("Give the field a name.")
    if any(field.casefold() == each.casefold() for each in annotations.fields(name) if each != own):
        raise UserError(f"There is already a field called “{field}”.")
    return field


def _number(field: str, typed: str) -> str:
    """In any script's digits. A comma could mean thousands or decimals, so it is refused."""
    try:
        number = float(typed.replace("\N{ARABIC DECIMAL SEPARATOR}", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise UserError(f"“{field}” holds numbers, such as 25 or 1500.5, and “{typed}” is not one.")
    return f"{number:.15g}"
