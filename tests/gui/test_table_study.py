import csv
import json
from pathlib import Path

import numpy as np
import openpyxl
import pytest
import xlsxwriter
from lxml import html
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication
from sklearn.metrics import balanced_accuracy_score, confusion_matrix

from rarefind.core.errors import UserError
from rarefind.core.folders import SAMPLES
from rarefind.data.decisions import Action
from rarefind.data.table import Column
from rarefind.experiments.recipe import TableOptions
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.scoring import TableRanking
from rarefind.gui.experiment.editors import ClassesEditor, ColumnsEditor
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.experiment.results import ResultsView
from rarefind.gui.experiment.table_setup import TableSetupPanel
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.widgets.rows import column_field
from rarefind.project.model_file import load_model

LEFT, KEY = Qt.MouseButton.LeftButton, Qt.Key


class Experimenter:
    def __init__(self, window, settle, qtbot, path):
        self.window, self.settle, self.qtbot = window, settle, qtbot
        window.workspace.open([path])
        settle()
        window.go("experiment")
        settle()
        self.setup = window.view(TableSetupPanel)
        self.setup.models.set_ticked(["linear-svm"])
        self.setup.strategies.set_ticked(["none", "weight"])
        self.setup.testing.folds.setValue(3)

    def run(self):
        self.window.go("experiment")
        self.qtbot.mouseClick(self.window.view(ExperimentPage).run_button, LEFT)
        self.settle()
        self.results = self.window.view(ResultsView)
        return self.window.workspace.studies.shown.run

    def tab(self, title):
        self.window.go("experiment")
        self.results.tabs.setCurrentWidget(self.results.pages[title])
        self.settle()
        return self.results.pages[title].get()

    def click(self, chart, row, column=0):
        grid = chart.drawing
        middle = grid.visualRect(grid.model().index(row, column)).center()
        self.qtbot.mouseClick(grid.viewport(), LEFT, pos=middle)
        self.settle()

    def press(self, widget, key):
        self.qtbot.keyClick(widget, key)
        self.settle()

    def cells(self, heading):
        """A column of the Review page's list."""
        model = self.window.view(ReviewPage).desk.list.rows.model()
        across = Qt.Orientation.Horizontal
        headings = [model.headerData(i, across).strip() for i in range(model.columnCount())]
        return [model.index(i, headings.index(heading)).data() for i in range(model.rowCount())]


@pytest.fixture
def user(window, settle, qtbot):
    return Experimenter(window, settle, qtbot, SAMPLES / "accents.csv")


