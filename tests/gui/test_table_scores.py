import re
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_curve

from rarefind.experiments.tables import pooled
from rarefind.gui.experiment.tables.compare import Compare
from rarefind.gui.experiment.tables.curves import Threshold
from rarefind.gui.experiment.tables.scores import FeaturesAndErrors, Overview
from tests.gui.test_table_study import Experimenter

TESTS = Path(__file__).parents[1]


def test_noise_is_no_better_than_chance_and_a_threshold_gets_no_credit_for_luck(
    window, settle, qtbot
):
    user = Experimenter(window, settle, qtbot, TESTS / "inputs" / "pure-noise.csv")
    run = user.run()
    assert "no better than chance" in user.results.score.text()
    overview = user.tab(Overview)
    assert overview.conclusion.text().startswith("Even the best of the 2 is no better than chance")
    assert (overview.ranking.content.intervals[:, 0] <= 0.5).all()
    assert user.tab(Compare).verdict.text().startswith("Both are no better than chance")
    assert "Probability" in user.tab(FeaturesAndErrors).errors.content.columns

    tab, scored = user.tab(Threshold), pooled(run, user.results.focus.configuration)
    alarms, recalls, cuts = roc_curve(scored.gold, scored.scores[:, 1])
    best = np.argmax(recalls - alarms)
    tab.sweep.mark_moved.emit(float(cuts[best]))
    settle()
    shown = float(re.search(r"Average Recall is (\d\.\d+)", tab.summary.text())[1])
    assert shown < (1 + recalls[best] - alarms[best]) / 2 - 0.01
