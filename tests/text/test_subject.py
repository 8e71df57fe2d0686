"""Passages that are known by what they are about, and `auto`'s choice between that and formulas."""

from dataclasses import replace

import numpy as np
import pytest

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.labels import source_labels
from rarefind.data.ranges import NO_RANGES, between, cut, in_ranges
from rarefind.review import ranking
from rarefind.review.spans.items import SpanItems
from rarefind.text.auto.model import Detector
from rarefind.text.blend import BlendedRanker
from rarefind.text.chunks import labels_inside
from rarefind.text.subject.model import LONGEST_PASSAGE, SubjectModel
from tests.text import corpora, topics

NEWS = topics.corpus()
FIRES = source_labels(NEWS, "fire")
EVERYWHERE = between(NEWS.token_bounds)


def from_five(method, corpus, ends=True):
    gold, everywhere = source_labels(corpus, "fire"), between(corpus.token_bounds)
    known = replace(labels_inside(gold, everywhere[:5]), checked=NO_RANGES)
    known = known if ends else replace(known, stops=np.full(5, -1))
    return method.fit(corpus, known, everywhere)


def likeliest(model, corpus, count, first_document=0):
    found = model.score(corpus, between(corpus.token_bounds)[first_document:])
    starts = np.sort(found.starts[np.argsort(-found.scores)[:count]])
    return set(zip(starts.tolist(), model.ends(corpus, starts).tolist(), strict=True))


def spans(labels):
    return list(zip(labels.starts.tolist(), labels.stops.tolist(), strict=True))


@pytest.fixture(scope="module")
def blend():
    return from_five(BlendedRanker, NEWS)


def test_auto_finds_whole_passages_from_five_that_share_no_opening(blend):
    assert likeliest(blend, NEWS, 15, first_document=5) == set(spans(FIRES)[5:])
    assert "what they are about" in blend.notes[0]


def test_a_blend_keeps_the_notes_of_its_detector(blend):
    both = replace(blend, detector=from_five(Detector, NEWS), subject_share=0.5)
    assert any("scores are rough" in note for note in both.notes)


@pytest.mark.parametrize(
    ("layout", "ends"),
    [
        *((layout, True) for layout in topics.LAYOUTS),
        *((layout, False) for layout in ("a paragraph each", "wrapped lines", "Arabic")),
    ],
)
def test_passages_are_found_with_their_bounds_however_the_text_is_laid_out(layout, ends):
    corpus = topics.corpus(layout=layout)
    found = likeliest(from_five(SubjectModel, corpus, ends), corpus, 15, first_document=5)
    assert len(found & set(spans(source_labels(corpus, "fire")))) >= 12


def test_a_model_from_checked_text_chooses_the_passages_of_other_text():
    model = codec.unpack(codec.pack(BlendedRanker.fit(NEWS, FIRES)), BlendedRanker)
    model.check()
    other = topics.corpus(seed=1)
    found = model.propose(other)
    assert spans(found[found.chosen]) == spans(source_labels(other, "fire"))


def test_a_score_does_not_depend_on_the_ranges_that_are_asked_for(blend):
    whole, pieces = blend.score(NEWS, EVERYWHERE), cut(EVERYWHERE[3:9], 70)[::2]
    expected, found = whole[in_ranges(pieces, whole.starts)], blend.score(NEWS, pieces)
    assert found.starts.tolist() == expected.starts.tolist()
    np.testing.assert_allclose(found.scores, expected.scores, rtol=1e-5)


def test_the_reasons_are_the_words_of_the_subject(blend):
    reasons = blend.explain(NEWS, int(FIRES.starts[-1]))
    assert {NEWS.words(at, at + 1).lower() for at in reasons.tokens[:3]} <= set(topics.FIRES)
    assert (reasons.weights[:3] > 0).all()


@pytest.mark.parametrize("text", ["", "?", "flames " * 5000, "\n" * 9 + "smoke"], ids=len)
def test_any_text_is_covered_by_passages_of_bounded_length(blend, text):
    corpus = Corpus.of([Document("empty", ""), Document("odd", text)])
    starts = blend.subject.score(corpus, between(corpus.token_bounds)).starts
    stops = blend.ends(corpus, starts)
    assert ((starts < stops) & (stops <= starts + LONGEST_PASSAGE)).all()
    assert stops.max(initial=0) == len(corpus.tokens)


