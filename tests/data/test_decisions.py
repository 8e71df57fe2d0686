from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.data.anchors import decide, locate
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Document, Span
from rarefind.data.labels import labels_for
from rarefind.data.log import Log

TEXT = " ".join(f"w{number:03}" for number in range(300))
GIVEN = Corpus.of([Document("a", TEXT[:99], (Span(10, 19, "x"), Span(50, 54, "x")), ((0, 39),))])
ON_STARTS = [Action.ACCEPT, Action.REJECT, Action.MOVE, Action.DEFER, Action.WITHDRAW]
moves = st.tuples(
    st.sampled_from([*ON_STARTS, Action.CHECK, Action.UNCHECK, Action.NOTE]),
    st.integers(0, 15),
    st.integers(1, 5),
)


@given(st.lists(moves, min_size=1, max_size=25))
def test_labels_match_a_replay_word_by_word(made):
    source = {2: 4, 10: 11}
    last, read = {}, set()
    for action, first, length in made:
        if action in ON_STARTS:
            last[first] = action, first + length
        elif action is Action.CHECK:
            read |= set(range(first, first + length))
        elif action is Action.UNCHECK:
            read -= set(range(first, first + length))
    last = {first: ruling for first, ruling in last.items() if ruling[0] is not Action.WITHDRAW}

    def ruled(*actions):
        return {first: stop for first, (action, stop) in last.items() if action in actions}

    labels = labels_for(GIVEN, "x", [decide(GIVEN, a, "x", at, at + n) for a, at, n in made])
    kept = {first: stop for first, stop in source.items() if first not in last}
    accepted = sorted((kept | ruled(Action.ACCEPT)).items())
    found = list(zip(labels.starts, labels.extents, strict=True))
    if all(stop <= following for (_, stop), (following, _) in pairwise(accepted)):
        assert found == accepted
    assert all(stop <= following for (_, stop), (following, _) in pairwise(found))
    assert all(any(a < stop and first < b for a, b in found) for first, stop in accepted)
    assert set(labels.rejected) == set(ruled(Action.REJECT, Action.MOVE))
    checked = (read | set(range(8))) - set(ruled(Action.DEFER))
    assert set(np.flatnonzero(labels.is_checked(np.arange(20)))) == checked


def test_a_new_span_type_is_not_checked_by_the_source():
    labels = labels_for(GIVEN, "y", [decide(GIVEN, Action.ACCEPT, "y", 1)])
    assert (labels.starts.tolist(), labels.stops.tolist(), len(labels.checked)) == ([1], [-1], 0)


def found_in(text, first=100, stop=103, name="a", original=TEXT):
    decision = decide(Corpus.of([Document("a", original)]), Action.ACCEPT, "x", first, stop)
    edited = Corpus.of([Document("other", "some other words"), Document(name, text)])
    labels = labels_for(edited, "x", [decision])
    return [edited.words(*span) for span in zip(labels.starts, labels.stops, strict=True)]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "A new preface 😀.\r\n" + TEXT,
        TEXT[200:],
        TEXT.replace("w099", "a correction"),
        TEXT.replace("w103", "a correction"),
        "w100 w101 w102 " + TEXT,
    ],
    ids=["same", "added", "cut", "edit before", "edit after", "quoted elsewhere"],
)
def test_a_decision_follows_its_words(text):
    assert found_in(text) == ["w100 w101 w102"]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("w101", "other words"),
        TEXT.replace(TEXT[400:600], "") + " w100 w101 w102",
        "x " + TEXT + " " + TEXT,
        "",
    ],
    ids=["reworded", "only a lookalike is left", "twice", "emptied"],
)
def test_a_decision_is_never_shifted_to_a_doubtful_place(text):
    assert found_in(text) == []


@pytest.mark.parametrize("stop", [103, 290])
def test_new_spacing_and_line_ends_lose_nothing(stop):
    (words,) = found_in(TEXT.replace("1 ", "1\r\n").replace("7 ", "7  "), 100, stop)
    assert words.split() == TEXT.split()[100:stop]


def test_a_renamed_document_keeps_its_decisions():
    assert found_in(TEXT, name="renamed") == ["w100 w101 w102"]


def test_a_passage_inserted_deep_in_a_long_stretch_undoes_it():
    assert len(found_in("x " + TEXT, 10, 290)) == 1
    assert len(found_in(TEXT.replace("w200", "v200"), 10, 290)) == 1
    assert found_in(TEXT.replace("w200", "a passage that nobody has ever read"), 10, 290) == []


def test_repeated_passages_keep_their_own_decisions_after_an_edit():
    text = f"{TEXT} {TEXT[:500]}"
    corpus = Corpus.of([Document("a", text)])
    decisions = [decide(corpus, Action.ACCEPT, "x", first) for first in (350, 200)]
    offsets, moved = locate(Corpus.of([Document("a", "new " + text)]), decisions)
    assert offsets[:, 0].tolist() == [1754, 1004]
    assert moved.all()


@given(st.lists(st.sampled_from(["decide", "undo", "redo"]), max_size=30))
def test_every_position_of_the_log_can_be_had_again(moves):
    log, done, undone, states = Log(), [], [], {0: []}
    for number, move in enumerate(moves):
        if move == "decide":
            log.record([Decision(Action.ACCEPT, "x", "a", number)])
            done, undone = [*done, number], []
        elif getattr(log, move)():
            giver, taker = (done, undone) if move == "undo" else (undone, done)
            taker.append(giver.pop())
        states[log.position] = list(done)
        assert (log.can_undo, log.can_redo) == (bool(done), bool(undone))
    for position, starts in states.items():
        assert [decision.start for decision in log.in_force(position)] == starts
