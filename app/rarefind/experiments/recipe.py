"""A study described in full, as the window, the command line and Python all build it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.methods import Method, Setting
from rarefind.data.source import Source


@dataclass(frozen=True)
class TableOptions:
    exclude: tuple[str, ...] = ()
    include: tuple[str, ...] = ()  # used although they look like identifiers or giveaways
    rename: dict[str, str] = field(default_factory=dict)  # classes given one name are merged
    drop: tuple[str, ...] = ()  # classes
    standardise_by_group: bool = False
    rare_class: str | None = None  # whose base rate is swept; by default the smallest
    threshold: float | None = None  # a trained model predicts `rare_class` from this score up
    threshold_is_probability: bool = True  # False: it applies to the uncalibrated scores
    time: str | None = None  # the column of dates whose blocks are the folds; "" asks for none
    past_only: bool = False  # a block of time is predicted from earlier blocks alone
    second_group: str | None = None  # kept apart as well as the group; "" asks for none
    calibrate: bool = True  # a study's scores. It is slow, and changes no predicted class
    version_1: bool = False  # screens columns and keeps test groups as the first release did
    threshold_class: str | None = None  # takes the threshold in place of `rare_class`


@dataclass(frozen=True)
class Recipe:
    """Whatever is None or empty is chosen when the study is planned, and stated in a note."""

    source: Source
    label: str | None = None
    group: str | None = None  # "" asks for no grouping
    models: tuple[str, ...] = ()
    balances: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()
    base_rates: tuple[float, ...] = ()
    folds: int | None = None
    leave_one_group_out: bool = False
    repeats: int = 1
    test: Source | None = None
    seed: int = 0
    parameters: dict[str, dict[str, Setting]] = field(default_factory=dict)  # by method id
    table: TableOptions = field(default_factory=TableOptions)
    decisions: int = 0  # how much of the project's decision log corrects the labels
    proposal_threshold: float | None = None  # a trained text model proposes from this score up
    rank_by: str | None = None  # tables: a measure's id; by default Average Recall
    costs: dict[str, dict[str, float]] = field(default_factory=dict)  # [labelled][predicted]
    tune_by: str | None = None  # tables: the measure that chooses from lists; by default `rank_by`
    learning_curve: bool = False  # tables: each fold is also trained on shares of its rows

    @property
    def paths(self) -> tuple[str, ...]:
        return (*self.source.inputs, *(self.test.inputs if self.test else ()))

    @property
    def unit(self) -> str:
        """What a planned table study calls each of its groups; empty if it has none."""
        return self.group or ("block of time" if self.table.time else "")

    def settings(self, method: Method) -> dict[str, Any]:
        """Every parameter of a method: as given here, or else its default."""
        return method.settings(self.parameters.get(method.id))


@dataclass(frozen=True)
class Configuration:
    """One line of a study's results. `auto` balances and filters for itself."""

    model: str
    balance: str
    filter: str | None = None  # text only
    base_rate: float | None = None  # None is the natural rate


def as_it_ran(recipe: Recipe) -> Recipe:
    """Planning fills in a table's rare class and, since version 2, its dates."""
    options = recipe.table
    if options.time is None and None not in (recipe.label, recipe.group, options.rare_class):
        return replace(recipe, table=replace(options, time="", second_group="", version_1=True))
    return recipe


def refuse_callers_own(recipe: Recipe) -> None:
    """A caller's estimator goes by a name with brackets, such as `GaussianNB()`."""
    for method in (*recipe.models, *recipe.balances):
        if "(" in method:
            raise UserError(
                f"{method} can be studied, but not saved, since Rarefind's files hold no code. "
                "Name one of Rarefind's own methods, or fit and keep yours with scikit-learn."
            )


def save_recipe(recipe: Recipe, path: Path) -> None:
    refuse_callers_own(recipe)
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(recipe)))


def load_recipe(path: Path) -> Recipe:
    try:
        text = path.read_text("utf-8-sig")
        recipe = as_it_ran(msgspec.json.decode(text, type=Recipe))
    except (OSError, ValueError, RecursionError) as error:
        raise UserError(f"{path} cannot be read as a saved recipe: {error}") from error
    if recipe.table.threshold is not None and '"threshold_is_probability"' not in text:
        return replace(recipe, table=replace(recipe.table, threshold_is_probability=False))
    return recipe
