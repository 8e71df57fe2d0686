"""The audit of what a review has missed, on synthetic text and synthetic rankings."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.core import codec
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels, source_labels
from rarefind.data.ranges import between, merge_ranges, starts_in
from rarefind.review import ranking
from rarefind.review.audit import StoredAudit, draw_audit, plan_audit, ranked_passages
from rarefind.review.spans.items import SpanItems
from rarefind.review.total import corrected_total
from rarefind.text.auto.model import Detector
from tests.text.corpora import documents

NONE = np.zeros(0, np.int64)


def passages(count):
    return between(np.arange(count + 1) * 60)


def labels_of(starts=NONE, read=NONE):
    checked = merge_ranges(read.reshape(-1, 2))
    return Labels("notice", starts, np.full(len(starts), -1), starts * 0, checked)


def total(audit, labels):
    return corrected_total(labels, StoredAudit("notice", "", audit))


def estimate(audit, labels):
    return total(audit, labels).missed


def after_reading(read, missed):
    return labels_of(missed[labels_of(read=read).is_checked(missed)], read)


@given(st.integers(1, 5000), st.integers(1, 400))
def test_the_strata_cover_everything_and_each_is_sampled(available, items):
    audit = draw_audit(passages(available), labels_of(), items, seed=0)
    assert audit.stratum_sizes.sum() == available
    assert len(np.unique(audit.passages[:, 0])) == len(audit.passages) == min(items, available)
    ranks = audit.passages[:, 0] // 60
    assert (np.searchsorted(np.cumsum(audit.stratum_sizes), ranks, "right") == audit.strata).all()
    assert set(audit.strata) == set(range(len(audit.stratum_sizes)))


@pytest.mark.parametrize(
    ("available", "top", "decay", "floor"),
    [(200_000, 0.5, 1.6, 0), (200_000, 0.1, 1.0, 0), (8000, 0.5, 1.3, 0.008), (8000, 0, 1, 0.05)],
)
def test_the_interval_covers_the_truth(available, top, decay, floor):
    """From a good model to a useless one, whose misses lie anywhere."""
    random, ranked, covered = np.random.default_rng(0), passages(available), []
    rates = top * (1 + np.arange(available) / 200) ** -decay + floor
    for seed in range(30):
        missed = np.flatnonzero(random.random(available) < rates) * 60 + 7
        audit = draw_audit(ranked, labels_of(), 300, seed)
        labels = after_reading(audit.passages, missed)
        remaining = estimate(audit, labels)
        assert total(audit, labels).read_missed == len(labels.starts)
        covered.append(remaining.low <= len(missed) - len(labels.starts) <= remaining.high)
    assert np.mean(covered) >= 0.9


def test_reading_everything_leaves_no_doubt():
    audit = draw_audit(passages(50), labels_of(), 300, seed=0)
    done = total(audit, after_reading(audit.passages, np.array([5, 700])))
    assert (done.read, done.read_missed, done.missed.high, done.corrected) == (50, 2, 0, (2, 2, 2))


def test_the_interval_narrows_with_reading_and_falls_with_later_finds():
    audit, missed = (
        draw_audit(passages(5000), labels_of(), 300, seed=0),
        np.arange(0, 60_000, 240) + 7,
    )
    assert estimate(audit, labels_of()) is None
    part, done = (after_reading(audit.passages[:count], missed) for count in (40, 300))
    assert audit.unread(part).tolist() == list(range(40, 300))
    early, late = estimate(audit, part), estimate(audit, done)
    assert late.high - late.low < 0.7 * (early.high - early.low)
    assert f"about {late.likeliest} ({late.low} to {late.high})" in total(audit, done).about_missed
    more = np.union1d(done.starts, np.setdiff1d(missed, done.starts)[:30])
    assert estimate(audit, labels_of(more, done.checked)).likeliest == late.likeliest - 30


def test_finds_undone_after_the_draw_remain_again_unless_they_were_ruled_out():
    known = np.arange(10) * 60
    audit = draw_audit(passages(5000), labels_of(known), 30, seed=0)
    kept = labels_of(known, audit.passages)
    undone = replace(labels_of(known[:4], audit.passages), rejected=known[4:5])
    unread = np.count_nonzero(~kept.is_checked(known[5:]))
    assert estimate(audit, undone).low == estimate(audit, kept).low + unread > 0


def test_a_plan_takes_in_all_unread_text_with_the_likeliest_first():
    corpus = Corpus.of(documents(30, noise=0))
    gold = source_labels(corpus, "notice")
    labels = labels_of(gold.starts[:-10], gold.checked[:2])
    items = SpanItems(corpus)
    _, detector = ranking.rank(items, Detector, labels, NONE)
    ranked = ranked_passages(items, labels, detector)
    tokens = sorted(token for first, stop in ranked for token in range(first, stop))
    assert tokens == list(range(corpus.token_bounds[2], len(corpus.tokens)))
    assert starts_in(ranked[:10], gold.starts[-10:]).sum() == 10

    stored = StoredAudit("notice", "", plan_audit(items, labels, detector, 40, 0))
    audit = codec.unpack(codec.pack(stored), StoredAudit).audit
    assert (len(audit.passages), audit.unread_words) == (40, len(tokens))
    with pytest.raises(UserError, match="nothing to audit"):
        plan_audit(items, gold, detector, 40, 0)
