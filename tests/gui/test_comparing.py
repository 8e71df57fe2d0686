import pytest
from sklearn.metrics import roc_auc_score

from rarefind.data.source import ReadOptions
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.planning import tuning_measure
from rarefind.gui.comparison.datasets import DatasetsPage
from rarefind.gui.comparison.pages import ComparisonPage
from rarefind.gui.data.options import OptionsDialog
from rarefind.gui.data.source_card import SourceCard
from rarefind.gui.experiment.editors import ColumnsEditor
from rarefind.report.comparison import write_comparison
from tests.experiments.benchmarks import benchmark, write, write_benchmarks


def test_from_a_folder_to_ranks_by_way_of_a_cancel(window, settle, answer, tmp_path):
    workspace, folder = window.workspace, write_benchmarks(tmp_path)
    workspace.open([folder])
    settle()
    page = window.view(ComparisonPage)
    setup = page.setup.get()
    setup.models.set_ticked(["tree", "naive-bayes"])
    setup.strategies.set_ticked(["none", "under"])
    setup.testing.folds.setValue(2)
    page.runner.changed.connect(lambda: page.runner.datasets[0].done and workspace.studies.cancel())
    page.run_button.click()
    settle()
    seconds = page.runner.datasets[0].run.results[0].seconds
    assert page.runner.unfinished and page.results.score_table.ranked == [0]

    workspace.close_project()
    workspace.open([folder])
    settle()
    page = window.view(ComparisonPage)
    results = page.results
    results.progress.remedy.click()
    settle()
    assert results.score_table.ranked == [0, 1, 2] and not results.progress.isVisible()
    assert page.runner.datasets[0].run.results[0].seconds == seconds
    assert len(workspace.studies.saved) == 3
    diagram = results.pages["Ranks"].card("Mean ranks")
    assert diagram.content.ranks.sum() == 10 and not diagram.grab().isNull()

    answer(choose_destination=tmp_path / "t.tex")
    results.table_button.click()
    settle()
    assert "Mean rank" in (tmp_path / "t.tex").read_text("utf-8")
    answer(choose_destination=tmp_path / "p.csv")
    results.predictions_button.click()
    settle()
    assert (tmp_path / "p.csv").read_text("utf-8").count("\nset3,") == 4 * 80

    def rank_by(measure):
        option = results.pages["Ranks"].controls["rank_by"]
        option.choose(measure)
        option.activated.emit(option.currentIndex())
        settle()

    answer(confirm=False)
    rank_by("brier-skill")
    assert results.pages["Ranks"].controls["rank_by"].value() == "average-recall"
    answer(confirm=True)
    rank_by("roc-auc")
    scored = pooled(page.runner.datasets[1].run, results.score_table.methods[0])
    area = roc_auc_score(scored.gold, scored.scores[:, 1])
    assert results.score_table.scores[1, 0] == pytest.approx(area)
    assert scored.calibrated and results.pages["Ranks"].card("Mean ranks by ROC area over 3")
    assert tuning_measure(page.runner.datasets[1].run.plan.recipe) == "average-recall"
    rank_by("average-recall")

    results.tabs.setCurrentIndex(1)
    results.pages["Scores"].card("Average Recall").picked.emit(3, 1)
    settle()
    view = page.runs.results.get().view
    assert view.score.value == results.score_table.scores[1, 3]
    assert view.configuration == results.score_table.methods[3]

    window.go("data")
    settle()
    sheet = window.view(DatasetsPage).sheet
    assert sheet.content.rows[2] == ("set3", 80, 5, 2, "label", "“rare”, 20%", "no groups", "yes")
    sheet.rows.item_activated.emit(2)
    settle()
    assert workspace.source.name == "set3.csv" and not workspace.studies.saved


