"""Annotating word by word. The recordings are synthetic."""

import random
import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action
from rarefind.data.log import Log
from rarefind.data.ranges import members
from rarefind.data.source import Source, SpeechOptions
from rarefind.experiments.speech import load_recordings, with_corrections
from rarefind.experiments.speech.exporting import export_textgrids
from rarefind.experiments.speech.predicted import RowPredictions
from rarefind.review import history
from rarefind.review.annotations import Annotations
from rarefind.review.history import Fate
from rarefind.review.queues import QueueKind
from rarefind.review.rows import words
from rarefind.review.rows.transcriber import labels_of_words
from rarefind.review.rows.transcribing import TranscriptionItems, TranscriptionReview
from rarefind.review.rows.words import WordItems, WordReview
from rarefind.speech.inventory import IVIE, TOBI, Inventory, Symbol, SymbolKind, proposed_inventory
from rarefind.speech.word_labels import Tone, WordLabels
from tests.speech.making import (
    BREAKS,
    TONES,
    WORDS,
    as_praat_reads,
    buzz,
    intervals,
    long_recording,
    points,
    recording,
    texts,
)

SYMBOLS = {each.label: each for each in (*IVIE.symbols, *TOBI.symbols)}


@pytest.fixture
def source(tmp_path):
    return Source.at(tmp_path / "corpus")


@pytest.fixture
def annotate(source, inline, tmp_path):
    def review(*tiers, inventory=TOBI):
        recording(tmp_path / "corpus" / "a.wav", *tiers, samples=buzz(tiers[0].span[1]))
        items = TranscriptionItems(source, (), inline)
        return TranscriptionReview(Annotations(items, Log()), inventory)

    return review


@pytest.fixture
def exported(source, inline, tmp_path):
    def tiers(review):
        export_textgrids(source, (), review.annotations.decisions, tmp_path / "out", inline)
        return dict(as_praat_reads(tmp_path / "out" / "a.TextGrid"))

    return tiers


@pytest.fixture
def under(source, inline):
    """The same log in the review of a task's words."""

    def review(task, log, target=None):
        aimed = replace(source, speech=SpeechOptions(task))
        table = with_corrections(load_recordings(aimed, inline), aimed, log.in_force(), inline)
        items = WordItems(table, aimed, log.in_force(), inline, target)
        items.take_as_given(log.in_force() if target else ())
        return WordReview(Annotations(items, log), task)

    return review


def press(review, *labels):
    for label in labels:
        review.give(SYMBOLS[label]) if label else review.give_no_accent()


LABEL = st.text("HL*+!-%^>?()ab1", min_size=1, max_size=5)
TONE = st.builds(Tone, LABEL, st.integers(0, 4_000_000).map(lambda ms: ms / 1000))
MAYBE = st.none() | st.just("") | LABEL


@given(st.builds(WordLabels, st.none() | st.lists(TONE, max_size=3).map(tuple), MAYBE, MAYBE))
def test_a_decision_spells_all_of_a_words_labels(labels):
    assert WordLabels.parse(labels.text) == labels


