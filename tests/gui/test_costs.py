import numpy as np
import pandas as pd
from PySide6.QtGui import QAction
from sklearn.metrics import confusion_matrix, matthews_corrcoef, precision_score

from rarefind.core.folders import SAMPLES
from rarefind.experiments.recipe import load_recipe
from rarefind.experiments.tables import pooled
from rarefind.gui.experiment.editors import CostsEditor
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.project.model_file import load_model
from tests.gui.test_table_study import Experimenter


def test_a_measure_and_costs_chosen_in_the_window_reach_the_rows_recipe_and_model(
    window, settle, qtbot, answer, tmp_path
):
    user = Experimenter(window, settle, qtbot, SAMPLES / "accents.csv")
    run, runs = user.run(), window.view(ExperimentPage).runs
    assert window.workspace.studies.saved[0].title.startswith("label by speaker: Linear SVM")
    scored = pooled(run, user.results.view.configuration)
    rare = len(scored.classes) - 1
    window.go("review")
    settle()
    assert len(user.cells("Row")) == np.count_nonzero(scored.gold != scored.predicted)
    precision = precision_score(scored.gold == rare, scored.predicted == rare)
    assert f"a precision of {precision:.3f}" in user.tab("Overview").text.text()

    rank_by = user.tab("Measures").controls["rank_by"]
    rank_by.choose("mcc")
    rank_by.activated.emit(rank_by.currentIndex())
    user.tab("Costs").controls["Set the costs…"].click()
    editor = user.results.findChild(CostsEditor)
    cell = editor.cells[scored.classes[rare], scored.classes[0]]
    cell.setText("a lot")
    editor.accept()
    assert editor.isVisible() and "not a number" in editor.problem.message.text()
    cell.setText("50")
    editor.accept()
    settle()

    scored, prices = pooled(run, user.results.view.configuration), 1 - np.eye(rare + 1)
    prices[rare, 0] = 50
    decided = (scored.scores @ prices).argmin(axis=1)
    mcc, counts = matthews_corrcoef(scored.gold, decided), confusion_matrix(scored.gold, decided)
    assert user.results.score.text().startswith(f"MCC {mcc:.3f}")
    assert "95% interval" in user.tab("Compare").text.text()
    window.go("review")
    settle()
    assert len(user.cells("Row")) == np.count_nonzero(scored.gold != decided)
    user.click(user.tab("Overview").card("Confusion"), 0, rare)
    assert len(user.cells("Predicted")) == counts[0, rare] != scored.confusion[0, rare]

    user.tab("Curves")
    answer(choose_destination=tmp_path / "recipe.json")
    next(a for a in runs.findChildren(QAction) if a.text() == "Save this run's recipe…").trigger()
    settle()
    assert load_recipe(tmp_path / "recipe.json").rank_by == "mcc"
    answer(choose_destination=tmp_path / "predictions.csv")
    next(a for a in runs.findChildren(QAction) if "held-out predictions" in a.text()).trigger()
    settle()
    saved = pd.read_csv(tmp_path / "predictions.csv")
    saved = saved[saved.balance == user.results.view.configuration.balance]
    assert saved.predicted.tolist() == [scored.classes[each] for each in decided]
    answer(choose_destination=tmp_path / "m.rarefind-model")
    runs.model_button.click()
    settle()
    costs = load_model(tmp_path / "m.rarefind-model").model.costs
    assert costs[scored.classes[rare]][scored.classes[0]] == 50

    window.workspace.open([window.workspace.project.path])
    settle()
    window.go("experiment")
    settle()
    assert window.view(ExperimentPage).runs.results.get().score.text().startswith(f"MCC {mcc:.3f}")
