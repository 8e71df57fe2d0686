"""Which data a review is of, and the slow part of opening it."""

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.log import Entry, Log
from rarefind.data.table import Table
from rarefind.experiments.speech.corrections import source_of
from rarefind.experiments.tables.preparing import label_of
from rarefind.gui.review.session import OpenedReview, Session
from rarefind.gui.studies import Selection
from rarefind.gui.workspace import Workspace
from rarefind.project import review_records
from rarefind.review.annotations import Annotations
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.review.rows.words import WordItems, WordReview
from rarefind.review.second_reader.files import is_sample
from rarefind.review.second_reader.reading import SampleReview
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.text.rankers import AUTO, RANKERS


class _TestTextLog(Log):
    def _keep(self, entry: Entry) -> None:
        raise UserError("These are a study's test texts. Decisions are made in the project's own.")


def fits(session: Session, selection: Selection | None) -> bool:
    """Whether a session is open on the data that a selection is of."""
    data, label = _subject(session.workspace, selection)
    items = session.review.items
    return items.data is data and (not isinstance(items, RowItems) or items.label == label)


def open_review(workspace: Workspace, selection: Selection | None) -> OpenedReview:
    """For a job's thread."""
    (data, label), project = _subject(workspace, selection), workspace.project
    tested = bool(selection and selection.study.study_data.test is not None)
    if isinstance(data, Table):
        rows, kind = RowItems(data, label, tested=tested), RowReview
        if data.speech:
            recipe = selection.study.run.plan.recipe if selection else workspace.recipe()
            ever = [decision for entry in project.log.entries for decision in entry.decisions]
            source = source_of(data, recipe.test or recipe.source)
            rows, kind = WordItems(data, source, ever, workspace.executor), WordReview
        decided = kind(Annotations(rows, project.log), rows.name)
        decided.show(QueueKind.DECIDED)
        return OpenedReview(decided)

    spans = SpanItems(data)
    annotations = Annotations(spans, _TestTextLog() if tested else project.log, workspace.executor)
    if data is workspace.data and is_sample(data):
        return OpenedReview(SampleReview(annotations))
    name = label or next(iter(annotations.names), "")
    if data is not workspace.data:
        assert selection
        recipe = selection.study.run.plan.recipe
        source = recipe.test or recipe.source
        return OpenedReview(SpanReview(annotations, name), read_only=tested, source=source)

    chosen = project.recall("ranker", str, AUTO)
    usable = chosen in RANKERS.ids and not RANKERS[chosen].unavailable
    review = SpanReview(annotations, name, RANKERS[chosen if usable else AUTO].hook)
    for name, prior in review_records.priors(project).items():
        review.queue.trainer(name).start_from(prior)
    place, kept = workspace.executor.call, review_records.colleagues(project).all()
    colleagues = {name: place(PlacedColleague.of, spans, each) for name, each in kept.items()}
    audits = {
        n: each for n, each in review_records.audits(project).all().items() if each.fits(spans)
    }
    return OpenedReview(review, colleagues, audits, is_main=True)


def _subject(workspace: Workspace, selection: Selection | None) -> tuple[Table | Corpus, str]:
    """The data and the label. A study's copy of the project's texts stands for those."""
    own = workspace.data
    assert own is not None
    if selection is None:
        return own, workspace.label or ""
    given, recipe = selection.study.study_data, selection.study.run.plan.recipe
    data = given.data if given.test is None else given.test
    if isinstance(data, Table):
        return data, label_of(recipe)
    same = given.test is None and (recipe.source, data.files) == (workspace.source, own.files)
    return own if same else data, selection.study.run.plan.setup.label
