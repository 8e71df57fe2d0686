"""A row beside its scores and its classes' usual values; or a spoken word, seen and heard."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QComboBox

from rarefind.data.table import Column
from rarefind.evaluation.charts import Sheet
from rarefind.gui.review import keys
from rarefind.gui.review.pane import END_OF_LIST, Pane
from rarefind.gui.review.rows.toolbar import RowToolbar
from rarefind.gui.review.session import Session
from rarefind.gui.speech.inspector import Inspector, can_inspect
from rarefind.gui.widgets.basics import Choice, Placeholder, button, column, tip
from rarefind.gui.widgets.charts import ChartView, SheetView
from rarefind.gui.widgets.rows import Field, RowsView, column_field
from rarefind.review.rows.loop import RowReview
from rarefind.review.rows.study import RowCases
from rarefind.tables.screening import SPEECH_COLUMNS

LABEL_IS_RIGHT = replace(keys.ACCEPT, name="Label is right", about="Keep the label (also Enter)")
RELABEL = replace(keys.REJECT, name="Relabel as", about="Give it the class beside this")
AMBIGUOUS = replace(keys.DEFER, name="Ambiguous", about="It could be either")
NO_STUDY = (
    "Nothing to look behind yet",
    "Run a study first. Every cell, bar and point of its results then leads here.",
)
_WIDEST_CLASS, _WIDEST_BESIDE_SOUND = 220, 90  # pixels


class RowPane(Pane):
    toolbar: RowToolbar

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.review, RowReview)
        self._review, workspace = session.review, session.workspace
        self._table = table = self._review.items.data
        self._cases: RowCases | None = None
        self._row: int | None = None  # of the table: the one that is drawn
        self.scores, self.profile = ChartView(workspace), SheetView(workspace)
        self.scores.picked.connect(self._offer_class)
        self.inspector: Inspector | None = None
        if can_inspect(table):
            self.inspector = Inspector(workspace, table, self.scores, self._review.correction)
        self.list_share = 0.35 if self.inspector else 0.6
        self.setLayout(column((self.inspector or self.scores, 2), (self.profile, 3)))
        self.toolbar = RowToolbar(session, self.inspector.export if self.inspector else None)
        self.narrowing_controls = self.toolbar.choices
        to_experiment = partial(workspace.page_wanted.emit, "experiment")
        self._to_experiment = button("Go to Experiment", to_experiment, "primary")
        self.empty = Placeholder("", "", self._to_experiment)

        self.beside_reject = self.new_class = Choice("Class to relabel as", width=14)
        self.new_class.setEditable(True)
        self.new_class.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.new_class.setCompleter(None)  # type: ignore[arg-type]
        self.new_class.setToolTip(tip("Choose a class, or type a new one."))
        self.new_class.activated.connect(session.desk_wanted)
        if editor := self.new_class.lineEdit():
            editor.returnPressed.connect(session.desk_wanted)
        self._offer_classes(())
        self.own_keys = {}
        self.verdicts = {
            LABEL_IS_RIGHT: partial(session.do, self._accept),
            RELABEL: lambda: session.do(self._review.relabel, self.new_class.currentText()),
            AMBIGUOUS: partial(session.do, self._review.defer),
        }

    def fields(self) -> list[Field]:
        cases = self.session.cases
        if not isinstance(cases, RowCases):
            return _columns_without_study(self._review)
        return _columns_of_study(self._review, cases, with_sound=self.inspector is not None)

    def fit_list(self, rows: RowsView) -> None:
        """Long names give way, so that the verdict stays in sight."""
        widest = _WIDEST_BESIDE_SOUND if self.inspector else _WIDEST_CLASS
        for position in range(3):
            rows.setColumnWidth(position, min(rows.columnWidth(position), widest))

    def redraw(self) -> None:
        cases, item = self.session.cases, self._review.current
        if isinstance(cases, RowCases) and cases is not self._cases:
            self._cases, self._row = cases, None
            self._offer_classes(cases.run.plan.setup.classes)
            self.toolbar.show_cases(cases)
            if self.inspector:
                self.inspector.show_scored(cases.scored, cases.recipe.test)
        if item is None:
            self._row = None
            self._explain_emptiness()
        elif item.start != self._row:
            self._row = item.start
            self._show_row(item.start)
        elif self.inspector:
            self.inspector.sound.canvas.update()  # the correction may have changed

    def _show_row(self, row: int) -> None:
        cases = self._cases
        position = cases.position_of(row) if cases else None
        (self.inspector or self.scores).setVisible(position is not None)
        self.profile.setVisible(position is None or not self.inspector)
        if cases is None or position is None:  # History and undo lead to any row
            values = tuple((each.name, each.short_text(row)) for each in self._table.columns)
            self.profile.show_sheet(
                Sheet(self._review.items.where(row), ("Column", "Value"), values)
            )
            return
        self.new_class.setCurrentText(cases.scored.classes[cases.other_class(position)])
        self.scores.show_chart(cases.score_bars(position))
        if self.inspector:
            self.inspector.show_row(position)
        else:
            self.profile.show_sheet(cases.profile(position))

    def _explain_emptiness(self) -> None:
        title, advice = "None of this kind", "Widen the choices above to see more."
        if len(self.session.queue):
            title, advice = END_OF_LIST
        elif self._cases is None:
            title, advice = NO_STUDY
        self.empty.title.setText(title)
        self.empty.advice.setText(advice)
        self._to_experiment.setVisible(self._cases is None)

    def _accept(self) -> None:
        """The label on show is the study's, which may itself be an earlier correction."""
        item, cases = self._review.current, self._cases
        if item and cases and item.start in cases.corrected:
            self._review.relabel(cases.corrected[item.start])
        else:
            self._review.accept()

    def _offer_classes(self, studied: tuple[str, ...]) -> None:
        names = dict.fromkeys((*studied, *self._table[self._review.items.label].categories()[1]))
        self.new_class.offer([(name, name) for name in names])

    def _offer_class(self, bar: int) -> None:
        self.new_class.setCurrentText(self.scores.content.names[bar])
        self.session.desk_wanted.emit()


