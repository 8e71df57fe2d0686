"""Reading what a review can start from: a saved model, tagged files or another project."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.source import EVERY_ANNOTATOR, ReadOptions, Source
from rarefind.experiments.datasets import load
from rarefind.project import review_records
from rarefind.project.model_file import load_model
from rarefind.project.project import SUFFIX, Project
from rarefind.project.sources import found_again
from rarefind.review.colleagues import Colleague, PlacedColleague
from rarefind.review.items import Items
from rarefind.review.queues import Order, ordered
from rarefind.review.spans.importing import from_decisions, from_tagged, with_inherited
from rarefind.text.ranker import Ranker
from rarefind.text.rankers import RANKERS


def model(path: Path, corpus: Corpus) -> Ranker | Proposals:
    """A ranker, from which learning can go on; or else what the model finds. For workers."""
    from rarefind.text.model import TextModel, find

    saved = load_model(path).model
    if not isinstance(saved, TextModel):
        raise UserError(f"{path.name} classifies the rows of a table. Choose a model for texts.")
    if saved.tagger in RANKERS.ids:
        return saved.fitted
    return ordered(find(saved, corpus), Order.LIKELIEST)


def colleagues(
    project: Project,
    paths: Sequence[Path],
    items: Items,
    wanted: Sequence[str],
    executor: Executor,
) -> list[PlacedColleague]:
    """Keep the work in these files in the project, in place of an earlier import of it."""
    corpus = items.data
    projects = [path for path in paths if path.suffix.lower() == SUFFIX]
    if project.path in (path.resolve() for path in projects):
        raise UserError(f"{project.path.name} is the open project. Choose a colleague’s.")
    people = [_from_project(path, corpus, wanted, executor) for path in projects]
    if files := [path for path in paths if path not in projects]:
        source = replace(Source.at(*files), options=ReadOptions(annotator=EVERY_ANNOTATOR))
        theirs = load(source, executor)
        if not isinstance(theirs, Corpus):
            raise UserError(
                f"{source.name} is a table, and a list of quotations cannot be imported. Choose a "
                "Rarefind project, or whole copies of these texts with the finds tagged. To use "
                "the list, search for the first words of each quotation and accept the hit."
            )
        people += executor.call(from_tagged, corpus, theirs, source.name, wanted)
    placed = [executor.call(PlacedColleague.of, items, person) for person in people]
    for each in placed:
        if not (each.placed["first"] >= 0).any():
            raise UserError(f"{each.colleague.name} worked on other texts than these.")
    for person in people:
        review_records.colleagues(project).keep(person.name, person)
    return placed


def _from_project(path: Path, ours: Corpus, wanted: Sequence[str], executor: Executor) -> Colleague:
    """With the labels that its source came with, if that is another than ours and is at hand."""
    person, source = executor.call(_decided_in, path, wanted)
    try:
        theirs = load(source, executor)
    except UserError:  # a project is often sent without its texts
        return person
    same_files = {file.sha256 for file in theirs.files} <= {file.sha256 for file in ours.files}
    if same_files or not isinstance(theirs, Corpus):
        return person
    if {name.casefold() for name in wanted}.isdisjoint(map(str.casefold, theirs.label_names)):
        return person
    return with_inherited(person, executor.call(from_tagged, ours, theirs, source.name, wanted)[0])


def _decided_in(path: Path, wanted: Sequence[str]) -> tuple[Colleague, Source]:
    with Project(path, read_only=True) as theirs:
        person = from_decisions(theirs.log.in_force(), path.stem, wanted)
        return person, found_again(theirs, theirs.source)
