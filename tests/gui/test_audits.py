"""Reprints and the audit of bulk finds in the real window, on synthetic notices."""

import numpy as np
import pytest

from rarefind.data.document import Origin
from rarefind.data.fields import FieldKind
from rarefind.review.queues import QueueKind
from rarefind.review.spans import coding
from tests.data.reprinting import formula_notices
from tests.gui.test_review_spans import historian, without_learning  # noqa: F401

pytestmark = pytest.mark.usefixtures("without_learning")


@pytest.fixture
def searching(historian, tmp_path):  # noqa: F811
    """Forty hits. The first notice is printed three times, and every fifth hit is no notice."""
    notices = formula_notices(40, np.random.default_rng(0))
    notices[11], notices[22] = notices[0].replace("residence", "resldence"), notices[0]
    notices[4::5] = [f"Died down, the wind did, on day {n} of the voyage." for n in range(8)]
    (tmp_path / "paper.txt").write_text("\n\n".join(notices))
    historian.open(tmp_path / "paper.txt", "notice")
    historian.search("Died")
    historian.settle()
    return historian


def test_a_hit_is_decided_with_its_reprints_and_one_undo_takes_them_back(searching, answer):
    user, hits = searching, searching.review.queue.listed.starts
    assert user.desk.pane.reprints.isVisible()
    answer(ask=0)
    user.press("eg")
    user.settle()
    labels = user.review.queue.state.labels
    assert labels.starts.tolist() == hits[[0, 11, 22]].tolist()
    assert labels.extents.tolist() == hits[[1, 12, 23]].tolist()
    assert (labels.origins == Origin.BULK).tolist() == [False, True, True]
    assert user.review.current.start == hits[1] and not user.desk.pane.reprints.isVisible()
    user.press("z")
    user.settle()
    assert not user.finds
    answer(ask=1)
    user.press("g")
    assert user.review.queue.state.rejected.tolist() == hits[[0, 11, 22]].tolist()


def test_bulk_finds_are_audited_and_the_audit_outlives_the_window(searching, answer, tmp_path):
    user = searching
    answer(confirm=True)
    user.click(user.desk.list.accept_all)
    user.settle()
    stopping = user.go("When to stop")
    assert "40 accepted in bulk are not audited" in stopping.detail.text()
    stopping.wrong.amount.setValue(20)
    assert "among the other 20" in stopping.wrong.cost.text()
    stopping.wrong.begin.click()
    user.settle()
    assert user.review.queue.kind is QueueKind.BULK_AUDIT
    assert "not yet judged" in user.desk.pane.status.text()
    annotations, wrong = user.review.annotations, 0
    annotations.record([coding.add_field(annotations, "notice", "kind", FieldKind.CATEGORY, "ab")])
    user.page.session.do(user.review.skip, 1)  # it must come round again
    for _ in range(20):
        start = user.review.current.start
        is_wrong = user.review.corpus.words(start, start + 2) == "Died down"
        wrong += is_wrong
        user.press("r" if is_wrong else "a1"[start % 2])
    user.settle()
    assert stopping.isVisible() and stopping.estimate.text().startswith("Right finds: about")
    assert "begins with your first" in stopping.lately.text()  # an audit is no part of the curve
    said = stopping.wrong.outcome.text()
    assert said.startswith(f"{wrong} of 20 bulk finds")
    user.window.workspace.close_project()
    user.open(tmp_path / "paper.txt")
    assert user.go("When to stop").wrong.outcome.text() == said


def test_an_audit_lapses_openly_while_a_text_is_edited(searching, answer, tmp_path):
    def reopen(text):
        warnings.clear()
        user.window.workspace.close_project()
        paper.write_bytes(text)
        user.open(project)
        return user.go("When to stop").detail.text(), user.go("Report").methods.toPlainText()

    user, paper, warnings = searching, tmp_path / "paper.txt", []
    project, original = user.window.workspace.project.path, paper.read_bytes()
    user.window.workspace.warned.connect(warnings.append)
    answer(confirm=True)
    user.click(user.desk.list.accept_all)
    user.settle()
    user.go("When to stop").wrong.begin.click()
    user.settle()
    user.press("aaa")
    assert all("audit no longer holds" in each for each in reopen(b"A new line.\n" + original))
    assert "audits of “notice” no longer hold" in warnings[-1]
    detail, methods = reopen(original)
    assert "random sample of 3" in methods
    assert "no longer hold" not in " ".join([detail, methods, *warnings])
