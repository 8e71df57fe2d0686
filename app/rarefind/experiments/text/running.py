"""Sending a study's folds to the executor: the quickest configuration first, shared work once."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from heapq import heappop, heappush
from itertools import chain
from typing import Self

from rarefind.core.errors import WorkerError
from rarefind.core.executor import Executor, Task
from rarefind.data.corpus import Corpus
from rarefind.evaluation.charts import percent
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.results import Failure, FoldResult, Plan
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text import fold_tasks
from rarefind.experiments.text.costs import Costs, needs_retrieval
from rarefind.experiments.text.partition import Partition
from rarefind.experiments.text.planning import partition_for
from rarefind.experiments.text.records import TextPredictions, TextSetup


@dataclass(frozen=True, order=True)
class _Step:
    """A task that can start, and the steps that then can."""

    priority: tuple[float, int, int]  # the seconds and place of the quickest tagger it serves; fold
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
) -> Iterator[FoldResult[TextPredictions] | Failure]:
    partition = partition_for(plan.recipe, study_data)
    queue = _Queue()
    for truth in plan.setup.truths:
        chosen = [c for c in plan.configurations if c.base_rate == truth.base_rate]
        if truth.base_rate and not 0 < len(truth.positive_chunks) < truth.chunks:
            message = f"There is too little text for a base rate of {percent(truth.base_rate)}."
            yield from (Failure(configuration, message) for configuration in chosen)
        else:
            queue.add(_first_steps(plan, partition, chosen))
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


def _first_steps(
    plan: Plan[TextSetup], partition: Partition, chosen: list[Configuration]
) -> list[_Step]:
    """For one base rate: count n-grams once, then retrieve in each fold, then fit each tagger."""
    recipe, folds = plan.recipe, range(plan.folds)
    labels = partition.labels_at(chosen[0].base_rate, recipe.seed)
    costs = Costs.of(recipe, labels, partition.size)
    # Configurations that differ only in their filter share a tagger.
    methods = dict.fromkeys((c.model, c.balance) for c in chosen)
    taggers = [tuple(c for c in chosen if (c.model, c.balance) == method) for method in methods]
    taggers.sort(key=lambda served: max(map(costs.seconds, served)))
    waiting = [served for served in taggers if any(needs_retrieval(c, recipe) for c in served)]

    def task(work: Callable, fold: int, memory: int, *arguments: object) -> Task:
        split = partition.split(labels, fold, recipe.seed)
        return Task(work, (split, recipe, *arguments), memory=memory)

    def priority(served: tuple[Configuration, ...], fold: int) -> tuple[float, int, int]:
        return max(map(costs.seconds, served)), taggers.index(served), fold

    def tagging(
        served: tuple[Configuration, ...],
        fold: int,
        retrieval: fold_tasks.TimedRetrieval | None = None,
    ) -> _Step:
        arguments = costs.tagger_bytes(served[0]), served, fold, retrieval, partition.shift
        return _Step(
            priority(served, fold), served, partial(task, fold_tasks.fit_and_tag, fold, *arguments)
        )

    def first_pass(work: Callable, fold: int, then: Callable, *arguments: float) -> _Step:
        make = partial(task, work, fold, costs.retrieval_bytes, *arguments)
        return _Step(priority(waiting[0], fold), tuple(chain(*waiting)), make, then)

    def after_counting(seconds: float) -> list[_Step]:
        share = seconds / len(folds)
        return [
            first_pass(fold_tasks.retrieve, f, partial(after_retrieving, f), share) for f in folds
        ]

    def after_retrieving(fold: int, retrieval: fold_tasks.TimedRetrieval) -> list[_Step]:
        return [tagging(served, fold, retrieval) for served in waiting]

    steps = [tagging(served, fold) for served in taggers if served not in waiting for fold in folds]
    return [*steps, first_pass(fold_tasks.count, 0, after_counting)] if waiting else steps