def untidy_workbook(path):
    """The sample as a lab would keep it: with a title, empty rows and an id column."""
    with (SAMPLES / "accents.csv").open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as workbook:
        sheet = workbook.add_worksheet("Accents")
        sheet.write(0, 0, "Synthetic pitch accents")
        sheet.write_row(2, 0, ["Token ID", *header])
        for number, row in enumerate(rows):
            sheet.write_row(3 + number + number // 500, 0, [f"T{number}", *row])
    return [row[header.index("label")] for row in rows]


def test_from_a_spreadsheet_to_a_report_that_can_be_repeated(
    window, settle, qtbot, answer, tmp_path
):
    labels = untidy_workbook(tmp_path / "lab.xlsx")
    user = Experimenter(window, settle, qtbot, tmp_path / "lab.xlsx")
    run, runs = user.run(), window.view(ExperimentPage).runs
    scored = pooled(run, run.plan.configurations[1])
    gold, predicted = np.array(labels)[scored.rows], np.array(scored.classes)[scored.predicted]
    recall = f"{balanced_accuracy_score(gold, predicted):.3f}"
    assert len(gold) == len(labels) and "Set aside “Token ID”" in runs.notes.toPlainText()
    assert user.tab("Compare").text.text().startswith("The one in view is better")

    def choose(words, within, name=""):
        answer(choose_destination=tmp_path / name, choose_file=tmp_path / name)
        next(each for each in within.findChildren(QAction) if each.text() == words).trigger()
        settle()
        return tmp_path / name

    matrix = user.tab("Overview").card("Confusion")
    assert choose("Save the figure…", matrix, "matrix.pdf").read_bytes().startswith(b"%PDF")
    counts = openpyxl.load_workbook(choose("Save its numbers…", matrix, "matrix.xlsx")).active
    expected = confusion_matrix(gold, predicted, labels=scored.classes)
    assert [list(row[1:]) for row in counts.values][1:] == expected.tolist()
    choose("Copy as LaTeX", user.tab("Measures").card("Ranking"))
    assert f"Linear SVM + Weighting & {recall} &" in QApplication.clipboard().text()

    answer(choose_destination=tmp_path / "report.html")
    qtbot.mouseClick(runs.report_button, LEFT)
    settle()
    report = html.fromstring((tmp_path / "report.html").read_text("utf-8"))
    in_both_rankings = report.xpath("//tr[td='Linear SVM + Weighting']/td[2]/text()")
    assert in_both_rankings == [recall, recall]
    assert "kept each “speaker” together" in report.text_content()
    sources = report.xpath("//@src | //@href")
    assert len(sources) > 5 and all(each.startswith("data:") for each in sources)

    saved = choose("Save this run's recipe…", runs, "recipe.json")
    assert json.loads(saved.read_bytes()) == json.loads(report.findtext(".//details/pre"))
    choose("Run a saved recipe…", runs, "recipe.json")
    again = window.workspace.studies.shown
    assert again.id == 2
    assert np.array_equal(pooled(again.run, run.plan.configurations[1]).scores, scored.scores)


def test_ten_classes_fit_the_overview_without_scrolling(window, settle, qtbot, tmp_path):
    lines = (f"{row % 10 + row / 1000},C{row % 10}" for row in range(200))
    (tmp_path / "ten.csv").write_text("\n".join(["x,label", *lines]))
    user = Experimenter(window, settle, qtbot, tmp_path / "ten.csv")
    user.run()
    overview = user.tab("Overview")
    for grid in (overview.card("Confusion").drawing, overview.card("Recall").drawing):
        assert grid.horizontalScrollBar().maximum() == grid.verticalScrollBar().maximum() == 0


def test_cells_and_bars_lead_to_their_rows(user):
    run = user.run()
    scored = pooled(run, run.plan.configurations[1])
    overview = user.tab("Overview")
    assert overview.card("Ranking").content.names == (
        "Linear SVM + Weighting",
        "Linear SVM + No balancing",
    )
    assert "is better than" in overview.text.text()

    user.click(overview.card("Confusion"), 1, 0)
    expected = scored.rows[(scored.gold == 1) & (scored.predicted == 0)] + 1
    assert sorted(int(cell.replace(",", "")) for cell in user.cells("Row")) == sorted(expected)
    assert set(user.cells("Labelled")) == {scored.classes[1]}

    groups = user.tab("Classes and groups").card("Recall by")
    user.click(groups, 2)
    assert set(user.cells("speaker")) == {groups.content.names[2]}

    errors = user.tab("Features and errors").card("The most confident")
    errors.rows.selectRow(3)
    user.press(errors.rows, KEY.Key_Return)
    title = user.window.view(ReviewPage).desk.pane.scores.title.text()
    assert title == f"Scores of row {errors.content.rows[3][0]:,}"

    user.click(user.tab("Measures").card("Average Recall and"), 0, 0)
    unbalanced = pooled(run, run.plan.configurations[0])
    assert len(user.cells("Row")) == np.sum(unbalanced.gold != unbalanced.predicted)


def test_verdicts_are_logged_undone_exported_and_trained_on(user, answer, tmp_path):
    before = user.run()
    user.click(user.tab("Overview").card("Confusion"), 1, 0)
    page, log = user.window.view(ReviewPage), user.window.workspace.project.log
    classes = before.plan.setup.classes
    for key in (KEY.Key_R, KEY.Key_A, KEY.Key_D, KEY.Key_Z):
        user.press(page.desk.list.rows, key)
    user.qtbot.keyClicks(page.desk.bar.note, "=creaky")
    user.press(page.desk.bar.note, KEY.Key_Return)
    assert [each.action for each in log.in_force()] == [Action.RELABEL, Action.ACCEPT, Action.NOTE]
    assert user.cells("Verdict")[:3] == [f"Relabelled {classes[0]}", "Label is right", "✎"]
    assert user.cells("Note")[:3] == ["", "", "=creaky"]
    assert "against your corrections" in page.desk.list.summary.text()

    row, saved = log.in_force()[0].start, tmp_path / "saved.csv"
    answer(choose_destination=saved)
    for action, line, column, expected in zip(
        page.desk.pane.toolbar.save_menu.actions(),
        (0, row),
        ("Verdict", "label"),
        (f"Relabelled {classes[0]}", classes[0]),
        strict=True,
    ):
        action.trigger()
        user.settle()
        with saved.open(encoding="utf-8-sig") as file:
            assert list(csv.DictReader(file))[line][column] == expected

    after = user.run().plan.setup.training.gold
    assert np.flatnonzero(after != before.plan.setup.training.gold).tolist() == [row]
    compare = user.tab("Compare")
    compare.controls["other_run"].choose(1)
    compare.controls["other_run"].activated.emit(0)
    user.settle()
    assert "no paired test" in compare.text.text()


def test_a_corrected_run_shows_its_score_against_the_original_labels(user):
    original = user.run().plan.setup.training.gold
    user.click(user.tab("Overview").card("Confusion"), 5, 0)
    user.press(user.window.view(ReviewPage).desk.list.rows, KEY.Key_R)
    run = user.run()
    scored = pooled(run, user.results.view.configuration)
    expected = balanced_accuracy_score(original[scored.rows], scored.predicted)
    assert expected != pytest.approx(scored.average_recall, abs=1e-3)
    assert user.results.score.text().endswith(f"; original labels {expected:.3f}")
    _, *scores = user.tab("Measures").card("Average Recall against").content.rows[0]
    assert scores == pytest.approx([scored.average_recall, expected])


def test_a_moved_threshold_changes_the_rows_and_the_saved_model(user, answer, tmp_path):
    run = user.run()
    tab, scored = user.tab("Threshold"), pooled(run, run.plan.configurations[1])
    for _ in range(3):
        user.press(tab.card("Choosing").drawing, KEY.Key_Right)
    threshold = tab.card("Choosing").content.mark.value
    tab.controls["See what it flags"].click()
    user.settle()
    tested = scored.with_threshold(len(scored.classes) - 1, threshold)
    assert len(user.cells("Row")) == tested.confusion[:, -1].sum()

    answer(choose_destination=tmp_path / "model")
    user.window.go("experiment")
    user.window.view(ExperimentPage).runs.model_button.click()
    user.settle()
    assert load_model(tmp_path / "model").model.threshold == (len(scored.classes) - 1, threshold)

    answer(choose_destination=tmp_path / "p.csv")
    actions = user.window.view(ExperimentPage).runs.findChildren(QAction)
    next(each for each in actions if "held-out predictions" in each.text()).trigger()
    user.settle()
    with (tmp_path / "p.csv").open(encoding="utf-8-sig", newline="") as file:
        saved = [line["predicted by threshold"] for line in csv.DictReader(file)]
    assert list(filter(None, saved)) == [scored.classes[each] for each in tested.predicted]


def test_merging_rescores_at_once_and_the_sweep_retrains(user):
    run = user.run()
    user.results.merge.click()
    editor = user.results.findChild(ClassesEditor)
    first, second = run.plan.setup.classes[:2]
    for name in (first, second):
        editor.names[name].setSelected(True)
    editor.merge_selected()
    editor.accept()
    counts = pooled(run, run.plan.configurations[1]).confusion
    assert user.tab("Overview").card("Confusion").content.values[0, 0] == counts[:2, :2].sum()
    assert user.results.view.model_recipe().table.rename == {second: first}

    user.tab("Base rate").controls["Retrain at other base rates"].click()
    user.settle()
    sweep = user.window.workspace.studies.shown.run.plan
    precision = user.tab("Base rate").card("Retrained").content.lines[0]
    assert second not in sweep.setup.classes
    assert tuple(precision.x) == sweep.recipe.base_rates
    assert precision.y[-1] > precision.y[0] + 0.3
    user.press(user.tab("Threshold").card("Choosing").drawing, KEY.Key_Right)
    assert user.results.view.dragged and user.results.view.model_recipe().table.threshold is None


def test_one_button_draws_a_learning_curve_that_is_saved_and_reported(user):
    user.run()
    before = user.results.view.score
    user.tab("More labels?").controls["Draw the learning curve"].click()
    user.settle()
    page, studies = user.tab("More labels?"), user.window.workspace.studies
    (line,) = page.card("Would more labels help?").content.lines
    assert (line.name, line.y[-1], len(line.y)) == (before.name, before.value, 4)
    saved = studies.load(studies.shown.id)
    assert TableRanking(saved.run).sheets()[-1].footnote == page.text.text()


def test_the_panels_shape_the_study(user):
    setup = user.setup
    setup.columns.click()
    user.settle()
    columns = setup.findChild(ColumnsEditor)
    columns.search.setText("_ST")
    columns.tick_shown(False)
    columns.accept()
    setup.classes.click()
    user.settle()
    classes = setup.findChild(ClassesEditor)
    classes.ticks["L*"].setCheckState(Qt.CheckState.Unchecked)
    classes.names["H*"].setText("high")
    classes.accept()
    setup.standardise.click()
    setup.testing.sweep.click()
    setup.testing.rates.setText("2.5%, 10 %")
    plan = user.run().plan
    assert plan.setup.features and not [name for name in plan.setup.features if "_st" in name]
    assert plan.setup.classes[0] == "high" and "L*" not in plan.setup.classes
    assert plan.recipe.base_rates == (0.025, 0.1) and plan.recipe.table.standardise_by_group
    setup.set_recipe(plan.recipe)
    assert setup.recipe() == plan.recipe


def test_a_project_reopens_with_its_setup_and_its_threshold(user, window, settle):
    user.setup.columns.click()
    settle()
    columns = user.setup.findChild(ColumnsEditor)
    columns.search.setText("_ST")
    columns.tick_shown(False)
    columns.accept()
    user.run()
    user.press(user.tab("Threshold").card("Choosing").drawing, KEY.Key_Right)
    user.setup.testing.seed.setValue(7)
    recipe, model = user.setup.recipe(), user.results.view.model_recipe()
    assert recipe.table.exclude and model.table.threshold

    def reopen():
        path = window.workspace.project.path
        window.workspace.close_project()
        window.workspace.open([path])
        settle()
        window.go("experiment")
        settle()
        return window.view(TableSetupPanel).recipe()

    assert reopen() == recipe
    assert window.view(ResultsView).view.model_recipe() == model
    window.workspace.reread(window.workspace.source)
    settle()
    window.go("experiment")
    settle()
    assert window.view(TableSetupPanel).recipe() == recipe

    window.view(TableSetupPanel).pause.stop()
    window.workspace.project.remember("table setup", None)  # as a released project has it
    fallback = reopen()
    assert (fallback.table.exclude, fallback.seed) == (recipe.table.exclude, 0)


def test_a_left_out_column_does_not_slip_back_under_another_name(user, settle):
    user.setup.set_recipe(user.window.workspace.recipe(table=TableOptions(exclude=("old name",))))
    with pytest.raises(UserError, match="“old name”, which the table no longer has"):
        user.setup.recipe()
    user.setup.columns.click()
    settle()
    user.setup.findChild(ColumnsEditor).accept()
    assert not user.setup.recipe().table.exclude


@pytest.mark.parametrize("ticked", [True, False])
def test_a_saved_model_learns_from_corrections_made_since_the_run(user, answer, tmp_path, ticked):
    user.run()
    workspace = user.window.workspace
    user.click(user.tab("Overview").card("Confusion"), 1, 0)
    user.press(user.window.view(ReviewPage).desk.list.rows, KEY.Key_R)
    user.window.go("experiment")
    page, said = user.window.view(ExperimentPage), []
    assert page.corrected.isChecked()
    page.corrected.setChecked(ticked)
    workspace.warned.connect(said.append)
    answer(choose_destination=tmp_path / "model")
    page.runs.model_button.click()
    user.settle()
    assert load_model(tmp_path / "model").provenance.corrections.count == ticked
    assert ("1 correction" if ticked else "without your decisions") in said[0]


def test_a_label_of_ones_own_can_be_confirmed_or_called_ambiguous(user, answer, tmp_path):
    classes = user.run().plan.setup.classes
    user.click(user.tab("Overview").card("Confusion"), 1, 0)
    page = user.window.view(ReviewPage)
    for _ in range(2):
        user.press(page.desk.list.rows, KEY.Key_R)
    user.window.go("experiment")
    user.run()
    user.click(user.tab("Overview").card("Confusion"), 0, 0)
    review = page.session.review
    rows = [each.start for each in review.annotations.decisions]
    for row, key in zip(rows, (KEY.Key_A, KEY.Key_D), strict=True):
        page.session.do(review.take_up, row)
        user.press(page.desk.list.rows, key)
    assert review.tally() == {"confirmed": 1, "corrected": 1, "ambiguous": 1}
    assert review.correction(rows[0]) == classes[0]
    answer(choose_destination=tmp_path / "saved.csv")
    page.desk.pane.toolbar.save_menu.actions()[0].trigger()
    user.settle()
    with (tmp_path / "saved.csv").open(encoding="utf-8-sig") as file:
        saved = [line["Verdict"] for line in csv.DictReader(file)]
    for verdicts in (saved, user.cells("Verdict")):
        assert sorted(filter(None, verdicts)) == ["Ambiguous", "Label is right"]


def test_markup_in_class_names_stays_text(window, settle, qtbot):
    user = Experimenter(
        window, settle, qtbot, Path(__file__).parents[1] / "inputs/markup-labels.csv"
    )
    user.run()
    overview = user.tab("Overview")
    names = overview.card("Confusion").content.rows
    assert set(names) == {"<unk>", "<s>a</s>", "=1+1", "L+H*"}
    assert "&lt;s&gt;a" in overview.card("Confusion").drawing.model().index(0, 0).data(
        Qt.ItemDataRole.ToolTipRole
    )
    user.click(overview.card("Recall"), 0)
    assert user.cells("Labelled") == ["<s>a</s>"] * 6


def test_a_mixed_arabic_class_is_shown_in_order_and_relabelled_as_typed(
    window, settle, qtbot, tmp_path
):
    names = "باب 12 (Sahih) البخاري", "كتاب"
    lines = (f"{row % 3 // 2 + row / 997},{names[row % 3 // 2]}" for row in range(60))
    (tmp_path / "arabic.csv").write_text("\n".join(["x,label", *lines]), "utf-8")
    user = Experimenter(window, settle, qtbot, tmp_path / "arabic.csv")
    user.run()
    user.click(user.tab("Overview").card("Recall"), 0)
    assert set(user.cells("Labelled")) == {f"\u2067{names[0]}\u2069"}
    assert max(map(len, user.cells("x"))) < 12
    page = window.view(ReviewPage)
    for position in (0, 1):
        page.desk.pane.new_class.setCurrentIndex(position)
    user.press(page.desk.list.rows, KEY.Key_R)
    assert [each.value for each in window.workspace.project.log.in_force()] == [names[1]]


def test_text_sorts_alphabetically_with_gaps_last():
    column = Column("word", codes=np.array([0, 1, -1, 2, 3]), names=("b", "ط", "C", "a"))
    assert np.argsort(column_field(column).keys(np.arange(5))).tolist() == [4, 0, 3, 1, 2]
