"""Finding Praat, and the script that opens a recording in it."""

import plistlib

import parselmouth
import pytest

from rarefind.data.source import Source
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.speech import praat
from tests.speech.making import TONES, WORDS, recording


def test_the_program_is_found_inside_a_mac_application_and_a_lost_choice_is_passed_over(
    tmp_path, monkeypatch
):
    contents = tmp_path / "Praat.app" / "Contents"
    (contents / "MacOS").mkdir(parents=True)
    (contents / "Info.plist").write_bytes(plistlib.dumps({"CFBundleExecutable": "Praat"}))
    (program := contents / "MacOS" / "Praat").touch(0o755)
    assert praat.find_praat(str(contents.parent)) == program
    monkeypatch.setattr(praat.shutil, "which", lambda _: str(program))
    assert praat.find_praat(str(tmp_path / "gone.exe")) == program


def test_praat_reads_the_sound_and_tiers_whatever_the_file_is_called(tmp_path, inline):
    recording(tmp_path / "talk" / "Zoë's 'pi' tones.wav", WORDS, TONES)
    recordings = open_dataset(Source.at(tmp_path / "talk"), inline).recordings
    place = (0.0, 2.0), (0.6, 1.0)
    praat.write_opening_script(recordings.recordings[0], recordings.annotation(0), *place, tmp_path)
    script = tmp_path / praat.SCRIPT
    reading, _, editing = script.read_text("utf-8").partition("View & Edit")
    script.write_text(reading, "utf-8")  # the library has no editors
    sound, grid = parselmouth.praat.run_file(str(script))
    assert sound.duration == pytest.approx(2)
    assert (grid.name, parselmouth.praat.call(grid, "Get label of interval", 1, 3)) == (
        sound.name,
        "young",
    )
    assert "Select: 0.600000, 1.000000" in editing