@pytest.mark.parametrize("seed", range(3))
def test_after_any_keys_praat_reads_what_is_shown(annotate, exported, monkeypatch, seed):
    monkeypatch.setattr(words, "_STRETCH_SECONDS", 3)
    half = range(12)
    review = annotate(*long_recording(half, half, half, count=24).tiers)
    chance = random.Random(seed)
    for _ in range(70):
        review.go_to(row := chance.randrange(24))
        start, end, labels = review.word(row)
        tones = [each.time for each in labels.accents or ()] + [end] * bool(labels.edge) or [0]
        to = min(max(chance.uniform(start - 0.3, end + 0.3), 0), 9.6)
        action, *arguments = chance.choice(
            [
                *[(review.give, chance.choice(TOBI.symbols))] * 3,
                (review.give, SYMBOLS["L*"], to),
                (review.accept,),
                (review.move_tone, chance.choice(tones), to),
                (review.delete_tone, chance.choice(tones)),
                (review.move_boundary, chance.choice((start, end)), to),
                (review.undo,),
            ]
        )
        action(*arguments)

    shown, tiers = [review.word(row) for row in range(24)], exported(review)
    decisions = review.annotations.decisions
    assert [each.labels for each in shown] == labels_of_words(*review.items.asked, decisions)
    assert [w[:2] for w in tiers["words (corrected)"] if w[2]] == [each[:2] for each in shown]
    tones = [(time, label) for each in shown for label, time in each.labels.accents or ()]
    tones += [(end, labels.edge) for _, end, labels in shown if labels.edge]
    assert [(round(t, 6), x) for t, x in tiers["tones (corrected)"]] == sorted(tones)
    assert tiers["breaks (corrected)"] == [(w.end, w.labels.index) for w in shown if w.labels.index]
    for _, _, labels in shown:
        assert {"%": "4", "-": "3"}.get((labels.edge or " ")[-1], "") == (labels.index or "").strip(
            "012"
        )


def test_the_latest_decision_on_a_word_stands_under_any_task(annotate, under):
    review = annotate(WORDS, TONES, BREAKS)
    log = review.annotations.log
    types = under("accent-type", log)
    types.take_up(0)
    types.relabel("L*")
    review.refresh()
    assert review.word(0).labels.brief == "L* L- 3"

    press(review, "", "1")
    types.refresh()
    assert types.correction(0) == "unaccented"
    assert history.fates(types.annotations)[0] == Fate.REVISED_LATER
    types.take_up(0)
    types.relabel("H*")
    review.refresh()
    assert review.word(0).labels.brief == "H* 1"


def test_a_word_with_a_moved_boundary_can_be_corrected_in_a_later_study(annotate, under):
    review = annotate(WORDS, TONES, BREAKS)
    review.move_boundary(0.6, 0.7)
    types = under("accent-type", review.annotations.log)
    table = types.items.data
    assert (table["end"].values.tolist(), texts(table, "label")) == ([0.7, 1.6], ["H*", "L+H*"])
    types.take_up(0)
    types.relabel("L+H*")
    review.refresh()
    assert (review.word(0).end, review.word(0).labels.brief) == (0.7, "L+H* L- 3")


def test_a_moved_word_keeps_its_one_row_and_is_measured_as_if_filed_so(
    annotate, under, read, tmp_path
):
    review = annotate(WORDS, TONES, BREAKS)
    review.move_boundary(1.0, 0.9)
    table = under("accent", review.annotations.log).items.data
    moved = replace(WORDS, starts=(0, 0.2, 0.6, 0.9, 1.6), ends=(0.2, 0.6, 0.9, 1.6, 2.0))
    recording(tmp_path / "filed" / "a.wav", moved, TONES)
    filed = read(tmp_path / "filed")
    for name in ("word", "start", "end", "label"):
        assert texts(table, name) == texts(filed, name)
    durations = [name for name in filed.names if "duration" in name]
    assert durations
    for name in durations:
        assert texts(table, name)[1:] == texts(filed, name)[1:]


@pytest.mark.parametrize("studied_first", [False, True])
def test_predictions_follow_a_moved_boundary(
    annotate, under, source, inline, tmp_path, studied_first
):
    review = annotate(WORDS, TONES, BREAKS)
    log = review.annotations.log
    before = under("intonational-boundary", log).items.data
    review.move_boundary(1.0, 0.9)
    table = before if studied_first else under("intonational-boundary", log).items.data
    predicted = RowPredictions(table, dict(enumerate(texts(table, "label"))))
    export_textgrids(source, [predicted], log.in_force(), tmp_path / "out", inline)
    tiers = dict(as_praat_reads(tmp_path / "out" / "a.TextGrid"))
    assert tiers["breaks (predicted)"] == [(0.6, "1?"), (0.9, "1?"), (1.6, "4")]


