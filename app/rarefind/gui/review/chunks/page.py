"""A list of one kind of case beside the text of the one in hand. A verdict becomes a label."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabBar

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action
from rarefind.data.document import Origin
from rarefind.data.log import Log, Step
from rarefind.experiments.text.cases import (
    Cases,
    Category,
    Wanted,
    applies,
    cases,
    explainable,
    opening,
)
from rarefind.experiments.text.fold_work import explain
from rarefind.experiments.text.records import name, scored_corpus
from rarefind.experiments.text.scoring import ScoredStarts
from rarefind.gui.jobs import Job
from rarefind.gui.review.chunks.context import Context, key, reasons
from rarefind.gui.review.desk.keys import ACCEPT, REDO, REJECT, UNDO, Key, Keyboard, KeyButton
from rarefind.gui.review.desk.overlaps import accept_or_ask
from rarefind.gui.studies import Selection
from rarefind.gui.views import SelectionView
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    ElidedLabel,
    button,
    card,
    column,
    label,
    row,
)
from rarefind.gui.widgets.rows import Field, RowsView, right_to_left_cell
from rarefind.gui.workspace import Workspace
from rarefind.review.accepting import Item, Remedy, acceptance, find_at
from rarefind.review.notebook import Notebook
from rarefind.text.ranker import Explanation

_MEANINGS = {
    Category.ALARM: "Proposed, but the labels have no start here.",
    Category.MISSED: "A known start that the model read and did not propose.",
    Category.LOST: "A known start in a passage that the first pass dropped.",
    Category.HIT: "Proposed, and the labels agree.",
    Category.RETRIEVED: "A passage that the first pass retrieved.",
    Category.PASSED: "Considered and not proposed, and the labels have no start here.",
    Category.DROPPED: "A passage that the first pass dropped.",
}
_DECIDING = {
    replace(ACCEPT, name="It starts here"): Action.ACCEPT,
    replace(REJECT, name="It does not"): Action.REJECT,
    Key("C", "Clear", "Take back this place's verdict", (Qt.Key.Key_C,)): Action.WITHDRAW,
}
_VERDICTS = {Action.ACCEPT: "starts here", Action.REJECT: "no start", Action.DEFER: "deferred"}


@dataclass(frozen=True, eq=False)
class _Listing:
    selection: Selection
    wanted: Wanted
    scored: ScoredStarts
    cases: dict[Category, Cases]
    decided: dict[int, Action]  # by token
    notebook: Notebook
    rivals: np.ndarray  # the scores among which the cases on show are ranked, ascending

    @property
    def corpus(self) -> Corpus:
        return scored_corpus(self.selection.study.study_data)

    @property
    def shown(self) -> Cases:
        return self.cases[self.wanted.category]


def _list(selection: Selection, log: Log) -> _Listing:
    wanted = selection.subset if isinstance(selection.subset, Wanted) else Wanted()
    study = selection.study
    scored = ScoredStarts(
        study.run, selection.configuration, wanted.measure, wanted.tagger_threshold
    )
    found = {each: cases(scored, replace(wanted, category=each)) for each in Category}
    notebook = Notebook(study.study_data.data, Log() if study.study_data.test else log)
    standing = notebook.standing(scored.setup.label)
    actions = (notebook.decisions[row].action for row in standing.rows.tolist())
    decided = dict(zip(standing.firsts.tolist(), actions, strict=True))
    first_pass = wanted.category in (Category.RETRIEVED, Category.DROPPED, Category.LOST)
    rivals = scored.ranked.scores if first_pass and scored.ranked else scored.candidates.scores
    return _Listing(selection, wanted, scored, found, decided, notebook, np.sort(rivals))


def _record(listing: _Listing, start: int, action: Action, remedy: Remedy | None) -> None:
    """A find that is confirmed keeps its end and its origin. A new one has the model's guess."""
    notebook, span_type, found = (
        listing.notebook,
        listing.scored.setup.label,
        listing.scored.proposals,
    )
    notebook.catch_up()
    stop = int(found.stops[found.starts == start].max(initial=-1))
    origin = Origin.READ if start in listing.scored.gold else Origin.PROPOSED
    proposal = Item(start, stop, start, True, origin, name(listing.selection.configuration))
    item = find_at(notebook, span_type, start) or proposal
    if action is Action.ACCEPT:
        notebook.record(acceptance(notebook, span_type, item, remedy))
    else:
        item = replace(item, model=proposal.model)
        notebook.record([item.decision(notebook, span_type, action)])


