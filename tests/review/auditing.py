"""A reviewer who knows the truth, and audits a review that is only arrays."""

import numpy as np

from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.data.ranges import NO_RANGES, between, in_ranges, merge_ranges
from rarefind.review import audit_bulk
from rarefind.review.audit import StoredAudit, draw_audit
from rarefind.review.total import corrected_total


class Auditor:
    def __init__(self, gold, sure, bulk, ranked, random):
        self.gold, self.ranked, self.random = gold, ranked, random
        self.sure, self.bulk, self.rejected = set(sure.tolist()), set(bulk.tolist()), set()
        self.checked, self.drawn, self.samples = NO_RANGES, None, ()

    @classmethod
    def synthetic(cls, bulk, wrong, missed, random, sure=100, passages=20_000):
        """`wrong` is the share of the bulk finds; the missed grow rarer down the ranking."""
        ranked = between(np.arange(passages + 1) * 60)
        odds = (1 + np.arange(passages) / 200) ** -1.3
        hidden = np.flatnonzero(random.random(passages) < missed * odds / odds.sum()) * 60 + 30
        found = random.choice(passages, sure + bulk, replace=False) * 60 + 7
        right = found[sure:][random.random(bulk) >= wrong]
        gold = np.sort(np.concatenate([hidden, found[:sure], right]))
        return cls(gold, found[:sure], found[sure:], ranked, random)

    @property
    def labels(self):
        starts = np.array(sorted(self.sure | self.bulk), np.int64)
        origins = np.where(np.isin(starts, list(self.bulk)), Origin.BULK, Origin.READ)
        rejected = np.array(sorted(self.rejected), np.int64)
        return Labels("n", starts, np.full(len(starts), -1), origins, self.checked, rejected)

    @property
    def total(self):
        return corrected_total(self.labels, StoredAudit("n", "", self.drawn, self.samples))

    def judge(self, starts):
        starts = np.array(list(starts), np.int64)
        right = np.isin(starts, self.gold)
        self.bulk -= set(starts.tolist())
        self.sure |= set(starts[right].tolist())
        self.rejected |= set(starts[~right].tolist())

    def draw_bulk(self, count):
        seed = self.random.integers(2**32)
        self.samples = audit_bulk.extended(self.samples, self.labels, count, seed)

    def audit_bulk(self, count=0):
        if count:
            self.draw_bulk(count)
        self.judge(self.bulk.intersection(audit_bulk.asked(self.samples).tolist()))

    def audit_missed(self, size):
        self.drawn = draw_audit(self.ranked, self.labels, size, self.random.integers(2**32))
        self.checked = merge_ranges(self.drawn.passages)
        unmarked = np.setdiff1d(self.gold, list(self.bulk))
        self.judge(unmarked[in_ranges(self.checked, unmarked)])

    def unfound(self):
        return np.setdiff1d(self.gold, list(self.sure | self.bulk))


def both(auditor, finds, passages):
    auditor.audit_bulk(finds)
    auditor.audit_missed(passages)


def then_weeding(auditor, finds, passages):
    """Most of the wrong ones catch the eye in the table afterwards."""
    both(auditor, finds, passages)
    wrong = np.setdiff1d(list(auditor.bulk), auditor.gold)
    auditor.judge(wrong[auditor.random.random(len(wrong)) < 0.7])


def then_more_in_bulk(auditor, finds, passages):
    """Half of the missed are accepted, with as many wrong ones, and then audited."""
    both(auditor, finds, passages)
    more = auditor.unfound()[::2]
    more = np.concatenate([more, np.setdiff1d(more + 9, auditor.gold)])
    auditor.bulk |= set(more[~in_ranges(auditor.checked, more)].tolist()) - auditor.rejected
    auditor.audit_bulk(finds)


def with_half_undone(auditor, finds, passages):
    """Between the draw and the judging. The half that goes holds most of the wrong ones."""
    auditor.audit_missed(passages)
    auditor.draw_bulk(finds)
    bulk = np.array(sorted(auditor.bulk))
    chances = np.where(np.isin(bulk, auditor.gold), 0.45, 0.8)
    undone = bulk[(auditor.random.random(len(bulk)) < chances) & ~in_ranges(auditor.checked, bulk)]
    auditor.bulk -= set(undone.tolist())
    auditor.audit_bulk()


COURSES = both, then_weeding, then_more_in_bulk, with_half_undone
