"""How many finds a review has missed: a random sample of the unchecked, stratified by score."""

import hashlib
from dataclasses import dataclass, field
from math import ceil

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.labels import Labels
from rarefind.data.ranges import covered_by, cut, starts_in, total_length
from rarefind.review import audit_posterior
from rarefind.review.audit_bulk import ENDS, SUPPOSED_ERROR, BulkSample, in_bulk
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
    in_bulk: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))  # of those known

    def unread(self, labels: Labels) -> np.ndarray:
        """The indices of the passages that are still to be read."""
        return np.flatnonzero(~covered_by(self.passages, labels.checked))


@dataclass(frozen=True, eq=False)
class StoredAudit:
    """Both audits of a span type, tied to the very data from which they were drawn."""

    name: str
    texts: str  # their fingerprint
    audit: Audit | None = None
    bulk: tuple[BulkSample, ...] = ()
    lapsed: bool = False  # earlier ones were drawn from data that has changed since

    @classmethod
    def empty(cls, items: Items, name: str) -> "StoredAudit":
        return cls(name, _fingerprint(items))

    def valid_for(self, items: Items) -> "StoredAudit":
        """Of other data, all that is left is that there were audits."""
        texts = _fingerprint(items)
        return self if self.texts == texts else StoredAudit(self.name, texts, lapsed=True)


def reading_cost(items: Items, size: int) -> tuple[int, int]:
    """Words to read, and minutes."""
    words = size * items.audit_passage
    return words, ceil(words / _WORDS_A_MINUTE)


def plan_audit(items: Items, labels: Labels, ranker: Ranker, size: int, seed: int) -> Audit:
    """Run it on the executor. Every unchecked item has a chance, however low it scores."""
    return draw_audit(ranked_passages(items, labels, ranker), labels, size, seed)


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


def draw_audit(ranked: np.ndarray, labels: Labels, size: int, seed: int) -> Audit:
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
    passages = ranked[drawn[order]]
    return Audit(passages, strata, sizes, labels.starts, total_length(ranked), in_bulk(labels))


def missed(audit: Audit, labels: Labels, known: np.ndarray) -> tuple[int, int, np.ndarray]:
    """The passages read so far, the starts in them that were not `known`, and draws of the number
    of such starts in all the text."""
    read = np.delete(np.arange(len(audit.passages)), audit.unread(labels))
    finds = starts_in(audit.passages[read], np.setdiff1d(labels.starts, known))
    strata, count = audit.strata[read], len(audit.stratum_sizes)
    counts = np.bincount(strata, minlength=count), np.bincount(strata, finds, count)
    unseen = audit_posterior.unseen(audit.stratum_sizes, *counts, len(known))
    return len(read), int(finds.sum()), unseen + finds.sum()


def outlook(items: Items, labels: Labels, size: int) -> str:
    """How narrow a range so many passages will buy. It supposes what `_design` does."""
    available = len(cut(items.unchecked(labels), items.audit_passage))
    if size >= available:
        return "That is all that is unchecked, so no doubt will be left."
    sizes, shares = _design(available, size)
    known = len(labels.starts)
    supposed = max(round(known * SUPPOSED_ERROR), 1)
    (_, clean), (low, high) = (
        np.quantile(audit_posterior.unseen(sizes, shares, finds, known) + finds.sum(), ENDS)
        for finds in (0 * shares, supposed / len(sizes) * shares / sizes)
    )
    most = f"{clean:,.0f} {'was' if round(clean) == 1 else 'were'}"
    return (
        f"If you find none among them, the audit will show that at most {most} missed. "
        f"Had you missed {supposed:,} in all, it would give a range of about {low:,.0f} to "
        f"{high:,.0f}. A larger audit gives a narrower range."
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
