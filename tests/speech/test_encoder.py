"""The `neural` features, from a tiny Whisper with random weights and synthetic voices."""

import csv

import numpy as np
import pytest

from rarefind.core.addon import WHISPER_SMALL, NotInstalled
from rarefind.core.errors import Cancelled, UserError
from rarefind.core.progress import watching
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import apply_model, gather, train_model
from rarefind.project.model_file import load_model, save_model
from rarefind.speech import contours, encodings
from tests.speech.making import ENCODER_WIDTH, TONES, WORDS, buzz, install_encoder, recording

pytestmark = pytest.mark.usefixtures("encoder")


@pytest.fixture
def heard(monkeypatch):
    """The seconds of each stretch that the encoder is given."""
    from rarefind.speech import whisper

    encode, seconds = whisper.encode, []
    monkeypatch.setattr(
        whisper, "encode", lambda *a: seconds.append(len(a[2]) / 16e3) or encode(*a)
    )
    return seconds


def values(table, statistic):
    return np.column_stack(
        [table[f"encoder_{statistic}_1_{n + 1}"].numbers for n in range(ENCODER_WIDTH)]
    )


def test_the_features_are_the_librarys_own_states_pooled(encoder, folder, read):
    samples = buzz(2, lambda time: 110 + 90 * time)
    recording(folder / "a.wav", WORDS, TONES, samples=samples, subtype="FLOAT")
    extractor = pytest.importorskip("transformers").WhisperFeatureExtractor(chunk_length=2)
    mels = extractor(samples, sampling_rate=contours.RATE, return_tensors="pt").input_features
    states = encoder(mels, output_hidden_states=True).hidden_states[2][0].detach().numpy()
    close = {"abs": 0.02 * float(np.abs(states).max())}  # it may be run with 16-bit numbers

    whole = read(features="neural", labels="")
    assert values(whole, "mean")[0] == pytest.approx(states.mean(axis=0), **close)
    spread = states.reshape(-1, 2, ENCODER_WIDTH).mean(axis=1).std(axis=0)
    assert values(whole, "deviation")[0] == pytest.approx(spread, **close)
    words = read(features="neural", normalise="none")
    first, second = states[30:50].reshape(2, -1, ENCODER_WIDTH).mean(axis=1)  # 0.6 to 1 s
    assert values(words, "mean")[1] == pytest.approx((first + second) / 2, **close)
    assert values(words, "change")[1] == pytest.approx(second - first, **close)
    for normalise in ("speaker", "recording"):
        centred = values(read(features="neural", normalise=normalise), "mean")[1]
        assert centred == pytest.approx((first + second) / 2 - states.mean(axis=0), **close)
    plain = read(normalise="none")
    assert words.names[: len(plain.names) - 1] == plain.names[:-1]


def test_a_long_recording_goes_in_windows_once_even_if_cancelled(heard, folder, read, monkeypatch):
    for name, value in (("WINDOW_FRAMES", 20), ("_CONTEXT_FRAMES", 5), ("_TASK_FRAMES", 20)):
        monkeypatch.setattr(encodings, name, value)
    recording(folder / "a.wav", WORDS, TONES, samples=buzz(3.2, lambda time: 130 + 20 * time))

    def stop_half_way(progress):
        if progress.stage == "Running the speech encoder" and progress.fraction == 0.5:
            raise Cancelled

    with pytest.raises(Cancelled), watching(stop_half_way):
        read(features="neural")
    assert len(heard) == 2
    for target in ({"task": "accent"}, {"task": "accent-type"}, {"labels": ""}):
        assert np.isfinite(values(read(features="neural", **target), "mean")).all()
    assert heard == pytest.approx([1, 1.2, 1.2, 1])


@pytest.mark.filterwarnings("error")
def test_what_cannot_be_heard_has_no_values(folder, read):
    for name, samples in (("a", buzz(2)), ("b", np.zeros(32_000)), ("c", np.zeros(0))):
        recording(folder / f"{name}.wav", WORDS, TONES, samples=samples)
    for target in ({"task": "accent"}, {"labels": ""}):
        spoken, *unheard = np.split(values(read(features="neural", **target), "mean"), 3)
        assert np.isfinite(spoken).all() and np.isnan(unheard).all()


def test_a_saved_model_labels_new_recordings_with_its_own_encoder_only(folder, tmp_path, inline):
    tunes = ["rise", "fall"] * 6
    for n, tune in enumerate(tunes):
        samples = buzz(0.5, lambda t, n=n: 150 + n + (-1) ** n * 80 * t)
        recording(folder / f"{tune}{n:02}.wav", samples=samples)
    (folder / "labels.csv").write_text(
        "file,label\n" + "".join(f"{tune}{n:02},{tune}\n" for n, tune in enumerate(tunes))
    )
    options = SpeechOptions(features="neural", normalise="none")
    recipe, path = Recipe(Source((str(folder),), speech=options)), tmp_path / "a.rarefind-model"
    save_model(train_model(recipe, gather(recipe, inline), inline), path)
    recording(tmp_path / "new" / "a.wav", samples=buzz(0.5, lambda time: 157 - 75 * time))
    new, out = Source.at(tmp_path / "new"), tmp_path / "out.csv"
    apply_model(load_model(path), new, out, inline)
    (row,) = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert row["predicted"] == "fall"
    install_encoder(seed=1)
    with pytest.raises(UserError, match="trained with another speech encoder"):
        apply_model(load_model(path), new, tmp_path / "again.csv", inline)


def test_too_much_sound_and_a_damaged_or_missing_model_are_explained(folder, read, monkeypatch):
    recording(folder / "a.wav", WORDS, TONES)
    with monkeypatch.context() as patched, pytest.raises(UserError, match="hours of sound"):
        patched.setattr(encodings, "MAX_HOURS", 1 / 3600)
        read(features="neural")
    (weights := WHISPER_SMALL.folder / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(UserError, match="cannot be run"):
        read(features="neural")
    weights.unlink()
    with pytest.raises(NotInstalled):
        read(features="neural")
