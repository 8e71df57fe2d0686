"""The linguist's work in the real window, on two voices of the synthetic sample."""

import re
from functools import partial

import miniaudio
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from rarefind.core.folders import SAMPLES
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech import load_recordings
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.speech.six_tasks import CLASSIFICATION, DETECTION
from rarefind.formats.writing import write_table
from rarefind.gui.experiment.page import ExperimentPage
from rarefind.gui.review.page import ReviewPage
from rarefind.gui.speech import player
from rarefind.gui.speech.recordings import RecordingsPanel
from rarefind.gui.speech.six_tasks import SixTasks
from rarefind.gui.widgets import dialogs
from rarefind.speech.inventory import Symbol, SymbolKind
from tests.speech.making import (
    TONES,
    WORDS,
    as_praat_reads,
    buzz,
    copy_of_sample,
    experiment,
    grid,
    long_recording,
    points,
    recording,
    texts,
)


@pytest.fixture
def voices(tmp_path):
    return copy_of_sample(tmp_path / "voices")


@pytest.fixture
def heard(monkeypatch):
    """The seconds of each sound sent to miniaudio's silent device, which stands for none."""
    silent = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
    monkeypatch.setattr(miniaudio, "PlaybackDevice", silent)
    play, lengths = player.play, []
    monkeypatch.setattr(player, "play", lambda s, r: lengths.append(len(s) / r) or play(s, r))
    return lengths


def pick(choice, value):
    choice.choose(value)
    assert choice.value() == value
    choice.activated.emit(choice.currentIndex())


