"""The Data page of a folder of different data sets: which take part, and what each predicts."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QFormLayout

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.table import Table
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.comparison.pages import dataset_sheet
from rarefind.experiments.comparison.running import Dataset, named_datasets, with_dataset
from rarefind.experiments.datasets import dataset_entries, load
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.tables.choices import Choices, choose
from rarefind.experiments.tables.preparing import screen_columns
from rarefind.gui.data.page import SIDE_WIDTH
from rarefind.gui.experiment.editors import ColumnsEditor
from rarefind.gui.views import View
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    ElidedLabel,
    button,
    card,
    column,
    label,
    panel,
    row,
    scrolling,
)
from rarefind.gui.widgets.charts import SheetView
from rarefind.gui.workspace import Workspace
from rarefind.project.comparisons import choose_dataset, dataset_choice
from rarefind.tables.screening import Screened

ABOUT = "Each is studied apart. Double-click one to open it as a project of its own."
GUESSED = "Some class columns were guessed. Check them, and click a data set to choose another."


def all_datasets(workspace: Workspace, recipe: Recipe) -> list[Dataset]:
    """Each with the class, group and columns that the user chose for it."""
    assert isinstance(workspace.data, Table)
    sources = [(name, with_dataset(workspace.source, name)) for name in workspace.data.datasets]
    datasets = []
    for each in named_datasets(recipe, sources):
        choice = dataset_choice(workspace.project, each)
        options = replace(recipe.table, exclude=choice.exclude, include=choice.include)
        own = replace(each.recipe, label=choice.label, group=choice.group, table=options)
        datasets.append(replace(each, recipe=own))
    return datasets


def included_datasets(workspace: Workspace, recipe: Recipe) -> list[Dataset]:
    datasets = all_datasets(workspace, recipe)
    return [each for each in datasets if dataset_choice(workspace.project, each).compared]


def open_alone(workspace: Workspace, recipe: Recipe) -> None:
    """With any class and group that were chosen for it."""
    source = recipe.source
    entries = dataset_entries(source)
    if any(entry.member for entry in entries):
        raise UserError(f"Unpack {source.name} first, and then open {source.options.dataset}.")

    def look() -> None:
        if isinstance(workspace.data, Table) and (recipe.label, recipe.group) != (None, None):
            label = recipe.label or workspace.label
            work = partial(workspace.executor.call, choose, workspace.data, label, recipe.group)
            workspace.jobs.start(work, adopt, title="Looking for groups")

    def adopt(found: Choices) -> None:
        if recipe.group is None:
            workspace.default_group = found.group
        workspace.choose(found.label, found.group)

    workspace.open([Path(entry.path) for entry in entries], look)


def _choices_in(recipe: Recipe, executor: Executor) -> Choices | None:
    try:
        if isinstance(table := load(recipe.source, executor), Table):
            return executor.call(choose, table, recipe.label, recipe.group)
    except UserError:  # its line of the sheet says why, or else its run does
        pass
    return None


def _key(dataset: Dataset) -> tuple[str, str | None, str | None]:
    return dataset.name, dataset.recipe.label, dataset.recipe.group


def _kept_apart(found: Choices | None) -> str:
    if found is None:
        return ""
    kept = found.group, found.second_group, found.time and f"blocks of {found.time}"
    return " and ".join(filter(None, kept)) or "no groups"


class DatasetsPage(View):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        assert isinstance(workspace.data, Table)
        self._datasets, self._line = all_datasets(workspace, Recipe(workspace.source)), 0
        self._found: dict[tuple[str, str | None, str | None], Choices | None] = {}
        self.sheet = SheetView(workspace)
        self.sheet.rows.current_changed.connect(self._select)
        self.sheet.rows.item_activated.connect(self._open)
        self.join = button("Join them into one table", self._join)
        about = GUESSED if workspace.data.classes_guessed else ABOUT
        source = card(workspace.source.name, label(about, wrap=True), self.join)

        self.name = ElidedLabel()
        self.label, self.group = Choice("Predict"), Choice("Group by")
        self.included = QCheckBox("Include it in the comparison")
        self.label.activated.connect(lambda: self._choose(label=self.label.value()))
        self.group.activated.connect(lambda: self._choose(group=self.group.value()))
        self.included.clicked.connect(lambda ticked: self._choose(compared=ticked))
        self.columns = button("Columns…", self._screen, about="Choose what the models learn from")
        form = QFormLayout()
        form.addRow("Data set", self.name)
        form.addRow("Predict", self.label)
        form.addRow("Group by", self.group)

        self.reasons, said = label(wrap=True), label("\n\n".join(workspace.data.notes), wrap=True)
        notes = card("Notes", (scrolling(panel(column(self.reasons, said, STRETCH))), 1))
        onward = button(
            "Go on to Experiment", partial(workspace.page_wanted.emit, "experiment"), "primary"
        )
        side = panel(
            column(source, card("", form, self.columns, self.included), (notes, 1), onward)
        )
        side.setFixedWidth(SIDE_WIDTH)
        self.setLayout(row(side, (self.sheet, 1)))
        self._select(0)
        self._describe()

    def _describe(self) -> None:
        datasets, executor = self._datasets, self.workspace.executor

        def work() -> Sheet:
            for each in datasets:
                if _key(each) not in self._found:
                    self._found[_key(each)] = _choices_in(each.recipe, executor)
            return dataset_sheet(datasets, executor)

        self.workspace.jobs.start(work, self._show_sheet, title="Reading", replaces=self.sheet)

    def _show_sheet(self, sheet: Sheet) -> None:
        included = [dataset_choice(self.workspace.project, d).compared for d in self._datasets]
        lines = tuple(
            (*line, _kept_apart(self._found[_key(each)]), "yes" if taking_part else "no")
            for line, each, taking_part in zip(sheet.rows, self._datasets, included, strict=True)
        )
        columns, selected = (*sheet.columns, "Kept apart", "Included"), self._line
        self.sheet.show_sheet(replace(sheet, columns=columns, rows=lines))
        self.sheet.rows.select_item(selected)
        self._show_reasons()

    def _show_reasons(self) -> None:
        found = self._found.get(_key(self._datasets[self._line]))
        self.reasons.setText("\n\n".join(found.notes if found else ()))
        self.reasons.setVisible(bool(self.reasons.text()))

    def _select(self, line: int) -> None:
        self._line, dataset, workspace = line, self._datasets[line], self.workspace
        self.name.setText(dataset.name)
        self._show_reasons()
        self.included.setChecked(dataset_choice(workspace.project, dataset).compared)
        for each in (self.label, self.group):
            each.offer([])

        def read() -> tuple[tuple[str, ...], str]:
            try:
                table = load(dataset.recipe.source, workspace.executor)
            except UserError:  # its line of the sheet says why
                return (), ""
            return (table.names, table.default_label()) if isinstance(table, Table) else ((), "")

        workspace.jobs.start(read, lambda found: self._offer(*found), replaces=self)

    def _offer(self, names: tuple[str, ...], default_label: str) -> None:
        recipe, columns = self._datasets[self._line].recipe, [(name, name) for name in names]
        self.label.offer(columns, recipe.label or default_label)
        self.group.offer([("As found in it", None), ("No groups", ""), *columns], recipe.group)

    def _screen(self) -> None:
        workspace, dataset = self.workspace, self._datasets[self._line]
        # Without the choices so far, which may name a column that has gone.
        recipe = replace(dataset.recipe, table=TableOptions())

        def screen() -> tuple[Screened, ...]:
            study_data = dataset.gather(workspace.executor)
            return workspace.executor.call(screen_columns, recipe, study_data)

        edit = partial(self._edit_columns, dataset)
        workspace.jobs.start(screen, edit, title="Looking at the columns", replaces=self.columns)

    def _edit_columns(self, dataset: Dataset, columns: tuple[Screened, ...]) -> None:
        options = dataset.recipe.table
        editor = ColumnsEditor(self, columns, options.exclude, options.include)
        editor.accepted.connect(
            lambda: self._keep(
                dataset, exclude=editor.departures(False), include=editor.departures(True)
            )
        )
        editor.open()

    def _choose(self, **changes: Any) -> None:
        self._keep(self._datasets[self._line], **changes)

    def _keep(self, dataset: Dataset, **changes: Any) -> None:
        workspace = self.workspace
        choice = replace(dataset_choice(workspace.project, dataset), **changes)
        choose_dataset(workspace.project, dataset, choice)
        self._datasets = all_datasets(workspace, Recipe(workspace.source))
        self._describe()
        workspace.choice_changed.emit()

    def _open(self, line: int) -> None:
        open_alone(self.workspace, self._datasets[line].recipe)

    def _join(self) -> None:
        self.workspace.reread(with_dataset(self.workspace.source, ""))
