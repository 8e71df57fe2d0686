"""What a tab shows, and what a click on it asks for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict

import numpy as np

from rarefind.data.table import Table
from rarefind.evaluation.charts import Box, Chart, Sheet
from rarefind.experiments.recipe import Configuration, Recipe

Choices = Mapping[str, Any]  # all that the user has chosen in the view, by the keys of its options


class KeptChoices(TypedDict, total=False):
    """Those that a project remembers for each run, since a saved model depends on them."""

    configuration: Configuration
    target: str
    merges: dict[str, str]
    # What it was dragged over (configuration, target and merges), and its place on the axis.
    threshold: tuple[tuple[Configuration, str, dict[str, str]], float] | None
    retrieval_threshold: float | None
    rank_by: str
    costs: dict[str, dict[str, float]]


@dataclass(frozen=True)
class CaseRequest:
    """The things behind a cell, bar or point, for the Review page."""

    run_id: int
    configuration: Configuration
    subset: object  # in the study type's own terms; None is the errors


@dataclass(frozen=True, eq=False)
class RowRequest:
    """The rows behind a bar, point or box on the Data page, for the Review page."""

    title: str
    table: Table
    columns: tuple[str, ...]  # to show first
    find: Callable[[], np.ndarray]  # for a worker


@dataclass(frozen=True)
class Response:
    choices: Choices = field(default_factory=dict)  # those to change
    cases: CaseRequest | None = None
    rows: RowRequest | None = None
    new_run: tuple[Recipe, str] | None = None  # with its title
    review: str = ""  # a section of the Review page to go to
    edit_costs: bool = False


@dataclass(frozen=True)
class Option:
    """A list to choose from. It sets `choices[key]`."""

    key: str
    name: str
    values: Sequence[tuple[str, Any]]  # each under its name
    value: Any
    caption: str = ""  # written before the list
    about: str = ""

    @classmethod
    def of(cls, choices: Choices, key: str, name: str, values: list[tuple[str, Any]]) -> "Option":
        """On the value that was chosen or, if that is not on offer, on the first."""
        offered, chosen = [value for _, value in values], choices.get(key)
        return cls(key, name, values, chosen if chosen in offered else offered[0])


@dataclass(frozen=True)
class Button:
    text: str
    response: Response | None  # None disables it
    primary: bool = False


Control = Option | Button


@dataclass(frozen=True)
class Notice:
    """Stands in for a chart that this run cannot give."""

    title: str
    advice: str


@dataclass(frozen=True)
class Card:
    """`pick` is given (bar, 0), (line of a sheet, 0), (row, column) or (line, point).

    It, `drag` and `box` are called on the window's thread, so they only look things up.
    """

    content: Chart | Sheet | Notice
    pick: Callable[[int, int], Response] | None = None
    drag: Callable[[float], Response] | None = None  # given the new place of a line chart's mark
    control: Control | None = None  # beside the title, or under a notice
    selected: int | None = None  # a bar, or a line of a sheet
    height: int = 1  # against the others in its column
    in_report: bool = True
    box: Callable[[Box], Response] | None = None  # given one that was drawn on a scatter plot
    follows: bool = False  # moving to a line of the sheet picks it


@dataclass(frozen=True)
class Page:
    columns: Sequence[Sequence[Card]]
    widths: Sequence[int] = ()  # of the columns against each other; by default equal
    controls: Sequence[Control] = ()
    text: str = ""  # above the cards
    footnote: str = ""

    @property
    def has_next_step(self) -> bool:
        controls = *self.controls, *(card.control for card in self.cards)
        return any(isinstance(each, Button) and each.primary for each in controls)

    @property
    def cards(self) -> list[Card]:
        return [card for column in self.columns for card in column]


@dataclass(frozen=True)
class Tab:
    title: str
    page: Callable[[Any], Page]  # from the study type's RunView, off the window's thread
    in_report: bool = True
    leads: bool = False  # it is shown alone until the user asks for the measures
    further: str = ""  # what it answers, if it is offered under “More results…”
