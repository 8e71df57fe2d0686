import json

from rarefind.data.corpus import Corpus
from rarefind.data.table import Table
from rarefind.gui.data.options import OptionsDialog
from rarefind.gui.data.page import DataPage


def test_a_text_that_is_taken_for_a_table_is_corrected(window, settle, monkeypatch, tmp_path):
    def choose_plain_text(dialog):
        settle()
        assert dialog.separator.isVisibleTo(dialog) and not dialog.sheet.isVisibleTo(dialog)
        dialog.format.choose("plain")
        dialog.format.activated.emit(dialog.format.currentIndex())
        settle()
        assert not dialog.separator.isVisibleTo(dialog)
        assert dialog.rows.model().index(0, 1).data().endswith("In the beginning")
        return True

    (path := tmp_path / "verses.txt").write_text(
        "1\tIn the beginning\n2\tAnd the earth\n", newline="\n"
    )
    window.workspace.open([path])
    settle()
    assert isinstance(window.workspace.data, Table)
    monkeypatch.setattr(OptionsDialog, "exec", choose_plain_text)
    window.view(DataPage).source.correct.click()
    settle()
    assert isinstance(window.workspace.data, Corpus)


def test_a_feature_and_an_annotator_are_chosen(window, settle, monkeypatch, tmp_path):
    def choose(dialog):
        settle()
        assert dialog.labels_from.isVisibleTo(dialog) and dialog.annotator.isVisibleTo(dialog)
        dialog.labels_from.choose("mood")
        dialog.annotator.choose("2")
        return True

    rows = [
        {"text": "Ann died", "id": 1, "kind": "obit", "mood": mood, "annotator": who}
        | {"annotation_id": who}
        for who, mood in ((1, "sad"), (2, "calm"))
    ]
    (path := tmp_path / "export.json").write_text(json.dumps(rows))
    window.workspace.open([path])
    settle()
    monkeypatch.setattr(OptionsDialog, "exec", choose)
    window.view(DataPage).source.correct.click()
    settle()
    assert window.workspace.data.label_names == ("calm",)
