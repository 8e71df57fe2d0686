"""Annotating from words alone, and labelling rows, in the real window. The data is synthetic."""

import csv
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech import load_recordings, with_corrections
from rarefind.formats.speech.textgrid import read_textgrid, textgrid_text
from rarefind.gui.data.page import DataPage
from rarefind.gui.review.audit import AuditSection
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.settings import settings
from rarefind.review.queues import QueueKind
from rarefind.speech.inventory import TOBI
from tests.speech.making import as_praat_reads, copy_of_sample, texts

KEYS = {each.label: each.key for each in TOBI.symbols}


class Labeller:
    def __init__(self, qtbot, window, settle, folder):
        self.qtbot, self.window, self.settle, self.folder = qtbot, window, settle, folder
        self.workspace = window.workspace
        settings().setValue("play each", "no")
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)

    def open(self, path):
        self.workspace.open([path])
        self.settle()
        self.window.view(DataPage).onward.click()
        self.settle()

    def open_words(self):
        """The sample without its tones and breaks. Returns each file's tiers as they were."""
        self.voices, self.was = copy_of_sample(self.folder / "voices", each=3), []
        for path in sorted(self.voices.rglob("*.TextGrid")):
            self.was.append(dict(as_praat_reads(path)))
            grid = read_textgrid(path)
            path.write_text(textgrid_text(replace(grid, tiers=(grid.tier("words"),))))
        self.open(self.voices)

    @property
    def page(self):
        return self.window.view(ReviewPage)

    @property
    def review(self):
        return self.page.session.review

    def press(self, *keys):
        for key in keys:
            self.qtbot.keyClick(QApplication.focusWidget(), key.lower() if key == str(key) else key)

    def name(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)
        self.press(Qt.Key.Key_Return)
        self.settle()

    def point(self, lane, time):
        canvas = self.page.desk.pane.sound.canvas
        lanes = {each.tier.name: each.area for each in canvas.placed(canvas.lanes()[0])}
        y = lanes[lane].center().y() if lane else canvas.plot_area().top() + 60
        return canvas.viewport(), QPoint(round(canvas.x_of(time)), round(y))

    def click(self, lane, time):
        viewport, place = self.point(lane, time)
        self.qtbot.mouseClick(viewport, Qt.MouseButton.LeftButton, pos=place)

    def drag(self, lane, time, to):
        (viewport, start), (_, end) = self.point(lane, time), self.point(lane, to)
        self.qtbot.mousePress(viewport, Qt.MouseButton.LeftButton, pos=start)
        self.qtbot.mouseMove(viewport, end)
        self.qtbot.mouseRelease(viewport, Qt.MouseButton.LeftButton, pos=end)

    def export(self, answer):
        answer(choose_folder=self.folder)
        self.page.desk.pane.sound.export.click()
        self.settle()
        return sorted((self.folder / "voices TextGrids").rglob("*.TextGrid"))

    def studied(self, task, folder=None):
        source = Source((str(folder or self.voices),), speech=SpeechOptions(task))
        executor, decisions = self.workspace.executor, self.workspace.project.log.in_force()
        table = load_recordings(source, executor)
        return with_corrections(table, source, () if folder else decisions, executor)


@pytest.fixture
def labeller(qtbot, window, settle, tmp_path):
    return Labeller(qtbot, window, settle, tmp_path)


def words_with_labels(tiers):
    """Each word's accent, edge tone and break, from Praat's reading of three tiers."""
    words, tones, breaks = tiers
    return [
        (
            "".join(text for time, text in tones if start < time < end and "*" in text),
            "".join(text for time, text in tones if abs(time - end) < 1e-3 and "*" not in text),
            "".join(text for time, text in breaks if abs(time - end) < 1e-3),
        )
        for start, end, word in words
        if word.strip()
    ]


