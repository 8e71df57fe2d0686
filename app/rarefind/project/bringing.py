"""Reading what a review can start from: a saved model, tagged files or another project."""

from collections.abc import Sequence
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.experiments.datasets import load
from rarefind.project.desk_records import Records
from rarefind.project.model_file import load_model
from rarefind.project.project import SUFFIX, Project
from rarefind.review.colleagues import Colleague, Reading, read
from rarefind.review.importing import from_decisions, from_tagged
from rarefind.review.queue import Order, ordered
from rarefind.text.auto.model import Detector, Proposals


def model(path: Path, corpus: Corpus) -> Detector | Proposals:
    """A detector, from which learning can go on; or else what the model finds. For workers."""
    from rarefind.text.model import TextModel, find

    saved = load_model(path).model
    if not isinstance(saved, TextModel):
        raise UserError(f"{path.name} classifies the rows of a table. Choose a model for texts.")
    if isinstance(saved.fitted, Detector):
        return saved.fitted
    found = find(saved, corpus)
    return ordered(Proposals(found.starts, found.stops, found.scores), Order.LIKELIEST)


def colleagues(
    project: Project,
    paths: Sequence[Path],
    corpus: Corpus,
    wanted: Sequence[str],
    executor: Executor,
) -> list[Reading]:
    """Keep the work in these files in the project, in place of an earlier import of it."""
    projects = [path for path in paths if path.suffix.lower() == SUFFIX]
    if project.path in (path.resolve() for path in projects):
        raise UserError(f"{project.path.name} is the open project. Choose a colleague’s.")
    people = [executor.call(_from_project, path, wanted) for path in projects]
    if files := [path for path in paths if path not in projects]:
        source = Source.at(*files)
        theirs = load(source, executor)
        if not isinstance(theirs, Corpus):
            raise UserError(f"{source.name} is a table. Choose tagged texts or a project.")
        people += executor.call(from_tagged, corpus, theirs, source.name, wanted)
    readings = [executor.call(read, corpus, person) for person in people]
    for reading in readings:
        if not (reading.placed["first"] >= 0).any():
            raise UserError(f"{reading.colleague.name} worked on other texts than these.")
    for person in people:
        Records(project, "colleague", Colleague).keep(person.name, person)
    return readings


def _from_project(path: Path, wanted: Sequence[str]) -> Colleague:
    with Project(path, read_only=True) as theirs:
        return from_decisions(theirs.log.in_force(), path.stem, wanted)
