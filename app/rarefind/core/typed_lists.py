"""A number, or a list of numbers, as people type them. A comma may part values or mark decimals."""

import re

from rarefind.core.errors import UserError
from rarefind.core.methods import Parameter, Setting, Value

_WHOLE = r"(0|[1-9][0-9]{0,8})"
_DECIMAL = rf"({_WHOLE}(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]{{1,2}})?"


def as_typed(parameter: Parameter, setting: Setting) -> str:
    return ", ".join(map(parameter.spelt, setting if isinstance(setting, tuple) else (setting,)))


def read_setting(parameter: Parameter, text: str) -> Setting:
    """Nothing is the default. Raises UserError unless the text has exactly one valid reading."""
    text = text.lower().translate(str.maketrans("،؛，；", ",;,;")).strip("[](){} ")
    parts = filter(None, (part.strip(",") for part in re.split(r"[;\s]+", text)))
    values = [value for part in parts for value in _read(parameter, part, text)]
    once = tuple(dict.fromkeys(values)) or (parameter.default,)
    return once if len(once) > 1 else once[0]


def _read(parameter: Parameter, part: str, text: str) -> tuple[Value, ...]:
    readings: list[list[str]] = []
    if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+", part):
        readings.append([part.replace(",", "")])
    if part.count(",") == 1 and "." not in text and isinstance(parameter.default, float):
        readings.append([part.replace(",", ".")])
    if "," not in part or ";" not in text:
        readings.append(part.split(","))

    valid: list[tuple[Value, ...]] = []
    problem = UserError(
        f"{parameter.name}: “{part}” is not clear. Put a space after each comma of a list, and "
        "write decimals with a point, such as 0.5, 2, 1000."
    )
    for reading in readings:
        try:
            valid.append(tuple(parameter.check(_number(each)) for each in reading))
        except UserError as error:
            problem = error if len(readings) == 1 and len(reading) == 1 else problem
    if len(valid) > 1:
        ways = " or ".join(f"“{as_typed(parameter, each)}”" for each in valid)
        raise UserError(f"{parameter.name}: “{part}” can be read in two ways. Write {ways}.")
    if not valid:
        raise problem
    return valid[0]


def _number(text: str) -> Value:
    if re.fullmatch(_WHOLE, text):
        return int(text)
    return float(text) if re.fullmatch(_DECIMAL, text) else text
