import pytest

from rarefind.core.errors import UserError
from rarefind.core.folders import SAMPLES
from rarefind.experiments.tables.report import report
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.project.model_file import load_model
from tests.gui.test_table_study import Experimenter


def test_from_typed_lists_to_what_each_fold_chose(window, settle, qtbot, answer, tmp_path):
    user = Experimenter(window, settle, qtbot, SAMPLES / "accents.csv")
    setup, form = user.setup, user.setup.models.forms["linear-svm"]
    setup.strategies.set_ticked(["weight"])
    setup.tuning.tune.click()
    assert setup.recipe().parameters == {"linear-svm": {"cost": (0.01, 0.1, 1, 10, 100)}}
    assert setup.models.boxes["linear-svm"].text() == "Linear SVM, tuned"

    (cost,), (kept, by) = form.editors.values(), setup.tuning.selection.editors.values()
    cost.setText("1,5")
    assert "Write “1.5” or “1, 5”" in form.reading.text()
    with pytest.raises(UserError, match="Linear SVM"):
        setup.recipe()
    cost.setText("0,1; 1")
    kept.setText("3")
    by.choose("information-gain")
    run, page = user.run(), user.tab("Features and errors")
    assert len(page.card("Chosen in each fold").content.rows) == 3
    assert page.card("How often each column").content.values.sum() == pytest.approx(3)
    title = window.view(ExperimentPage).runs.picker.currentText()
    assert "tuned cost 0.1/1, best 3 columns by information-gain" in title
    methods = report(user.results.view).methods
    assert "cost of Linear SVM from 0.1 or 1" in methods and "the best 3 kept" in methods

    answer(choose_destination=tmp_path / "m.rarefind-model")
    window.view(ExperimentPage).runs.model_button.click()
    settle()
    classifier = load_model(tmp_path / "m.rarefind-model").model.classifier
    said = window.problems.warning.message.text()
    assert f"Cost = {classifier.chosen.values[0]:g}." in said
    assert [each.name in said for each in classifier.features] == [True] * 3

    form.usual.click()
    kept.clear()
    by.choose("f-test")
    assert setup.recipe().parameters == {}
    setup.set_recipe(run.plan.recipe)
    assert setup.recipe().parameters == run.plan.recipe.parameters