def test_a_new_tone_that_is_too_rare_to_study_is_named(annotate, under):
    review = annotate(WORDS, TONES, BREAKS)
    review.go_to(1)
    press(review, "L*")
    assert "L* (1)" in under("accent-type", review.annotations.log).items.data.notes[-1]
    assert "young" in history.summary(review.undo())


def test_the_unlabelled_words_can_be_listed_alone(annotate):
    review = annotate(*long_recording(range(12), range(12), count=120).tiers)
    assert QueueKind.UNLABELLED in review.queue_kinds
    review.show(QueueKind.UNLABELLED)
    first = review.in_hand
    assert first == 10 and len(review.queue) == review.tally()["to go"]
    press(review, "L*", "1")
    assert (review.word(first).labels.brief, review.in_hand) == ("L* 1", first + 1)


def test_annotated_words_are_known_when_a_class_is_sought(annotate, under):
    review = annotate(WORDS)
    press(review, "L*", "1", "", "1")
    seeking = under("accent-type", review.annotations.log, "L*")
    labels = seeking.queue.state.labels
    assert (labels.starts.tolist(), members(labels.checked).tolist()) == ([0], [0, 1])


def test_a_tier_of_intervals_in_another_scheme_stays_one(annotate, exported):
    accents = intervals("phono", (0.3, ""), (0.8, "L*H"), (1.1, ""), (1.5, "H*L"), (2.0, ""))
    review = annotate(WORDS, accents, inventory=IVIE)
    assert [s.label for s in proposed_inventory(review.items.as_read).symbols] == ["L*H", "H*L"]
    review.go_to(0)
    press(review, "H*")
    review.give_no_edge()
    review.go_to(2)
    press(review, "")
    tiers = exported(review)
    assert [each for each in tiers["tones (corrected)"] if each[-1]] == [(0.3, 0.8, "H*")]
    assert not tiers["breaks (corrected)"]


def test_words_between_scattered_ones_stay_unknown_in_an_export(annotate, exported, read, tmp_path):
    first = range(12)
    review = annotate(*long_recording(first, first, count=120).tiers)
    for row in range(20, 120, 4):
        review.go_to(row)
        press(review, "H*", "1")
    shown = [review.word(row).labels.accent for row in range(120)]
    assert shown[1] == "" and shown[21] is None
    exported(review)
    shutil.copy(tmp_path / "corpus" / "a.wav", tmp_path / "out")
    classes = {None: "", "": "unaccented", "H*": "accented"}
    assert texts(read(tmp_path / "out"), "label") == [classes[each] for each in shown]


def test_a_new_accent_leaves_what_is_no_accent(annotate):
    review = annotate(WORDS, points("tones", (0.4, "H*"), (0.45, "HiF0"), (1.6, "L-L%")))
    review.go_to(0)
    press(review, "%H", "L*")
    assert review.word(0).labels.accents == (("%H", 0.205), ("L*", 0.4), ("HiF0", 0.45))


def test_a_deferred_word_is_unknown_again(annotate):
    review = annotate(WORDS)
    press(review, "H*")
    review.defer()
    assert review.word(0).labels == WordLabels()
    assert review.annotations.verdict(review.name, 0).action is Action.DEFER


@pytest.mark.parametrize(
    ("symbol", "said"),
    [
        (Symbol("H*", SymbolKind.ACCENT), "listed twice"),
        (Symbol("X*", SymbolKind.ACCENT, "Q"), "given twice"),
        (Symbol("a b", SymbolKind.ACCENT), "no space"),
        (Symbol("L*H%", SymbolKind.ACCENT), "read as an edge tone"),
        (Symbol("M*", SymbolKind.EDGE), "inside a word"),
        (Symbol("M%", SymbolKind.EDGE, index="9"), "not listed"),
    ],
)
def test_an_inventory_that_would_be_misread_is_refused(symbol, said):
    TOBI.check(), IVIE.check()
    with pytest.raises(UserError, match=said):
        Inventory((*TOBI.symbols, symbol)).check()


