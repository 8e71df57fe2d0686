"""Holds up a run or an export until the user has seen which decisions it must go without."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from rarefind.core.errors import Cancelled
from rarefind.core.executor import Executor
from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.data.unplaced import explained
from rarefind.experiments.corrections import unplaced
from rarefind.experiments.study_type import StudyData
from rarefind.gui.widgets import dialogs
from rarefind.project.project import Project

TOLD = "unplaced decisions told of"


class Guard(QObject):
    _asked = Signal(object)  # a function to call on the window's thread

    def __init__(self, executor: Executor, parent: QObject) -> None:
        super().__init__(parent)
        self._executor = executor
        self.project: Project | None = None
        self._asked.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def before(
        self, work: Callable[[], Any], source: Source, data: Table | Corpus | None
    ) -> Callable[[], Any]:
        """`work` for a job, which is cancelled if the user will not go on."""
        allows = self.check()

        def guarded() -> Any:
            if data is not None and not allows(source, StudyData(data)):
                raise Cancelled
            return work()

        return guarded

    def check(self) -> Callable[[Source, StudyData], bool]:
        """For a job's thread, where it waits for the answer. The project may close meanwhile."""
        project = self.project
        decisions = project.log.in_force() if project else ()

        def allows(source: Source, study_data: StudyData) -> bool:
            lost = unplaced(source, study_data, decisions, self._executor)
            if not lost:
                return True
            answer: Future[bool] = Future()

            def ask() -> None:
                try:
                    answer.set_result(self._agrees(project, source, lost))
                except Exception as error:  # or the job would wait for ever
                    answer.set_exception(error)

            self._asked.emit(ask)
            while not wait([answer], timeout=0.05).done:
                checkpoint()
            return answer.result()

        return allows

    def _call(self, ask: Callable[[], None]) -> None:
        ask()

    def _agrees(self, project: Project | None, source: Source, lost: Sequence[Decision]) -> bool:
        project = project if project is self.project else None
        told: list[str] = project.recall(TOLD, list[str], []) if project else []
        known = set(told)
        if not (new := [decision for decision in lost if _key(decision) not in known]):
            return True
        question = (
            f"{explained(new, source.name)}\n\nThey stay in the project, and apply "
            "again if the data is put back."
        )
        if not dialogs.confirm(QApplication.activeWindow(), question, "Go on without them"):
            return False
        if project:
            project.remember(TOLD, [*told, *map(_key, new)])
        return True


def _key(d: Decision) -> str:
    identity = repr((d.action.value, d.label, d.item, d.start, d.end, d.value, d.note, d.when))
    return hashlib.blake2b(identity.encode(), digest_size=6).hexdigest()
