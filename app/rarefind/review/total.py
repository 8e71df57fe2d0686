"""The number of finds, corrected for those that are wrong and those that were missed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from rarefind.data.labels import Labels
from rarefind.evaluation.charts import Cell
from rarefind.review import audit, audit_bulk
from rarefind.review.audit import Audit, StoredAudit
from rarefind.review.audit_bulk import ENDS, BulkOutcome, BulkSample, in_bulk, outcomes
from rarefind.review.audit_posterior import DRAWS


class Estimate(NamedTuple):
    """With its 95% interval."""

    low: int
    likeliest: int
    high: int

    @classmethod
    def of(cls, draws: np.ndarray) -> "Estimate":
        """From draws of the fewest, the likeliest and the most."""
        quantiles = map(np.quantile, draws, (ENDS[0], 0.5, ENDS[1]))
        return cls(*sorted(round(float(each)) for each in quantiles))

    def __str__(self) -> str:
        if self.low == self.high:
            return f"{self.likeliest:,}"
        return f"about {self.likeliest:,} ({self.low:,} to {self.high:,})"


@dataclass(frozen=True)
class Total:
    found: int
    in_bulk: int  # of those found, that nobody has judged
    unaudited: int  # of those, that no sample speaks for
    judged: int  # in the audit of bulk finds
    judged_wrong: int
    read: int  # passages, in the audit of missed ones
    read_missed: int
    wrong: Estimate  # of those found
    missed: Estimate | None  # None until it has been audited
    corrected: Estimate  # without `missed`, only how many of those found are right
    unit: str = "passage"  # what the audit of missed ones draws
    lapsed: bool = False  # earlier audits were of other data

    @property
    def _is_estimated(self) -> bool:
        """Whether either audit has something to say."""
        return self.missed is not None or self.unaudited < self.in_bulk

    @property
    def headline(self) -> str:
        if self.missed is not None:
            return f"Corrected total: {self.corrected}"
        if self.unaudited < self.in_bulk:
            return f"Right finds: {self.corrected}"
        return "No corrected total yet"

    @property
    def caveat(self) -> str:
        """Which of the two errors has not been audited."""
        gaps = []
        if self.unaudited:
            allowance = ", and the range allows for all being wrong" * self._is_estimated
            gaps.append(f"{self.unaudited:,} accepted in bulk are not audited{allowance}.")
        if self.missed is None:
            gaps.append("Missed ones are not audited, so the number missed is unknown.")
        if gaps and self.lapsed:
            gaps.append("An earlier audit no longer holds, because the data has changed since.")
        return " ".join(gaps)

    @property
    def about_wrong(self) -> str:
        sample = f"{self.judged_wrong:,} of {self.judged:,} bulk finds drawn at random were wrong. "
        if not self.in_bulk:
            return sample * bool(self.judged) + "No find is left that was only accepted in bulk."
        if self.unaudited == self.in_bulk:
            return f"{self.in_bulk:,} were accepted in bulk, and have not been audited."
        later = f" No sample speaks for {self.unaudited:,} of them." * bool(self.unaudited)
        return f"{sample}Wrong among the {self.in_bulk:,} still unjudged: {self.wrong}.{later}"

    @property
    def about_missed(self) -> str:
        if self.missed is None:
            since = " since the data changed" * self.lapsed
            return f"No audit has been made{since}, so the number missed is unknown."
        if not self.read:
            return "Everything is checked, so none is missed."
        read = f"One {self.unit}" if self.read == 1 else f"{self.read:,} {self.unit}s"
        held = f"{self.read_missed:,}" if self.read_missed else "none"
        held += " that had been missed"
        return f"{read} drawn at random held {held}. Still missing: {self.missed}."

    @property
    def summary(self) -> str:
        """For a line under the count."""
        ranged = self._is_estimated and self.corrected.low < self.corrected.high
        interval = ", a 95% interval" * ranged
        return f"{self.headline}{interval}. {self.caveat}".strip()

    @property
    def rows(self) -> tuple[tuple[str, Cell], ...]:
        """For a workbook or a report."""
        return (
            ("Corrected total", self.summary),
            ("Wrong finds", self.about_wrong),
            ("What remains", self.about_missed),
        )


def corrected_total(
    labels: Labels, stored: StoredAudit | None, all_checked: bool = False, unit: str = "passage"
) -> Total:
    """It holds whatever has been accepted, judged or undone since either draw.

    The audit of missed ones speaks of all that was unknown at its draw, so what has been found
    since no longer remains. What was known then and has been dropped remains again, if it is right.
    """
    samples, drawn = (stored.bulk, stored.audit) if stored else ((), None)
    known = _known_now(drawn, labels) if drawn else labels.starts[:0]
    random = np.random.default_rng(0)
    # Each has three rows: for the fewest wrong, the likeliest number and the most.
    wrong_known, wrong_new, wrong_dropped, wrong_either = np.zeros((4, 3, DRAWS))
    unaudited = judged = judged_wrong = 0
    for is_known, became, sample in _strata(samples, drawn, labels):
        _, right, mistaken, _ = np.bincount(sample, minlength=len(BulkOutcome)).tolist()
        judged, judged_wrong = judged + right + mistaken, judged_wrong + mistaken
        unaudited += 0 if right + mistaken else int((became == BulkOutcome.UNJUDGED).sum())
        wrong_among = partial(audit_bulk.wrong_among, became, sample, random)
        if is_known:
            wrong_known += wrong_among(BulkOutcome.UNJUDGED)
            wrong_dropped += wrong_among(BulkOutcome.DROPPED)
            wrong_either += wrong_among(BulkOutcome.UNJUDGED, BulkOutcome.DROPPED)
        else:
            wrong_new += wrong_among(BulkOutcome.UNJUDGED)
    wrong = wrong_known + wrong_new
    totals = len(labels.starts) - wrong[::-1]
    read = read_missed = 0
    missed = Estimate(0, 0, 0) if all_checked else None
    if drawn and not all_checked:
        read, read_missed, unknown = audit.missed(drawn, labels, known)
    if read:
        new = len(np.setdiff1d(labels.starts, known))
        dropped = int((outcomes(known, labels) == BulkOutcome.DROPPED).sum())
        unknown = np.maximum(random.permutation(unknown), new - wrong_new[::-1])
        still_unknown = np.maximum(unknown[1] - new + wrong_new, 0)
        missed = Estimate.of(still_unknown + dropped - wrong_dropped[::-1])
        totals = len(labels.starts) - new + dropped - wrong_either[::-1] + unknown
    counts = len(labels.starts), len(in_bulk(labels)), unaudited, judged, judged_wrong
    estimates = Estimate.of(wrong), missed, Estimate.of(totals)
    return Total(*counts, read, read_missed, *estimates, unit, bool(stored and stored.lapsed))


def _known_now(drawn: Audit, labels: Labels) -> np.ndarray:
    """The finds that were known at the draw, where their starts now are."""
    moved = np.intersect1d(drawn.known, labels.moved)
    if not len(moved) or not len(labels.starts):
        return drawn.known
    after = np.searchsorted(labels.starts, moved)
    sides = labels.starts.take([after - 1, after], mode="clip")
    nearest = np.take_along_axis(sides, np.abs(sides - moved).argmin(0)[None], 0)[0]
    return np.union1d(np.setdiff1d(drawn.known, moved), nearest)


def _strata(
    samples: tuple[BulkSample, ...], drawn: Audit | None, labels: Labels
) -> Iterator[tuple[bool, np.ndarray, np.ndarray]]:
    """Bulk finds by their draw, and by whether the audit of missed ones knew them: that, their
    outcomes, and those of their sample."""
    known, once_in_bulk = (drawn.known, drawn.in_bulk) if drawn else (labels.starts[:0],) * 2
    others = audit_bulk.undrawn(samples, np.union1d(in_bulk(labels), once_in_bulk))
    parts = [part for each in samples for part in each.as_it_stands(labels)]
    for part in (*parts, BulkSample(others, 0)):
        became, are_known = outcomes(part.starts, labels), np.isin(part.starts, known)
        sample = audit_bulk.sampled(became[: part.asked])
        if are_known[became == BulkOutcome.UNJUDGED].all():  # so would those be that were ruled out
            are_known |= became == BulkOutcome.WRONG
        for is_known in np.unique(are_known).tolist():
            own = are_known == is_known
            yield is_known, became[own], sample[own[: len(sample)]]
