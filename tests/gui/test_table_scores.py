import re
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_curve

from rarefind.experiments.tables import pooled
from tests.gui.test_table_study import Experimenter

TESTS = Path(__file__).parents[1]


def test_noise_is_no_better_than_chance_and_a_threshold_gets_no_credit_for_luck(
    window, settle, qtbot
):
    user = Experimenter(window, settle, qtbot, TESTS / "inputs" / "pure-noise.csv")
    run = user.run()
    assert "no better than chance" in user.results.score.text()
    assert user.results.chance.isVisible()
    overview = user.tab("Overview")
    assert user.results.chance.message.text().startswith(
        "Even the best of the 2 is no better than chance"
    )
    assert (overview.card("Ranking").content.intervals[:, 0] <= 0.5).all()
    assert user.tab("Compare").text.text().startswith("Both are no better than chance")
    assert (
        "Probability" in user.tab("Features and errors").card("The most confident").content.columns
    )

    tab, scored = user.tab("Threshold"), pooled(run, user.results.view.configuration)
    alarms, recalls, cuts = roc_curve(scored.gold, scored.scores[:, 1])
    best = np.argmax(recalls - alarms)
    tab.card("Choosing").drawing.mark_moved.emit(float(cuts[best]))
    settle()
    shown = float(re.search(r"Average Recall is (\d\.\d+)", tab.text.text())[1])
    assert shown < (1 + recalls[best] - alarms[best]) / 2 - 0.01
