"""The whole detector, on synthetic text with planted notices."""

import random
from dataclasses import replace

import numpy as np
import pytest

from rarefind.core import codec, threads
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span
from rarefind.data.labels import source_labels
from rarefind.data.ranges import NO_RANGES, between, subtract_ranges
from rarefind.text.auto import learning, tagging
from rarefind.text.auto.model import Detector
from rarefind.text.auto.tagging import explain
from rarefind.text.chunks import labels_inside
from tests.text.corpora import FILLER, documents

CONTEXT = 1000  # no text further than this from a start changes its score or its end


def trained_on(texts):
    corpus = Corpus.of(texts)
    return Detector.fit(corpus, source_labels(corpus, "notice"))


def f1(detector, corpus):
    found, gold = detector.propose(corpus), source_labels(corpus, "notice").starts
    chosen = found.starts[found.scores >= detector.threshold]
    return 2 * np.isin(chosen, gold).sum() / (len(chosen) + len(gold))


def same(one, other):
    assert one.starts.tolist() == other.starts.tolist()
    assert one.stops.tolist() == other.stops.tolist()
    assert one.scores == pytest.approx(other.scores, abs=1e-4)


@pytest.fixture(scope="module")
def detector():
    """Half of what opens "died on" is no notice; only a word further on tells them apart."""
    return trained_on(documents(80, noise=1))


@pytest.fixture(scope="module")
def unseen():
    return Corpus.of(documents(40, seed=1, noise=1))


def test_it_finds_starts_by_evidence_well_after_them_and_their_ends(detector, unseen):
    assert f1(detector, unseen) > 0.93
    found, gold = detector.propose(unseen), source_labels(unseen, "notice")
    spans = set(zip(found.starts, found.stops, strict=True))
    assert np.mean([span in spans for span in zip(gold.starts, gold.stops, strict=True)]) > 0.9


def test_scores_are_the_chance_of_a_label(unseen):
    def with_gaps(texts):
        draws = np.random.default_rng(0)
        return [replace(d, spans=tuple(s for s in d.spans if draws.random() < 0.7)) for d in texts]

    found = trained_on(with_gaps(documents(150, noise=0))).propose(unseen)
    notices = np.isin(found.starts, source_labels(unseen, "notice").starts)
    assert found.scores[notices].mean() == pytest.approx(0.7, abs=0.08)


def test_the_evidence_names_the_words_that_matter(detector, unseen):
    for start in source_labels(unseen, "notice").starts[:5]:
        evidence = explain(detector, unseen, start)
        strongest = evidence.tokens[evidence.weights > 0][:4]
        assert "funeral" in [unseen.words(token, token + 1) for token in strongest]
        assert (unseen.document_of(evidence.tokens) == unseen.document_of(start)).all()


def test_neither_batches_nor_ranges_change_a_proposal(detector, monkeypatch):
    book = Corpus.of([Document("book", "".join(d.text for d in documents(15, seed=2, noise=1)))])
    everything = detector.propose(book)
    inside = (everything.starts >= 2000) & (everything.starts < 2500)
    assert inside.sum() > 2
    same(detector.propose(book, np.array([[2000, 2500]])), everything[inside])

    piece = Corpus.of([Document("piece", book.words(2000 - CONTEXT, 2500 + CONTEXT))])
    alone = detector.propose(piece, np.array([[CONTEXT, CONTEXT + 500]]))
    assert alone.scores == pytest.approx(everything.scores[inside], abs=1e-4)

    monkeypatch.setattr(tagging, "_BATCH_TOKENS", 333)
    same(detector.propose(book), everything)
    monkeypatch.setattr(threads, "usable_cores", lambda: 4)
    same(threads.on_cores(4, detector.propose, book), everything)


def test_a_document_is_tagged_the_same_alone_as_among_others(detector, unseen):
    alone = detector.propose(Corpus.of([unseen.document(3)]))
    first = unseen.token_bounds[3]
    among = detector.propose(unseen)
    moved = np.where(alone.stops < 0, -1, alone.stops + first)
    same(
        replace(alone, starts=alone.starts + first, stops=moved),
        among[unseen.document_of(among.starts) == 3],
    )


def test_training_reads_nothing_of_the_other_documents():
    def model_beside(others):
        corpus = Corpus.of([*documents(8), *others])
        labels = labels_inside(source_labels(corpus, "notice"), between(corpus.token_bounds)[:8])
        return codec.encode(Detector.fit(corpus, labels))

    one, other = model_beside(documents(3, 5, prefix="x")), model_beside([])
    assert one[0] == other[0]
    assert all(map(np.array_equal, one[1], other[1]))


