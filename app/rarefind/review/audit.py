"""How many finds a review has missed: a random sample of the unchecked, stratified by score."""

import hashlib
from dataclasses import dataclass
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.labels import Labels
from rarefind.data.ranges import covered_by, cut, starts_in, total_length
from rarefind.review import audit_posterior
from rarefind.review.items import Items
from rarefind.text.ranker import Ranker

_WORDS_A_MINUTE = 200
_STRATA = 7
_NEARBY_ODDS = 10  # of a missed find beside a known one, against one elsewhere


@dataclass(frozen=True, eq=False)
class Audit:
    """A drawn sample. Its passages are shuffled, so that any first part of it is a sample too."""

    passages: np.ndarray  # (n, 2) ranges of positions
    strata: np.ndarray  # of each passage; 0 has the highest scores
    stratum_sizes: np.ndarray  # how many passages the unread text has in each
    known: np.ndarray  # the starts that had been found when it was drawn
    unread_words: int

    def unread(self, labels: Labels) -> np.ndarray:
        """The indices of the passages that are still to be read."""
        return np.flatnonzero(~covered_by(self.passages, labels.checked))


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


@dataclass(frozen=True, eq=False)
class StoredAudit:
    """As the project keeps it: tied to the very data from which it was drawn."""

    name: str
    texts: str  # their fingerprint
    audit: Audit

    def fits(self, items: Items) -> bool:
        return self.texts == _fingerprint(items)


def reading_cost(items: Items, size: int) -> tuple[int, int]:
    """Words to read, and minutes."""
    words = size * items.audit_passage
    return words, ceil(words / _WORDS_A_MINUTE)


def plan_audit(items: Items, labels: Labels, ranker: Ranker, size: int, seed: int) -> StoredAudit:
    """Run it on the executor. Every unchecked item has a chance, however low it scores."""
    audit = draw_audit(ranked_passages(items, labels, ranker), labels.starts, size, seed)
    return StoredAudit(labels.name, _fingerprint(items), audit)


def ranked_passages(items: Items, labels: Labels, ranker: Ranker) -> np.ndarray:
    """All that is unchecked, in passages, those likeliest to hold a missed find first."""
    unread = cut(items.unchecked(labels), items.audit_passage)
    if not len(unread):
        raise UserError("Everything has been checked, so there is nothing to audit.")
    settled = np.union1d(labels.starts, labels.rejected)
    beside_a_find = starts_in(unread + items.cluster_reach * np.array([-1, 1]), labels.starts) > 0
    expected = ranker.score_passages(items.data, unread, settled)
    # It is the odds that grow, so that a neighbour never passes a start of which the model is sure.
    raised = _NEARBY_ODDS * expected / (1 + (_NEARBY_ODDS - 1) * expected.clip(max=1))
    return unread[np.argsort(-np.where(beside_a_find, raised, expected), kind="stable")]


def draw_audit(ranked: np.ndarray, known: np.ndarray, size: int, seed: int) -> Audit:
    random = np.random.default_rng(seed)
    sizes, shares = _design(len(ranked), size)
    firsts = np.cumsum(sizes) - sizes
    drawn = np.concatenate(
        [
            first + random.choice(available, share, replace=False)
            for first, available, share in zip(firsts, sizes, shares, strict=True)
        ]
    )
    order = random.permutation(len(drawn))
    strata = np.repeat(np.arange(len(sizes)), shares)[order]
    return Audit(ranked[drawn[order]], strata, sizes, known, total_length(ranked))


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


def what_remains(stored: StoredAudit | None, labels: Labels) -> str:
    if stored is None:
        return "No audit has been made, so the number missed is unknown."
    remaining = estimate(stored.audit, labels)
    if not remaining.read:
        return "Read some of the audit's passages to get an estimate."
    read = "one passage" if remaining.read == 1 else f"{remaining.read:,} passages"
    return (
        f"{remaining.headline} (95% interval). The {read} read held {remaining.found:,} that had "
        "been missed. Where the sample found none, the estimate follows the trend from the "
        "likelier text."
    )


def _design(available: int, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Strata that grow by a constant factor, and how many passages to draw from each.

    Draws go by the root of a stratum's size, which is the best split (Neyman's) if every stratum
    holds as many missed starts as the next.
    """
    if available <= size:
        return np.array([available]), np.array([available])
    strata = min(_STRATA, size)
    spare = np.geomspace(available, min(size / 2, available / 20), strata)[::-1]
    undrawn = np.diff((spare * (available - size) / available).round().astype(int), prepend=0)
    roots = np.sqrt(undrawn + size / strata).cumsum()
    shares = 1 + np.diff((roots / roots[-1] * (size - strata)).round().astype(int), prepend=0)
    return shares + undrawn, shares


def _fingerprint(items: Items) -> str:
    hashes = "".join(file.sha256 for file in items.data.files)
    return hashlib.sha256(hashes.encode() + items.bounds.astype("<i8").tobytes()).hexdigest()
