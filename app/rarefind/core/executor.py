"""The one interface through which heavy work leaves the calling thread."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self, TypeVar

from rarefind.core.errors import UserError, WorkerError
from rarefind.core.progress import checkpoint

T = TypeVar("T")


@dataclass(frozen=True)
class Task:
    function: Callable[..., Any]  # importable by name, or a functools.partial of one
    args: tuple[Any, ...] = ()
    tag: Any = None  # the caller's own mark; it stays in the calling process
    memory: int = 0  # bytes the task is expected to need


@dataclass(frozen=True)
class Outcome:
    task: Task
    value: Any = None
    error: UserError | WorkerError | None = None

    def result(self) -> Any:
        if self.error:
            raise self.error
        return self.value


class Executor(ABC):
    workers: int = 1

    @abstractmethod
    def run(self, tasks: Iterable[Task]) -> Generator[Outcome]:
        """Yield outcomes as they finish, drawing each task only when it is about to start.

        A task that fails does so alone. Cancelling, or closing the generator, stops the rest.
        """

    def close(self) -> None:  # noqa: B027 - only some executors hold anything
        pass

    def call(self, function: Callable[..., T], *args: Any) -> T:
        (outcome,) = self.run([Task(function, args)])
        return outcome.result()

    def map(self, function: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        """Results in the order of `items`, with a bounded number held back behind a slow one."""
        tasks = (Task(function, (item,), tag=index) for index, item in enumerate(items))
        finished: dict[int, T] = {}
        due = 0
        while True:
            batch_start = due
            with closing(self.run(islice(tasks, 32 * self.workers))) as outcomes:
                for outcome in outcomes:
                    finished[outcome.task.tag] = outcome.result()
                    while due in finished:
                        yield finished.pop(due)
                        due += 1
            if due == batch_start:
                return

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class InlineExecutor(Executor):
    """Runs tasks in the calling thread, where a debugger or profiler can see them."""

    def run(self, tasks: Iterable[Task]) -> Generator[Outcome]:
        for task in tasks:
            checkpoint()
            try:
                yield Outcome(task, task.function(*task.args))
            except UserError as error:
                yield Outcome(task, error=error)
