"""How many starts a review has missed: a random sample of the unread text, stratified by score."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import cut, lengths, starts_in
from rarefind.review import audit_posterior, passages
from rarefind.review.learner import unread_text
from rarefind.text.ranker import Ranker

PASSAGE_WORDS = 60
_WORDS_A_MINUTE = 200
_STRATA = 7
_NEARBY = 300  # tokens. Starts cluster, and one in odd words most often stands among the others.
_NEARBY_ODDS = 10


@dataclass(frozen=True, eq=False)
class Audit:
    """A drawn sample. Its passages are shuffled, so that any first part of it is a sample too."""

    passages: np.ndarray  # (n, 2) token ranges
    strata: np.ndarray  # of each passage; 0 has the highest scores
    stratum_sizes: np.ndarray  # how many passages the unread text has in each
    known: np.ndarray  # the starts that had been found when it was drawn
    unread_words: int

    def unread(self, labels: Labels) -> np.ndarray:
        """The indices of the passages that are still to be read."""
        return np.flatnonzero(~passages.are_read(labels.checked, *self.passages.T))


@dataclass(frozen=True)
class Remaining:
    read: int  # passages
    found: int  # missed starts in them
    estimate: int  # of those that are still not found
    low: int
    high: int

    @property
    def headline(self) -> str:
        return f"About {self.estimate:,} remain, between {self.low:,} and {self.high:,}"

    @property
    def sentence(self) -> str:
        if not self.read:
            return "Read some of the audit's passages to get an estimate."
        read = "one passage" if self.read == 1 else f"{self.read:,} passages"
        return (
            f"{self.headline} (95% interval). The {read} read held {self.found:,} "
            "that had been missed. Where the sample found none, the estimate follows the trend "
            "from the likelier text."
        )


def audit_cost(items: int) -> tuple[int, int]:
    """Words to read, and minutes."""
    return items * PASSAGE_WORDS, ceil(items * PASSAGE_WORDS / _WORDS_A_MINUTE)


def plan_audit(
    corpus: Corpus, labels: Labels, detector: Ranker, items: int = 300, seed: int = 0
) -> Audit:
    """Run it on the executor. Every unread word has a chance, however low it scores."""
    return draw_audit(ranked_passages(corpus, labels, detector), labels.starts, items, seed)


def ranked_passages(corpus: Corpus, labels: Labels, detector: Ranker) -> np.ndarray:
    """All the unread text in passages, those likeliest to hold a missed start first."""
    unread = cut(unread_text(corpus, labels), PASSAGE_WORDS)
    if not len(unread):
        raise UserError("All of the text has been checked, so there is nothing to audit.")
    settled = np.union1d(labels.starts, labels.rejected)
    beside_a_find = starts_in(unread + np.array([-_NEARBY, _NEARBY]), labels.starts) > 0
    expected = detector.score_passages(corpus, unread, settled)
    # It is the odds that grow, so that a neighbour never passes a start of which the model is sure.
    raised = _NEARBY_ODDS * expected / (1 + (_NEARBY_ODDS - 1) * expected.clip(max=1))
    return unread[np.argsort(-np.where(beside_a_find, raised, expected), kind="stable")]


def draw_audit(ranked: np.ndarray, known: np.ndarray, items: int, seed: int) -> Audit:
    random = np.random.default_rng(seed)
    sizes, shares = _design(len(ranked), items)
    firsts = np.cumsum(sizes) - sizes
    drawn = np.concatenate(
        [
            first + random.choice(size, share, replace=False)
            for first, size, share in zip(firsts, sizes, shares, strict=True)
        ]
    )
    order = random.permutation(len(drawn))
    strata = np.repeat(np.arange(len(sizes)), shares)[order]
    return Audit(ranked[drawn[order]], strata, sizes, known, int(lengths(ranked).sum()))


def estimate(audit: Audit, labels: Labels) -> Remaining:
    """From the passages read so far. Whatever has been found since the draw no longer remains,
    and a find that has been taken back without a ruling remains again."""
    new = np.setdiff1d(labels.starts, audit.known)
    dropped = np.setdiff1d(audit.known, np.concatenate([labels.starts, labels.rejected]))
    reopened = np.count_nonzero(~labels.is_checked(dropped))
    read = np.delete(np.arange(len(audit.passages)), audit.unread(labels))
    finds, strata = starts_in(audit.passages[read], new), audit.strata[read]
    count = len(audit.stratum_sizes)
    counts = np.bincount(strata, minlength=count), np.bincount(strata, finds, count)
    unseen = audit_posterior.unseen(audit.stratum_sizes, *counts, len(audit.known))
    remain = np.maximum(unseen + finds.sum() - len(new), 0) + reopened
    low, middle, high = np.quantile(remain, [0.025, 0.5, 0.975]).round().astype(int).tolist()
    return Remaining(len(read), int(finds.sum()), middle, low, high)


def _design(available: int, items: int) -> tuple[np.ndarray, np.ndarray]:
    """Strata that grow by a constant factor, and how many passages to draw from each.

    Draws go by the root of a stratum's size, which is the best split (Neyman's) if every stratum
    holds as many missed starts as the next.
    """
    if available <= items:
        return np.array([available]), np.array([available])
    strata = min(_STRATA, items)
    spare = np.geomspace(available, min(items / 2, available / 20), strata)[::-1]
    undrawn = np.diff((spare * (available - items) / available).round().astype(int), prepend=0)
    roots = np.sqrt(undrawn + items / strata).cumsum()
    shares = 1 + np.diff((roots / roots[-1] * (items - strata)).round().astype(int), prepend=0)
    return shares + undrawn, shares
