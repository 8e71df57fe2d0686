"""What the Data page makes of recordings."""

import csv

import pytest

from rarefind.core.methods import Method
from rarefind.data.decisions import Action
from rarefind.data.row_verdicts import decide_row
from rarefind.gui.data.page import DataPage
from rarefind.gui.data.source_card import SourceCard
from rarefind.gui.speech.recordings import RecordingsPanel
from rarefind.speech.feature_sets import FEATURE_SETS, FeatureSet
from tests.gui.test_linguist import pick
from tests.speech.making import TONES, WORDS, buzz, points, recording, texts


@pytest.fixture
def panel(window, settle):
    def found():
        settle()
        shown = window.view(RecordingsPanel)
        settle()
        return shown

    return found


def test_queries_silence_speakers_and_corrections(window, panel, answer, tmp_path):
    def counts():
        panel()
        chart = window.view(DataPage).chart.content
        return dict(zip(chart.names, chart.values, strict=True))

    workspace = window.workspace
    for number, tone in enumerate(("H*?", "*?", "X*?", "L*")):
        samples = buzz(2)
        samples[3200:9600] *= tone != "L*"
        tones = points("tones", (0.4, tone), (1.2, "L+H*"))
        name = f"take{number}_{'ab'[number % 2]}.wav"
        recording(tmp_path / "talk" / name, WORDS, tones, samples=samples)
    workspace.open([tmp_path / "talk"])
    assert counts() == {"accented": 6, "unaccented": 4}
    pick(panel().choices["speakers"], "part 2 of file")
    pick(panel().target, "tier tones")
    assert counts() == {"L+H*": 4, "H*": 1}
    assert texts(workspace.data, "speaker") == list("aabbaabb")
    workspace.project.log.record(
        [decide_row(workspace.data, "label", 1, Action.RELABEL, value="H*")]
    )
    pick(panel().target, "accent-type")
    assert counts() == {"L+H*": 3, "H*": 2}
    answer(choose_destination=tmp_path / "out.csv")
    window.findChild(SourceCard).export_all()
    panel()
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["label"] for row in rows][:2] == ["H*", "H*"]


def test_feature_sets_are_offered_where_they_serve(window, panel, tmp_path, monkeypatch):
    rich = FEATURE_SETS["rich"].hook
    for name, hook in (("w", FeatureSet(rich.words)), ("r", FeatureSet(None, rich.recordings))):
        monkeypatch.setitem(FEATURE_SETS._methods, name, Method(name, name.upper(), "", hook))
    recording(tmp_path / "talk" / "a.wav", WORDS, points("tones", (0.4, "H*")))
    window.workspace.open([tmp_path / "talk"])
    choice = panel().choices["features"]
    assert [choice.itemText(at) for at in range(2, choice.count())] == ["Speech encoder", "W"]


def test_a_speakers_pitch_range_is_set_kept_and_fitted_again(window, panel, tmp_path):
    def pitch_after(change):
        panel().pitch.click()
        dialog = panel().dialog
        change(dialog)
        dialog.apply.click()
        panel()
        return workspace.data["f0_mean"].numbers[[0, 6]].tolist()

    def narrow(dialog):
        dialog.floor.setValue(100)
        dialog.ceiling.setValue(200)
        dialog.set.click()

    for name in ("ann/1", "ann/2", "bob/1", "bob/2"):
        samples = buzz(2, lambda time: 310 + time)
        recording(tmp_path / "talk" / f"{name}.wav", WORDS, TONES, samples=samples)
    workspace = window.workspace
    workspace.open([tmp_path / "talk"])
    pick(panel().choices["speakers"], "folder")
    pick(panel().choices["features"], "paper")
    assert pitch_after(narrow) == pytest.approx([155, 310], abs=1)
    assert workspace.project.source.speech.pitch_ranges == (("ann", 100, 200),)
    assert panel().pitch.text() == "Set for 1 of 2…"
    assert pitch_after(lambda dialog: dialog.fit.click()) == pytest.approx([310, 310], abs=1)
