"""A method is one entry. Panels, command-line choices and contract tests come from the entries.

Files that list entries import learning libraries inside their functions, so that the window and
`--help` can read them at once.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from rarefind.core.addon import Needs, NotInstalled
from rarefind.core.errors import UserError

Value = bool | int | float | str
Setting = Value | tuple[Value, ...]  # several numbers are a list to tune over
Hook = TypeVar("Hook")


@dataclass(frozen=True)
class Parameter:
    """A setting, of the type of its default."""

    id: str
    name: str
    about: str
    default: Value
    low: float = 0
    high: float = 1e9
    choices: tuple[str, ...] = ()
    usual: tuple[Value, ...] = ()  # to tune over
    zero: str = ""  # the word for 0, where that has a meaning of its own

    @property
    def is_number(self) -> bool:
        return type(self.default) in (int, float)

    def values(self, setting: Setting) -> tuple[Value, ...]:
        """Checked, and each only once. Only a number may be given a list."""
        if isinstance(setting, tuple) and setting and self.is_number:
            return tuple(dict.fromkeys(map(self.check, setting)))
        return (self.check(setting),)

    def spelt(self, value: Value) -> str:
        if self.zero and value == 0:
            return self.zero
        return f"{value:.10g}" if isinstance(value, float) else str(value)

    def check(self, value: Setting) -> Value:
        if isinstance(value, tuple):
            raise UserError(f"{self.name} ({self.id}) takes one value, not a list of {len(value)}.")
        if self.zero and value == self.zero:
            return 0
        kind = type(self.default)
        if kind is bool:
            valid, wanted = isinstance(value, bool), "true or false"
        elif kind is str:
            valid, wanted = value in self.choices, f"one of {', '.join(self.choices)}"
        else:
            valid = type(value) in (int, kind) and self.low <= float(value) <= self.high
            number = "a whole number" if kind is int else "a number"
            wanted = f"{number} from {self.low:g} to {self.high:g}"
            wanted += f", or “{self.zero}”" * bool(self.zero)
        if not valid:
            raise UserError(f"{self.name} ({self.id}) must be {wanted}, not {value}.")
        return kind(value)


@dataclass(frozen=True)
class Method(Generic[Hook]):
    id: str
    name: str
    about: str
    hook: Hook
    parameters: tuple[Parameter, ...] = ()
    needs: Needs | None = None  # of the neural add-on

    def settings(self, given: Mapping[str, Setting] | None = None) -> dict[str, Any]:
        """Every parameter's value: the given ones, checked, and the defaults for the rest."""
        return {p.id: p.check(setting) for p, setting in self._filled_in(given).items()}

    def lists(self, given: Mapping[str, Setting] | None) -> dict[Parameter, tuple[Value, ...]]:
        """As `settings`, where each parameter may have several values to tune over."""
        return {p: p.values(setting) for p, setting in self._filled_in(given).items()}

    @property
    def usual_lists(self) -> dict[str, Setting]:
        return {p.id: p.usual for p in self.parameters if p.usual}

    def _filled_in(self, given: Mapping[str, Setting] | None) -> dict[Parameter, Setting]:
        given = given or {}
        known = [parameter.id for parameter in self.parameters]
        if unknown := sorted(set(given) - set(known)):
            raise UserError(
                f"{self.name} has no setting “{unknown[0]}”. It has: {', '.join(known) or 'none'}."
            )
        return {p: given.get(p.id, p.default) for p in self.parameters}

    @property
    def unavailable(self) -> str:
        """How to get what the method lacks; empty if it can run."""
        return str(NotInstalled(self.name, self.needs)) if self.needs and self.needs.lacking else ""

    def require(self) -> None:
        if self.needs and self.needs.lacking:
            raise NotInstalled(self.name, self.needs)


class Catalogue(Generic[Hook]):
    """The methods of one family, in the order in which they are offered."""

    def __init__(self, noun: str, *methods: Method[Hook]) -> None:
        self.noun = noun
        self._methods = {method.id: method for method in methods}

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(self._methods)

    def __iter__(self) -> Iterator[Method[Hook]]:
        return iter(self._methods.values())

    def name_of(self, method_id: str) -> str:
        """A caller's own estimator has no entry, and its id is its name."""
        return self._methods[method_id].name if method_id in self._methods else method_id

    def __getitem__(self, method_id: str) -> Method[Hook]:
        if method_id not in self._methods:
            raise UserError(
                f"There is no {self.noun} “{method_id}”. Choose from {', '.join(self.ids)}."
            )
        return self._methods[method_id]


def deferred(name: str) -> Callable[..., Any]:
    """Stands for the class or function `module:name`, and imports it only when called."""
    return lambda **settings: resolve_name(name)(**settings)
