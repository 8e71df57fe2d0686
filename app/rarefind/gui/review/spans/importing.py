"""What a review can start from: a description, a saved model, tagged files or a project."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from rarefind.data.proposals import Proposals
from rarefind.gui.review.session import Session
from rarefind.gui.widgets import dialogs
from rarefind.project import model_file, review_imports, review_records
from rarefind.review import colleagues
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.queues import QueueKind
from rarefind.text.blend import BlendedRanker
from rarefind.text.ranker import Ranker


def from_model(parent: QWidget, session: Session) -> None:
    def begin(name: str, imported: Ranker | Proposals) -> None:
        if isinstance(imported, Proposals):
            session.open_queue(QueueKind.SAVED, imported, name)
        else:
            _start_from(session, session.review.name, imported)

    kinds = f"Rarefind models (*{model_file.SUFFIX})"
    if path := dialogs.choose_file(parent, "Start from a saved model", kinds):
        asked, then = (path, session.review.items.data), partial(begin, path.name)
        session.compute(review_imports.model, *asked, then=then, title=f"Opening {path.name}")


def from_description(session: Session, description: str) -> None:
    """An empty one takes back the one before."""
    if not description and session.queue.trainer().description:
        session.workspace.said.emit(
            "The description is dropped. Proposals follow your finds alone."
        )
        _start_from(session, session.review.name, None)
        return
    asked, then = (
        (session.review.items.data, description),
        partial(_start_from, session, session.review.name),
    )
    session.compute(BlendedRanker.described, *asked, then=then, title="Looking for such passages")


def keep_prior(session: Session, name: str, prior: Ranker | None) -> None:
    review_records.keep_prior(session.workspace.project, name, prior)
    session.queue.trainer(name).start_from(prior)


def _start_from(session: Session, name: str, prior: Ranker | None) -> None:
    keep_prior(session, name, prior)
    session.open_queue(QueueKind.PROPOSED)


def from_labels(parent: QWidget, session: Session) -> None:
    paths = dialogs.choose_files(parent, "Import labels from tagged files or a project")
    add_colleagues(session, paths, lambda added: adopt(parent, session, added[0]))


def add_colleagues(
    session: Session,
    paths: Sequence[Path],
    then: Callable[[list[PlacedColleague]], object] | None = None,
) -> None:
    """The people whose work is in these files."""

    def take_in(added: list[PlacedColleague]) -> None:
        session.colleagues.update({each.colleague.name: each for each in added})
        if lost := sum(int((each.placed["first"] < 0).sum()) for each in added):
            workspace.warned.emit(
                f"{lost:,} of the imported decisions are about words that your texts do not have, "
                "and are left out."
            )
        session.changed.emit()
        if then:
            then(added)

    workspace = session.workspace
    if paths:
        wanted = (session.review.name, *session.annotations.reviewed_names)
        asked = (workspace.project, paths, session.review.items, wanted, workspace.executor)
        session.start(partial(review_imports.colleagues, *asked), take_in, title="Importing")


def adopt(parent: QWidget, session: Session, other: PlacedColleague) -> None:
    def ask(offer: colleagues.Adoption) -> None:
        if not offer.decisions:
            session.workspace.said.emit("They have decided nothing that you have not.")
        elif dialogs.confirm(parent, offer.question, "Take them over"):
            session.record_many(lambda: offer.decisions)

    work = partial(colleagues.adoption, session.annotations, session.review.name, other)
    session.start(work, ask, title="Comparing")
