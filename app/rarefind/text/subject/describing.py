"""A subject from a few words that describe it, for a review that has no example yet."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.ranges import NO_RANGES, between, in_ranges
from rarefind.text.subject import boundaries, scoring, training
from rarefind.text.subject.model import SubjectModel
from rarefind.text.subject.terms import Bags, Vocabulary, terms_in

# A passage with none of the words gets the first log odds, and the best passage the second.
_LOWEST, _HIGHEST = -6.0, 2.0


def described(corpus: Corpus, description: str) -> SubjectModel:
    """Each term counts by its rarity, as in a search engine."""
    words, everywhere = Corpus.of([Document("", description)]), between(corpus.token_bounds)
    terms = terms_in(words, between(words.token_bounds))
    absent = UserError(f"None of the words of “{description}” is in the texts. Try others.")
    if not (len(terms) and len(corpus.tokens)):
        raise absent
    sample = training.sample_of(everywhere, np.random.default_rng(0))
    edges = boundaries.learn(corpus, NO_RANGES[:, 0], NO_RANGES, sample)
    layout = boundaries.Layout(edges, corpus, everywhere[:, 0][everywhere[:, 1] > everywhere[:, 0]])
    passages = layout.passages(layout.starts())
    drawn = passages[in_ranges(sample, passages[:, 0])]
    holding = np.bincount(
        Bags(corpus, drawn, Vocabulary(terms)).whole.indices, minlength=len(terms)
    )
    weights = np.log((len(drawn) + 2) / (holding + 1), dtype=np.float32)
    subject = SubjectModel(edges, terms, weights, _LOWEST, 0.5, description)
    best = scoring.margins(subject, corpus, passages).max()
    if best == 0:
        raise absent
    return replace(subject, weights=weights * (_HIGHEST - _LOWEST) / best)
