"""Learning a subject: a linear SVM over the terms that are commoner in the examples than usual."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit, log_expit

# Not on demand: the detector learns in another thread, and two first imports of it can collide.
from sklearn.svm import LinearSVC

from rarefind.core.errors import UserError
from rarefind.core.progress import checkpoint
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import (
    covered_by,
    cut,
    in_ranges,
    lengths,
    merge_ranges,
    overlaps_ranges,
    total_length,
)
from rarefind.text.subject import boundaries
from rarefind.text.subject.boundaries import Layout
from rarefind.text.subject.model import LONGEST_PASSAGE, SubjectModel
from rarefind.text.subject.terms import Bags, Vocabulary, terms_in

# Limits that keep a fit quick, in tokens.
_SAMPLE, _PIECE = 1_700_000, 2000  # of text, which shows how common each term is
_EXAMPLES = 250_000  # of examples, and again of rejected passages
_PRESUMED_ROWS, _CHECKED_ROWS = 2000, 10_000  # passages of the sample that serve as negatives

_REJECTED_WEIGHT = 0.5  # near misses, which share much with the examples
_PRESUMED_WEIGHT = 0.1
_SUSPECT_SHARE = 0.02  # of unchecked passages: those most like the examples may well be more
_FEWEST_PASSAGES = 3  # in which a term must occur
_USUAL_WORTH = 10  # a term's rate in the examples is drawn to its usual one by so many passages
_FOLDS, _FOLDS_OF_FEW, _FEW = 3, 5, 15
_LEAST_SLOPE = 2  # log odds for each unit of margin, so that no calibration reverses the order
_LINE_SPREAD = 7  # how far the slope and the bias are expected to lie from a first guess
_THRESHOLD = 0.45  # F1 peaks at half its best value, and a subject that is used has a high one


class Fitted(NamedTuple):
    subject: SubjectModel
    held_out: Proposals  # of the examples, rejections and sample, by weights that had not seen them
    examples: np.ndarray  # the starts of those that it learned from
    sample: np.ndarray  # ranges
    text: int  # tokens from which they were drawn


@dataclass(frozen=True, eq=False)
class _Rows:
    """Passages to learn from."""

    counts: sparse.csr_array
    is_example: np.ndarray
    weights: np.ndarray
    presumed: np.ndarray  # unchecked, and standing in for a negative

    def __getitem__(self, rows: np.ndarray) -> "_Rows":
        return _Rows(
            self.counts[rows], self.is_example[rows], self.weights[rows], self.presumed[rows]
        )


def fit_and_score(corpus: Corpus, labels: Labels, background: np.ndarray, seed: int) -> Fitted:
    if not len(labels.starts):
        raise UserError(f"There is no example of “{labels.name}” to learn from. Mark a few.")
    random = np.random.default_rng(seed)
    # Unchecked text is needed only where most of the examples lie in it, as after a review.
    mostly_checked = labels.is_checked(labels.starts).mean() >= 0.5
    readable = merge_ranges(np.vstack([labels.checked, background]))
    text = labels.checked if mostly_checked else readable
    sample = sample_of(text, random)
    ended = boundaries.ended_spans(corpus, labels)
    edges = boundaries.learn(corpus, labels.starts, ended, sample)

    layout = Layout(edges, corpus, np.concatenate([labels.starts, labels.rejected, sample[:, 0]]))
    spans = _cut_short(layout.passages(labels.starts), readable)
    spans[labels.stops > labels.starts] = ended
    examples = some_of(np.minimum(spans, spans[:, :1] + LONGEST_PASSAGE), _EXAMPLES, random)
    rejected = _cut_short(layout.passages(np.unique(labels.rejected)), readable)
    rejected = some_of(rejected, _EXAMPLES, random)
    starts = layout.starts()
    others = layout.passages(starts[in_ranges(sample, starts)])
    others = others[~np.isin(others[:, 0], np.concatenate([labels.starts, labels.rejected]))]
    passages = np.vstack([examples, rejected, others])
    kinds = np.repeat(np.arange(3), [len(examples), len(rejected), len(others)])
    is_example, is_rejected, is_other = (kinds == kind for kind in range(3))

    # A passage that shares words with an example, or runs into text unread, is no negative.
    clear = ~overlaps_ranges(passages, spans)
    usable = is_other & clear & covered_by(passages, text)
    presumed = usable & ~labels.is_checked(passages[:, 0])
    chances = layout.chances(passages[:, 0])
    weights = is_example + _REJECTED_WEIGHT * chances * (is_rejected & clear)
    weights[_at_most(usable & ~presumed, _CHECKED_ROWS, random)] = 1
    weights[_at_most(presumed, _PRESUMED_ROWS, random)] = _PRESUMED_WEIGHT

    terms = terms_in(corpus, examples)
    bags = Bags(corpus, passages, Vocabulary(terms))
    holding = np.bincount(bags.whole.indices, minlength=len(terms))
    usual = np.where(holding >= _FEWEST_PASSAGES, holding / len(passages), 1)
    used = np.flatnonzero(weights)
    rows = _Rows(bags.whole, is_example, weights, presumed)[used]

    folds = _folds(passages[:, 0], examples[:, 0])
    term_weights = _term_weights(rows, usual)
    margins = bags.margins(term_weights)
    for fold in np.unique(folds) if folds.any() else ():
        checkpoint()
        without = _term_weights(rows[folds[used] != fold], usual)
        margins[folds == fold] = bags.margins(without)[folds == fold]

    # Each passage of the sample stands for those that were not drawn.
    drawn = max(total_length(sample), 1) / max(total_length(text), 1) * len(spans) / len(examples)
    slope, bias = _calibration(margins, is_example, np.where(usable, 1 / drawn, weights))
    if presumed.any():
        # That gives the chance of being a known find. As in Elkan and Noto, the known finds'
        # own chances tell what share of all finds they are.
        bias -= float(np.log(expit(slope * margins[is_example] + bias).mean()))
    kept = term_weights != 0
    subject = SubjectModel(edges, terms[kept], slope * term_weights[kept], bias, _THRESHOLD)
    held_out = Proposals.of(passages[:, 0], scores=chances * expit(slope * margins + bias))
    held_out = held_out[np.argsort(held_out.starts)]
    return Fitted(subject, held_out, examples[:, 0], sample, total_length(text))


def sample_of(text: np.ndarray, random: np.random.Generator) -> np.ndarray:
    return some_of(cut(text, _PIECE), _SAMPLE, random)


def some_of(ranges: np.ndarray, tokens: int, random: np.random.Generator) -> np.ndarray:
    """A random choice of the ranges, in their order, with about so many tokens at most."""
    order = random.permutation(len(ranges))
    return ranges[np.sort(order[: np.searchsorted(lengths(ranges)[order].cumsum(), tokens) + 1])]


def _cut_short(passages: np.ndarray, readable: np.ndarray) -> np.ndarray:
    """Each stops where the readable text does, since a study's test text may follow."""
    edges = np.append(np.setdiff1d(readable[:, 1], readable[:, 0]), np.iinfo(np.int64).max)
    return np.minimum(passages, edges[np.searchsorted(edges, passages[:, 0], "right"), None])


