"""A study's cases as queues on the Review page: rows, words and spans. The data is synthetic."""

import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton
from sklearn.metrics import balanced_accuracy_score

from rarefind.core.folders import SAMPLES
from rarefind.data.decisions import Action
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech import load_recordings
from rarefind.experiments.text.cases import Category, SpanSubset
from rarefind.gui.data.page import DataPage
from rarefind.gui.review.keys import ACCEPT
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.studies import Selection
from rarefind.gui.widgets import dialogs
from rarefind.review.queues import QueueKind
from tests.speech.making import copy_of_sample, texts
from tests.text.corpora import documents, write


class Reviewer:
    def __init__(self, qtbot, window, settle, folder):
        self.qtbot, self.window, self.settle, self.folder = qtbot, window, settle, folder
        self.workspace = window.workspace
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    def study(self, kind, **choices):
        """Open some data, run a quick study on it, and go to its errors."""
        recipe = {"models": ("logistic",), "balances": ("weight",), "folds": 2}
        if kind == "rows":
            source = Source.at(shutil.copy(SAMPLES / "accents.csv", self.folder))
        elif kind == "words":
            voices = str(copy_of_sample(self.folder / "voices"))
            source = Source((voices,), speech=SpeechOptions("accent-type"))
        else:
            source = Source.at(write(self.folder / "texts.jsonl", documents(noise=1)))
            recipe |= {"models": ("crf",), "balances": ("positive",), "filters": ("retrieved",)}
            recipe["parameters"] = {"retriever": {"chunk_size": 25}}
        self.workspace.open_source(source)
        self.settle()
        self.recipe = recipe | choices
        self.run_again()

    def run_again(self):
        self.workspace.studies.start(
            self.workspace.recipe(**self.recipe, decisions=self.log.position)
        )
        self.settle()
        self.select(None)

    def select(self, subset):
        study = self.workspace.studies.shown
        self.workspace.selected.emit(
            Selection(study, study.run.plan.configurations[0], subset=subset)
        )
        self.settle()

    def press(self, keys):
        for key in keys:
            self.qtbot.keyClick(QApplication.focusWidget(), key)
        self.settle()

    def choose_queue(self, words):
        queues = self.page.desk.list.queues
        queues.setCurrentIndex(queues.findText(words, Qt.MatchFlag.MatchStartsWith))
        queues.activated.emit(queues.currentIndex())
        self.settle()

    def cells(self, heading):
        model, across = self.page.desk.list.rows.model(), Qt.Orientation.Horizontal
        headings = [model.headerData(i, across) for i in range(model.columnCount())]
        return [model.index(i, headings.index(heading)).data() for i in range(model.rowCount())]

    @property
    def page(self):
        return self.window.view(ReviewPage)

    @property
    def review(self):
        return self.page.session.review

    @property
    def log(self):
        return self.workspace.project.log


@pytest.fixture
def user(qtbot, window, settle, tmp_path):
    return Reviewer(qtbot, window, settle, tmp_path)


@pytest.mark.parametrize("kind", ["rows", "words", "spans"])
def test_the_same_keys_history_and_note_serve_every_item(user, kind):
    user.study(kind)
    log, review, (first, second) = user.log, user.review, user.review.queue.listed.starts[:2]
    assert user.window.size().toTuple() == (1366, 768)
    user.press("ad")
    user.press([Qt.Key.Key_Up, Qt.Key.Key_Delete])
    assert review.queue.state.decided.tolist() == [first]
    user.press("z")
    assert (review.current.start, review.verdict.action) == (second, Action.DEFER)

    history = user.page.frame.go("History")
    user.settle()
    history.rows.select_item(0)
    history.withdraw.click()
    user.settle()
    assert review.queue.state.decided.tolist() == [second]
    history.rows.select_item(0)
    history.open.click()
    assert review.current.start == first

    user.press("t")
    user.qtbot.keyClicks(QApplication.focusWidget(), "a draft")
    user.window.close() if kind == "rows" else user.workspace.close_project()
    assert log.in_force()[-1].note == "a draft"
    assert log.in_force()[-1].start == log.in_force()[0].start


@pytest.mark.parametrize("kind", ["rows", "words", "spans"])
def test_no_key_of_a_note_decides_anything(user, kind):
    user.study(kind)
    review, last = user.review, user.review.queue.listed.starts[-1]
    user.page.session.do(review.go_to, len(review.queue) - 1)
    user.press("d")
    assert review.current is None
    user.press("tfuzzy")
    user.page.session.desk_wanted.emit()
    user.press(" rise\r")
    assert [each.action for each in user.log.in_force()] == [Action.DEFER, Action.NOTE]
    assert review.annotations.note(review.name, last) == "fuzzy rise"

    user.page.session.open_queue(QueueKind.REJECTED)
    user.press("tfuzzy rise\r")
    assert (len(review.queue), user.log.position) == (0, 2)


