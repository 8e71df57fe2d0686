import gc
import weakref

import numpy as np
import pytest
from PySide6.QtGui import QPainter, QPicture
from shiboken6 import delete

from rarefind.core.folders import RESOURCES
from rarefind.core.methods import Parameter
from rarefind.evaluation.charts import Bars, Line, Lines
from rarefind.gui.theme import icon
from rarefind.gui.widgets.basics import Foldout, card, column, label, panel, scrolling
from rarefind.gui.widgets.curves import LinesPlot
from rarefind.gui.widgets.grids import BarsGrid
from rarefind.gui.widgets.methods import ParameterForm


@pytest.mark.parametrize(
    ("default", "other"), [(False, True), ("linear", "cubic"), (3, 7), (0.5, 0.125)]
)
def test_a_form_gives_back_the_settings_that_are_not_defaults(qtbot, default, other):
    choices = ("square", "linear", "cubic") if isinstance(default, str) else ()
    form = ParameterForm([Parameter("it", "It", "", default, 0, 10, choices)])
    qtbot.addWidget(form)
    assert form.values() == {}
    form.set_values({"it": other})
    assert form.values() == {"it": other} and type(form.values()["it"]) is type(other)
    form.set_values({})
    assert form.values() == {}


def test_every_icon_can_be_drawn(qapp):
    names = [path.stem for path in (RESOURCES / "icons").glob("*.svg")]
    assert names and all(icon(name).pixmap(48, 48).width() >= 48 for name in names)


def test_a_button_in_no_layout_does_not_keep_its_deleted_form(qapp):
    form = ParameterForm([Parameter("it", "It", "", 3, 0, 10)])
    assert form.usual.parent() is None
    kept = weakref.ref(form)
    delete(form)
    del form
    gc.collect()
    assert kept() is None


def test_a_foldout_at_the_foot_of_a_panel_opens_in_sight(qtbot):
    above, content = label("above"), label("folded")
    above.setFixedHeight(250)
    content.setFixedHeight(150)
    foldout = Foldout("More", content)
    area = scrolling(panel(column(above, card("", foldout))))
    qtbot.addWidget(area)
    area.resize(200, 300)
    area.show()
    foldout.toggle.click()
    qtbot.waitUntil(lambda: content.visibleRegion().boundingRect() == content.rect())


def test_bars_still_fit_when_their_names_get_shorter(qtbot):
    grid = BarsGrid()
    qtbot.addWidget(grid)
    grid.resize(360, 100)
    grid.show()
    for names in (("three drugs", "two drugs"), ("no", "yes")):
        grid.draw(Bars(title="Classes", axis="Rows", names=names, values=np.array([903.0, 85.0])))
        qtbot.wait(20)
        assert grid.columnWidth(0) <= grid.viewport().width()


def test_the_first_and_last_periods_of_a_chart_are_named(qtbot):
    names = [f"{year}–{year + 9}" for year in range(1860, 1910, 10)]
    line = Line("Rate", np.arange(5), np.ones(5))
    plot = LinesPlot()
    qtbot.addWidget(plot)
    plot.resize(660, 400)
    plot.draw(Lines("Rates", "Decade", "Finds", (line,), x_ticks=tuple(enumerate(names))))
    plot.show()
    plot.grab()
    picture = QPicture()
    with QPainter(picture) as painter:
        *_, texts = plot.getAxis("bottom").generateDrawSpecs(painter)
    assert [text for *_, text in texts] == names
