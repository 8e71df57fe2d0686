"""What a recipe tunes and selects, in words."""

from rarefind.core.methods import Method, Parameter, Value
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Run
from rarefind.tables.chosen import Chosen, Combination, SettingId
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.pipelines import TUNING_FOLDS
from rarefind.tables.selection import CRITERIA, SELECTION
from rarefind.tables.strategies import STRATEGIES


def method_of(method_id: str) -> Method:
    """Whose settings a recipe keeps under this id."""
    if method_id == SELECTION.id:
        return SELECTION
    return (STRATEGIES if method_id in STRATEGIES.ids else MODELS)[method_id]


def parameter_of(setting: SettingId) -> Parameter:
    return next(each for each in method_of(setting[0]).parameters if each.id == setting[1])


def setting_name(setting: SettingId) -> str:
    """A strategy's is named with it, since SMOTE and k-NN both have neighbours."""
    name = parameter_of(setting).name
    return f"{STRATEGIES[setting[0]].name} {name.lower()}" if setting[0] in STRATEGIES.ids else name


def tuned_lists(recipe: Recipe) -> dict[SettingId, tuple[Value, ...]]:
    """Of a planned recipe, for the methods that it runs."""
    balances = recipe.balances if {*recipe.models} - {AUTO} else ()
    return {
        (method_id, parameter.id): values
        for method_id in (*recipe.models, *balances, SELECTION.id)
        if method_id in recipe.parameters
        for parameter, values in method_of(method_id).lists(recipe.parameters[method_id]).items()
        if len(values) > 1
    }


def selection_of(recipe: Recipe) -> tuple[tuple[Value, ...], str]:
    """The numbers of columns to keep, which are none if all are kept, and the criterion."""
    kept, (by,) = SELECTION.lists(recipe.parameters.get(SELECTION.id)).values()
    return kept if any(kept) else (), str(by)


def spelt(parameter: Parameter, values: tuple[Value, ...]) -> str:
    *others, last = map(parameter.spelt, values)
    return f"{', '.join(others)} or {last}" if others else last


def combination_name(settings: tuple[SettingId, ...], values: Combination) -> str:
    return ", ".join(
        f"{setting_name(setting)} = {parameter_of(setting).spelt(value)}"
        for setting, value in zip(settings, values, strict=True)
    )


def tuning_title(run: Run) -> str:
    """What to add to a title, to tell the run from one that is not tuned, or tuned otherwise."""
    if run.kind != "table":
        return ""
    recipe = run.plan.recipe
    lists = tuned_lists(recipe)
    ranges = dict.fromkeys(
        f"{setting_name(setting).lower()} {_in_short(parameter_of(setting), values)}"
        for setting, values in lists.items()
        if setting[0] != SELECTION.id
    )
    parts = [f"tuned {', '.join(ranges)}"] if ranges else []
    kept, by = selection_of(recipe)
    if kept:
        parts.append(f"best {_in_short(SELECTION.parameters[0], kept)} columns by {by}")
    if lists and recipe.tune_by not in (None, AVERAGE_RECALL):
        parts.append(f"for {MEASURES[recipe.tune_by].name}")
    return "".join(f", {part}" for part in parts)


def _in_short(parameter: Parameter, values: tuple[Value, ...]) -> str:
    names = list(map(parameter.spelt, values))
    return "/".join(names) if len(names) <= 3 else f"{names[0]}…{names[-1]}"


def describe_tuning(recipe: Recipe, columns: int | None = None) -> list[str]:
    """Sentences for the notes and the methods paragraph. `columns` is how many the table has."""
    sentences = []
    kept, by = selection_of(recipe)
    if kept and columns and not any(0 < int(each) < columns for each in kept):
        sentences.append(f"There are only {columns:,} columns to learn from, so all were kept.")
    elif kept:
        sentences.append(
            f"Within each training fold, the columns were ranked by {CRITERIA[by]}, and the best "
            f"{'k' if len(kept) > 1 else kept[0]} kept."
        )
    if lists := tuned_lists(recipe):
        named = "; ".join(
            f"k from {spelt(parameter_of(setting), values)}"
            if setting[0] == SELECTION.id
            else f"{parameter_of(setting).name.lower()} of {method_of(setting[0]).name} from "
            f"{spelt(parameter_of(setting), values)}"
            for setting, values in lists.items()
        )
        sentences.append(
            f"A grid search within each training fold chose: {named}. It took the best "
            f"{MEASURES[recipe.tune_by or AVERAGE_RECALL].name}, pooled over about {TUNING_FOLDS} "
            "inner folds that kept apart what the outer folds did, and in which encoding, any "
            "selection and any resampling were done afresh."
        )
    return sentences


def describe_chosen(chosen: Chosen, tune_by: str) -> str:
    name = combination_name(chosen.settings, chosen.values)
    if not chosen.scores:
        return f"It has {name}."
    return (
        f"Of {len(chosen.tried):,} tried on inner folds, the best by {MEASURES[tune_by].name} was "
        f"{name}."
    )
