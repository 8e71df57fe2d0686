"""The Data page."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from rarefind.core.wording import without_options
from rarefind.data.corpus import Corpus
from rarefind.data.row_verdicts import relabelled
from rarefind.data.spelling import plain
from rarefind.data.table import FILE_NAME, Table
from rarefind.experiments.overview import Figure, Overview, overview
from rarefind.experiments.speech import with_corrections
from rarefind.experiments.tables.choices import Choices, choose
from rarefind.formats.names import unique_names
from rarefind.gui.data.columns import column_tabs
from rarefind.gui.data.cutting import CutDialog
from rarefind.gui.data.source_card import SourceCard
from rarefind.gui.data.table_preview import TablePreview
from rarefind.gui.data.text_preview import TextPreview
from rarefind.gui.theme import MARGIN
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    card,
    column,
    label,
    panel,
    row,
    scrolling,
    tabs,
    tip,
)
from rarefind.gui.widgets.charts import ChartView
from rarefind.gui.widgets.lazy import Lazy
from rarefind.gui.workspace import Workspace
from rarefind.review.spans import signatures

if TYPE_CHECKING:
    from rarefind.gui.speech.data_tabs import RecordingsTabs

SIDE_WIDTH, MAX_FIGURES, MAX_NOTES = 290, 6, 100
CUT = object()  # the choice of group that opens the dialog
NEW_COLUMN = object()  # and the choice of label that adds an empty column
_COMPLETE = (
    ("Work it out", None),
    ("Everywhere: it was all read", "all"),
    ("Only in the parts that have some", "labelled"),
    ("Nowhere", "none"),
)


class DataPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        assert workspace.data is not None
        self._data = data = workspace.data
        self._stale = True
        self._about_groups = ""
        self._groups: tuple[str, ...] = ()
        self.source = SourceCard(workspace, data)
        self.label, self.group = Choice("Label"), Choice("Group")
        self.reasons = label(role="muted", wrap=True)
        self.complete = Choice("Labels are complete", _COMPLETE)
        self.verdict = label(role="muted", wrap=True)
        self._complete_card = card("Labels are complete", self.complete, self.verdict)
        self.figures = [_FigureView() for _ in range(MAX_FIGURES)]
        self.chart = ChartView(workspace)
        self.notes = label(wrap=True)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._notes_card = card("Notes", (scrolling(self.notes), 1))
        self.preview: QWidget = (
            Lazy(partial(TablePreview, workspace, data))
            if isinstance(data, Table)
            else TextPreview(workspace, data)
        )
        self.onward = button("", self._go_on, "primary")

        cards = panel(column(self.source, self._choices_card(), self._complete_card, STRETCH))
        side = panel(column((scrolling(cards), 1), self.onward))
        side.setFixedWidth(SIDE_WIDTH)
        strip = card("", row(*self.figures, STRETCH, gap=3 * MARGIN))
        self._beside = column()
        self.recordings: RecordingsTabs | None = None
        self.setLayout(row(side, (self._middle(strip), 1)))
        self._notes_card.hide()
        self._complete_card.hide()

        self.label.activated.connect(self._choose_label)
        self.group.activated.connect(self._choose_group)
        self.complete.activated.connect(self._say_complete)
        self.chart.picked.connect(self._pick_span_type)
        workspace.choice_changed.connect(self._refresh)
        workspace.decisions_changed.connect(self._refresh)

    def showEvent(self, _: QShowEvent) -> None:
        if self._stale:
            self._refresh()

    def _middle(self, strip: QWidget) -> QLayout:
        if isinstance(self._data, Table) and self._data.speech:
            from rarefind.gui.speech.data_tabs import RecordingsTabs

            parts = self.chart, self._notes_card, panel(column(strip, (self.preview, 1)))
            self.recordings = RecordingsTabs(self.workspace, *parts)
            return column(self.recordings)
        self._beside = column((self.chart, 3), (self._notes_card, 2))
        middle = column(strip, (row((self.preview, 5), (self._beside, 3)), 1))
        if isinstance(self._data, Table):
            return column(tabs({"Overview": panel(middle), **column_tabs(self.workspace)}))
        return middle

    def _choices_card(self) -> QWidget:
        is_table = isinstance(self._data, Table)
        self.label.setToolTip(tip("The class column" if is_table else "What you are looking for"))
        if isinstance(self._data, Table) and self._data.speech:
            from rarefind.gui.speech.recordings import RecordingsPanel

            # It has its own choice of target.
            return Lazy(partial(RecordingsPanel, self.workspace, self.group))
        form = QFormLayout()
        form.addRow("Predict" if is_table else "Find", self.label)
        form.addRow("Group by", self.group)
        self._about_groups = about = (
            f"Everything from one group ({'a speaker' if is_table else 'a book or an issue'}, say) "
            "is either learned from or tested on, never both."
        )
        self.group.setToolTip(tip(about))
        self.reasons.setText(about)
        return card("Label and group", form, self.reasons)

    def _refresh(self) -> None:
        self._stale = not self.isVisible()
        if self._stale:
            return
        workspace, data = self.workspace, self._data
        decisions = workspace.project.log.in_force()
        if isinstance(data, Table):
            labels = data.names
            groups = (*labels, *[FILE_NAME] * (len(data.file_rows) > 1))
        else:
            marked = (*data.span_counts(), *(d.label for d in decisions), workspace.label)
            labels = tuple(dict.fromkeys(filter(None, marked)))
            groups = tuple(name for name in data.fields if not name.startswith(signatures.FIELD))
        options: list[tuple[str, object]] = [(name, name) for name in labels]
        if isinstance(data, Table) and not workspace.source.options.new_column:
            options.append(("A new column, for your own labels", NEW_COLUMN))
        self.label.offer(options or [("Nothing is labelled yet", None)], workspace.label)
        self.label.setEnabled(bool(options))
        self._groups = groups
        groups = tuple(dict.fromkeys(filter(None, (*groups, workspace.group))))
        offered = [("No groups", ""), ("Part of a name…", CUT), *((name, name) for name in groups)]
        self.group.offer(offered, workspace.group)
        if isinstance(data, Table):
            self._lead_on(not workspace.label or bool(data[workspace.label].filled.any()))
        else:
            self._lead_on(len(data.checked) > 0)
        source, executor = workspace.source, workspace.executor
        chosen = workspace.label, workspace.group

        def look() -> tuple[Table | Corpus, Overview]:
            corrected = with_corrections(data, source, decisions, executor)
            found = executor.call(overview, corrected, *chosen, decisions)
            if isinstance(corrected, Table) and found.choices:
                corrected = relabelled(corrected, found.choices.label, decisions)
            return corrected, found

        workspace.jobs.start(look, lambda seen: self._show(*seen), replaces=self)

    def _show(self, corrected: Table | Corpus, found: Overview) -> None:
        for position, view in enumerate(self.figures):
            view.show_figure(found.figures[position] if position < len(found.figures) else None)
        self.chart.setVisible(bool(found.counts))
        if found.counts:
            self.chart.show_chart(found.chart)
            self._beside.setStretch(0, 1 if len(found.chart.names) <= 3 else 3)
        if found.choices:
            self.reasons.setText("\n\n".join(found.choices.notes) or self._about_groups)
        self.notes.setText(without_options("\n\n".join(found.notes[:MAX_NOTES])))
        self._notes_card.setVisible(bool(found.notes))
        if isinstance(self.preview, TextPreview):
            self.preview.show_labels(found.labels, found.words)
        elif isinstance(self.preview, Lazy) and (self.preview.made or corrected is not self._data):
            self.preview.get().show_table(corrected)
        if self.recordings and isinstance(corrected, Table):
            self.recordings.show_table(corrected, len(found.notes))
        self.verdict.setText(found.completeness)
        self._complete_card.setVisible(bool(found.completeness))
        if found.labels:
            self.complete.choose(self.workspace.source.options.checked_for(found.labels.name))
            self._lead_on(bool(found.labels.is_checked(found.labels.starts).any()))

    def _lead_on(self, can_be_scored: bool) -> None:
        self._next = "experiment" if can_be_scored else "review"
        self.onward.setText(f"Go on to {self._next.title()}")

    def _say_complete(self) -> None:
        source = self.workspace.source
        options = source.options.with_checked(self.workspace.label or "", self.complete.value())
        if options != source.options:
            self.workspace.reread(replace(source, options=options))

    def _choose_label(self) -> None:
        """What ties rows together depends on the class, so a default group is looked for anew."""
        workspace, data, name = self.workspace, self._data, self.label.value()
        if not isinstance(data, Table):
            workspace.choose(name)
            return
        if name is NEW_COLUMN:
            name = unique_names([*map(plain, data.names), "label"])[-1]
            options = replace(workspace.source.options, new_column=name)
            source, then = (
                replace(workspace.source, options=options),
                partial(workspace.choose, name),
            )
            workspace.opener.read(source, workspace.project, then)
            return
        was_default = workspace.group in (workspace.default_group, name)
        workspace.choose(name, "" if workspace.group == name else None)
        if was_default:
            work = partial(workspace.executor.call, choose, data, name)
            adopt = partial(self._adopt_group, workspace.group)
            workspace.jobs.start(work, adopt, replaces=self.label)

    def _adopt_group(self, before: str, found: Choices) -> None:
        workspace = self.workspace
        if workspace.data is self._data and (workspace.label, workspace.group) == (
            found.label,
            before,
        ):
            workspace.default_group = found.group
            workspace.choose(group=found.group)

    def _choose_group(self) -> None:
        workspace, data = self.workspace, self._data
        if self.group.value() is not CUT:
            workspace.choose(group=self.group.value())
            return
        if isinstance(data, Table):
            # Text comes first, since names usually are.
            names = sorted(self._groups, key=lambda name: data[name].numbers is not None)
            names.remove(workspace.label or "")
        else:
            names = list(dict.fromkeys([*self._groups, "id"]))
        fetch = data.__getitem__ if isinstance(data, Table) else data.grouping
        dialog = CutDialog(self, workspace.jobs, names, fetch, workspace.group)
        dialog.accepted.connect(lambda: workspace.choose(group=dialog.group()))
        dialog.finished.connect(self._refresh)
        dialog.open()

    def _pick_span_type(self, bar: int) -> None:
        if isinstance(self.preview, TextPreview) and self.label.count() > 1:
            self.workspace.choose(self.chart.content.names[bar])

    def _go_on(self) -> None:
        self.workspace.page_wanted.emit(self._next)


class _FigureView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.value, self.name = label(role="figure"), label(role="muted")
        self.setLayout(column(self.value, self.name, gap=0))

    def show_figure(self, figure: Figure | None) -> None:
        self.setVisible(figure is not None)
        if figure:
            self.value.setText(figure.value)
            self.name.setText(figure.name)
            self.setToolTip(tip(figure.about))
            self.setAccessibleName(f"{figure.value} {figure.name}")
