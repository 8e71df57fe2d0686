"""What every feature set promises, and what follows from adding an entry."""

from dataclasses import replace

import numpy as np
import pytest

from rarefind.cli.main import main
from rarefind.core.addon import Needs
from rarefind.core.errors import UserError
from rarefind.core.methods import Method
from rarefind.speech.context import ITEM
from rarefind.speech.feature_sets import (
    FEATURE_SETS,
    NORMALISATIONS,
    FeatureSet,
    RecordingFeatures,
    WordFeatures,
    offered,
)
from tests.speech.making import TONES, WORDS, buzz, grid, intervals, points, recording, texts

TARGETS = {False: {"task": "accent"}, True: {"labels": ""}}
EVERY = pytest.mark.parametrize(
    "options",
    [
        pytest.param({"features": method.id, **target}, id=f"{method.id}-{next(iter(target))}")
        for whole, target in TARGETS.items()
        for method in offered(whole)
    ],
    indirect=True,
)


@pytest.fixture
def options(request):
    if FEATURE_SETS[request.param["features"]].hook.encoder:
        request.getfixturevalue("encoder")
    return request.param


def glide(time):
    return 120 + 60 * time


def features(table):
    return np.column_stack([column.numbers for column in table.columns[5:-1]])


@EVERY
def test_features_follow_the_sound_and_owe_nothing_to_labels_or_words(options, folder, read):
    words = intervals("words", (0.2, ""), (0.6, "no"), (1.0, "other"), (1.6, "way"), (2.0, ""))
    tones = points("tones", (0.9, "L*"), (1.0, "H-H%"))
    recording(folder / "a" / "x.wav", WORDS, TONES, samples=buzz(2, glide))
    recording(folder / "b" / "x.wav", words, tones, samples=buzz(2, glide))
    recording(folder / "b" / "y.wav", words, tones, samples=buzz(2, lambda time: 220 - 40 * time))
    table = read(**options, normalise="none", speakers="file")
    first, same_sound, other_sound = np.split(features(table), 3)
    assert np.allclose(first, same_sound, equal_nan=True, atol=1e-5)
    assert not np.allclose(first, other_sound, equal_nan=True, atol=1e-2)
    assert len(set(table.names)) == len(table.names)


@EVERY
@pytest.mark.filterwarnings("error")
def test_what_cannot_be_heard_has_the_same_columns_and_no_values(options, folder, read):
    recording(folder / "a" / "x.wav", WORDS, TONES, samples=buzz(2, glide))
    names = read(**options).names
    recording(folder / "b" / "silent.wav", WORDS, TONES, samples=np.zeros(32_000))
    recording(folder / "c" / "empty.wav", WORDS, TONES, samples=np.zeros(0))
    table = read(**options)
    heard, *unheard = np.split(features(table), 3)
    assert table.names == read(folder / "b", **options).names == names
    assert np.isnan(unheard).all()
    assert np.isfinite(heard).mean() > 0.5 and not np.isinf(heard).any()


@EVERY
@pytest.mark.parametrize("normalise", ["speaker", "none"])
def test_a_speakers_features_owe_nothing_to_other_speakers(options, normalise, folder, read):
    def speak(name, base):
        for take in range(5):
            samples = buzz(2, lambda time, take=take: base + 10 * take * time) / (1 + take)
            recording(folder / name / f"{take}.wav", WORDS, TONES, samples=samples)

    speak("a", 110)
    alone = features(read(**options, normalise=normalise, speakers="one"))
    speak("b", 210)
    together = features(read(**options, normalise=normalise, speakers="folder"))
    assert np.array_equal(np.split(together, 2)[0], alone, equal_nan=True)


@pytest.mark.parametrize("method", offered(False), ids=lambda method: method.id)
def test_an_entry_names_a_normalisation_that_exists(method):
    assert method.hook.words.normalise in NORMALISATIONS


@pytest.fixture
def peak_set(monkeypatch):
    """A set that takes the samples themselves, as an encoder would. Lists what it has heard."""
    heard = []

    def of_words(items, options):
        heard.extend(sound.recording.name for sound in items.sounds)
        placed = zip(items.of_item, items.spans[:, ITEM], strict=True)
        yield "peak", np.array([items.sounds[at].samples(*span)[0].max() for at, span in placed])

    def of_recording(sound, options):
        return {"peak": sound.samples(0, sound.recording.seconds)[0].max()}

    hook = FeatureSet(WordFeatures(of_words, "peaks"), RecordingFeatures(of_recording, "peaks"))
    monkeypatch.setitem(FEATURE_SETS._methods, "peak", Method("peak", "Peak level", "", hook))
    return heard


def test_an_entry_hears_the_samples_once_whatever_the_labels(peak_set, folder, read):
    samples = np.sin(np.arange(32_000) / 20) * np.repeat(
        [0.1, 0.2, 0.3, 0.4], [9600, 6400, 9600, 6400]
    )
    recording(folder / "a.wav", WORDS, TONES, samples=samples)
    assert read(features="peak")["peak"].numbers == pytest.approx([0.1, 0.2, 0.3], abs=0.001)
    assert read(features="peak", labels="")["peak"].numbers == pytest.approx([0.4], abs=0.001)
    assert "Features: peaks. They are raw." in read(features="peak").notes
    grid(folder / "a", WORDS, points("tones", (0.8, "L*")))
    assert texts(read(features="peak"), "label")[1] == "accented"
    assert peak_set == ["a.wav"]


def test_the_command_line_offers_an_entry(peak_set, capsys):
    with pytest.raises(SystemExit):
        main(["features", "--help"])
    assert "peak (Peak level)" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hook": FeatureSet()}, "is not for words. Choose from rich, paper"),
        ({"needs": Needs(("a_missing_module",))}, "needs the neural add-on"),
    ],
)
def test_an_entry_that_cannot_serve_is_refused(change, message, peak_set, folder, read):
    FEATURE_SETS._methods["peak"] = replace(FEATURE_SETS["peak"], **change)
    recording(folder / "a.wav", WORDS, TONES)
    with pytest.raises(UserError, match=message):
        read(features="peak")
