"""Working out how far a target is a formula or a subject, from examples that were held out."""

import numpy as np

from rarefind.core.threads import side_by_side
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import in_ranges, merge_ranges, subtract_ranges, total_length
from rarefind.data.verdicts import positions
from rarefind.text.auto.model import Detector
from rarefind.text.blend import BlendedRanker
from rarefind.text.subject import training
from rarefind.text.subject.boundaries import are_passages

# In order of preference: one part is quicker than two, and the detector is the quicker part.
_SHARES = 0.0, 1.0, 0.5, 0.25, 0.75
_UNDECIDED = 0.5  # as with one example, which leaves none to hold out
_COMPARED_TEXT = 400_000  # tokens
# How far the favourite may trail the best share, in mean log rank, and how far any other may.
_FAVOUR, _NEGLIGIBLE = 0.3, 0.05
_FEW_REJECTIONS, _FINDS_PER_REJECTION = 5, 4
_FEW_EXAMPLES, _HIGH = 20, 0.1  # the share of all passages that counts as high among them


def fit_and_score(
    corpus: Corpus, labels: Labels, background: np.ndarray, seed: int, last_share: float = 0
) -> tuple[BlendedRanker, Proposals]:
    """Also the detector's held-out scores."""
    given = corpus, labels, background, seed
    detected, fitted = side_by_side(
        lambda: Detector.fit_and_score(*given),
        lambda: training.fit_and_score(*given) if are_passages(corpus, labels) else None,
    )
    detector, by_detector = detected
    decisions = len(labels.starts) + len(labels.rejected)
    if fitted is None:
        return BlendedRanker(detector, weighed_on=decisions), by_detector
    share = _UNDECIDED
    if len(fitted.examples) > 1:
        log_ranks = _log_ranks(corpus, labels, detector, by_detector, fitted, seed)
        # Some passages on any subject share an opening. A review that followed the detector to
        # those would find no others, so a subject that was chosen is not lightly dropped.
        no_formula = last_share == 1 or _shows_no_formula(labels, fitted, log_ranks)
        share = _best_share(log_ranks, 1.0 if no_formula else _favourite(labels))
    parts = detector if share < 1 else None, fitted.subject if share > 0 else None
    return BlendedRanker(*parts, share, decisions), by_detector


def _log_ranks(
    corpus: Corpus,
    labels: Labels,
    detector: Detector,
    by_detector: Proposals,
    fitted: training.Fitted,
    seed: int,
) -> np.ndarray:
    """For each share and each example, the log of how many other places would be offered first.

    Among few examples, most of the other places may be finds too. That harms no share more than
    another, as it would if scores were judged as probabilities.
    """
    compared = training.some_of(fitted.sample, _COMPARED_TEXT, np.random.default_rng(seed))
    decided = np.union1d(labels.starts, labels.rejected)
    # The detector has held-out scores for what people have judged, and is shown the rest.
    unread = detector.score(corpus, subtract_ranges(compared, merge_ranges(labels.checked)))
    judged = labels.is_checked(by_detector.starts) | np.isin(by_detector.starts, decided)
    formula = Proposals.join([by_detector[judged], unread[~np.isin(unread.starts, decided)]])

    ranks = []
    for share in _SHARES:
        found = formula.blended(fitted.held_out, share)
        own = np.append(found.scores, 0)[positions(found.starts, fitted.examples)]
        weights = in_ranges(compared, found.starts) * fitted.text / max(total_length(compared), 1)
        weights[np.isin(found.starts, labels.rejected)] = 1
        weights[np.isin(found.starts, labels.starts)] = 0
        order = np.argsort(-found.scores)
        ahead = np.r_[0, weights[order].cumsum()][
            np.searchsorted(-found.scores[order], -own, "right")
        ]
        ranks.append(ahead)
    # The finds that are not yet known come among the examples, in an order that means nothing.
    # There are about twice as many as stand ahead of the middle example.
    unknown = 2 * np.median(ranks)
    return np.log(np.array(ranks) + 1 + unknown + len(labels.starts) / 10)


def _shows_no_formula(labels: Labels, fitted: training.Fitted, log_ranks: np.ndarray) -> bool:
    """A few whole passages prove little, but a formula would put them high among all passages."""
    by_detector, by_subject = log_ranks.mean(1)[[_SHARES.index(0), _SHARES.index(1)]]
    passages = len(fitted.held_out) * fitted.text / max(total_length(fitted.sample), 1)
    few_and_whole = len(labels.starts) < _FEW_EXAMPLES and (labels.stops > labels.starts).all()
    return bool(few_and_whole and by_detector > max(by_subject, np.log(_HIGH * (passages + 1))))


def _favourite(labels: Labels) -> float:
    """A subject must earn its place beside a formula, unless the review is going badly."""
    allowed = max(_FEW_REJECTIONS, len(labels.starts) / _FINDS_PER_REJECTION)
    return 0.0 if len(labels.rejected) <= allowed else _UNDECIDED


def _best_share(log_ranks: np.ndarray, favourite: float) -> float:
    """The favourite, or else the first, that is within a standard error of the best."""
    losses = log_ranks - log_ranks[log_ranks.mean(1).argmin()]
    errors = losses.std(1) / np.sqrt(losses.shape[1])
    trailing = losses.mean(1) - errors
    if trailing[_SHARES.index(favourite)] <= _FAVOUR:
        return favourite
    return _SHARES[np.argmax(trailing <= _NEGLIGIBLE)]
