"""A row or a recording to be given a class, while one class is being looked for."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextEdit

from rarefind.core.wording import shortened
from rarefind.data.decisions import Action
from rarefind.evaluation.charts import Sheet
from rarefind.gui.review import keys
from rarefind.gui.review.keys import K, Key, KeyButton, in_lines
from rarefind.gui.review.pane import END_OF_LIST, Pane
from rarefind.gui.review.rows.toolbar import save_corrected
from rarefind.gui.review.session import Session
from rarefind.gui.speech.listening import ListeningView
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    ElidedLabel,
    Placeholder,
    button,
    card,
    column,
    label,
    named,
    panel,
    row,
)
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.widgets.rows import Field, listed_field
from rarefind.review.queues import QueueKind
from rarefind.review.rows.loop import RowReview
from rarefind.review.rows.transcribing import NO_WORDS
from rarefind.review.rows.words import WordItems

NEW_CLASS = Key("N", "Another class", "Choose or type it, and press Enter", (K.Key_N,))
_CLASS_KEYS = [Key(str(n), "", "", (K(ord(str(n))),)) for n in range(1, 10)]
_KEYS_WIDTH, _LONGEST_NAME = 480, 18  # pixels and letters
_LONGEST_VALUE = 40  # letters that are sure to fit on one line of the sheet
_SAMPLED_TEXTS = 200
_ADVICE = {
    QueueKind.UNLABELLED: "Mark a few, and the model ranks the rest. A click on a heading sorts.",
    QueueKind.PROPOSED: "The likeliest come first, and the model learns from each answer.",
    QueueKind.AUDIT: "These were drawn at random. Judge every one.",
}


class LabellingPane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.review, RowReview)
        self._review = review = session.review
        items, workspace = review.items, session.workspace
        self.sound = ListeningView(workspace, items) if isinstance(items, WordItems) else None
        self.values = SheetView(workspace)
        self.prose = named("The row's text", QTextEdit(readOnly=True))
        self.prose.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys stay with the list
        self.list_share = 0.35 if self.sound else 0.55
        self._classes: list[str] = []
        self._shown = -1
        # Columns of long texts. Their short ones are shown alike, or the layout would jump.
        self._long = {
            each.name
            for each in items.data.columns
            if any(len(text) > _LONGEST_VALUE for text in each.names[:_SAMPLED_TEXTS])
        }
        self._lines = column(gap=4)
        self.new_class = Choice("Another class", width=16)
        self.new_class.setEditable(True)
        self.new_class.setInsertPolicy(Choice.InsertPolicy.NoInsert)
        self.new_class.setCompleter(None)  # type: ignore[arg-type]
        if editor := self.new_class.lineEdit():
            editor.returnPressed.connect(self._give_typed)
        other = row(KeyButton(NEW_CLASS, self.new_class.setFocus), self.new_class, STRETCH)
        self._choices = card("", self._lines, other)
        item = card("", self.sound) if self.sound else self.values
        self.setLayout(column((self.prose, 1), (item, 1), self._choices))
        self.prose.hide()
        if isinstance(items, WordItems) and not any(each.words for each in items.dataset.roles):
            self.layout().addWidget(label(NO_WORDS, "muted", wrap=True))  # type: ignore[union-attr]

        self.advice = ElidedLabel(role="muted")
        self.save = save = button(
            "Save the labelled table…", partial(save_corrected, session, items.data, session.source)
        )
        self.toolbar = panel(
            row((self.advice, 1), save, *([self.sound.export] if self.sound else []))
        )
        self.empty = Placeholder("", "")
        by_number = {key: partial(self._give, at) for at, key in enumerate(_CLASS_KEYS)}
        self.own_keys = {**by_number, NEW_CLASS: self.new_class.setFocus}
        target = shortened(items.target or "", _LONGEST_NAME)
        it_is = replace(keys.ACCEPT, name=target, about="It is of this class (also Enter)")
        it_is_not = replace(keys.REJECT, name=f"Not {target}", about="It is not")
        self.verdicts = {
            it_is: partial(session.do, review.accept),
            it_is_not: partial(session.do, review.rule_out),
            keys.DEFER: partial(session.do, review.defer),
        }

    def fields(self) -> list[Field]:
        review, rows = self._review, self.session.queue.listed.starts

        def now(at: int) -> str:
            verdict = review.annotations.verdict(review.name, rows[at])
            if verdict is None or verdict.action is Action.ACCEPT:
                return review.items.class_as_read(rows[at])
            return (
                review.items.spelt(verdict.value)
                if verdict.action is Action.RELABEL
                else verdict.words
            )

        columns = review.columns()
        if self.sound:
            columns = sorted((c for c in columns if c.identifies), key=lambda c: c.name != "word")
            columns = [each for each in columns if each.filled.any()]
        first, *others = (listed_field(each, rows) for each in columns)
        number = Field("Row", lambda at: f"{rows[at] + 1:,}", rows.take, right=True)
        leading = (
            [first, Field("Class", now)] if self.sound else [number, Field("Class", now), first]
        )
        return [*leading, *others]

    def redraw(self) -> None:
        review, queue, items = self._review, self.session.queue, self._review.items
        self.advice.setText(_ADVICE.get(queue.kind, ""))
        self._offer_classes()
        if (item := review.current) is None:
            self._explain_emptiness()
        elif self.sound and isinstance(items, WordItems):
            tier = items.data.speech.tier if items.data.speech else None
            self.sound.show_item(item.start, items.places[item.start][1][:2], tier)
        elif item.start != self._shown:
            self._shown, columns = item.start, items.data.columns
            cells = tuple((c.name, c.text(item.start)) for c in columns if c.name != items.label)
            self.values.show_sheet(Sheet(items.where(item.start), ("Column", "Value"), cells))
            self._long |= {name for name, text in cells if len(text) > _LONGEST_VALUE}
            long = [text for name, text in cells if name in self._long]
            self.prose.setPlainText("\n\n".join(long))
            self.prose.setVisible(bool(long))

    def _explain_emptiness(self) -> None:
        queue, said = self.session.queue, END_OF_LIST
        if queue.all_checked and queue.kind in _ADVICE:
            said = "Nothing is left to label", "Every row has a class or an answer."
        elif queue.kind is QueueKind.PROPOSED and not queue.trainer().possible:
            said = (
                "Nothing to learn from yet",
                "Choose “Unlabelled” above the list, and mark a few.",
            )
        elif queue.kind is QueueKind.PROPOSED:
            said = (
                ("The model could not learn", trouble)
                if (trouble := self.session.trouble)
                else ("Learning…", "")
            )
        elif not len(queue):
            said = "None of this kind", "Choose another list."
        self.empty.say(*said)

    def _offer_classes(self) -> None:
        if (classes := self._review.classes()) == self._classes:
            return
        self._classes = classes
        self.new_class.offer([(name, name) for name in classes])
        self.new_class.setCurrentText("")
        while line := self._lines.takeAt(0):
            if widget := line.widget():
                widget.deleteLater()
        buttons = [
            KeyButton(
                replace(key, name=shortened(name, _LONGEST_NAME), about=name),
                partial(self._give, at),
            )
            for at, (key, name) in enumerate(zip(_CLASS_KEYS, classes, strict=False))
        ]
        for keys_line in in_lines(buttons, _KEYS_WIDTH):
            self._lines.addWidget(panel(keys_line))

    def _give(self, at: int) -> None:
        if at < len(self._classes):
            self.session.do(self._review.relabel, self._classes[at])

    def _give_typed(self) -> None:
        typed = " ".join(self.new_class.currentText().split())
        same = (name for name in self._classes if name.casefold() == typed.casefold())
        self.new_class.setCurrentText("")
        if typed:
            self.session.do(self._review.relabel, next(same, typed))
        self.session.desk_wanted.emit()
