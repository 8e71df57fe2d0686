import re
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from rarefind.core.errors import UserError
from rarefind.data.document import Origin
from rarefind.data.labels import labels_for
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text import STUDY_TYPE
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.review.keys import ACCEPT
from rarefind.gui.review.page import ReviewPage
from rarefind.project.model_file import load_model
from rarefind.text.model import find
from tests.text.corpora import documents, write

FILTERED = Configuration("crf", "positive", "retrieved")


@pytest.fixture
def page(window, settle, tmp_path):
    window.workspace.open([write(tmp_path / "texts.jsonl", documents(noise=1))])
    settle()
    window.go("experiment")
    settle()
    made = window.view(ExperimentPage)
    setup = made.setup.get()
    setup.models.boxes["auto"].click()
    for name in ("random", "retrieval", "all"):
        setup.sets.boxes[name].click()
    setup.first_pass.set_values({"chunk_size": 25})
    setup.testing.folds.setValue(3)
    return made


@pytest.fixture
def results(page, settle):
    page.run_button.click()
    settle()
    made = page.runs.results.get()
    made.details.click()
    made.choose(configuration=FILTERED)
    return made


@pytest.fixture
def tab(results, settle):
    def show(title):
        results.tabs.setCurrentWidget(results.pages[title])
        settle()
        return results.pages[title].get()

    return show


def test_the_panels_make_a_recipe_and_take_one_back(page, qtbot):
    setup = page.setup.get()
    setup.testing.sweep.click()
    recipe = setup.recipe()
    assert (recipe.models, recipe.balances, recipe.folds) == (("crf",), ("positive",), 3)
    assert (recipe.base_rates[0], recipe.base_rates[-1]) == (0.001, 0.9)
    qtbot.waitUntil(lambda: "should take" in setup.summary.text(), timeout=60_000)
    setup.sets.boxes["positive"].click()
    with pytest.raises(UserError, match="learn from"):
        setup.recipe()
    setup.set_recipe(recipe)
    assert setup.recipe() == recipe


def test_the_training_sets_survive_unticking_the_crf(page, qtbot):
    setup = page.setup.get()
    setup.set_recipe(page.workspace.recipe(models=("auto",)))
    setup.summary.clear()
    qtbot.waitUntil(lambda: "should take" in setup.summary.text(), timeout=60_000)
    setup.models.boxes["crf"].click()
    assert setup.recipe().models == ("auto", "crf") and len(setup.sets.ticked()) == 4


def test_every_tab_shows_the_runs_own_numbers(page, results, tab, settle):
    precision, recall, f1 = tab("Overview").card("Precision").content.values
    scores = STUDY_TYPE.scores(results.view.run, FILTERED)
    assert (precision, recall, f1) == (scores["precision"], scores["recall"], scores["f1"])
    paper = tab("Paper's tables").card("Looking in likely passages").content
    assert paper.rows[0][:3] == ("Examples only", "CRF", precision)
    curves = tab("Threshold").card("Precision against").content.lines
    assert len(curves) == 3 and (curves[2].x[0], curves[2].y[0]) == (recall, precision)
    assert "iltering" in tab("Filtering").text.text()
    assert sum(row[1] for row in tab("Groups").card("CRF").content.rows) == scores["hits"]
    average = results.options["by_document"]
    average.choose(True)
    average.activated.emit(1)
    ranking = tab("Measures").card("Ranking").content
    assert scores["by_document"]["f1"] in [row[1] for row in ranking.rows]
    results.tabs.setCurrentWidget(results.loss)
    settle()
    assert sorted(line.name for line in results.loss.get().card("Loss").content.lines) == [
        f"fold {number}" for number in (1, 2, 3)
    ]
    page.run_button.click()
    settle()
    results.choose(other_run=1, comparison="sheet")
    rows = tab("Compare").card("Run 1 against").content.rows
    assert [row[0] for row in rows] == [2, 1, 1]
    assert {row[4] for row in rows[1:]} == {"no clear difference"}
    assert results.view.ranking.settings.by_document