def test_from_recordings_to_corrected_textgrids(
    window, settle, qtbot, answer, voices, heard, tmp_path, monkeypatch
):
    def six_tasks():
        window.go("experiment")
        settle()
        window.view(ExperimentPage).tabs.setCurrentIndex(1)
        settle()
        return window.view(SixTasks)

    workspace = window.workspace
    with qtbot.waitActive(window):
        window.activateWindow()
    workspace.open([voices])
    settle()
    six = six_tasks()
    six.run_button.click()
    settle()
    detection, types = six.sheets[DETECTION], six.sheets[CLASSIFICATION]
    for sheet, score in ((detection, r"\d+\.\d\d \(\d+\.\d\d\)"), (types, r"\d+\.\d\d")):
        assert all(re.fullmatch(score, c) for line in sheet.content.rows[:6] for c in line[1:])
    assert float(detection.content.rows[0][1].split()[0]) > 75

    # A score leads to its errors, though the Data page is on another task.
    cell = types.rows.visualRect(types.rows.model().index(0, 1)).center()
    qtbot.mouseClick(types.rows.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    settle()
    page = window.view(ReviewPage)
    inspector, table, scored = (
        page.desk.pane.inspector,
        page.session.cases.table,
        page.session.cases.scored,
    )
    canvas, position = inspector.sound.canvas, page.session.cases.positions[0]
    row = scored.rows[position]
    gold, predicted = (scored.classes[c[position]] for c in (scored.gold, scored.predicted))
    start, end = canvas.focus
    assert (start, end) == (table["start"].numbers[row], table["end"].numbers[row])
    lanes, wrong = canvas.lanes()
    at_focus = {t.name: t.labels[t.starts.index(start)] for t in lanes if not t.points}
    assert at_focus == {"words": table["word"].text(row), "label": gold, "predicted": predicted}
    assert start in wrong
    assert [line.name for line in inspector.contours.content.lines] == [gold, predicted, "this one"]

    width = canvas.times[1] - canvas.times[0]
    qtbot.keyClick(page.desk.list.rows, Qt.Key.Key_Plus)
    qtbot.keyClick(page.desk.list.rows, Qt.Key.Key_Space)
    settle()
    assert canvas.excerpt.end - canvas.excerpt.start == pytest.approx(width / 1.5)
    assert "no sound device" in window.problems.error.message.text()
    monkeypatch.setattr(player, "SILENT_BACKEND", None)
    qtbot.keyClick(page.desk.list.rows, Qt.Key.Key_P)
    qtbot.waitUntil(lambda: canvas.playhead is not None)
    assert heard[0] == pytest.approx(end - start, abs=0.001)
    assert heard[1] > heard[0]

    for key in (Qt.Key.Key_R, Qt.Key.Key_R, Qt.Key.Key_Z, Qt.Key.Key_D):
        qtbot.keyClick(page.desk.list.rows, key)
        settle()
    page.desk.pane.toolbar.gold.choose(gold)
    pick(
        page.desk.pane.toolbar.predicted, gold
    )  # no error is so, and an empty list exports all the same
    settle()
    assert not len(page.desk.list.rows.items)
    answer(choose_folder=tmp_path)
    inspector.export.click()
    settle()
    out, changed, verdicts = tmp_path / "voices TextGrids", [], []
    for path in sorted(voices.rglob("*.TextGrid")):
        original, copy = as_praat_reads(path), as_praat_reads(out / path.relative_to(voices))
        tiers = dict(copy)
        assert copy[:3] == original
        assert "tones (predicted)" in tiers
        pairs = zip(tiers["tones"], tiers.get("tones (corrected)", ()), strict=False)
        changed += [(start < old[0] < end, old[1], new[1]) for old, new in pairs if old != new]
        verdicts += [text for *_, text in tiers.get("accent-type (verdicts)", ()) if text]
    assert changed == [(True, gold, predicted)]
    assert sorted(verdicts) == ["ambiguous", "the label is wrong"]

    folders = iter((SAMPLES / "speech_new", tmp_path))
    monkeypatch.setattr(dialogs, "choose_folder", lambda *_, **__: next(folders))
    six.label_new.click()
    settle()
    labelled = dict(
        as_praat_reads(tmp_path / "speech_new TextGrids" / "voice7_synthetic1.TextGrid")
    )
    assert list(labelled)[1:] == ["tones (predicted)", "breaks (predicted)"]
    assert labelled["tones (predicted)"][-1][1].endswith("%")
    assert labelled["breaks (predicted)"][-1][1] == "4"
    assert six.labelled.remedy.text() == "Hear and correct them"

    assert window.size().toTuple() == (1366, 768)
    banner = window.problems.warning
    assert banner.height() < 80
    banner.more.click()
    whole = next(each for each in window.findChildren(QPlainTextEdit) if each.isWindow())
    assert whole.toPlainText() == banner.message.text()
    whole.close()

    def accent_types():
        return workspace.studies.load_study(six.datasets["accent-type"].run_id).study_data.data

    original = accent_types()
    assert six_tasks().stale.isVisible()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(window, Qt.Key.Key_R, Qt.KeyboardModifier.ControlModifier)
    settle()
    assert not six.stale.isVisible()
    assert original["label"].text(row) == gold
    assert accent_types()["label"].text(row) == predicted

    assert workspace.studies.shown.id == six.datasets["accent"].run_id
    assert not six.annotate.isVisible()

    before = types.content
    workspace.reread(workspace.source)
    settle()
    reopened = six_tasks()
    assert reopened is not six
    assert reopened.sheets[CLASSIFICATION].content == before
    reopened.tabs.setCurrentIndex(1)
    settle()
    assert reopened.ranks.get().score_table.scores.shape == (6, 6)

    # As an earlier version left a project: titled runs, and no comparison.
    workspace.project.remember("comparisons", [])
    with workspace.project.transaction() as database:
        for each in reopened.datasets.values():
            retitled = f"Six tasks: {each.name}", each.run_id
            database.execute("UPDATE runs SET title = ? WHERE id = ?", retitled)
    workspace.studies.list_runs()
    workspace.reread(workspace.source)
    settle()
    reopened = six_tasks()
    assert reopened.sheets[CLASSIFICATION].content == before

    # The new labels open word by word, and go out again with a correction.
    reopened.labelled.remedy.click()
    settle()
    page = window.view(ReviewPage)
    review = page.session.review
    page.session.do(review.go_to, 0)
    page.session.do(review.give, Symbol("H-H%", SymbolKind.EDGE, index="4"))
    settle()
    again = tmp_path / "again"
    export_textgrids(
        workspace.source, (), workspace.project.log.in_force(), again, workspace.executor
    )
    tiers = dict(as_praat_reads(again / "voice7_synthetic1.TextGrid"))
    (end, _), *_ = labelled["breaks (predicted)"]
    assert tiers["breaks (corrected)"] == [(end, "4")]
    assert set(tiers["tones (corrected)"]) - set(labelled["tones (predicted)"]) == {(end, "H-H%")}
    assert tiers["breaks (predicted)"] == labelled["breaks (predicted)"]


def test_a_half_labelled_corpus_leaves_predicted_and_reported(
    window, settle, answer, tmp_path, monkeypatch
):
    folder = tmp_path / "half"
    for number in range(12):
        rare = "L*" if number else "L*+H"
        tones = [points("tones", (0.4, "H*"), (1.2, rare))] * (number < 10)
        samples = buzz(2, lambda time, base=100 + 9 * number: base + 30 * time)
        recording(folder / "ab"[number % 2] / f"{number}.wav", WORDS, *tones, samples=samples)
    window.workspace.open([folder])
    settle()
    window.go("experiment")
    settle()
    window.view(ExperimentPage).tabs.setCurrentIndex(1)
    settle()
    six = window.view(SixTasks)
    six.run_button.click()
    settle()
    assert "too few words to learn: L*+H (1)" in six.sheets[CLASSIFICATION].content.footnote

    folders = iter((tmp_path, folder, tmp_path, tmp_path, tmp_path))
    monkeypatch.setattr(dialogs, "choose_folder", lambda *_, **__: next(folders))
    answer(choose_destination=tmp_path / "report.html")
    for each in (six.export, six.label_new, six.report):
        each.click()
        settle()
    for name in ("a/10", "b/11", "b/3"):
        tiers = dict(as_praat_reads(tmp_path / "half TextGrids" / f"{name}.TextGrid"))
        assert [label for _, label in tiers["tones (predicted)"]] == ["H*", "L*"]
    assert not six.labelled.isVisible()  # its own recordings are exported, not made a new project
    assert (tmp_path / "half TextGrids 2" / "a" / "10.TextGrid").exists()
    report = (tmp_path / "report.html").read_text("utf-8")
    assert "<h2>Accent type</h2>" in report
    assert six.sheets[DETECTION].content.rows[0][1] in report

    # The errors of one task lead to the same export.
    rows = six.sheets[CLASSIFICATION].rows
    rows.activated.emit(rows.model().index(0, 1))
    settle()
    window.view(ReviewPage).desk.pane.inspector.export.click()
    settle()
    tiers = dict(as_praat_reads(tmp_path / "half TextGrids 3" / "a" / "10.TextGrid"))
    assert [label for _, label in tiers["tones (predicted)"]] == ["H*", "L*"]

    window.view(ReviewPage).desk.pane.toolbar.merge.merged.emit({"L*": "low", "L*+H": "low"})
    settle()
    window.view(ReviewPage).desk.pane.inspector.export.click()
    settle()
    for name in ("a/10", "b/3"):  # without labels, and with
        tiers = dict(as_praat_reads(tmp_path / "half TextGrids 4" / f"{name}.TextGrid"))
        assert [label for _, label in tiers["tones (predicted)"]] == ["H*", "low"]

    six.annotate.click()
    settle()
    assert window.view(ReviewPage).session.review.tally()["to go"] == 6


def test_tiers_speakers_and_pairs_are_corrected_on_the_data_page(window, settle, qtbot, tmp_path):
    folder, workspace = tmp_path / "corpus", window.workspace
    second = points("second opinion", (0.05, "H*"), (0.8, "L*"))
    recording(folder / "a.wav", WORDS, TONES, second)
    recording(folder / "b.wav")
    grid(folder / "misnamed", WORDS, TONES)

    def panel():
        settle()
        window.go("data")
        found = window.view(RecordingsPanel)
        settle()
        return found

    workspace.open([folder])
    assert panel().choices["tones"].currentText() == "tones (proposed)"
    pick(panel().target, "accent-type")
    pick(panel().choices["tones"], "second opinion")
    pick(panel().target, "phrase-accent")
    assert panel().target.value() == "accent-type"
    assert "nothing to classify" in window.problems.error.message.text()
    assert texts(workspace.data, "label") == ["L*"]

    shown = panel()
    shown.files.click()
    dialog = shown.dialog
    dialog.problems.selectRow(1)
    settle()
    assert (dialog.sound.title.text(), dialog.sound.canvas.focus) == ("a.wav", (0.05, 0.05))
    assert "H*" in dialog.sound.canvas.excerpt.tiers[1].labels
    dialog.problems.selectRow(0)
    pick(dialog.partner, "b.wav")
    dialog.recordings.selectAll()
    qtbot.keyClicks(dialog.speaker, "f1")
    dialog.apply.click()
    settle()
    assert texts(workspace.data, "file") == ["a.wav", "b.wav", "b.wav"]
    assert set(texts(workspace.data, "speaker")) == {"f1"}


def test_a_labels_files_columns_are_chosen_on_the_data_page(window, settle, qtbot, tmp_path):
    def panel():
        settle()
        qtbot.waitUntil(lambda: window.view(RecordingsPanel).isEnabled())
        return window.view(RecordingsPanel)

    window.workspace.open([experiment(tmp_path / "tunes")])
    assert panel().file_column.currentText() == "said (proposed)"
    pick(panel().target, ("tune",))
    pick(panel().choices["speakers"], ("who",))
    pick(panel().file_column, "heard")
    assert panel().choices["speakers"].currentText() == "Column “who”"
    table = window.workspace.data
    assert (texts(table, "speaker")[0], texts(table, "label")[0]) == ("q", "rise")


def test_the_data_page_shows_how_far_the_tones_go_and_lets_that_be_changed(
    window, settle, tmp_path
):
    partly = long_recording(range(30), range(30), count=150)
    recording(tmp_path / "talk" / "a.wav", *partly.tiers, samples=buzz(60))
    window.workspace.open([tmp_path / "talk"])
    for shown, unaccented in (("18% (proposed)", 18), ("Everywhere", 140)):
        settle()
        done = window.view(RecordingsPanel).done["tones"]
        settle()
        assert done.currentText() == shown
        assert texts(window.workspace.data, "label").count("unaccented") == unaccented
        pick(done, "all")


def test_a_ready_made_table_reaches_the_inspector(
    window, settle, answer, voices, processes, tmp_path
):
    source = Source((str(voices),), speech=SpeechOptions("accent-type"))
    (tmp_path / "elsewhere").mkdir()
    write_table(path := tmp_path / "elsewhere" / "table.csv", load_recordings(source, processes))
    workspace = window.workspace
    workspace.open([path])
    settle()
    workspace.studies.start(workspace.recipe(models=("linear-svm",), balances=("weight",)))
    settle()
    window.go("review")
    settle()
    page = window.view(ReviewPage)
    canvas = page.desk.pane.inspector.sound.canvas
    assert "are not in elsewhere" in canvas.message

    answer(choose_folder=voices)
    page.desk.pane.inspector.locate.click()
    settle()
    words, row = canvas.excerpt.tiers[0], page.session.review.current.start
    assert words.labels[words.starts.index(canvas.focus[0])] == workspace.data["word"].text(row)
    assert workspace.data["file"].text(row) in page.desk.pane.inspector.sound.title.text()
