"""A caller's arguments, checked and turned into a recipe."""

import os
import pickle
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from itertools import chain, count
from pathlib import Path
from typing import Any

import msgspec

from rarefind.api.data import Data, source_of, studied_source
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.table import Table
from rarefind.experiments import study
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study_type import StudyData
from rarefind.tables.models import AUTO

_CHOICES = [each.name for each in fields(Recipe) if each.name not in ("source", "decisions")]
_LONGEST_NAME = 80  # of a caller's estimator; past this, its parameters are left out


@dataclass(frozen=True, eq=False)
class StudyRequest:
    """A recipe, and what a recipe cannot hold."""

    recipe: Recipe
    data: Table | Corpus | None  # if already loaded
    test: Table | Corpus | None
    estimators: dict[str, bytes]

    def gather(self, executor: Executor) -> StudyData:
        study_data = study.gather(self.recipe, executor, (), self.data, self.test)
        if self.estimators and isinstance(study_data.data, Corpus):
            raise UserError(
                f"{self.recipe.source.name} is a text, and estimators and samplers apply only to "
                "tables. Name one of the taggers."
            )
        return replace(study_data, estimators=self.estimators)


def study_request(data: Data | Recipe, choices: dict[str, Any]) -> StudyRequest:
    for name in choices.keys() - {*_CHOICES}:
        close = get_close_matches(name, _CHOICES, 1)
        advice = f"Did you mean `{close[0]}`?" if close else f"Choose from {', '.join(_CHOICES)}."
        raise UserError(f"There is no argument `{name}`. {advice}")
    given = vars(data if isinstance(data, Recipe) else Recipe(data)) | choices  # type: ignore[arg-type]
    data, test = given["source"], given["test"]
    test = None if isinstance(test, str) and not test else test
    given |= {
        "source": studied_source(data),
        "test": None if test is None else source_of(test, "test"),
    }
    if not isinstance(given["table"], TableOptions):  # a dictionary's wrong keys would be ignored
        raise UserError("`table` must be a TableOptions.")
    for name in ("label", "group"):  # a DataFrame's columns may be numbered
        given[name] = str(given[name]) if type(given[name]) is int else given[name]
    for name in ("models", "balances", "filters", "base_rates"):
        given[name] = _as_list(given[name])
    given["costs"] = _with_named_keys(given["costs"] or {})
    estimators: dict[str, bytes] = {}
    for name, method in (("models", "predict"), ("balances", "fit_resample")):
        given[name] = [_method_id(each, name, method, estimators) for each in given[name]]
    loaded = (each if isinstance(each, Table | Corpus) else None for each in (data, test))
    return StudyRequest(_checked(given), next(loaded), next(loaded), estimators)


def as_path(given: object, argument: str) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise UserError(f"`{argument}` must be a path, not {type(given).__name__}.")
    return Path(given)


def _with_named_keys(value: Any) -> Any:
    """Classes are text to us, though a caller's may be numbers."""
    if not isinstance(value, dict):
        return value
    return {str(key): _with_named_keys(each) for key, each in value.items()}


def _as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    single = isinstance(value, str | dict) or hasattr(value, "fit")
    return list(value) if isinstance(value, Iterable) and not single else [value]


def _checked(given: dict[str, Any]) -> Recipe:
    def plain(value: Any) -> Any:
        if isinstance(value, range):
            return list(value)
        return os.fspath(value) if isinstance(value, os.PathLike) else value.tolist()

    recipe = Recipe(given["source"])
    for name, value in given.items():
        try:
            spelt = msgspec.to_builtins(replace(recipe, **{name: value}), enc_hook=plain)
            recipe = msgspec.convert(spelt, Recipe)
        except (msgspec.ValidationError, AttributeError, TypeError) as error:
            why = f" {error}." if isinstance(error, msgspec.ValidationError) else ""
            raise UserError(f"`{name}` cannot be {value!r:.80}.{why}") from None
    return recipe


def _method_id(given: Any, argument: str, method: str, estimators: dict[str, bytes]) -> str:
    """The name of a model or strategy. An object is given one, and added to `estimators`."""
    if isinstance(given, str):
        return given
    import cloudpickle
    from sklearn.base import BaseEstimator, clone, is_regressor

    from rarefind.tables.estimators.auto import AutoClassifier

    if type(given) is AutoClassifier and argument == "models":
        return AUTO
    if not (isinstance(given, BaseEstimator) and hasattr(given, method)) or is_regressor(given):
        wanted = "scikit-learn classifiers" if argument == "models" else "imbalanced-learn samplers"
        hint = f"Write {given.__name__}()." if isinstance(given, type) else ""
        raise UserError(
            f"`{argument}` takes names and {wanted}, which derive from BaseEstimator and have "
            f"`{method}`, not {given!r:.80}. {hint}".strip()
        )
    name = _name_of(given)
    try:
        # Unlike pickle, this carries the code of a class from a script or notebook to the workers.
        pickled = cloudpickle.dumps(clone(given))
    except (TypeError, AttributeError, RuntimeError, pickle.PicklingError) as error:
        raise UserError(f"{name} cannot be copied for the workers: {error}") from error
    candidates = chain([name], (f"{name} {number}" for number in count(2)))
    name = next(each for each in candidates if estimators.get(each, pickled) == pickled)
    estimators[name] = pickled
    return name


def _name_of(estimator: Any) -> str:
    """It always has brackets, which no catalogue's id has."""
    kind, printed = type(estimator).__name__, " ".join(repr(estimator).split())
    if hasattr(estimator, "steps"):
        return f"{kind}({', '.join(type(step).__name__ for _, step in estimator.steps)})"
    readable = len(printed) <= _LONGEST_NAME and "(" in printed and " at 0x" not in printed
    return printed if readable else f"{kind}(…)"
