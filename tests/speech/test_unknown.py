"""What nobody labelled, and what could not be measured, has no class."""

import csv
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from rarefind.core.folders import SAMPLES
from rarefind.data.recordings import Annotation
from rarefind.data.source import ReadOptions, Source, SpeechOptions
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import apply_model, gather, train_model
from rarefind.speech.items import find_items
from rarefind.speech.tiers import TierRoles
from tests.speech.making import (
    COUNT,
    EVERY,
    TONES,
    WORDS,
    as_praat_reads,
    buzz,
    copy_of_sample,
    intervals,
    long_recording,
    points,
    recording,
    texts,
)


def labels(task, *annotations, checked=(), applying=False):
    roles = [TierRoles("words", "Töne", "breaks")] * len(annotations)
    options = SpeechOptions(task=task, applying=applying)
    found = find_items(annotations, roles, options, ReadOptions(checked=checked))
    return [item.label for each in found for item in each.items]


@pytest.mark.parametrize(
    "done", [range(60), range(540, 600), range(300, 360), [*range(120), *range(480, 600)], EVERY]
)
@pytest.mark.parametrize("task", ["accent", "intonational-boundary"])
def test_only_the_labelled_stretches_have_classes(task, done):
    found, truth = labels(task, long_recording(done, done)), labels(task, long_recording())
    known = {n for n, label in enumerate(found) if label}
    assert "" not in truth
    assert all(found[n] == truth[n] for n in known)
    assert known <= set(done)
    assert len(known) >= len(done) - 8  # beyond a stretch's last mark, nothing is sure


def test_accents_edge_tones_and_breaks_are_each_judged_by_themselves():
    partly = long_recording(phrased=(), broken=range(60))
    assert Counter(labels("accent", partly)) == {"accented": 200, "unaccented": 400}
    assert Counter(labels("intonational-boundary", partly)) == {
        **{"break 4": 10, "break 0-3": 50, "": 540}
    }
    assert set(labels("accent", long_recording(accented=()))) == {""}
    # Edge tones imply the breaks wherever those are not written.
    assert labels("intonational-boundary", long_recording(broken=range(60))).count("break 4") == 100


def test_a_few_marks_do_not_vouch_for_a_long_recording():
    assert labels("accent", long_recording((0, 300), ())).count("unaccented") == 0


def test_a_short_recording_is_judged_by_the_density_of_the_others():
    short = long_recording(range(4), range(0), count=60)
    assert set(labels("accent", long_recording(), short)[COUNT + 4 :]) == {""}


def test_unlabelled_recordings_cost_their_labelled_neighbours_no_word():
    whole, bare = long_recording(range(1, 60), range(60), count=60), long_recording((), ())
    for task in ("accent", "intonational-boundary"):
        assert "" not in labels(task, bare, whole, bare)[COUNT:-COUNT]
    begun = long_recording(range(12), range(12), count=20)
    assert set(labels("accent", bare, begun, bare)[COUNT + 12 :]) == {""}


def test_a_half_done_recording_costs_the_next_no_word():
    whole, half = (
        long_recording(range(2, 60), range(60), count=60),
        long_recording(range(30), range(30)),
    )
    assert "" not in labels("accent", whole, half, whole)[-60:]


def with_last_tones(label, count):
    words, tones, breaks = long_recording().tiers
    spelt = list(tones.labels)
    for at in [at for at, each in enumerate(spelt) if each == "L-L%"][-count:]:
        spelt[at] = label
    return words, replace(tones, labels=tuple(spelt)), breaks


@pytest.mark.parametrize(("count", "kept"), [(1, 0), (4, 0), (5, 5)])
def test_a_slip_of_the_hand_is_no_class(count, kept):
    annotation = Annotation(long_recording().span, with_last_tones("LL%", count))
    assert labels("boundary-tone", annotation).count("LL%") == kept
    assert labels("intonational-boundary", annotation).count("break 4") == 100


def test_a_slip_is_listed_whatever_is_predicted(folder, read):
    tones = points("tones", (0.4, "H*"), (0.8, "H*"), (1.2, "L*"), (1.6, "L-L%"))
    for name in "abc":
        recording(folder / f"{name}.wav", WORDS, tones)
    recording(folder / "d.wav", WORDS, points("tones", (0.4, "H*"), (1.6, "LL%")))
    assert any("misspelt" in note and "d.wav at 1.60 s (“LL%”" in note for note in read().notes)