def test_a_formula_is_left_to_the_detector():
    """The words of its spans are as common outside them, so only their order tells."""
    texts = [
        replace(each, text=each.text.replace("funeral", "ba ko s") + "on died ko\n" * 9)
        for each in corpora.documents(20, noise=0)
    ]
    corpus = Corpus.of(texts)
    assert BlendedRanker.fit(corpus, source_labels(corpus, "notice")).subject is None


def test_a_stored_detector_is_a_blend_with_no_subject():
    corpus = Corpus.of(corpora.documents())
    detector = Detector.fit(corpus, source_labels(corpus, "notice"))
    model = codec.unpack(codec.pack(detector), BlendedRanker)
    model.check()
    for name, values in vars(detector.propose(corpus)).items():
        assert getattr(model.propose(corpus), name).tolist() == values.tolist()


def test_a_few_words_describe_a_subject():
    described = BlendedRanker.described(NEWS, "Flames and smoke; the blaze left ruins")
    assert likeliest(described, NEWS, 20) == set(spans(FIRES))


def test_after_a_description_hits_in_mid_sentence_teach_their_passages():
    hits = replace(labels_inside(FIRES, EVERYWHERE[:5]), checked=NO_RANGES, stops=np.full(5, -1))
    hits = replace(hits, starts=hits.starts + 4)
    described = BlendedRanker.described(NEWS, "flames")
    found, _ = ranking.rank(SpanItems(NEWS), BlendedRanker, hits, NO_RANGES[:, 0], described)
    assert set(found.starts[np.argsort(-found.scores)[:15]]) == set(FIRES.starts[5:])


@pytest.mark.parametrize("description", ["quixotic", "1861?"])
def test_a_description_that_matches_nothing_is_refused(description):
    with pytest.raises(UserError, match="None of the words"):
        BlendedRanker.described(NEWS, description)


def test_damage_is_noticed(blend):
    subject = blend.subject
    for damaged in (
        BlendedRanker(None),
        BlendedRanker(None, subject, 0.5),
        BlendedRanker(None, replace(subject, weights=subject.weights[1:]), 1),
        BlendedRanker(
            None, replace(subject, boundaries=replace(subject.boundaries, rarity=NO_RANGES)), 1
        ),
    ):
        with pytest.raises(ValueError, match=r"damaged|add up"):
            damaged.check()


def test_a_passage_with_no_end_teaches_nothing_from_beyond_the_training_text():
    """Every fire begins in the training text, and shows itself only after that has stopped."""
    openings = np.column_stack([EVERYWHERE[:, 0], FIRES.starts + 15])
    model = SubjectModel.fit(NEWS, labels_inside(FIRES, openings))
    reasons = model.explain(NEWS, int(FIRES.starts[0]))
    assert {NEWS.words(at, at + 1).lower() for at in reasons.tokens}.isdisjoint(topics.FIRES)


def test_a_review_keeps_the_subject_when_its_first_finds_share_an_opening():
    formula = ("Alarm was given. " + " ".join(topics.FIRES)).capitalize() + ".\n"
    texts = list(topics.documents())
    texts += [
        Document(f"a{n}", each.text + formula) for n, each in enumerate(topics.documents(12, 1))
    ]
    corpus = Corpus.of(texts)
    everywhere, size = between(corpus.token_bounds), len(Corpus.of([Document("", formula)]).tokens)
    first = BlendedRanker(None, from_five(SubjectModel, corpus), 1.0, weighed_on=5)
    stops = np.r_[FIRES.stops[:5], everywhere[20:, 1]]
    starts = np.r_[FIRES.starts[:5], everywhere[20:, 1] - size]
    found = replace(FIRES, starts=starts, stops=stops, origins=0 * starts, checked=NO_RANGES)
    later = first.refit(corpus, found, everywhere)
    assert later.weighed_on == len(starts)
    assert later.detector is None
