"""A blind sample goes to a colleague and comes back, in the real window, on synthetic notices."""

import numpy as np

from rarefind.data.fields import FieldKind
from rarefind.gui.review.page import ReviewPage
from rarefind.review.spans import coding
from tests.data.reprinting import formula_notices
from tests.gui.test_review_spans import historian, notes, without_learning  # noqa: F401


def test_a_sample_is_sent_judged_and_taken_back(historian, without_learning, answer, tmp_path):  # noqa: F811
    user, paper = historian, tmp_path / "paper.txt"
    paper.write_text("\n\n".join(formula_notices(10, np.random.default_rng(0))), newline="\n")
    user.open(paper, "notice")
    annotations = user.review.annotations
    annotations.record([coding.add_field(annotations, "notice", "kind", FieldKind.CATEGORY, "ab")])
    user.search("Died")
    user.settle()
    user.press("111222rrrr")
    section = user.go("Colleagues").second
    assert "6 finds and 4 rejections" in section.state.text()
    user.qtbot.keyClicks(section.instructions, "Deaths only")
    answer(choose_destination=tmp_path / "s.rarefind-sample")
    section.send.click()
    user.settle()
    project = user.window.workspace.project.path

    user.window.workspace.open([tmp_path / "s.rarefind-sample"])
    user.settle()
    assert user.window.workspace.project.path != project
    frame = user.window.view(ReviewPage).frame
    user.settle()
    assert frame.request.isVisible() and frame.request.progress.text() == "0 of 10 judged"
    user.press("a1" + "1" * 9)
    assert frame.request.progress.text() == "All 10 are done."
    answer(choose_destination=tmp_path / "a.rarefind-answers")
    frame.request.save.click()
    user.settle()

    user.open(project)
    answer(choose_file=tmp_path / "a.rarefind-answers")
    section = user.go("Colleagues").second
    assert section.instructions.text() == "Deaths only"
    section.take.click()
    user.settle()
    assert [row[1:3] for row in section.sheet.content.rows] == [(10, 0.6), (6, 0.5)]
    section.settle.click()
    user.settle()
    assert len(user.review.queue) == 7 and "“a” for kind" in user.desk.pane.hint.text()

    user.press("a" * 7)
    report = user.go("Report")
    assert "6 accepted singly among search hits and 4 taken from" in report.methods.toPlainText()
    assert "for a second reader: “Deaths only”." in report.methods.toPlainText()
    assert "agreed at 60% of 10 places" in report.methods.toPlainText()
    answer(choose_destination=tmp_path / "report.html")
    report.save.click()
    user.settle()
    assert "who judged 10 of 10 places blind" in (tmp_path / "report.html").read_text("utf-8")


def test_a_definition_is_kept_though_no_sample_was_sent(historian, without_learning, notes):  # noqa: F811
    historian.open(notes, "notice")
    historian.search("DIED")
    historian.settle()
    historian.press("a")
    historian.qtbot.keyClicks(historian.go("Colleagues").second.instructions, "Deaths only")
    historian.window.workspace.close_project()
    historian.open(notes)
    assert historian.go("Colleagues").second.instructions.text() == "Deaths only"