def test_guessed_classes_are_checked_first_and_choices_are_kept(window, settle, tmp_path):
    sets = {f"set{n}": benchmark(n, n + 1).rename(columns={"label": "deny"}) for n in (1, 2, 3)}
    sets["set2"] = sets["set2"].assign(site=list("abcd") * 20, owner=["yes", "no"] * 40)
    workspace, folder = window.workspace, write(tmp_path / "own", **sets)
    workspace.open([folder])
    settle()
    page = window.view(DatasetsPage)
    assert page.isVisible() and page.sheet.content.rows[1][4] == "owner (guessed)"
    page.included.click()
    settle()
    page.sheet.rows.select_item(1)
    settle()
    for choice, value in ((page.label, "deny"), (page.group, "site")):
        choice.choose(value)
        choice.activated.emit(choice.currentIndex())
        settle()
    assert page.sheet.content.rows[1][4:] == ("deny", "“rare”, 20%", "site", "yes")
    page.columns.click()
    settle()
    editor = page.findChild(ColumnsEditor)
    editor.search.setText("owner")
    editor.tick_shown(False)
    editor.accept()
    settle()

    workspace.close_project()
    workspace.open([folder])
    settle()
    window.go("experiment")
    page = window.view(ComparisonPage)
    assert page.run_button.text() == "Run on 2 of 3 data sets"
    setup = page.setup.get()
    setup.models.set_ticked(["naive-bayes"])
    setup.strategies.set_ticked(["none"])
    setup.testing.folds.setValue(2)
    page.run_button.click()
    settle()
    studied = {each.name: each.run.plan.recipe for each in page.runner.datasets}
    assert list(studied) == ["set2", "set3"]
    assert (studied["set2"].label, studied["set2"].group) == ("deny", "site")
    assert page.runner.datasets[0].run.plan.setup.features == ("a3", "b3", "c3")
    write_comparison(page.runner.datasets, tmp_path / "r.html")
    assert "Left out by choice: “owner”" in (tmp_path / "r.html").read_text("utf-8")


def test_predictions_saved_beside_the_data_are_no_data_set(window, settle, tmp_path):
    copy = benchmark(1, 2).assign(predicted="rare")
    held_out = benchmark(9).assign(
        predicted="rare", model="m", **{"fold number": 1, "row number": 1}
    )
    folder = write(write_benchmarks(tmp_path), **{"set1 predicted": copy, "run": held_out})
    window.workspace.open([folder])
    settle()
    assert window.workspace.data.datasets == ("set1.csv", "set2.csv", "set3.csv")
    assert " ".join(window.workspace.data.notes).count("holds saved predictions") == 2


def test_the_user_can_overrule_whether_files_are_joined(window, settle, tmp_path):
    window.workspace.open([write(tmp_path / "parts", a=benchmark(0), b=benchmark(1))])
    settle()
    window.view(SourceCard).apart.click()
    settle()
    assert window.view(ComparisonPage).run_button.text() == "Run on all 2 data sets"
    window.go("data")
    settle()
    window.view(DatasetsPage).join.click()
    settle()
    assert len(window.workspace.data) == 160
    dialog = OptionsDialog(window, window.workspace, window.workspace.source, "")
    dialog.encoding.choose("cp1252")
    settle()
    assert dialog.source().options == ReadOptions(encoding="cp1252", dataset="")


def test_a_guessed_group_is_shown_and_a_chosen_class_is_opened_alone(window, settle, tmp_path):
    sets = {f"set{n}": benchmark(n, n + 1).rename(columns={"label": "deny"}) for n in (1, 2)}
    sets["set1"] = sets["set1"].assign(patient=list("abcdefgh") * 10, owner=["yes", "no"] * 40)
    workspace = window.workspace
    workspace.open([write(tmp_path / "own", **sets)])
    settle()
    page = window.view(DatasetsPage)
    assert [line[6] for line in page.sheet.content.rows] == ["patient", "no groups"]
    assert "grouped by “patient”" in page.reasons.text() and page.label.value() == "owner"
    page.label.choose("deny")
    page.label.activated.emit(page.label.currentIndex())
    settle()
    page.sheet.rows.item_activated.emit(0)
    settle()
    assert (workspace.source.name, workspace.label) == ("set1.csv", "deny")
    assert workspace.group == "patient"