def test_a_note_decides_nothing_in_a_list_that_arrives_meanwhile(user):
    user.study("words")
    frame, recipe = user.page.frame, user.workspace.recipe(**user.recipe)
    user.workspace.studies.start(
        replace(recipe, source=replace(recipe.source, speech=SpeechOptions("accent")))
    )
    user.settle()
    user.press("t")
    user.select(None)
    assert user.page.frame is not frame
    user.press("dare\r")
    assert [(each.action, each.note) for each in user.log.in_force()] == [(Action.NOTE, "dare")]


def test_the_pushes_shown_are_those_of_the_row_in_hand(user):
    user.study("rows")
    why, cases = user.page.desk.pane.profile, user.page.session.cases
    for _ in range(3):
        user.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    assert user.review.current.start == cases.listed.starts[3]
    assert not any(line[2] for line in why.content.rows)
    user.settle()
    position = cases.positions[3]
    score = cases.scored.scores[position, cases.scored.predicted[position]]
    assert f"{score:.3f} here" in why.lead.text()
    name, value, push, *_ = why.content.rows[0]
    own = cases.table[name].numbers[cases.listed.starts[3]]
    assert float(value) == pytest.approx(own, rel=1e-4) and push.endswith("for")


def test_a_word_is_explained_when_asked_and_a_slow_model_only_by_consent(user, monkeypatch):
    monkeypatch.setattr("rarefind.gui.review.rows.why.LONG_SECONDS", 0)
    user.study("words")
    pane = user.page.desk.pane
    assert not pane.profile.isVisible()
    pane.toolbar.why.click()
    user.settle()
    assert "trained again" in pane.profile.lead.text()
    pane.profile.ask.click()
    user.settle()
    assert pane.profile.content.rows[-1][0].endswith(" more")
    assert user.window.size().toTuple() == (1366, 768)
    user.press("a")
    assert user.log.position == 1 and "average row" in pane.profile.lead.text()


def test_scores_say_why_a_prediction_is_not_the_likeliest(user):
    user.study("rows")
    cases, seen = user.page.session.cases, set()
    for position, scores in enumerate(cases.scored.scores):
        below = bool(scores[cases.scored.predicted[position]] < scores.max())
        assert ("aims at Average Recall" in cases.score_bars(position).axis) == below
        seen.add(below)
    assert seen == {False, True}


@pytest.mark.parametrize("kind", ["rows", "words"])
def test_a_class_that_nothing_has_is_asked_about(user, kind, monkeypatch):
    user.study(kind)
    box, choices, asked = user.page.desk.pane.new_class, iter([None, 0, 1]), []
    monkeypatch.setattr(dialogs, "ask", lambda _, __, said: asked.append(said) or next(choices))
    meant = "unaccented" if kind == "words" else box.currentText()
    assert box.findText(meant) >= 0
    for typed in (*[meant + "x"] * 4, meant):
        box.setCurrentText(typed)
        user.press("r")
    assert asked == [[f"Use “{meant}”", "Make a new class"]] * 3
    assert [each.value for each in user.log.in_force()] == [meant, *[meant + "x"] * 2, meant]


@pytest.mark.parametrize("kind", ["rows", "words"])
def test_the_data_page_lists_a_corrected_row_as_corrected(user, kind):
    user.study(kind)
    row, given = user.review.current.start, user.page.desk.pane.new_class.currentText()
    user.press("r")
    user.window.go("data")
    user.settle()
    model = user.window.view(DataPage).preview.made.rows.model()
    names = [model.headerData(i, Qt.Orientation.Horizontal) for i in range(model.columnCount())]
    assert model.index(row, names.index(user.workspace.label)).data() == given


