"""The second pass over pitch, on synthetic voices whose pitch is known at every moment."""

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.core.errors import UserError
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.speech import contours, tracking
from rarefind.speech.hum import without_hum
from tests.speech.making import TONES, WORDS, buzz, recording

TIME = np.arange(32_000) / 16_000
NOISE = np.random.default_rng(0).normal(0, 1e-4, len(TIME))


def spoken(hertz, *stretches):
    on = sum((start < TIME) & (end > TIME) for start, end in stretches or [(0.4, 1.4)])
    return buzz(2, hertz) * np.convolve(on, np.ones(160) / 160, "same") + NOISE


def hum(mains, harmonics):
    return sum(0.03 * np.sin(2 * np.pi * n * mains * TIME + n) / n**0.5 for n in harmonics)


@pytest.fixture
def tracks(folder, inline):
    def of_each(**options):
        dataset = open_dataset(Source((str(folder),), speech=SpeechOptions(**options)), inline)
        return [sound.frames()[:, contours.PITCH] for sound in dataset.sounds]

    return of_each


@pytest.mark.parametrize("voice", [85, 200])
@pytest.mark.parametrize(
    ("mains", "harmonics"),
    [(60, [1, 2, 3]), (50.08, [2, 4]), (49.9, [1, 3, 5, 7]), (59.95, [3]), (60, range(1, 13))],
)
def test_hum_is_not_taken_for_a_voice(mains, harmonics, voice, folder, tracks):
    samples = spoken(lambda time: voice * (1 + 0.3 * time)) + hum(mains, harmonics)
    recording(folder / "a.wav", samples=samples)
    (pitch,) = tracks()
    assert np.isnan(pitch[:35]).all() and np.isnan(pitch[145:]).all()
    assert pitch[45:135] == pytest.approx(voice * (1 + 0.003 * np.arange(45, 135)), rel=0.01)


def test_one_fixed_pass_does_take_hum_for_a_voice(folder, tracks):
    recording(folder / "a.wav", samples=spoken(lambda time: 200 + 30 * time) + hum(60, [2, 4]))
    assert tracks(pitch="fixed")[0][150:190] == pytest.approx(120, abs=1)


@pytest.mark.parametrize("hertz", [100, 120, 150])
def test_a_note_held_at_a_multiple_of_the_mains_is_a_voice(hertz, folder, tracks):
    recording(folder / "a.wav", samples=buzz(2, lambda time: hertz + 0 * time))
    recording(folder / "b.wav", samples=spoken(lambda time: hertz + 0 * time))
    for pitch in tracks():
        assert pitch[45:135] == pytest.approx(hertz, abs=0.5)
    assert without_hum(NOISE) is NOISE


@pytest.mark.parametrize(
    ("usual", "odd"),
    [(110, 420), (220, 75), (75, 56)],
    ids=["falsetto", "creak", "a bass below the first pass"],
)
def test_what_lies_far_from_the_usual_pitch_survives(usual, odd, folder, tracks):
    def hertz(time):
        return np.where(time < 1.5, usual * (1 + 0.05 * time), odd * (1 + 0.1 * (time - 1.6)))

    recording(folder / "a.wav", samples=spoken(hertz, (0.1, 1.4), (1.6, 1.85)))
    assert tracks()[0][165:180] == pytest.approx(hertz(np.arange(165, 180) / 100), rel=0.02)


def test_a_fitted_range_mends_a_halved_pitch(folder, tracks):
    samples = spoken(lambda time: 220 + 0 * time, (0.1, 1.9))
    samples += 0.06 * np.sin(2 * np.pi * 110 * TIME) * (np.abs(TIME - 1) < 0.15)
    recording(folder / "a.wav", samples=samples)
    assert tracks(pitch="fixed")[0][100] == pytest.approx(110, abs=2)
    assert tracks()[0][20:180] == pytest.approx(220, abs=4)


def test_a_range_is_set_for_one_speaker_and_only_they_are_tracked_again(
    folder, tracks, read, monkeypatch
):
    for name, hertz in (("ann", 300), ("bob", 290)):
        recording(folder / name / "a.wav", WORDS, TONES, samples=spoken(lambda t, h=hertz: h + t))
    before, track, tracked = tracks(speakers="folder"), tracking.track, []
    monkeypatch.setattr(tracking, "track", lambda *a: tracked.append(a[2]) or track(*a))
    options = {"speakers": "folder", "pitch_ranges": (("ann", 100, 200), ("eve", 100, 200))}
    ann, bob = tracks(**options)
    assert ann[45:135] == pytest.approx(before[0][45:135] / 2, rel=0.01)
    assert np.array_equal(bob, before[1], equal_nan=True)
    assert [each.words for each in tracked] == ["100 to 200 Hz"]
    notes = " ".join(read(**options).notes)
    assert "for “ann” (100 to 200 Hz)" in notes and "No speaker is called “eve”" in notes


@pytest.mark.parametrize("hertz", [(300, 100), (5, 300), (100, 9000), (np.nan, 300)])
def test_an_impossible_range_is_refused(hertz, folder, read):
    recording(folder / "a.wav", WORDS, TONES)
    with pytest.raises(UserError, match="Pitch cannot be sought"):
        read(pitch_ranges=(("", *hertz),))


def test_a_model_passes_on_only_the_range_that_was_set_for_everyone():
    trained = SpeechOptions(pitch="fitted", pitch_ranges=(("", 70, 400), ("1", 150, 500)))
    assert SpeechOptions().for_model(trained).pitch_ranges == (("", 70, 400),)
    own = SpeechOptions(pitch_ranges=(("", 90, 300),))
    assert own.for_model(trained).pitch_ranges == own.pitch_ranges
    assert own.for_model(SpeechOptions()).pitch == "fixed"


def test_the_command_line_refuses_a_range_that_it_cannot_read(folder, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["features", str(folder), "--pitch-range", "ann:100", "--out", "a.csv"])
    assert "ann=120-450" in capsys.readouterr().err