def test_the_setup_and_a_dragged_threshold_are_kept_and_reach_the_saved_model(
    window, page, results, tab, settle, qtbot, answer, tmp_path
):
    tab("Threshold").card("Choosing").drawing.mark_moved.emit(10.0)
    recipe, path = page.setup.get().recipe(), window.workspace.project.path
    tenth = np.sort(results.view.scored.candidates.scores)[-10]
    window.workspace.close_project()
    window.workspace.open([path])
    settle()
    window.go("experiment")
    settle()
    page = window.view(ExperimentPage)
    assert page.setup.get().recipe() == recipe
    answer(choose_destination=tmp_path / "model")
    page.runs.model_button.click()
    settle()
    found = find(load_model(tmp_path / "model").model, window.workspace.data)
    assert found.chosen.tolist() == (found.scores >= tenth).tolist()
    assert 0 < found.chosen.sum() < (found.scores >= 0.5).sum()


def test_a_moved_threshold_changes_what_is_kept_listed_and_saved(
    window, results, tab, settle, qtbot
):
    first_pass = tab("First pass")
    before, chart = first_pass.text.text(), first_pass.card("The first pass").content
    holding, above = map(int, re.search(r"(\d+) of (\d+) do", before).groups())
    at_line = chart.lines[0].x >= chart.mark.value
    assert holding / above == pytest.approx(
        chart.lines[0].y[at_line][chart.lines[0].x[at_line].argmin()]
    )
    for _ in range(8):
        qtbot.keyClick(first_pass.card("The first pass").drawing, Qt.Key.Key_Left)
    settle()
    threshold = first_pass.card("The first pass").content.mark.value
    kept = results.view.scored.ranked.kept(threshold).sum()
    assert first_pass.text.text().startswith(f"Keeps {kept} of")
    assert not before.startswith(f"Keeps {kept} of")
    assert results.view.model_recipe().parameters["retriever"]["threshold"] == threshold
    first_pass.controls["Read these passages"].click()
    settle()
    assert len(window.view(ReviewPage).desk.list.rows.items) == kept


def test_a_false_alarm_opens_in_context_and_a_verdict_becomes_a_label(
    window, results, tab, settle, qtbot
):
    tab("Overview").card("Confusion").picked.emit(1, 0)
    settle()
    browser, scored = window.view(ReviewPage).desk, results.view.scored
    alarms = scored.proposals[~scored.right]
    assert browser.isVisible() and len(browser.list.rows.items) == len(alarms.starts) > 1
    assert browser.pane.text.extraSelections()[-1].cursor.selectedText() == "died"
    browser.bar.buttons[ACCEPT].click()
    labels = labels_for(window.workspace.data, "notice", window.workspace.project.log.in_force())
    assert labels.starts[labels.origins == Origin.PROPOSED].tolist() == [
        alarms.starts[alarms.scores.argmax()]
    ]
    assert browser.list.rows.current_item() == 1
    qtbot.keyClick(browser.list.rows, Qt.Key.Key_Z)
    settle()
    assert not window.workspace.project.log.in_force()
    assert browser.list.rows.current_item() == 0
    queues = browser.list.queues
    queues.setCurrentIndex(queues.findText(f"Found ({scored.found.sum()})"))
    queues.activated.emit(queues.currentIndex())
    settle()
    assert len(browser.list.rows.items) == scored.found.sum()


def test_the_page_leads_with_how_well_it_finds_and_what_to_do_next(page, window, settle):
    page.run_button.click()
    settle()
    results = page.runs.results.get()
    shown = [w.text() for w in page.findChildren(QLabel) if w.isVisible()]
    shown += [w.text() for w in page.findChildren(QAbstractButton) if w.isVisible()]
    tabs = results.tabs
    assert [tabs.tabText(i) for i in range(tabs.count()) if tabs.isTabVisible(i)] == ["Summary"]
    assert not re.search("CRF|F1|F2|ooled|ntropy", " ".join(shown))
    summary, scored = results.pages["Summary"].get(), results.view.scored
    assert f"found {scored.found.sum()} of the {len(scored.gold)}" in summary.text.text()
    results.details.click()
    assert tabs.isTabVisible(1) and results.score.isVisible()
    summary.controls["Go through the false alarms"].click()
    settle()
    assert window.view(ReviewPage).session.shown_cases.subset == results.view.errors()


def test_nothing_is_called_best_while_another_is_running(results):
    run = results.view.run
    other = replace(FILTERED, model="lstm")
    assert "best" in [score.verdict for score in STUDY_TYPE.ranking(run).scores]
    plan = replace(run.plan, configurations=(*run.plan.configurations, other))
    ranking = STUDY_TYPE.ranking(replace(run, plan=plan))
    assert not any(score.verdict for score in ranking.scores) and not ranking.conclusion(FILTERED)
