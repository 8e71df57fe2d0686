"""Two labellers in the real window."""

from PySide6.QtCore import Qt

from rarefind.gui.review.page import ReviewPage
from tests.speech.making import TONES, WORDS, as_praat_reads, grid, points, recording


def test_from_a_second_tier_to_settled_textgrids(window, settle, qtbot, answer, tmp_path):
    theirs = points("tones B", (0.4, "L*"), (0.6, "L-"), (1.2, "H*"), (1.6, "L-L%"))
    recording(tmp_path / "corpus" / "a.wav", WORDS, TONES, theirs)
    window.workspace.open([tmp_path / "corpus"])
    settle()
    window.go("review")
    settle()
    section = window.view(ReviewPage).frame.go("Two labellers")
    settle()
    assert section.who.currentText() == "Tier “tones B”"
    assert not section.settle.isEnabled()  # they accent the same words
    sheet = section.sheet.content
    section.sheet.rows.selectRow([line[0] for line in sheet.rows].index("Accent type"))
    assert section.settle.text() == "Settle the differences (2)"

    section.settle.click()
    settle()
    pane = section.desk.pane
    lanes = {tier.name: tier.labels for tier in pane.sound.canvas.lanes()[0]}
    assert (lanes["yours"], lanes["theirs"]) == (("H*", "L+H*"), ("L*", "H*"))
    for key in (Qt.Key.Key_A, Qt.Key.Key_Z, Qt.Key.Key_R, Qt.Key.Key_A):
        qtbot.keyClick(section.desk.list.rows, key)
        settle()
    answer(choose_folder=tmp_path)
    pane.export.click()
    settle()
    tiers = dict(as_praat_reads(tmp_path / "corpus TextGrids" / "a.TextGrid"))
    assert [text for _, text in tiers["tones (corrected)"]] == ["L*", "L-", "L+H*", "L-L%"]
    pane.back.click()
    settle()
    assert (section.sheet.content, section.settle.text()) == (sheet, "All 2 are settled")

    grid(tmp_path / "Bo" / "a", WORDS, points("ToBI", (0.8, "H*"), (1.2, "L+H*")))
    answer(choose_folder=tmp_path / "Bo")
    section.import_folder()
    settle()
    assert section.who.currentText() == "Bo"
    assert section.sheet.content.rows[0][:3] == ("Accented or not", 3, 1 / 3)