def test_misspelt_words_are_listed_to_be_corrected(annotate, exported):
    tones = points("tones", (0.4, "L+H8"), (0.7, "HiF0"), (0.8, "H*?"), (1.2, "X*?"), (1.6, "LL%"))
    review = annotate(WORDS, tones)
    review.show(QueueKind.MISSPELT)
    assert review.queue.listed.starts.tolist() == [0, 2]
    press(review, "L+H*", "1", "L-L%")
    corrected = [label for _, label in exported(review)["tones (corrected)"]]
    assert corrected == ["L+H*", "HiF0", "H*?", "X*?", "L-L%"]


def test_messages_keep_a_tones_case_and_call_a_deferred_word_so(annotate, exported):
    review = annotate(WORDS)
    press(review, "H*")
    assert history.summary(review.undo()).startswith("H* at")
    review.defer()
    assert review.annotations.decisions[-1].words == "Deferred"
    assert (0.2, 0.6, "deferred") in exported(review)["transcription (verdicts)"]


def test_a_word_with_only_a_break_is_still_to_be_labelled(annotate):
    review = annotate(*long_recording(range(30), range(30), range(60), count=60).tiers)
    review.show(QueueKind.UNLABELLED)
    assert review.in_hand == 28 and review.tally()["to go"] == 32  # from the last accent on
    review.accept()
    assert review.tally()["to go"] == 31


def test_predicted_tones_are_to_go_until_they_are_taken(source, inline, tmp_path):
    recording(tmp_path / "corpus" / "a.wav", WORDS, replace(TONES, name="tones (predicted)"))
    source = replace(source, speech=SpeechOptions(task="accent", tones="tones (predicted)"))
    review = TranscriptionReview(Annotations(TranscriptionItems(source, (), inline), Log()), TOBI)
    assert review.tally()["to go"] == 3
    review.accept()
    assert review.tally()["to go"] == 2 and review.word(0).labels.accent == "H*"


def test_only_predictions_that_were_taken_are_exported_as_corrected(source, inline, tmp_path):
    tones, breaks = (replace(tier, name=f"{tier.name} (predicted)") for tier in (TONES, BREAKS))
    recording(tmp_path / "corpus" / "a.wav", WORDS, tones, breaks)
    source = replace(source, speech=SpeechOptions("accent", tones=tones.name, breaks=breaks.name))
    review = TranscriptionReview(Annotations(TranscriptionItems(source, (), inline), Log()), TOBI)
    review.accept()
    out = tmp_path / "out"
    export_textgrids(source, [], review.annotations.decisions, out, inline, with_sound=True)
    tiers = dict(as_praat_reads(out / "a.TextGrid"))
    assert [label for _, label in tiers["tones (corrected)"]] == ["H*", "L-"]
    assert [time for time, _ in tiers["breaks (corrected)"]] == [0.6]
    assert [each for each in tiers["done (verdicts)"] if each[2]] == [(0.2, 0.6, "all")]
    for task in ("accent", "intonational-boundary"):
        reopened = load_recordings(Source((str(out),), speech=SpeechOptions(task)), inline)
        assert [bool(label) for label in texts(reopened, "label")] == [True, False, False]


def test_the_notes_do_not_call_words_unknown_or_misspelt_once_they_are_labelled(
    annotate, source, inline
):
    words, tones, _ = long_recording(range(30), range(30), count=60).tiers
    review = annotate(words, replace(tones, labels=("H8", *tones.labels[1:])))

    def notes():
        table = load_recordings(source, inline)
        return " ".join(with_corrections(table, source, review.annotations.decisions, inline).notes)

    assert "32 words lie where" in notes() and "H8" in notes()
    review.go_to(0)
    review.give(SYMBOLS["H*"])
    review.show(QueueKind.UNLABELLED)
    for _ in range(5):
        review.accept()
    assert "27 words lie where" in notes() and "32 words" not in notes()
    assert "H8" not in notes() and "isspelt" not in notes()