def test_from_words_alone_to_textgrids_that_praat_opens(labeller, answer):
    labeller.open_words()
    before = {path: path.read_bytes() for path in labeller.voices.rglob("*.*")}
    truth = [
        words_with_labels(map(each.get, ("words", "tones", "breaks"))) for each in labeller.was
    ]
    given = [*truth[0], *truth[1], *truth[2], *truth[3][:2]]
    for accent, edge, index in given:
        labeller.press(KEYS.get(accent, "N"), KEYS[edge or index])
    labeller.settle()

    review, sample = labeller.review, [word for each in truth for word in each]
    assert review.in_hand == len(given)
    labeller.press(Qt.Key.Key_Up, Qt.Key.Key_Down)  # the word in hand keeps its older proposal
    proposed = [review.proposal(row) for row in range(len(given), len(sample))]
    right = [
        bool(p.accent) == bool(t[0]) for p, t in zip(proposed, sample[len(given) :], strict=True)
    ]
    assert np.mean(right) > 0.75
    labeller.press(Qt.Key.Key_Return)
    given.append((proposed[0].accent, proposed[0].edge, proposed[0].index))
    assert review.annotations.decisions[-1].model == review.transcriber.model

    exported = [dict(as_praat_reads(path)) for path in labeller.export(answer)]
    names = "words", "tones (corrected)", "breaks (corrected)"
    read = [word for each in exported for word in words_with_labels(map(each.get, names))]
    assert read == given + [("", "", "")] * (len(sample) - len(given))
    assert all((index == "4") == edge.endswith("%") for _, edge, index in read)
    assert all((index == "3") == edge.endswith("-") for _, edge, index in read)
    assert before == {path: path.read_bytes() for path in labeller.voices.rglob("*.*")}

    # The rest stay unknown, in a study of the project and in one of its export.
    classes = ["accented" if accent else "unaccented" for accent, _, _ in given]
    classes += [""] * (len(sample) - len(given))
    assert texts(labeller.studied("accent"), "label") == classes
    for sound in labeller.voices.rglob("*.ogg"):
        copy = labeller.folder / "voices TextGrids" / sound.relative_to(labeller.voices)
        copy.write_bytes(sound.read_bytes())
    reopened = labeller.studied("accent", labeller.folder / "voices TextGrids")
    assert texts(reopened, "label") == classes

    tones = labeller.page.desk.pane.tone
    tones.choose("H*")
    tones.activated.emit(tones.currentIndex())
    listed = review.queue.listed.starts.tolist()
    assert sorted(listed) == list(range(len(given), len(sample)))
    assert sample[listed[0]][0]
    labeller.press(KEYS["L*"])
    assert review.in_hand == listed[0]
    labeller.press("1")
    assert review.in_hand not in (None, listed[0]) and review.word(listed[0]).labels.brief == "L* 1"


def test_tones_and_boundaries_are_edited_with_the_mouse(labeller, answer):
    labeller.open_words()
    review = labeller.review
    (start, end, _), (_, last, _) = review.word(0), review.word(1)
    near = pytest.approx

    labeller.press("4")
    assert review.in_hand == 0 and not review.annotations.decisions  # it awaits its edge tone
    labeller.press(KEYS["L-H%"], KEYS["H*"], "1")
    labeller.click(None, placed := (start + end) / 2)
    labeller.press(KEYS["L*"])
    (tone,) = review.word(0).labels.accents
    assert (review.in_hand, tone.label, tone.time) == (0, "L*", near(placed, abs=0.01))

    labeller.drag("tones", tone.time, last - 0.03)
    assert [review.word(row).labels.brief for row in (0, 1)] == ["L-H% 4", "H* L* 1"]
    labeller.click("tones", review.word(1).labels.accents[1].time)
    labeller.press(Qt.Key.Key_Delete)
    assert review.word(1).labels.brief == "H* 1"
    labeller.press("Z", "Z")
    assert [review.word(row).labels.brief for row in (0, 1)] == ["L* L-H% 4", "H* 1"]

    labeller.drag("words", end, end + 0.04)
    moved = review.word(0).end
    assert moved == review.word(1).start == near(end + 0.04, abs=0.01)
    tiers = dict(as_praat_reads(labeller.export(answer)[0]))
    assert (start, moved) in [each[:2] for each in tiers["words (corrected)"]]
    assert (start, end) in [each[:2] for each in tiers["words"]]
    assert (moved, "L-H%") in tiers["tones (corrected)"]
    assert tiers["breaks (corrected)"][0] == (moved, "4")
    table = labeller.studied("accent")
    rows = zip(table["start"].values, table["end"].values, texts(table, "label"), strict=True)
    assert {each for each in rows if each[0] == start and each[1] in (end, moved)} == {
        (start, moved, "accented")
    }

    history = labeller.page.frame.go("History")
    labeller.settle()
    history.rows.select_item(
        [each.label for each in review.annotations.decisions].index("word times")
    )
    history.withdraw.click()
    assert (review.word(0).end, review.word(0).labels.brief) == (end, "L* L-H% 4")