@pytest.mark.parametrize(
    ("checked", "unaccented"),
    [
        ((("", "all"),), 580),
        ((("tones", "all"),), 580),
        ((("accent", "all"),), 580),
        ((("töne", "all"), ("", "none")), 580),
        ((("tones", "none"),), 0),
        ((("breaks", "all"),), 38),
    ],
)
def test_the_user_has_the_last_word(checked, unaccented):
    found = labels("accent", long_recording(range(60), range(60)), checked=checked)
    assert (found.count("accented"), found.count("unaccented")) == (20, unaccented)


def test_labelled_stops_at_the_last_label_of_a_recording_too_short_to_judge():
    short = long_recording(range(4), (), count=7)
    assert "" not in labels("accent", short)
    assert labels("accent", short, checked=(("", "labelled"),))[3:] == ["accented", "", "", ""]


def test_unlabelled_words_can_be_predicted():
    partly = long_recording(range(60), range(60))
    assert len(labels("accent-type", partly)) == 20
    assert len(labels("accent-type", partly, applying=True)) == 20 + 542


def hiss(seconds, level):
    return np.random.default_rng(0).normal(0, level, round(seconds * 16_000))


@pytest.mark.parametrize(
    ("middle", "accent", "kind"),
    [
        (buzz(0.4), "accented", "L*"),
        (np.zeros(6400), "", ""),
        (hiss(0.4, 0.002), "", ""),
        (buzz(0.4, lambda time: 60 + 0 * time) / 1000, "", ""),  # mains hum
        (hiss(0.4, 0.1), "accented", ""),  # whispered: loud, but with no pitch
    ],
)
def test_a_word_that_was_not_measured_teaches_nothing(middle, accent, kind, folder, read):
    pause = hiss(0.2, 0.002)
    samples = np.concatenate(
        [pause, buzz(0.37), pause[:480], middle, pause[:480], buzz(0.57), pause]
    )
    tones = points("tones", (0.4, "H*"), (0.8, "L*"), (1.2, "H*"))
    recording(folder / "a.wav", WORDS, tones, samples=samples)
    assert texts(read(task="accent"), "label") == ["accented", accent, "accented"]
    for options in ({"task": "accent-type"}, {"tier": "tones"}):
        assert texts(read(**options), "label") == ["H*", kind, "H*"]


def test_a_short_word_that_is_a_mere_closure_keeps_its_label(folder, read):
    words = intervals("words", (0.6, "many"), (0.7, "to"), (1.6, "lawyers"))
    samples = np.concatenate([buzz(0.6), np.zeros(1600), buzz(1.3)])
    recording(folder / "a.wav", words, TONES, samples=samples)
    assert texts(read(), "label") == ["accented", "unaccented", "accented"]


def test_a_silent_recording_has_no_class(folder, read):
    for name, samples in (("a", buzz(1)), ("b", np.zeros(16_000)), ("c", hiss(1, 0.003))):
        recording(folder / f"{name}.wav", samples=samples)
    (folder / "labels.csv").write_text("file,label\na,calm\nb,sad\nc,sad\n")
    assert texts(read(), "label") == ["calm", "", ""]


@pytest.mark.parametrize("target", [{"task": "accent-type"}, {"task": "accent"}, {"tier": "tones"}])
def test_a_model_gives_no_class_to_silence(target, inline, tmp_path):
    source = Source((str(copy_of_sample(tmp_path / "known")),), speech=SpeechOptions(**target))
    recipe = Recipe(source, models=("logistic",))
    model = train_model(recipe, gather(recipe, inline), inline)
    voice, rate = soundfile.read(SAMPLES / "speech_new" / "voice7_synthetic1.ogg")
    samples = voice[: round(1.1 * rate)].copy()
    samples[round(0.58 * rate) :] = 0
    recording(tmp_path / "new" / "a.wav", WORDS, samples=samples, rate=rate)
    recording(tmp_path / "new" / "b.wav", WORDS, samples=np.zeros(32_000))
    for out in ("out.csv", "out"):
        apply_model(model, Source.at(tmp_path / "new"), tmp_path / out, inline)
    rows = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [bool(row["predicted"]) for row in rows] == [True, *[False] * 5]
    for name, in_the_first_word in (("a", [True]), ("b", [])):
        _, predicted = as_praat_reads(tmp_path / "out" / f"{name}.TextGrid")[-1]
        assert [0.2 < time < 0.6 for time, _ in predicted] == in_the_first_word
