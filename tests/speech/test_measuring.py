import os
import time

import numpy as np
import parselmouth
import psutil
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st
from parselmouth.praat import call
from scipy import signal, stats

from rarefind.core.errors import Cancelled
from rarefind.core.folders import SAMPLES
from rarefind.core.progress import watching
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.formats.speech.sound import read_sound
from rarefind.speech import contours
from rarefind.speech import sound as sounds
from rarefind.speech.feature_sets.is09 import extended_features, functionals
from rarefind.speech.timeline import Timeline
from tests.speech.making import TONES, WORDS, buzz, intervals, points, recording


def glide(time):
    return 120 + 60 * time


def features(table):
    return np.column_stack([column.numbers for column in table.columns[5:-1]])


@pytest.mark.parametrize(
    ("suffix", "rate", "subtype", "channels"),
    [
        (".wav", 8_000, "ULAW", 1),
        (".wav", 48_000, "PCM_24", 2),
        (".wav", 11_025, "FLOAT", 1),
        (".flac", 22_050, None, 2),
        (".mp3", 44_100, None, 2),
        (".aiff", 16_000, None, 1),
    ],
)
def test_every_kind_of_sound_gives_the_true_pitch(suffix, rate, subtype, channels, folder, read):
    samples = np.column_stack([buzz(2, glide, rate)] * channels)
    recording(folder / f"a{suffix}", WORDS, TONES, samples=samples, rate=rate, subtype=subtype)
    middles = np.array([0.4, 0.8, 1.3])
    assert read(features="paper")["f0_mean"].numbers == pytest.approx(glide(middles), abs=1)


