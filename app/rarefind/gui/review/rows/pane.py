"""A row beside its scores and its classes' usual values; or a spoken word, seen and heard."""

from dataclasses import replace
from difflib import get_close_matches
from functools import partial

import numpy as np
from PySide6.QtWidgets import QComboBox

from rarefind.data.decisions import Action
from rarefind.data.table import Column
from rarefind.evaluation.charts import Sheet
from rarefind.gui.review import keys
from rarefind.gui.review.pane import END_OF_LIST, Pane
from rarefind.gui.review.rows.toolbar import RowToolbar
from rarefind.gui.review.rows.why import WhyView
from rarefind.gui.review.session import Session
from rarefind.gui.speech.inspector import Inspector, can_inspect
from rarefind.gui.speech.listening import ListeningView
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import Choice, Placeholder, button, card, column, tip
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.widgets.rows import Field, RowsView, listed_field
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowReview
from rarefind.review.rows.study import CONFIRMED, NO_CLASS, RowCases
from rarefind.review.rows.words import WordItems
from rarefind.speech import tobi
from rarefind.speech.tasks import CLASSES
from rarefind.tables.screening import SPEECH_COLUMNS

LABEL_IS_RIGHT = replace(keys.ACCEPT, name="Label is right", about="Keep the label (also Enter)")
RELABEL = replace(keys.REJECT, name="Relabel as", about="Give it the class beside this")
AMBIGUOUS = replace(keys.DEFER, name="Ambiguous", about="It could be either")
NO_STUDY = (
    "Nothing to look behind yet",
    "Run a study first. Every cell, bar and point of its results then leads here. To "
    "label rows or words, choose what you are looking for, on the left.",
)
_ALIKE = 0.5  # the share of letters in common: enough to take `H8` for `H*`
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
        self.scores, self.profile = ChartView(workspace), WhyView(workspace)
        self.scores.picked.connect(self._offer_class)
        self.inspector: Inspector | None = None
        if can_inspect(table):
            self.inspector = Inspector(workspace, table, self.scores, self._class_now)
            self.inspector.row_clicked.connect(partial(session.do, self._review.take_up))
        self.list_share = 0.35 if self.inspector else 0.5
        self._layout = column((self.inspector or self.scores, 1), (self.profile, 1))
        self.setLayout(self._layout)
        self.sound = Lazy(self._make_sound)  # of words that are picked without a study
        self._sound_card = card("", self.sound)
        self._layout.addWidget(self._sound_card, 3)
        self._sound_card.hide()
        self.toolbar = RowToolbar(session, self.inspector.export if self.inspector else None)
        self.toolbar.why.setVisible(bool(self.inspector))
        self.toolbar.why.toggled.connect(self._show_why)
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
            RELABEL: self._relabel,
            AMBIGUOUS: partial(session.do, self._review.defer),
        }

    def fields(self) -> list[Field]:
        cases = self.session.cases
        with_sound = self.inspector is not None
        if not isinstance(cases, RowCases):
            brief = with_sound and self._review.queue.kind is QueueKind.PICKED
            return _columns_without_study(self._review, *self._decided_fields(brief))
        return _columns_of_study(cases, with_sound, *self._decided_fields(brief=with_sound))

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
                assert self.session.selection
                run_id = self.session.selection.study.id
                self.inspector.show_scored(cases.scored, run_id, cases.recipe.test)
            else:
                self._layout.setStretch(1, 3 if len(cases.scored.classes) < 4 else 2)
        if item is None:
            self._row = None
            self._explain_emptiness()
        elif item.start != self._row:
            self._row = item.start
            self._show_row(item.start)
        elif self.inspector:
            self.inspector.sound.canvas.update()  # the correction may have changed

    def _show_row(self, row: int) -> None:
        cases, items = self._cases, self._review.items
        position = cases.position_of(row) if cases else None
        # History and undo lead to any row, and to words that only other tasks have.
        place = items.places[row] if isinstance(items, WordItems) else None
        shown = place if cases and position is None else position
        (self.inspector or self.scores).setVisible(shown is not None)
        why = position is not None and self.toolbar.why.isChecked()
        heard = bool(place and self._review.picked and not cases)
        self._sound_card.setVisible(heard)
        self.profile.setVisible((shown is None and not heard) or why or not self.inspector)
        if heard and place and self._table.speech:
            self.sound.get().show_item(row, place[1][:2], self._table.speech.tier)
        if self.inspector and shown is not None:
            self.inspector.show_item(shown, with_charts=not why)
        if cases is None or position is None:
            columns = self._table[items.label], *self._review.columns()
            cells = ((each.name, each.short_text(row)) for each in columns)
            values = [("word", place[1].text)] if place else cells
            self.profile.show_plain(Sheet(items.where(row), ("Column", "Value"), tuple(values)))
            if self.new_class.currentText() == (given := items.class_as_read(row)):
                self.new_class.setCurrentText(next((c for c in self._classes if c != given), given))
            return
        self.new_class.setCurrentText(cases.scored.classes[cases.other_class(position)])
        self.scores.show_chart(cases.score_bars(position))
        self.profile.show_row(cases, position)

    def _make_sound(self) -> ListeningView:
        assert isinstance(self._review.items, WordItems)
        return ListeningView(self.session.workspace, self._review.items)

    def _show_why(self) -> None:
        if self._row is not None:
            self._show_row(self._row)
        self.session.desk_wanted.emit()

    def _explain_emptiness(self) -> None:
        title, advice = "None of this kind", "Widen the choices above to see more."
        if len(self.session.queue):
            title, advice = END_OF_LIST
        elif self.session.queue.kind is QueueKind.PICKED:
            title, advice = "No rows there", "Pick a bar, a point or a box on the Data page."
        elif self._cases is None:
            title, advice = NO_STUDY
        self.empty.title.setText(title)
        self.empty.advice.setText(advice)
        self._to_experiment.setVisible((title, advice) == NO_STUDY)

    def _accept(self) -> None:
        if item := self._review.current:
            as_read = self._review.items.class_as_read(item.start)
            corrected = self._cases.corrected if self._cases else {}
            self._review.confirm(corrected.get(item.start, as_read))

    def _relabel(self) -> None:
        """A class that nothing has yet is more often mistyped than new."""
        name, review = self.new_class.currentText().strip(), self._review
        given = (review.annotations.decisions[at] for at in review.annotations.about(review.name))
        known = {*self._classes, *(decision.value for decision in given)}
        if name and name not in known and review.current:
            spelt = {each.casefold(): each for each in sorted(known)}
            nearest = [spelt[each] for each in get_close_matches(name.casefold(), spelt, 1, _ALIKE)]
            answers = [*(f"Use “{each}”" for each in nearest), "Make a new class"]
            if (answer := dialogs.ask(self, f"There is no class “{name}” yet.", answers)) is None:
                return
            name = [*nearest, name][answer]
        self.session.do(review.relabel, name)

    def _class_now(self, row: int) -> str | None:
        """Of a row that is corrected, or was when the study ran."""
        now = self._review.correction(row)
        if now is None and self._cases and row in self._cases.corrected:
            now = self._review.items.class_as_read(row)
        return NO_CLASS if now == "" else now

    def _decided_fields(self, brief: bool) -> tuple[Field, Field, Field]:
        """The row's number, its verdict and its note."""
        review, rows = self._review, self._review.queue.listed.starts

        def note(at: int) -> str:
            return review.annotations.note(review.name, rows[at])

        def verdict(at: int) -> str:
            row, cases = rows[at], self.session.cases
            decision = review.annotations.verdict(review.name, row)
            ambiguous = decision and decision.action is Action.DEFER
            now = review.correction(row) if ambiguous else self._class_now(row)
            words = decision.words if decision and decision.action is not Action.RELABEL else ""
            again = row in review.reaffirmed
            if again and isinstance(cases, RowCases) and cases.confirms(row, decision):
                now, words = None, CONFIRMED
            said = [
                "✎" * bool(note(at)),  # the note itself may be out of sight
                now and f"{'→' if brief else 'Relabelled'} {now}",
                words,
            ]
            return " ".join(filter(None, said))

        return (
            Field("Row", lambda at: f"{rows[at] + 1:,}", rows.take, right=True),
            Field("Verdict", verdict, longest="→ unaccented" if brief else "Relabelled negative"),
            Field("Note", note),
        )

    def _offer_classes(self, studied: tuple[str, ...]) -> None:
        given, speech = self._review.items.classes.names, self._table.speech
        inventory = CLASSES.get(speech.task or "", ()) if speech else ()
        if speech and speech.tier and speech.needs_pitch:
            inventory = ("unaccented", *sorted(tobi.INVENTORY))
        self._classes = dict.fromkeys((*studied, *given, *inventory))
        self.new_class.offer([(name, name) for name in self._classes])

    def _offer_class(self, bar: int) -> None:
        self.new_class.setCurrentText(self.scores.content.names[bar])
        self.session.desk_wanted.emit()