def test_unchecked_text_is_not_taken_for_negatives():
    unchecked = [replace(d, spans=(), checked=()) for d in documents(60, 3, noise=0, prefix="u")]
    detector = trained_on([*documents(10, noise=0), *unchecked])
    assert f1(detector, Corpus.of(documents(20, seed=1, noise=0))) > 0.95


def test_starts_without_ends_give_proposals_without_ends(unseen):
    detector = trained_on(
        replace(d, spans=tuple(replace(s, end_known=False) for s in d.spans))
        for d in documents(30, noise=1)
    )
    assert not detector.finds_ends
    assert set(detector.propose(unseen).stops) == {-1}
    assert f1(detector, unseen) > 0.8


def test_short_spans_side_by_side_in_an_unspaced_script():
    def texts(seed):
        draws = np.random.default_rng(seed)
        for number in range(30):
            text, spans = "", []
            for word in draws.choice(["北京", "上海", "的", "在", "了", "我们", "很好"], 25):
                if word in ("北京", "上海"):
                    spans.append(Span(len(text), len(text) + 2, "notice"))
                text += word
            yield Document(str(number), text, tuple(spans), ((0, len(text)),))

    detector, corpus = trained_on(texts(0)), Corpus.of(texts(1))
    assert f1(detector, corpus) > 0.97
    found = detector.propose(corpus)
    assert set((found.stops - found.starts)[found.scores > 0.5]) == {2}


@pytest.mark.parametrize("text", ["died", "died on\nbar", "x " * 700 + "\ndied"])
def test_one_example_in_a_tiny_text_still_gives_a_sound_model(text):
    first = text.index("died")
    detector = trained_on(
        [Document("d", text, (Span(first, first + 4, "notice"),), ((0, len(text)),))]
    )
    detector.check()
    assert "rough" in detector.notes[0]
    for empty in ([], [Document("empty", "")]):
        assert len(detector.propose(Corpus.of(empty)).starts) == 0


def test_very_many_examples_are_sampled(monkeypatch, unseen):
    monkeypatch.setattr(learning, "MOST_STARTS", 100)
    detector = trained_on(documents(80, noise=1))
    assert "random share" in detector.notes[0]
    assert f1(detector, unseen) > 0.85


def test_it_says_what_is_missing(unseen):
    with pytest.raises(UserError, match="no example of “other”"):
        Detector.fit(unseen, source_labels(unseen, "other"))
    only_starts = replace(source_labels(unseen, "notice"), checked=NO_RANGES)
    with pytest.raises(UserError, match="No text has been checked"):
        Detector.fit(unseen, only_starts)
    Detector.fit(unseen, only_starts, background=between(unseen.token_bounds)).check()


def test_a_stored_detector_proposes_the_same(detector, unseen):
    restored = codec.unpack(codec.pack(detector), Detector)
    restored.check()
    same(restored.propose(unseen), detector.propose(unseen))


def test_a_damaged_detector_is_refused(detector):
    weights, stacker = detector.weights, detector.stacker
    for damage in (
        {"weights": replace(weights, topic=weights.topic[:, :100])},
        {"weights": replace(weights, end=weights.end.astype(np.int32))},
        {"stacker": replace(stacker, output=stacker.output * np.float32("nan"))},
        {"stacker": replace(stacker, hidden=stacker.hidden[1:])},
        {"joint": replace(detector.joint, weights=detector.joint.weights[:2])},
        {"end_reranker": replace(detector.end_reranker, context=np.zeros((1, 9), np.float32))},
        {"classes": replace(detector.classes, classes=detector.classes.classes[:, 1:])},
        {"separation": 10**9},
        {"longest": 10**9},
        {"spacing": -1},
        {"threshold": 2.0},
    ):
        with pytest.raises(ValueError, match="detector"):
            replace(detector, **damage).check()


def test_one_example_screens_out_about_as_much_text_as_a_few():
    corpus = Corpus.of(documents(150))
    gold, everywhere = source_labels(corpus, "notice"), between(corpus.token_bounds)

    def candidates(count):
        known = labels_inside(gold, np.array([[0, gold.stops[count - 1]]]))
        detector = Detector.fit(corpus, replace(known, checked=NO_RANGES), background=everywhere)
        return len(detector.score(corpus, everywhere))

    assert 0 < candidates(1) < 3 * candidates(5)


