"""Using a subject: cutting text into passages, scoring them, and saying why."""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from rarefind.core.progress import checkpoint
from rarefind.core.threads import thread_pool
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES, between, in_ranges, intersect_ranges, lengths
from rarefind.text.ranker import Explanation
from rarefind.text.subject.boundaries import Layout
from rarefind.text.subject.model import SubjectModel
from rarefind.text.subject.terms import Bags, Vocabulary

_BATCH_TOKENS = 300_000


def score(subject: SubjectModel, corpus: Corpus, ranges: np.ndarray) -> Proposals:
    ranges = intersect_ranges(between(corpus.token_bounds), ranges)
    if not len(ranges):
        return Proposals.join([])
    layout = Layout(subject.boundaries, corpus, ranges[:, 0])
    starts = layout.starts()
    passages = layout.passages(starts[in_ranges(ranges, starts)])
    on_topic = expit(margins(subject, corpus, passages) + subject.bias)
    scores = (layout.chances(passages[:, 0]) * on_topic).astype(np.float32)
    return Proposals.of(passages[:, 0], -1, scores, scores >= subject.threshold)


def margins(subject: SubjectModel, corpus: Corpus, passages: np.ndarray) -> np.ndarray:
    vocabulary = Vocabulary(subject.terms)

    def of_batch(batch: np.ndarray) -> np.ndarray:
        return Bags(corpus, batch, vocabulary).margins(subject.weights)

    checkpoint()
    edges = np.flatnonzero(np.diff(np.cumsum(lengths(passages)) // _BATCH_TOKENS)) + 1
    with thread_pool() as pool:
        return np.concatenate(list(pool.map(of_batch, np.split(passages, edges))))


def passages_at(subject: SubjectModel, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
    return (
        Layout(subject.boundaries, corpus, starts).passages(starts)
        if len(starts)
        else NO_RANGES.copy()
    )


def as_passages(subject: SubjectModel, corpus: Corpus, labels: Labels) -> Labels:
    """Each find that is a single word moved to the start of its passage, unless that is refused."""
    bare = labels.extents < 0
    if not bare.any():
        return labels
    edges = Layout(subject.boundaries, corpus, labels.starts[bare]).starts()
    openings = edges[np.searchsorted(edges, labels.starts, "right") - 1]
    moved = np.where(bare & ~np.isin(openings, labels.rejected), openings, labels.starts)
    starts, kept = np.unique(moved, return_index=True)
    return replace(labels, starts=starts, stops=labels.stops[kept], origins=labels.origins[kept])


def explain(subject: SubjectModel, corpus: Corpus, start: int) -> Explanation:
    """What each word of the passage adds to its log odds, told where the word first stands."""
    passage, vocabulary = passages_at(subject, corpus, np.array([start])), Vocabulary(subject.terms)
    columns = vocabulary.columns(corpus, passage)
    by_term = Bags(corpus, passage, vocabulary).whole.toarray()[0] * subject.weights
    uses = np.bincount(columns[columns >= 0], minlength=len(by_term))
    by_token = np.append(by_term / uses.clip(min=1), 0)[columns].sum(1)
    ids = corpus.tokens.ids[slice(*passage[0])]
    _, firsts, word_of = np.unique(ids, return_index=True, return_inverse=True)
    return Explanation.strongest(start + firsts, np.bincount(word_of, by_token))