def _at_most(mask: np.ndarray, most: int, random: np.random.Generator) -> np.ndarray:
    return random.permutation(np.flatnonzero(mask))[:most]


def _folds(starts: np.ndarray, examples: np.ndarray) -> np.ndarray:
    """Stretches of text with equal shares of the examples, since neighbours are often alike."""
    count = min(len(examples), _FOLDS_OF_FEW if len(examples) < _FEW else _FOLDS)
    edges = [part[0] for part in np.array_split(examples, count)[1:]]
    return np.searchsorted(edges, starts, "right")


def _term_weights(rows: _Rows, usual: np.ndarray) -> np.ndarray:
    """`usual` is the share of all passages that hold each term.

    Terms are scaled by how telling they are, as in Wang and Manning's NBSVM, and by their rarity.
    Few examples cannot vouch for a rare term, so both are capped by their number.
    """
    examples = rows.counts[rows.is_example]
    count = examples.shape[0]
    holding = np.bincount(examples.indices, minlength=len(usual))
    rate = (holding + _USUAL_WORTH * usual) / (count + _USUAL_WORTH)
    cap = np.log(count + 1)
    scale = np.sqrt(np.log(rate / usual).clip(0, cap)) * np.minimum(-np.log(usual), 1.5 * cap)
    if not scale.any():
        return scale.astype(np.float32)
    scale /= np.sqrt(((examples.data * scale[examples.indices]) ** 2).sum() / count)
    typical = examples.sum(0) / count * scale**2

    if rows.presumed.any():
        likeness = rows.counts @ typical
        suspect = likeness > np.quantile(likeness[rows.presumed], 1 - _SUSPECT_SHARE)
        rows = rows[~(rows.presumed & suspect)]
    if rows.is_example.all():
        return typical.astype(np.float32)
    telling = np.flatnonzero(scale)
    scaled = rows.counts[:, telling]
    scaled.data *= scale[telling][scaled.indices]
    svm = LinearSVC(dual=True, tol=0.01, random_state=0).fit(scaled, rows.is_example, rows.weights)
    scale[telling] *= svm.coef_[0]
    return scale.astype(np.float32)


def _calibration(
    margins: np.ndarray, is_example: np.ndarray, weights: np.ndarray
) -> tuple[float, float]:
    """Platt's slope and bias, the slope drawn towards the least, as few examples tell little."""
    counted, guess = weights > 0, np.array([_LEAST_SLOPE, 0])
    margins, is_example, weights = margins[counted], is_example[counted], weights[counted]

    def loss_and_gradient(line: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds, steps = line[0] * margins + line[1], (line - guess) / _LINE_SPREAD
        loss = steps @ steps / 2 - weights @ log_expit(np.where(is_example, log_odds, -log_odds))
        errors = weights * (expit(log_odds) - is_example)
        return loss, steps / _LINE_SPREAD + np.array([errors @ margins, errors.sum()])

    bounds = (_LEAST_SLOPE, None), (None, None)
    slope, bias = minimize(loss_and_gradient, guess, jac=True, bounds=bounds).x
    return float(slope), float(bias)