def test_no_span_runs_over_a_chosen_start(detector):
    """Notices are run together, and the model is made to want the longest span that it can get."""
    text = " ".join(d.text[s.start : s.end] for d in documents(25, 7) for s in d.spans)
    corpus = Corpus.of([Document("run together", text)])
    greedy = replace(detector, end_weights=np.eye(7, dtype=np.float32)[6], end_reranker=None)
    greedy = replace(greedy, threshold=0.05)
    found = greedy.propose(corpus)
    found = found[found.chosen]
    assert (np.diff(found.starts) < detector.longest).sum() > 3
    assert (found.stops[:-1] <= found.starts[1:]).all()
    assert greedy.ends(corpus, found.starts[:1]) == found.stops[:1]


def test_one_notice_gets_one_start(detector):
    notice = "died on ban kol died on mir sus ten funeral " + "bata kos " * 8
    corpus = Corpus.of([Document("d", notice.replace("kol ", "kol\n"))])
    eager = replace(detector, threshold=0.05)

    def chosen(model):
        found = model.propose(corpus)
        return set(found.starts[found.chosen].tolist())

    assert chosen(replace(eager, separation=0)) == {0, 4}
    assert len(chosen(eager)) == 1


def test_a_guessed_end_teaches_nothing(unseen):
    gold = source_labels(unseen, "notice")
    guessed = np.arange(len(gold.starts)) >= 5
    labels = replace(gold, stops=np.where(guessed, -1, gold.stops), checked=NO_RANGES)

    def model(guesses):
        with_guesses = replace(labels, guesses=guesses)
        return codec.encode(Detector.fit(unseen, with_guesses, between(unseen.token_bounds)))

    one, other = model(NO_RANGES), model(np.column_stack([gold.starts, gold.starts + 30])[guessed])
    assert one[0] == other[0]
    assert all(map(np.array_equal, one[1], other[1]))


def books(openers, count, seed, labelled=True):
    """Each chain is an opener and some names, and nothing in the layout gives it away."""
    rng, names = random.Random(seed), [f"name{letter}" for letter in "abcdefgh"]
    for number in range(count):
        text, spans = "", []
        for _ in range(15):
            text += " ".join(rng.choices(FILLER, k=rng.randint(15, 40))) + " "
            chain = " ".join([rng.choice(openers), *rng.choices(names, k=rng.randint(3, 6))])
            spans.append(Span(len(text), len(text) + len(chain), "notice"))
            text += chain + " "
        read = (tuple(spans), ((0, len(text)),)) if labelled else ((), ())
        yield Document(f"{seed}-{number}", text, *read)


def test_a_few_examples_carry_over_to_other_wordings_through_unchecked_text():
    others = ["heard", "recalls", "wrote"]
    corpus = Corpus.of([*books(["told"], 1, 0), *books(["told", *others], 12, 1, labelled=False)])
    labels, unchecked = source_labels(corpus, "notice"), between(corpus.token_bounds)[1:]
    detector = Detector.fit(corpus, labels, unchecked)
    new = Corpus.of(books(others, 6, 2))
    gold, alone = source_labels(new, "notice").starts, Detector.fit(corpus, labels)

    def right_among_the_best(model):
        found = model.score(new, between(new.token_bounds))
        return np.isin(found.starts[np.argsort(-found.scores)[: len(gold)]], gold).mean()

    assert right_among_the_best(detector) > 0.8 > right_among_the_best(alone)
    assert f1(detector, new) > f1(alone, new)
    assert "surest finds" in detector.notes[-1]


def test_short_documents_that_are_held_out_do_not_shape_the_word_classes():
    texts = list(documents(4))
    posts = [Document(f"post {n}", "a word that only posts use") for n in range(200)]
    corpus = Corpus.of([*texts, *posts])
    labels = source_labels(corpus, "notice")
    classes = Detector.fit(corpus, labels).classes
    assert classes.words.tolist() == trained_on(texts).classes.words.tolist()


def test_finds_that_were_checked_alone_are_not_taken_for_text_read_through(unseen):
    gold = source_labels(unseen, "notice")
    alone = replace(gold, checked=np.column_stack([gold.starts, gold.stops]))
    known = labels_inside(alone, between(unseen.token_bounds)[:10])
    unchecked = subtract_ranges(between(unseen.token_bounds), known.checked)
    detector = Detector.fit(unseen, known, unchecked)
    assert not any("surest finds" in note for note in detector.notes)
    found = detector.score(unseen, between(unseen.token_bounds)[10:])
    best = found.starts[np.argsort(-found.scores)[:60]]
    assert all(unseen.words(start, start + 2) == "died on" for start in best)