def _redecided(before: _Listing, now: _Listing) -> Iterator[int]:
    """The items whose verdict was undone, redone, or changed at the desk."""
    changed = [token for token, _ in before.decided.items() ^ now.decided.items()]
    return iter(np.flatnonzero(np.isin(now.shown.ranges[:, 0], changed)).tolist())


class ChunksPage(SelectionView):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._listing: _Listing | None = None
        self._question: Callable[[], Explanation] | None = None  # about the case in hand
        self._asking: Job | None = None
        self.method = Choice("Method", width=30)
        self.method.activated.connect(self._choose_method)
        self.kinds = QTabBar(expanding=False, drawBase=False)
        self.kinds.setAccessibleName("Kind of case")
        for category in Category:
            self.kinds.addTab(category.value)
        self.kinds.currentChanged.connect(self._choose_kind)
        self.scope = button("", self._widen, "link", "Show the study's own cases, from all texts")
        self.rows = RowsView("Cases", workspace.jobs)
        self.rows.current_changed.connect(self._show_case)
        self.where, self.meaning = ElidedLabel(role="heading"), ElidedLabel(role="muted")
        self.text, self.reasons = Context(), label(wrap=True)
        log = workspace.project.log
        actions: dict[Key, Callable[[], object]] = {
            **{each: partial(self._decide, action) for each, action in _DECIDING.items()},
            UNDO: partial(self._retrace, log.undo),
            REDO: partial(self._retrace, log.redo),
        }
        Keyboard(actions, self.rows, self.text, self.kinds)
        keys = [KeyButton(each, action) for each, action in actions.items()]
        self.verdicts = keys[: len(_DECIDING)]
        heading = column(self.where, self.meaning, gap=2)
        controls = row(*self.verdicts, STRETCH, *keys[len(_DECIDING) :], gap=6)
        reading = card("", heading, (self.text, 1), self.reasons, key(), controls)
        top = row(self.method, self.kinds, STRETCH, self.scope)
        self.setLayout(column(top, (row((self.rows, 5), (reading, 6)), 1)))
        self._show_case(None)

    def show_selection(self, selection: Selection) -> None:
        work = partial(_list, selection, self.workspace.project.log)
        self.workspace.jobs.start(work, self._show, replaces=self)

    def showEvent(self, _: QShowEvent) -> None:
        """Decisions may have been made or undone at the desk meanwhile."""
        if self._listing:
            self.show_selection(self._listing.selection)

    def _show(self, listing: _Listing) -> None:
        before, self._listing = self._listing, listing
        current = None
        if before and before.selection is listing.selection:
            current = next(_redecided(before, listing), self.rows.current_item())
        run, wanted = listing.selection.study.run, listing.wanted
        offered = [(name(c), c) for c in run.plan.configurations if run.folds_of(c)]
        self.method.offer(offered, listing.selection.configuration)
        for index, (category, found) in enumerate(listing.cases.items()):
            self.kinds.setTabText(index, f"{category.value} ({len(found):,})")
        with QSignalBlocker(self.kinds):
            for index, category in enumerate(Category):
                shown = category is wanted.category or applies(listing.scored, category)
                self.kinds.setTabVisible(index, shown)
            self.kinds.setCurrentIndex(list(Category).index(wanted.category))
        limits = [
            f"threshold {t:.3f}" for t in (wanted.tagger_threshold, wanted.retrieval_threshold) if t
        ]
        limits += [] if wanted.group is None else [run.plan.setup.group_names[wanted.group][:24]]
        self.scope.setText(f"{', '.join(limits)}  ✕".replace("&", "&&"))
        self.scope.setVisible(bool(limits))
        self.rows.show_rows(_fields(listing), len(listing.shown))
        self._show_case(None)
        self.rows.select_item(current or 0)
        if not (self.kinds.hasFocus() or self.method.hasFocus()):
            self.rows.setFocus()

    def _show_case(self, item: int | None) -> None:
        listing = self._listing
        self._question = None
        self.reasons.clear()
        for control in self.verdicts:
            control.setEnabled(item is not None and self._can_decide())
        if item is None or listing is None:
            self.where.setText("Nothing of this kind" if listing else "")
            self.meaning.clear()
            self.text.show_text("")
            return
        corpus, (first, stop) = listing.corpus, listing.shown.ranges[item].tolist()
        self.where.setText(corpus.citation(corpus.tokens.starts[first]))
        self.meaning.setText(_MEANINGS[listing.wanted.category])
        self.text.show_case(corpus, listing.scored, first, stop)
        result, study = explainable(listing.scored, first), listing.selection.study
        self.reasons.setVisible(result is not None)
        if result:
            self._question = partial(
                explain, study.run.plan.recipe, study.study_data, result, first
            )
            self._ask_why()

    def _ask_why(self) -> None:
        """One question at a time, since cancelling one would cost its worker."""
        question = self._question
        if question is None or (self._asking and self._asking.running):
            return

        def tell(evidence: Explanation) -> None:
            self._asking = None
            if question is not self._question:
                self._ask_why()
            elif self._listing:
                self.reasons.setText(reasons(self._listing.corpus, evidence))
                self.text.add_evidence(self._listing.corpus, evidence)

        work = partial(self.workspace.executor.call, question)
        self._asking = self.workspace.jobs.start(work, tell, owner=self)

    def _can_decide(self) -> bool:
        """Decisions are about single starts in the project's own texts."""
        listing = self._listing
        return bool(
            listing
            and listing.wanted.category not in (Category.RETRIEVED, Category.DROPPED)
            and listing.selection.study.study_data.test is None
        )

    def _decide(self, action: Action) -> None:
        listing, item = self._listing, self.rows.current_item()
        if listing is None or item is None or not self._can_decide():
            return
        start = int(listing.shown.ranges[item, 0])
        if not accept_or_ask(self, partial(_record, listing, start, action)):
            return
        listing.decided[start] = action
        self.workspace.decisions_changed.emit()
        self.rows.viewport().update()
        if action is not Action.WITHDRAW:
            self.rows.selectRow(min(self.rows.currentIndex().row() + 1, len(listing.shown) - 1))

    def _retrace(self, move: Callable[[], Step]) -> None:
        if self._listing and move():
            self.workspace.decisions_changed.emit()
            self.show_selection(self._listing.selection)

    def _ask(self, wanted: Wanted) -> None:
        if self._listing and wanted != self._listing.wanted:
            self.show_selection(replace(self._listing.selection, subset=wanted))

    def _choose_kind(self, index: int) -> None:
        if self._listing:
            self._ask(replace(self._listing.wanted, category=list(Category)[index]))

    def _widen(self) -> None:
        if self._listing:
            self._ask(Wanted(self._listing.wanted.category, self._listing.wanted.measure))

    def _choose_method(self) -> None:
        if listing := self._listing:
            wanted = replace(listing.wanted, tagger_threshold=None)
            self.show_selection(
                Selection(listing.selection.study, self.method.value(), subset=wanted)
            )


def _fields(listing: _Listing) -> list[Field]:
    corpus, shown = listing.corpus, listing.shown
    firsts = shown.ranges[:, 0]

    def rank(item: int) -> str:
        """Among all that the model scored. Its scores are not probabilities."""
        better = len(listing.rivals) - np.searchsorted(listing.rivals, shown.scores[item], "right")
        return "low" if np.isnan(shown.scores[item]) else f"{better + 1:,}"

    def words(item: int) -> str:
        text = opening(corpus, int(firsts[item]))
        backwards = corpus.right_to_left[corpus.document_of(firsts[item])]
        return right_to_left_cell(text) if backwards else text

    def decided(item: int) -> str:
        return _VERDICTS.get(listing.decided.get(int(firsts[item]), Action.WITHDRAW), "")

    return [
        Field("Rank", rank, (-shown.scores).take, right=True),
        Field("Text", words, firsts.take, right=bool(corpus.right_to_left.all()), stretch=True),
        Field("Known starts", lambda item: str(shown.known[item]), shown.known.take, right=True)
        if listing.wanted.category is Category.RETRIEVED
        else Field("Your verdict", decided),
    ]
