import pytest
from PySide6.QtCore import Qt

from rarefind.core.errors import UserError
from rarefind.data.document import Origin
from rarefind.data.labels import labels_for
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text import STUDY_TYPE
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.experiment.text.plots import BaseRate, FirstPass, PrecisionRecall
from rarefind.gui.experiment.text.scores import Compare, Details, Overview, PaperTables
from rarefind.gui.review.page import ReviewPage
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
    made.choose(FILTERED)
    return made


@pytest.fixture
def tab(results, settle):
    def show(kind):
        results.tabs.setCurrentWidget(results.pages[kind])
        settle()
        return results.pages[kind].get()

    return show


def test_the_panels_make_a_recipe_and_take_one_back(page, qtbot):
    setup = page.setup.get()
    setup.sweep.click()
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
    scores = STUDY_TYPE.scores(results.focus.study.run, FILTERED)
    assert tab(Overview).figures[2].text() == f"{scores['f1']:.3f}"
    assert tab(PaperTables).tables["retrieved"].content.rows[0][:3] == (
        "Positive",
        "CRF",
        scores["precision"],
    )
    assert len(tab(PrecisionRecall).chart.content.lines) == 2
    assert "iltering" in tab(BaseRate).verdict.text()
    results.average.choose(True)
    results.average.activated.emit(1)
    assert scores["by_document"]["f1"] in [row[3] for row in tab(Details).table.content.rows]
    results.tabs.setCurrentWidget(results.loss)
    settle()
    assert sorted(line.name for line in results.loss.get().chart.content.lines) == [
        f"fold {number}" for number in (1, 2, 3)
    ]
    page.run_button.click()
    settle()
    rows = tab(Compare).table.content.rows
    assert [row[0] for row in rows] == ["This run", "Run 1", "Run 1"]
    assert {row[7] for row in rows[1:]} == {"no clear difference"}


def test_a_moved_threshold_changes_what_is_kept_listed_and_saved(
    window, results, tab, settle, qtbot
):
    first_pass = tab(FirstPass)
    before = first_pass.summary.text()
    for _ in range(8):
        qtbot.keyClick(first_pass.chart.drawing, Qt.Key.Key_Left)
    settle()
    kept = (results.focus.scored.ranked.scores >= first_pass.threshold).sum()
    assert (
        first_pass.summary.text().startswith(f"Keeps {kept} of")
        and first_pass.summary.text() != before
    )
    assert results.chosen()[1].parameters["retriever"]["threshold"] == first_pass.threshold
    first_pass.read.click()
    settle()
    assert len(window.view(ReviewPage).behind.view.get().rows.items) == kept


def test_a_false_alarm_opens_in_context_and_a_verdict_becomes_a_label(
    window, results, tab, settle, qtbot
):
    tab(Overview).outcomes.picked.emit(1, 0)
    settle()
    browser, scored = window.view(ReviewPage).behind.view.get(), results.focus.scored
    alarms = scored.proposals[~scored.right]
    assert browser.isVisible() and len(browser.rows.items) == len(alarms.starts) > 1
    assert browser.text.extraSelections()[-1].cursor.selectedText() == "died"
    browser.verdicts[0].click()
    labels = labels_for(window.workspace.data, "notice", window.workspace.project.log.in_force())
    assert labels.starts[labels.origins == Origin.PROPOSED].tolist() == [
        alarms.starts[alarms.scores.argmax()]
    ]
    assert browser.rows.current_item() == 1
    qtbot.keyClick(browser.rows, Qt.Key.Key_Z)
    settle()
    assert not window.workspace.project.log.in_force()
    assert browser.rows.current_item() == 0
    browser.kinds.setCurrentIndex(3)
    settle()
    assert len(browser.rows.items) == scored.found.sum()
