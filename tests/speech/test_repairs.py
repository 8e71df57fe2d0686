"""Repairs to pitch, and the doubts that lead to them, on synthetic voices."""

from dataclasses import replace

import numpy as np
import pytest

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action
from rarefind.data.log import Log
from rarefind.data.repairs import Repair, RepairKind, decide_repair
from rarefind.data.row_verdicts import decide_row
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.corrections import corrections_in, unplaced
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.speech.dataset import open_dataset
from rarefind.experiments.speech.doubts import doubtful_pitch
from rarefind.experiments.speech.row_sounds import find_row_sounds
from rarefind.experiments.study import gather
from rarefind.project.project import Project
from rarefind.review import history
from rarefind.review.annotations import Annotations
from rarefind.review.rows.transcribing import TranscriptionItems, TranscriptionReview
from rarefind.review.rows.words import WordItems, WordReview
from rarefind.speech import contours, extraction
from rarefind.speech.inventory import TOBI
from tests.speech.making import TONES, WORDS, buzz, recording, texts
from tests.speech.test_tracking import NOISE, TIME, spoken

YOUNG = 0.6, 1.0  # the second word


class Corpus:
    def __init__(self, folder, executor):
        self.folder, self.executor, self.log = folder, executor, Log()
        for name, hertz in (("ann", 210), ("bob", 130)):
            samples = buzz(2, lambda time, hertz=hertz: hertz + time)
            recording(folder / name / "a.wav", WORDS, TONES, samples=samples)
        options = SpeechOptions("accent", speakers="folder", features="paper")
        self.source = Source((str(folder),), speech=options)

    @property
    def dataset(self):
        return open_dataset(self.source, self.executor).repaired(self.log.in_force())

    @property
    def study_data(self):
        return gather(Recipe(self.source), self.executor, self.log.in_force())

    @property
    def means(self):
        return self.study_data.data["f0_mean"].numbers

    def repair(self, kind, span=YOUNG, index=0):
        made = decide_repair(self.dataset.recordings.recordings[index], Repair(kind, *span))
        self.log.record([made])


@pytest.fixture
def corpus(folder, inline):
    return Corpus(folder, inline)


@pytest.mark.parametrize(
    ("kind", "factor"),
    [(RepairKind.HALVE, 0.5), (RepairKind.DOUBLE, 2), (RepairKind.UNVOICE, np.nan)],
)
def test_features_and_the_drawn_track_follow_a_repair_and_its_undoing(kind, factor, corpus):
    before = corpus.means
    corpus.repair(kind)
    assert corpus.means[1] == pytest.approx(before[1] * factor, nan_ok=True)
    assert np.array_equal(corpus.means[[0, 3, 4, 5]], before[[0, 3, 4, 5]])
    drawn = corpus.dataset.excerpt(0, 0.5, 1.2, None)
    inside = (drawn.times > 0.595) & (drawn.times < 1.005)
    assert drawn.pitch == pytest.approx(np.where(inside, factor, 1) * 211, rel=0.01, nan_ok=True)
    corpus.log.undo()
    assert np.array_equal(corpus.means, before)


def test_the_model_that_proposes_tones_hears_a_repair(corpus, inline):
    items = TranscriptionItems(corpus.source, (), inline)
    review = TranscriptionReview(Annotations(items, corpus.log), TOBI)

    def chances():
        review.refresh()
        return review.training_task()().accents.values

    before = chances()
    corpus.repair(RepairKind.DOUBLE)
    assert not np.allclose(chances(), before)
    corpus.log.undo()
    assert np.allclose(chances(), before)


def test_the_typical_contours_take_a_repair_just_as_it_was_made(corpus, inline):
    corpus.repair(RepairKind.DOUBLE, (0.75, 0.85))  # so short that a filter would drop it
    table, decisions = corpus.study_data.data, corpus.log.in_force()
    *_, found = find_row_sounds(table, corpus.source, inline, decisions)
    assert np.nanmax(found.pitch_curves[1]) == pytest.approx(12, abs=0.1)


def test_a_repair_measures_no_sound_and_no_other_speaker_again(corpus, monkeypatch):
    assert len(corpus.means) == 6
    items, measured = extraction.SpeakerItems, []
    monkeypatch.setattr(contours, "read_around", None)
    monkeypatch.setattr(extraction, "SpeakerItems", lambda *a: measured.extend(a[0]) or items(*a))
    corpus.repair(RepairKind.HALVE, (0.61, 0.99), index=1)
    assert len(corpus.means) == 6
    assert [sound.recording.name for sound in measured] == ["bob/a.wav"]


