"""What a study yields: a plan, then held-out predictions fold by fold."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Generic, Literal, TypeVar

from rarefind.experiments.recipe import Configuration, Recipe

Setup = TypeVar("Setup")
Predictions = TypeVar("Predictions")


@dataclass(frozen=True, eq=False)
class Plan(Generic[Setup]):
    recipe: Recipe  # with the label, group and folds filled in, so that it repeats exactly
    configurations: tuple[Configuration, ...]
    folds: int  # results to expect for each configuration
    setup: Setup  # the classes, the folds' members, and whatever else the views need
    notes: tuple[str, ...] = ()
    estimates: tuple[float, ...] = ()  # rough seconds of one core, which add up to the whole


@dataclass(frozen=True, eq=False)
class FoldResult(Generic[Predictions]):
    configuration: Configuration
    fold: int
    seconds: float  # fitting and predicting
    predictions: Predictions
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Failure:
    configuration: Configuration
    message: str
    log: str = ""


@dataclass(frozen=True)
class Corrections:
    """What a person's decisions did to the labels."""

    count: int = 0  # rows, spans and stretches that differ from the source's
    unplaced: int = 0  # decisions left out, since they no longer fit the data
    original: dict[int, str] = field(default_factory=dict)  # by corrected row or token
    repairs: int = 0  # to the pitch tracks that the features were measured on
    added: int = 0  # of `count`: rows that had no class
    model_chose: int = 0  # of `count`: rows that a model put before the person

    @property
    def title(self) -> str:
        counts = (
            ("new labels", self.added, "row"),
            ("corrected labels", self.count - self.added, "correction"),
            ("repaired pitch", self.repairs, "repair"),
        )
        return " and ".join(
            f"{what} ({n:,} {noun}{'s' * (n != 1)})" for what, n, noun in counts if n
        )

    @property
    def notes(self) -> tuple[str, ...]:
        left = f"Decisions left out, since they no longer fit the data: {self.unplaced:,}."
        used = f"This uses {self.title}.{self.caveat}"
        return (used,) * bool(self.title) + (left,) * bool(self.unplaced)

    @property
    def caveat(self) -> str:
        if not self.model_chose:
            return ""
        which = f"{self.model_chose:,} of those rows" if self.count > 1 else "that row"
        return f" A model chose {which} for review, so the labelled rows are no random sample."


@dataclass(frozen=True)
class Provenance:
    started: str  # ISO 8601, UTC
    data_hash: str  # of the source files' hashes
    versions: dict[str, str] = field(default_factory=dict)
    corrections: Corrections | None = None  # None where they were not counted


@dataclass(frozen=True, eq=False)
class Run(Generic[Setup, Predictions]):
    """A study so far. Each fold gives a new Run, so that any thread may keep one."""

    kind: Literal["table", "corpus"]
    plan: Plan[Setup]
    provenance: Provenance
    results: tuple[FoldResult[Predictions], ...] = ()
    failures: tuple[Failure, ...] = ()

    def adding(self, event: FoldResult[Predictions] | Failure) -> "Run[Setup, Predictions]":
        if isinstance(event, FoldResult):
            return replace(self, results=(*self.results, event))
        if self.error(event.configuration):
            return self
        return replace(self, failures=(*self.failures, event))

    def folds_of(self, configuration: Configuration) -> list[FoldResult[Predictions]]:
        """In fold order; none for a configuration that failed."""
        if self.error(configuration):
            return []
        found = (result for result in self.results if result.configuration == configuration)
        return sorted(found, key=lambda result: result.fold)

    def error(self, configuration: Configuration) -> str:
        return next((f.message for f in self.failures if f.configuration == configuration), "")

    def seconds(self, configuration: Configuration) -> float:
        return sum(result.seconds for result in self.folds_of(configuration))

    def finished(self, configuration: Configuration) -> bool:
        return len(self.folds_of(configuration)) == self.plan.folds

    def without_unfinished(self) -> "Run[Setup, Predictions]":
        """What a cancelled run keeps: scores from some of the folds would not compare fairly."""
        kept = tuple(c for c in self.plan.configurations if self.finished(c) or self.error(c))
        results = tuple(result for result in self.results if result.configuration in kept)
        return replace(
            self, plan=replace(self.plan, configurations=kept, estimates=()), results=results
        )

    @property
    def unfinished(self) -> dict[Configuration, float]:
        """Those that have neither finished nor failed, with their estimates."""
        folds = Counter(result.configuration for result in self.results)
        estimated = zip_longest(self.plan.configurations, self.plan.estimates)
        left = ((c, seconds) for c, seconds in estimated if folds[c] < self.plan.folds)
        return {c: seconds or 0.0 for c, seconds in left if not self.error(c)}

    @property
    def seconds_left(self) -> float:
        return sum(self.unfinished.values())

    @property
    def complete(self) -> bool:
        return not self.unfinished

    @property
    def notes(self) -> tuple[str, ...]:
        from_folds = (note for result in self.results for note in result.notes)
        return tuple(dict.fromkeys((*self.plan.notes, *from_folds)))