def _columns_without_study(review: RowReview) -> list[Field]:
    table, rows = review.items.data, review.queue.listed.starts
    number, verdicts, notes = _decided_fields(review, rows, brief=False)
    given = table[review.items.label]
    others = (_field(each, rows) for each in table.columns if each is not given)
    return [number, replace(_field(given, rows), name="Labelled"), verdicts, notes, *others]


def _columns_of_study(review: RowReview, cases: RowCases, with_sound: bool) -> list[Field]:
    """Beside the sound there is room for the word, its classes and the verdict."""
    scored, table, rows = cases.scored, cases.table, cases.listed.starts

    def confidence(at: int | np.ndarray) -> np.ndarray:
        return scored.scores[cases.positions[at], scored.predicted[cases.positions[at]]]

    def names_rows(column: Column) -> bool:
        return column.identifies or column.name in (cases.recipe.group, *SPEECH_COLUMNS)

    score = Field("Score", lambda at: f"{confidence(at):.3f}", confidence, right=True)
    longest = max(scored.classes, key=len)
    classes = [
        replace(
            _field(Column(name, codes=codes, names=scored.classes), cases.positions),
            longest=longest,
        )
        for name, codes in (("Labelled", scored.gold), ("Predicted", scored.predicted))
    ]
    number, verdicts, notes = _decided_fields(review, rows, brief=with_sound)
    asked_for = cases.subset.feature
    columns = [each for each in table.columns if each.name != cases.label]
    columns.sort(key=lambda each: (each.name != asked_for, not names_rows(each)))
    if not with_sound:
        return [number, *classes, score, verdicts, *(_field(each, rows) for each in columns), notes]
    word = table.find("word")
    first = replace(_field(word, rows), name="Word") if word else number
    others = [c for c in columns if c is not word and (names_rows(c) or c.name == asked_for)]
    return [first, *classes, verdicts, score, *(_field(each, rows) for each in others), notes]


def _decided_fields(review: RowReview, rows: np.ndarray, brief: bool) -> tuple[Field, Field, Field]:
    """The row's number, its verdict and its note."""

    def note(at: int) -> str:
        return review.annotations.note(review.name, rows[at])

    def verdict(at: int) -> str:
        decision = review.annotations.verdict(review.name, rows[at])
        words = decision.words if decision else ""
        if brief and (new_class := review.correction(rows[at])):
            words = f"→ {new_class}"
        return f"✎ {words}".strip() if note(at) else words  # the note itself may be out of sight

    return (
        Field("Row", lambda at: f"{rows[at] + 1:,}", rows.take, right=True),
        Field("Verdict", verdict, longest="Label is right" if brief else "Relabelled negative"),
        Field("Note", note),
    )


def _field(column: Column, rows: np.ndarray) -> Field:
    """For a list of some of the column's rows."""
    field = column_field(column)
    keys = field.keys
    assert keys
    return replace(field, text=lambda at: field.text(rows[at]), keys=lambda at: keys(rows[at]))