def test_an_excluded_token_has_no_class_in_any_task_and_the_study_says_so(corpus, inline):
    table = corpus.study_data.data
    corpus.log.record([decide_row(table, "label", 2, Action.RELABEL, value="unaccented")])
    corpus.repair(RepairKind.EXCLUDE, (0.2, 0.6))
    corpus.repair(RepairKind.CONFIRM)
    assert texts(corpus.study_data.data, "label")[:4] == ["", *["unaccented"] * 2, "accented"]
    corrections = corrections_in(Recipe(corpus.source), corpus.study_data, inline)
    assert corrections.notes == (
        "This uses corrected labels (1 correction) and repaired pitch (1 repair).",
    )
    corpus.source = replace(corpus.source, speech=corpus.source.speech.aimed_at("accent-type"))
    assert texts(corpus.study_data.data, "label") == ["", "", "H*", "L+H*"]


def test_a_repair_follows_a_renamed_sound_and_is_listed_once_the_sound_is_edited(corpus, inline):
    corpus.repair(RepairKind.HALVE)
    (corpus.folder / "ann").rename(corpus.folder / "amy")
    assert corpus.means[1] == pytest.approx(105.4, abs=0.5)
    assert unplaced(corpus.source, corpus.study_data, corpus.log.in_force(), inline) == ()
    recording(corpus.folder / "amy" / "a.wav", samples=buzz(2.1, lambda time: 211 + 0 * time))
    assert corpus.means[1] == pytest.approx(211, abs=0.5)
    made = corpus.log.in_force()
    assert unplaced(corpus.source, corpus.study_data, made, inline) == made


def test_history_takes_back_one_of_two_repairs_to_a_stretch(corpus, inline):
    items = WordItems(corpus.study_data.data, corpus.source, (), inline)
    review = WordReview(Annotations(items, corpus.log), items.name)
    corpus.repair(RepairKind.HALVE)
    corpus.repair(RepairKind.HALVE)
    review.refresh()
    assert corpus.means[1] == pytest.approx(211 / 4, abs=0.5)
    review.revise(0, Action.WITHDRAW)
    assert corpus.means[1] == pytest.approx(211 / 2, abs=0.5)
    fates = [history.Fate(fate).words for fate in history.fates(review.annotations)]
    assert fates == ["Revised later", "In force", "In force"]
    assert history.summary(corpus.log.steps[0]).startswith("pitch halved")
    assert items.where(review.annotations.placed["first"][1]) == "ann/a.wav, 0.60 s"
    assert set(review.tally().values()) == {0}


def test_a_project_keeps_its_repairs(corpus, tmp_path):
    corpus.repair(RepairKind.UNVOICE)
    with Project.create(tmp_path / "a.rarefind", corpus.source) as project:
        project.log.record(corpus.log.in_force())
    with Project(tmp_path / "a.rarefind") as project:
        assert project.log.in_force() == corpus.log.in_force()


def test_a_stretch_outside_the_recording_is_refused(corpus):
    with pytest.raises(UserError, match="Select a stretch"):
        corpus.repair(RepairKind.HALVE, (2.5, 3))


def test_a_doubt_says_why_and_goes_with_its_remedy(corpus, inline):
    assert doubtful_pitch(corpus.dataset, inline) == []
    syllables = (0.1, 0.64), (0.7, 0.9), (0.96, 1.9)
    leaping = spoken(lambda time: np.where(np.abs(time - 0.8) < 0.13, 260, 131), *syllables)
    recording(corpus.folder / "bob" / "a.wav", samples=leaping)
    (doubt,) = doubtful_pitch(corpus.dataset, inline)
    assert doubt.reason.startswith("The pitch leaps from 13")
    assert (doubt.recording, doubt.start, doubt.end) == pytest.approx((1, 0.7, 0.9), abs=0.03)
    for kind in (doubt.remedy, RepairKind.CONFIRM, RepairKind.EXCLUDE):
        corpus.repair(kind, (doubt.start, doubt.end), index=1)
        assert doubtful_pitch(corpus.dataset, inline) == []
        corpus.log.undo()


def test_a_passing_hum_and_a_vowel_without_pitch_are_doubted(corpus, inline):
    rasp = np.convolve(NOISE, np.hanning(40), "same") * 400 * (np.abs(TIME - 1.05) < 0.1)
    fridge = 0.03 * np.sin(2 * np.pi * 120 * TIME) * (np.abs(TIME - 1.4) < 0.15)
    samples = spoken(lambda time: 135 + 9 * time, (0.1, 0.9)) + rasp + fridge
    recording(corpus.folder / "bob" / "a.wav", samples=samples)
    assert [doubt.reason for doubt in doubtful_pitch(corpus.dataset, inline)] == [
        "Faint and steady at 120 Hz, like mains hum.",
        "As loud as a vowel, but no pitch was found.",
    ]