def test_an_inventory_of_ones_own(labeller, answer):
    labeller.open_words()
    pane = labeller.page.desk.pane
    pane.scheme.click()
    dialog = pane.dialog
    for line, label, key in ((0, "rise", "A"), (8, "Ha", "L")):
        dialog.table.item(line, 0).setText(label)
        dialog.table.item(line, 2).setText(key)
    dialog.accept()
    assert "“A” is not free" in dialog.problem.message.text() and dialog.isVisible()
    dialog.table.item(0, 2).setText("q")
    dialog.accept()
    labeller.settle()
    labeller.window.activateWindow()
    labeller.qtbot.waitUntil(labeller.window.isActiveWindow)
    labeller.page.desk.take_focus()
    labeller.press("Q", "L")
    assert labeller.review.word(0).labels.brief == "rise Ha 4"
    tiers = dict(as_praat_reads(labeller.export(answer)[0]))
    assert [text for _, text in tiers["tones (corrected)"]] == ["rise", "Ha"]


def test_whole_recordings_are_labelled_from_nothing(labeller):
    voices = copy_of_sample(labeller.folder / "voices", each=3)
    for path in voices.rglob("*.TextGrid"):
        path.unlink()
    labeller.open(voices)
    assert "forced aligner" in labeller.page.naming.advice.text()
    labeller.name("question")
    labeller.press("A", "N")
    labeller.name("statement")
    labeller.press("2", "1")
    said = labeller.review.items.corrections(labeller.review.annotations.decisions)
    assert said == {0: "question", 1: "statement", 2: "statement", 3: "question"}


def test_a_rare_class_is_sought_among_rows_and_the_rest_audited(labeller, answer):
    random = np.random.default_rng(0)
    rare = np.arange(300) % 15 == 1
    values = random.normal(size=(300, 3)) + 4 * rare[:, None]
    with (path := labeller.folder / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("a", "b", "c"), *values])
    labeller.workspace.open([path])
    labeller.settle()
    predict = labeller.window.view(DataPage).label
    predict.setCurrentIndex(predict.count() - 1)  # a new column
    predict.activated.emit(predict.currentIndex())
    labeller.settle()
    labeller.window.view(DataPage).onward.click()
    labeller.settle()
    labeller.name("fault")
    review = labeller.review

    def judge(count):
        for _ in range(count):
            labeller.press("A" if rare[review.current.start] else "R")

    judge(4)
    labeller.settle()
    labeller.page.desk.list.onward.click()
    judge(19)
    assert review.tally()["found"] >= 17
    labeller.settle()

    section = labeller.page.frame.go("When to stop")
    section.missed.amount.setValue(30)
    section.missed.begin.click()
    labeller.settle()
    assert review.queue.kind is QueueKind.AUDIT
    judge(30)
    labeller.settle()
    assert labeller.page.frame.section(AuditSection).isVisible()
    assert section.missed.outcome.text().startswith("30 rows drawn at random")

    answer(choose_destination=(out := labeller.folder / "labelled.csv"))
    labeller.page.frame.go("Review").pane.save.click()
    labeller.settle()
    with out.open(encoding="utf-8-sig") as file:
        classes = np.array([line["label"] for line in csv.DictReader(file)])
    assert np.count_nonzero(classes) == 53
    assert rare[classes == "fault"].all() and not rare[classes == "not fault"].any()


def test_labelling_opens_on_the_rarest_class_however_it_is_spelt(labeller):
    labels = ["Android"] * 20 + ["android"] + ["Web"] * 5 + ["web"] + ["n/a"] * 13
    lines = (f"{at * 7 % 11},{at * 5 % 13},{label}" for at, label in enumerate(labels))
    (path := labeller.folder / "posts.csv").write_text("\n".join(["a,b,label", *lines]))
    labeller.open(path)
    labeller.workspace.page_wanted.emit("review")
    labeller.settle()
    assert (labeller.review.items.target, labeller.review.tally()["found"]) == ("Web", 6)
    assert labeller.review.classes() == ["Android", "Web"]


def test_a_short_text_is_shown_where_the_long_ones_are(labeller):
    posts = ["Thanks", *(f"This is post {at}, which runs on for a line or so" for at in range(39))]
    labels = [""] * 34 + ["a", "b"] * 3
    lines = (f'{at % 7},{at % 5},"{posts[at]}",{labels[at]}' for at in range(40))
    (path := labeller.folder / "posts.csv").write_text("\n".join(["x,y,post,label", *lines]))
    labeller.open(path)
    labeller.workspace.page_wanted.emit("review")
    labeller.settle()
    labeller.page.session.do(labeller.review.take_up, 0)
    labeller.settle()
    prose = labeller.page.desk.pane.prose
    assert prose.isVisible() and prose.toPlainText() == "Thanks"
