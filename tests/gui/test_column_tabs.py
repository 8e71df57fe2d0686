import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QTabWidget

from rarefind.gui.data.page import DataPage
from rarefind.gui.review.page import ReviewPage

K = Qt.Key
ROWS = np.arange(60)
RARE, GAPS = [7, 21, 35, 49], [3, 7, 21]
X, Y = ROWS * 37 % 60 + 0.5, ROWS * 11 % 60 + 100.5 * np.isin(ROWS, RARE) + 0.25
TABLE = "x,y,z,label\n" + "".join(
    f"{X[row]},{Y[row]},{'' if row in GAPS else row % 2},{'<b>' if row in RARE else 'no'}\n"
    for row in ROWS
)


@pytest.fixture
def tab(window, settle, tmp_path):
    (tmp_path / "t.csv").write_text(TABLE, encoding="utf-8")
    window.workspace.open([tmp_path / "t.csv"])
    settle()

    def show(title):
        window.go("data")
        tabs = window.view(DataPage).findChild(QTabWidget)
        tabs.setCurrentIndex([tabs.tabText(at) for at in range(tabs.count())].index(title))
        settle()
        return tabs.currentWidget().get()

    return show


@pytest.fixture
def listed(window, settle):
    def rows():
        settle()
        review = window.view(ReviewPage)
        assert review.desk.isVisible()
        return review.session.queue.listed.starts.tolist()

    return rows


def press_on(qtbot, grid, row, column):
    grid.setCurrentIndex(grid.model().index(row, column))
    qtbot.keyClick(grid, K.Key_Return)


def test_bars_and_gaps_lead_to_rows_whose_corrections_come_back(qtbot, window, tab, listed, settle):
    columns = tab("Columns").card("Columns")
    assert [line[0] for line in columns.content.rows] == ["y", "z", "x"]
    qtbot.keyClick(columns.rows, K.Key_Down)
    settle()
    press_on(qtbot, tab("Columns").card("Gaps in “z”").drawing, 0, 0)
    assert listed() == [7, 21, 3]
    press_on(qtbot, tab("Columns").card("“z”").drawing, 0, 1)
    assert (
        listed() == [] and window.view(ReviewPage).desk.pane.empty.title.text() == "No rows there"
    )
    press_on(qtbot, tab("Columns").card("“z”").drawing, 1, 1)
    assert listed() == [35, 49]

    desk = window.view(ReviewPage).desk
    assert desk.list.summary.text() == "“z”: 1, in “<b>”"
    assert window.view(ReviewPage).frame.looking_for.currentText() == "Picked rows"
    qtbot.keyClick(desk.list.rows, K.Key_R)
    assert tab("Columns").card("“z”").content.sizes.tolist() == [57, 3]


def test_a_partly_labelled_table_opens_on_its_blanks(window, listed, settle, tmp_path):
    (tmp_path / "t.csv").write_text(TABLE.replace(",no\n", ",\n", 20), encoding="utf-8")
    window.workspace.open([tmp_path / "t.csv"])
    settle()
    window.go("review")
    assert sorted(listed()) == np.setdiff1d(ROWS, RARE)[:20].tolist()


def test_points_and_boxes_lead_to_rows_by_mouse_and_keyboard(qtbot, tab, listed, settle):
    page = tab("Scatter plot")
    for key in "xy":
        page.controls[key].choose(key)
        page.controls[key].activated.emit(0)
    settle()
    plot, left = page.card("“y” against “x”").drawing, Qt.MouseButton.LeftButton

    def pixel(x, y):
        ticks = ([(float(t), at) for at, t in a.ticks] for a in (plot.chart.x, plot.chart.y))
        place = (np.interp(v, *np.array(t).T) for v, t in zip((x, y), ticks, strict=True))
        return plot.getViewBox().mapViewToScene(QPointF(*place)).toPoint()

    qtbot.mouseClick(plot.viewport(), left, pos=pixel(X[21], Y[21]))
    assert listed() == [21]

    tab("Scatter plot")
    qtbot.mousePress(plot.viewport(), left, pos=pixel(30, 80))
    qtbot.mouseRelease(plot.viewport(), left, pos=pixel(10, 0))
    assert listed() == ROWS[(X > 10) & (X < 30) & (Y < 80)].tolist()

    tab("Scatter plot")
    for key in (K.Key_Escape, K.Key_PageDown, K.Key_PageDown):
        qtbot.keyClick(plot, key)
    assert plot.accessibleDescription().startswith("Row 36, “<b>”")
    qtbot.keyClick(plot, K.Key_Return)
    assert listed() == [35]

    tab("Scatter plot")
    for key in (K.Key_Left, K.Key_Down) * 50:
        qtbot.keyClick(plot, key)
    for key in (K.Key_Right, K.Key_Up) * 50:
        qtbot.keyClick(plot, key, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(plot, K.Key_Return)
    assert listed()[:4] == RARE and len(listed()) == len(ROWS)
