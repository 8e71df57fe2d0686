"""Bringing in what was made elsewhere: a saved model, tagged files or a colleague's project."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rarefind.data.proposals import Proposals
from rarefind.gui.review.desk.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.project import bringing, model_file
from rarefind.review import colleagues
from rarefind.review.colleagues import Reading
from rarefind.review.queue import Pile
from rarefind.text.auto.model import Detector


def from_model(parent: QWidget, session: Session) -> None:
    def begin(brought: Detector | Proposals) -> None:
        if isinstance(brought, Detector):
            session.start_from(brought)
            session.do(session.desk.show, Pile.PROPOSED)
        else:
            session.do(session.desk.lay_out, Pile.SAVED, brought, name)
        session.bench_wanted.emit()

    kinds = f"Rarefind models (*{model_file.SUFFIX})"
    if path := dialogs.choose_file(parent, "Start from a saved model", kinds):
        name = path.name
        session.compute(bringing.model, path, session.corpus, then=begin, title=f"Opening {name}")


def from_labels(parent: QWidget, session: Session) -> None:
    paths = dialogs.choose_files(parent, "Import labels from tagged files or a project")
    bring(session, paths, lambda readings: adopt(parent, session, readings[0]))


def bring(
    session: Session, paths: Sequence[Path], then: Callable[[list[Reading]], object] | None = None
) -> None:
    """Add the people whose work is in these files to the project's colleagues."""

    def take_in(readings: list[Reading]) -> None:
        session.readings.update({reading.colleague.name: reading for reading in readings})
        lost = sum(int((reading.placed["first"] < 0).sum()) for reading in readings)
        if lost:
            workspace.warned.emit(
                f"{lost:,} of the imported decisions are about words that your texts do not have, "
                "and are left out."
            )
        session.changed.emit()
        if then:
            then(readings)

    workspace = session.workspace
    if paths:
        wanted = (session.desk.name, *session.notebook.reviewed_names)
        asked = (workspace.project, paths, session.corpus, wanted, workspace.executor)
        session.start(partial(bringing.colleagues, *asked), take_in, title="Importing")


def adopt(parent: QWidget, session: Session, reading: Reading) -> None:
    def ask(offer: colleagues.Adoption) -> None:
        if not offer.decisions:
            session.workspace.said.emit("They have decided nothing that you have not.")
        elif dialogs.confirm(parent, offer.question, "Take them over"):
            session.record_many(lambda: offer.decisions)

    work = partial(colleagues.adoption, session.notebook, session.desk.name, reading)
    session.start(work, ask, title="Comparing")
