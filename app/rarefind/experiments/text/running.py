"""Sending a study's folds to the executor: the quickest configuration first, shared work once."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import heappop, heappush
from typing import Self

from rarefind.core.errors import WorkerError
from rarefind.core.executor import Executor, Task
from rarefind.data.corpus import Corpus
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.results import Failure, FoldResult, Plan
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text import fold_work
from rarefind.experiments.text.costs import Costs, needs_retrieval
from rarefind.experiments.text.partition import Partition
from rarefind.experiments.text.planning import partition_for
from rarefind.experiments.text.records import Tagged, TextSetup, percent


@dataclass(frozen=True, order=True)
class _Step:
    """A task that can start, and the steps that then can."""

    priority: tuple[float, int]  # the seconds of the quickest configuration it serves; the fold
    serves: tuple[Configuration, ...] = field(compare=False)
    task: Callable[[], Task] = field(compare=False)
    then: Callable[..., list["_Step"]] | None = field(default=None, compare=False)


class _Queue:
    """An iterator of tasks which, unlike a generator, can go on after it has run dry."""

    def __init__(self) -> None:
        self.ready: list[_Step] = []
        self.failed: set[Configuration] = set()

    def add(self, steps: list[_Step]) -> None:
        for step in steps:
            heappush(self.ready, step)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Task:
        while self.ready:
            step = heappop(self.ready)
            if not self.failed.issuperset(step.serves):
                return replace(step.task(), tag=step)
        raise StopIteration


def run_folds(
    plan: Plan[TextSetup], study_data: StudyData[Corpus], executor: Executor
) -> Iterator[FoldResult[Tagged] | Failure]:
    partition = partition_for(plan.recipe, study_data)
    queue = _Queue()
    for truth in plan.setup.truths:
        chosen = [c for c in plan.configurations if c.base_rate == truth.base_rate]
        if truth.base_rate and not 0 < len(truth.positive_chunks) < truth.chunks:
            message = f"There is too little text for a base rate of {percent(truth.base_rate)}."
            yield from (Failure(configuration, message) for configuration in chosen)
        else:
            queue.add(_Steps(plan, partition, truth.base_rate, chosen).first())
    while queue.ready:  # an executor need not ask again once it has found the queue empty
        with closing(executor.run(queue)) as outcomes:
            for outcome in outcomes:
                step, error = outcome.task.tag, outcome.error
                if error:
                    queue.failed.update(step.serves)
                    log = error.log if isinstance(error, WorkerError) else ""
                    yield from (Failure(c, str(error), log) for c in step.serves)
                elif step.then:
                    queue.add(step.then(outcome.value))
                else:
                    yield from outcome.value


class _Steps:
    """For one base rate: count, then retrieve in each fold, then fit each tagger."""

    def __init__(
        self,
        plan: Plan[TextSetup],
        partition: Partition,
        rate: float | None,
        chosen: list[Configuration],
    ) -> None:
        self.recipe, self.folds, self.shift = plan.recipe, range(plan.folds), partition.shift
        labels = partition.labels_at(rate, self.recipe.seed)
        self.split = partial(partition.split, labels, seed=self.recipe.seed)
        self.costs = Costs.of(self.recipe, labels, partition.size)
        self.alone: list[tuple[Configuration, ...]] = []
        self.retrieving: list[tuple[Configuration, ...]] = []
        for tagger in dict.fromkeys((c.model, c.balance) for c in chosen):
            variants = tuple(c for c in chosen if (c.model, c.balance) == tagger)
            waits = any(needs_retrieval(c, self.recipe) for c in variants)
            (self.retrieving if waits else self.alone).append(variants)
        self.waiting = tuple(c for variants in self.retrieving for c in variants)

    def first(self) -> list[_Step]:
        steps = [
            self._tagging(variants, fold, None) for variants in self.alone for fold in self.folds
        ]
        if self.waiting:
            count = self._first_pass(fold_work.count, 0)
            steps.append(replace(count, then=self._after_counting))
        return steps

    def _after_counting(self, seconds: float) -> list[_Step]:
        return [
            replace(
                self._first_pass(fold_work.retrieve, fold, seconds / len(self.folds)),
                then=partial(self._after_retrieving, fold),
            )
            for fold in self.folds
        ]

    def _after_retrieving(self, fold: int, first_pass: fold_work.TimedRetrieval) -> list[_Step]:
        return [self._tagging(variants, fold, first_pass) for variants in self.retrieving]

    def _first_pass(self, work: Callable, fold: int, *arguments: float) -> _Step:
        memory = self.costs.retrieval_bytes
        return _Step(
            (min(map(self._seconds, self.retrieving)), fold),
            self.waiting,
            lambda: Task(work, (self.split(fold), self.recipe, *arguments), memory=memory),
        )

    def _tagging(
        self,
        variants: tuple[Configuration, ...],
        fold: int,
        first_pass: fold_work.TimedRetrieval | None,
    ) -> _Step:
        def task() -> Task:
            arguments = self.split(fold), self.recipe, variants, fold, first_pass, self.shift
            return Task(
                fold_work.fit_and_tag, arguments, memory=self.costs.tagger_bytes(variants[0])
            )

        return _Step((self._seconds(variants), fold), variants, task)

    def _seconds(self, variants: tuple[Configuration, ...]) -> float:
        """With a trifle added, so that taggers of equal cost finish one after another."""
        return max(map(self.costs.seconds, variants)) + 1e-6 * (self.alone + self.retrieving).index(
            variants
        )