def test_a_correction_made_under_another_task_is_shown_scored_and_listed(user):
    user.study("words")
    study, table, row = user.workspace.studies.shown, user.workspace.data, user.review.current.start
    every = load_recordings(
        replace(user.workspace.source, speech=SpeechOptions("accent")), user.workspace.executor
    )
    places = list(zip(texts(every, "file"), texts(every, "start"), strict=True))
    same = places.index((table["file"].text(row), table["start"].text(row)))
    other = texts(every, "label").index("unaccented")
    for at, value in ((same, "unaccented"), (other, "accented")):
        user.log.record([decide_row(every, "label", at, Action.RELABEL, value=value)])
    user.workspace.decisions_changed.emit()
    user.workspace.reread(user.workspace.source)
    user.settle()
    user.workspace.selected.emit(Selection(study, study.run.plan.configurations[0]))
    user.settle()
    assert user.cells("Verdict")[0] == "→ unaccented"
    assert user.page.frame.tally.text().startswith("2 corrected")
    scored = user.page.session.cases.scored
    kept = scored.rows != row
    expected = balanced_accuracy_score(scored.gold[kept], scored.predicted[kept])
    assert f"{expected:.3f} against your corrections" in user.page.desk.list.summary.text()

    history = user.page.frame.go("History")
    user.settle()
    history.rows.select_item(1)
    history.open.click()
    user.settle()
    assert user.page.desk.pane.inspector.sound.canvas.focus[0] == every["start"].numbers[other]
    user.page.frame.go("History")
    history.rows.select_item(0)
    history.withdraw.click()
    user.page.frame.go("Review")
    user.settle()
    assert user.cells("Verdict")[0] == ""


def test_a_sorted_list_is_worked_through_as_it_is_shown(user):
    user.study("rows")
    rows = user.page.desk.list.rows
    rows.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
    user.settle()
    rows.selectRow(0)
    user.press("aa")
    numbers = sorted(user.review.queue.listed.starts.tolist(), reverse=True)
    assert [each.start for each in user.log.in_force()] == numbers[:2]
    assert user.cells("Verdict")[:3] == ["Label is right", "Label is right", ""]
    assert rows.currentIndex().row() == 2


def test_confirming_a_corrected_label_keeps_the_correction(user):
    user.study("rows")
    row = user.review.current.start
    user.press("r")
    given = user.review.correction(row)
    user.run_again()
    user.choose_queue("Rows with a verdict")
    assert user.cells("Labelled") == [given]
    user.press("a")
    assert user.review.correction(row) == given


def test_verdicts_are_listed_after_an_edit_has_outdated_the_study(user):
    user.study("rows")
    row = user.review.current.start
    user.press("t")
    user.qtbot.keyClicks(QApplication.focusWidget(), "odd\r")
    user.press("d")
    path, project = user.folder / "accents.csv", user.workspace.project.path
    user.workspace.close_project()
    header, first, *lines = path.read_text("utf-8").splitlines()
    path.write_text("\n".join([header, *lines, first]), "utf-8")
    user.workspace.open([project])
    user.settle()
    user.window.go("review")
    user.settle()
    assert user.workspace.studies.shown is None
    assert [user.cells(name) for name in ("Row", "Verdict", "Note")] == [
        [f"{row:,}"],
        ["✎ Ambiguous"],
        ["odd"],
    ]


def test_retrieved_chunks_show_their_tagged_spans_and_lead_back_to_the_review(user):
    user.study("spans")
    user.choose_queue("Likely passages")
    scored, pane = user.page.session.cases.scored, user.page.desk.pane
    assert len(user.cells("Rank")) == scored.ranked.retrieved.sum()
    user.page.desk.list.rows.selectRow(user.cells("Known starts").index("1"))
    first, stop = user.review.stretch
    assert any(first <= start < stop for start in scored.gold)
    marked = [mark.cursor.selectedText() for mark in pane.text.extraSelections()]
    assert any(words.startswith("died") for words in marked)
    user.choose_queue("Accepted")
    assert len(user.review.queue) == len(scored.gold)
    assert user.review.queue.kind is QueueKind.ACCEPTED


def test_the_cases_of_test_texts_are_only_to_be_read(user):
    test = Source.at(write(user.folder / "test.jsonl", documents(4, 1, noise=1, prefix="t")))
    user.study("spans", test=test)
    user.select(SpanSubset(Category.HIT))
    assert user.page.desk.pane.citation.text().startswith("t")
    assert not user.page.desk.bar.buttons[ACCEPT].isEnabled()
    user.press("r")
    assert "test texts" in user.window.problems.error.message.text()
    assert not user.log.entries
    next(b for b in user.page.frame.findChildren(QPushButton) if "own" in b.text()).click()
    user.settle()
    assert user.review.corpus is user.workspace.data


def test_errors_opened_during_a_run_are_completed_when_it_ends(user):
    user.study("rows")
    studies, whole = user.workspace.studies, user.review.queue.listed.starts.tolist()
    done = studies.shown
    begun = replace(done, run=replace(done.run, results=done.run.results[:1]), running=True)
    user.workspace.selected.emit(Selection(begun, done.run.plan.configurations[0]))
    user.settle()
    user.press([Qt.Key.Key_Down] * 3)
    in_hand = user.review.current.start
    assert len(user.review.queue) < len(whole)
    studies.shown_changed.emit()
    user.settle()
    assert user.review.queue.listed.starts.tolist() == whole
    assert user.review.current.start == in_hand
