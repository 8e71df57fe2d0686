"""Which data a review is of, and the slow part of opening it."""

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.log import Entry, Log
from rarefind.data.table import Table
from rarefind.experiments.speech.corrections import source_of
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.experiments.tables.preparing import label_of
from rarefind.experiments.views.pages import RowRequest
from rarefind.gui.review.session import OpenedReview, Session
from rarefind.gui.studies import Selection
from rarefind.gui.workspace import Workspace
from rarefind.project import review_records
from rarefind.project.project import Project
from rarefind.review.annotations import Annotations
from rarefind.review.audit import StoredAudit
from rarefind.review.colleagues import PlacedColleague
from rarefind.review.items import Items
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowItems, RowReview
from rarefind.review.rows.ranker import RowRanker
from rarefind.review.rows.transcribing import (
    ANNOTATE,
    NO_WORDS,
    TranscriptionItems,
    TranscriptionReview,
)
from rarefind.review.rows.words import WordItems, WordReview
from rarefind.review.second_reader.files import is_sample
from rarefind.review.second_reader.reading import SampleReview
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.loop import SpanReview
from rarefind.speech.inventory import proposed_inventory
from rarefind.text.rankers import AUTO, RANKERS

Wanted = Selection | RowRequest | None  # None is the project's own data


class _TestTextLog(Log):
    def _keep(self, entry: Entry) -> None:
        raise UserError("These are a study's test texts. Decisions are made in the project's own.")


def fits(session: Session, selection: Wanted, sought: str = "") -> bool:
    """Whether a session is open on the data that a selection is of, and looks for the same."""
    workspace, review = session.workspace, session.review
    if sought != sought_in(session) or (isinstance(selection, RowRequest) and session.cases):
        return False
    if isinstance(review, TranscriptionReview):
        return True
    (data, label), items = _subject(workspace, selection), review.items
    return items.data is data and (not isinstance(items, RowItems) or items.label == label)


def has_other_keys(session: Session) -> bool:
    """Whether the user has changed the inventory since it was opened."""
    review, chosen = session.review, review_records.inventory(session.workspace.project)
    return isinstance(review, TranscriptionReview) and chosen not in (None, review.inventory)


def sought_in(session: Session) -> str:
    if isinstance(session.review, TranscriptionReview):
        return ANNOTATE
    items = session.review.items
    return items.target or "" if isinstance(items, RowItems) else ""


def open_review(workspace: Workspace, selection: Wanted, sought: str = "") -> OpenedReview:
    """For a job's thread. `sought` is a class to look for among the project's rows, or ANNOTATE."""
    (data, label), project = _subject(workspace, selection), workspace.project
    study = selection.study if isinstance(selection, Selection) else None
    tested = bool(study and study.study_data.test is not None)
    if isinstance(data, Table):
        if data.speech and sought == ANNOTATE:
            return OpenedReview(_transcription(workspace))
        rows = RowItems(data, label, sought or None, tested)
        if data.speech:
            recipe = study.run.plan.recipe if study else workspace.recipe()
            source, ever = source_of(data, recipe.test or recipe.source), project.log.ever_made()
            rows = WordItems(data, source, ever, workspace.executor, sought or None)
            rows.take_as_given(project.log.in_force() if sought else ())
        kind = WordReview if data.speech else RowReview
        of_rows = kind(Annotations(rows, project.log), rows.name, RowRanker if sought else None)
        if sought:
            of_rows.begin()
        else:
            of_rows.show(QueueKind.DECIDED)
        # A study's rows may be other data, against which every audit would seem to have lapsed.
        return OpenedReview(of_rows, audits=_audits(project, rows) if sought else {})

    spans = SpanItems(data)
    annotations = Annotations(spans, _TestTextLog() if tested else project.log, workspace.executor)
    if data is workspace.data and is_sample(data):
        return OpenedReview(SampleReview(annotations))
    name = label or next(iter(annotations.names), "")
    if data is not workspace.data:
        assert study
        recipe = study.run.plan.recipe
        source = recipe.test or recipe.source
        review = _prepared(SpanReview(annotations, name))
        return OpenedReview(review, read_only=tested, source=source)

    chosen = project.recall("ranker", str, AUTO)
    usable = chosen in RANKERS.ids and not RANKERS[chosen].unavailable
    review = _prepared(SpanReview(annotations, name, RANKERS[chosen if usable else AUTO].hook))
    for name, prior in review_records.priors(project).items():
        review.queue.trainer(name).start_from(prior)
    place, kept = workspace.executor.call, review_records.colleagues(project).all()
    colleagues = {name: place(PlacedColleague.of, spans, each) for name, each in kept.items()}
    return OpenedReview(review, colleagues, _audits(project, spans), is_main=True)


def _prepared(review: SpanReview) -> SpanReview:
    """Judging where a type's labels are complete can take a second, which would stall the desk."""
    review.annotations.state(review.name)
    review.other_types()
    return review


def _transcription(workspace: Workspace) -> TranscriptionReview:
    project, source, executor = workspace.project, workspace.source, workspace.executor
    if not any(each.words for each in open_dataset(source, executor).roles):
        raise UserError(NO_WORDS)
    items = TranscriptionItems(source, project.log.ever_made(), executor)
    inventory = review_records.inventory(project) or proposed_inventory(items.as_read)
    return TranscriptionReview(Annotations(items, project.log), inventory)


def _audits(project: Project, items: Items) -> dict[str, StoredAudit]:
    kept = review_records.audits(project).all()
    return {name: each.valid_for(items) for name, each in kept.items()}


def _subject(workspace: Workspace, selection: Wanted) -> tuple[Table | Corpus, str]:
    """The data and the label. A study's copy of the project's texts stands for those."""
    own = workspace.data
    assert own is not None
    if not isinstance(selection, Selection):
        return selection.table if selection else own, workspace.label or ""
    given, recipe = selection.study.study_data, selection.study.run.plan.recipe
    data = given.data if given.test is None else given.test
    if isinstance(data, Table):
        return data, label_of(recipe)
    same = given.test is None and (recipe.source, data.files) == (workspace.source, own.files)
    return own if same else data, selection.study.run.plan.setup.label