def test_a_stretch_from_the_middle_of_an_mp3_is_what_decoding_it_all_gives(tmp_path, capfd):
    parts = sorted((SAMPLES / "speech" / "voice1").glob("*.ogg"))[:3]
    samples, rate = np.concatenate([soundfile.read(part)[0] for part in parts]), 16_000
    soundfile.write(path := tmp_path / "a.mp3", samples, rate)
    whole = soundfile.read(path)[0]
    for start in np.arange(0.5, 8, 0.125):
        found = read_sound(path, start, start + 0.25)[0]
        assert np.abs(found - whole[round(start * rate) :][: rate // 4]).max() < 1e-4
    os.write(2, b"only this")
    assert capfd.readouterr().err == "only this"


def test_a_long_mp3_is_let_go_soon_after_it_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr("rarefind.formats.speech.sound._LONG_MP3_BYTES", 0)
    soundfile.write(path := tmp_path / "a.mp3", buzz(2), 16_000)
    first, deadline = read_sound(path, 1, 1.5)[0], time.monotonic() + 20
    while any(each.path == str(path.resolve()) for each in psutil.Process().open_files()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    assert np.array_equal(read_sound(path, 1, 1.5)[0], first)


def test_pitch_and_intensity_are_praats_across_the_joins_of_a_long_recording(
    folder, inline, monkeypatch
):
    monkeypatch.setattr(sounds, "BATCH_FRAMES", 70)
    recording(folder / "a.wav", samples=buzz(2, glide) * np.linspace(0.3, 1, 32_000))
    (measured,) = open_dataset(Source.at(folder), inline).sounds
    frames, sound = measured.frames(), parselmouth.Sound(str(folder / "a.wav"))
    pitch, intensity = sound.to_pitch_ac(pitch_floor=60), sound.to_intensity()
    times = np.arange(10, 190) / 100
    assert len(measured.pieces) == 3
    praats = [(pitch.get_value_at_time(t), intensity.get_value(t)) for t in times]
    assert frames[10:190, :2] == pytest.approx(np.array(praats), abs=0.1)
    assert np.array_equal(measured.frames(65, 145), frames[65:145], equal_nan=True)
    loudest = call(intensity, "Get maximum", 0.2, 0.59, "None")
    assert frames[20:60, contours.INTENSITY].max() == pytest.approx(loudest, abs=0.1)


def test_a_cancelled_extraction_goes_on_where_it_stopped(folder, read, monkeypatch):
    monkeypatch.setattr(sounds, "BATCH_FRAMES", 201)
    measure, measured = contours.measure, []
    monkeypatch.setattr(contours, "measure", lambda p, *a: measured.append(p) or measure(p, *a))
    for number in range(4):
        recording(folder / f"{number}.wav", WORDS, TONES, samples=buzz(2) / (7 + number))

    def stop_half_way(_):
        if len(measured) == 2:
            raise Cancelled

    with pytest.raises(Cancelled), watching(stop_half_way):
        read()
    assert len(read()) == 12
    assert len(read(task="accent-type", features="paper")) == 8
    assert len(measured) == len(set(measured)) == 4


@given(st.lists(st.floats(-9, 9) | st.just(np.nan), min_size=1, max_size=30), st.data())
def test_a_region_is_summed_up_within_its_own_recording(values, data):
    first, stop = sorted(data.draw(st.integers(-3, 35)) for _ in range(2))
    other = np.full((4, contours.WIDTH), 99.0)
    timeline = Timeline([other, np.outer(values, np.ones(contours.WIDTH)), other], np.array([1]))
    found = timeline.summary(timeline[0], timeline.regions(np.array([[first, stop]]) / 100))
    inside = np.array([v for v in values[max(first, 0) : max(stop, 0)] if not np.isnan(v)])
    expected = [f(inside) if len(inside) > 1 else np.nan for f in (max, min, np.mean, np.std)]
    got = [found.max[0], found.min[0], found.mean[0], found.deviation[0]]
    assert got == pytest.approx(expected, abs=1e-4, nan_ok=True)


def test_the_twelve_functionals_agree_with_scipy():
    values = np.random.default_rng(0).gamma(2, size=(60, 1))
    values[[0, 7, 30]] = np.nan
    known = ~np.isnan(values[:, 0])
    y, time = values[known, 0], np.linspace(0, 1, 60)[known]
    line = stats.linregress(time, y)
    assert functionals(values)[:, 0] == pytest.approx(
        [
            *(y.mean(), y.std(), stats.skew(y), stats.kurtosis(y, fisher=False), y.min(), y.max()),
            *(time[y.argmin()], time[y.argmax()], np.ptp(y), line.slope, line.intercept),
            np.mean((y - line.intercept - line.slope * time) ** 2),
        ]
    )


def test_a_later_peak_is_measured_as_later(folder, read):
    for name, at in (("early", 1.2), ("late", 1.35)):
        hill = buzz(2, lambda time, at=at: 130 + 60 * np.exp(-(((time - at) / 0.08) ** 2)))
        swell = 0.2 + np.exp(-(((np.arange(32_000) / 16_000 - 1.2) / 0.08) ** 2))
        recording(folder / f"{name}.wav", WORDS, TONES, samples=hill * swell / 2)
    early, late = read()["far_peak_after_item"].numbers[[2, 5]]
    assert (early, late) == pytest.approx((1.2 - 1.6, 1.35 - 1.6), abs=0.015)


def test_a_higher_and_louder_voice_gives_the_same_pitch_features(folder, read):
    for name, scale in (("low", 1), ("high", 1.8)):
        samples = buzz(2, lambda time, scale=scale: scale * glide(time)) * scale
        recording(folder / name / "a.wav", WORDS, TONES, samples=samples)
    high, low = read()["pitch_mean"].numbers.reshape(2, 3)
    assert high == pytest.approx(low, abs=0.05)
    high, low = read(normalise="none")["pitch_mean"].numbers.reshape(2, 3)
    assert high - low == pytest.approx([12 * np.log2(1.8)] * 3, abs=0.05)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "column"), [("rich", "pitch_max"), ("paper", "f0_max")])
def test_silence_a_tiny_word_and_a_short_sound_give_missing_values(kind, column, folder, read):
    tiny = intervals("words", (0.5, "many"), (0.51, "a"), (2.0, "lawyer"))
    recording(folder / "a_silent.wav", WORDS, TONES, samples=np.zeros(32_000))
    recording(folder / "b_tiny.wav", tiny, points("tones", (0.3, "H*")))
    recording(folder / "c_short.wav", WORDS, TONES, samples=buzz(0.9))
    recording(folder / "d_empty.wav", WORDS, TONES, samples=np.zeros(0))
    table = read(features=kind)
    missing = np.isnan(table[column].numbers).reshape(4, 3)
    assert missing.tolist() == [[1, 1, 1], [0, 1, 0], [0, 0, 1], [1, 1, 1]]
    assert not np.isinf(features(table)).any()
    notes = " ".join(table.notes)
    assert "past the end of the sound (7)" in notes
    assert "longer than their sound (2): c_short.wav" in notes
    whole = read(labels="", features=kind)
    assert np.isnan(whole["f0_mean"].numbers).tolist() == [True, False, False, True]


def test_a_whole_recording_gets_its_shape_whatever_the_voice_or_the_silence(folder, read):
    for name, scale, lead in (("low", 1, 0), ("high", 1.9, 8000)):
        for take in range(5):
            peak = buzz(1, lambda time, scale=scale: scale * 110 * 2 ** (0.5 - np.abs(time - 0.5)))
            recording(folder / name / f"{take}.wav", samples=np.pad(peak, (lead + take, 0)))
    table = read(labels="", normalise="speaker", speakers="folder")
    for percent, semitones in ((10, -1.8), (25, 0), (50, 3), (90, -1.8)):
        assert table[f"pitch_at_{percent}%"].numbers == pytest.approx(semitones, abs=0.3)
    assert table["peak_place_in_all"].numbers == pytest.approx(0.5, abs=0.03)
    assert table["fall_in_all"].numbers == pytest.approx(6, abs=0.5)


def test_percentiles_and_resampling_agree_with_the_libraries(folder, inline):
    samples = np.pad(buzz(1, glide, 22_050), (9000, 0)) + np.sin(np.arange(31_050) ** 2) / 100
    recording(folder / "a.wav", samples=samples, rate=22_050)
    (sound,) = open_dataset(Source.at(folder), inline).sounds
    expected = signal.resample_poly(sound.samples(0, 1)[0], 16_000, 22_050)
    assert np.array_equal(contours.read(sound.recording.path, 0, 1, None), expected)
    found = extended_features(sound, SpeechOptions())["f0_percentile_10"]
    semitones = 12 * np.log2(sound.frames()[:, contours.PITCH] / 100)
    assert found == pytest.approx(np.nanpercentile(semitones, 10), abs=1e-4)