def _columns_without_study(
    review: RowReview, number: Field, verdicts: Field, notes: Field
) -> list[Field]:
    table, rows = review.items.data, review.queue.listed.starts
    given = review.items.classes
    word, labelled = table.find("word"), replace(listed_field(given, rows), name="Labelled")
    first = replace(listed_field(word, rows), name="Word") if word and table.speech else number
    others = [listed_field(each, rows) for each in review.columns()]
    if review.queue.kind is QueueKind.PICKED:
        before = 0 if table.speech else 2  # beside the sound there is little room
        return [first, labelled, *others[:before], verdicts, *others[before:], notes]
    return [number, labelled, verdicts, notes, *others]


def _columns_of_study(
    cases: RowCases, with_sound: bool, number: Field, verdicts: Field, notes: Field
) -> list[Field]:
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
            listed_field(Column(name, codes=codes, names=scored.classes), cases.positions),
            longest=longest,
        )
        for name, codes in (("Labelled", scored.gold), ("Predicted", scored.predicted))
    ]
    asked_for = cases.subset.feature
    columns = [each for each in table.columns if each.name != cases.label]
    columns.sort(key=lambda each: (each.name != asked_for, not names_rows(each)))
    if not with_sound:
        return [
            number,
            *classes,
            score,
            verdicts,
            *(listed_field(each, rows) for each in columns),
            notes,
        ]
    word = table.find("word")
    first = replace(listed_field(word, rows), name="Word") if word else number
    others = [c for c in columns if c is not word and (names_rows(c) or c.name == asked_for)]
    return [first, *classes, verdicts, score, *(listed_field(each, rows) for each in others), notes]
