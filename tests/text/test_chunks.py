import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rarefind.data.ranges import between, cut
from rarefind.text.chunks import rejoin
from rarefind.text.thinning import thin
from rarefind.text.training_sets import TRAINING_SETS


@given(st.sets(st.integers(0, 200), min_size=2), st.integers(1, 30), st.randoms())
def test_any_choice_of_chunks_rejoins_into_ranges_that_cut_the_same(edges, size, random):
    ranges = between(np.array(sorted(edges)))
    chunks = cut(ranges, size)
    assert chunks.tolist() == [[i, min(i + size, b)] for a, b in ranges for i in range(a, b, size)]
    kept = np.array([random.random() < 0.7 for _ in chunks])
    assert cut(rejoin(chunks, kept, ranges), size).tolist() == chunks[kept].tolist()


@pytest.mark.parametrize("rate", [0.001, 0.01, 0.1, 0.5, 0.9])
def test_thinning_reaches_the_rate_and_drops_documents_without_a_start_first(rate):
    documents = np.arange(40_000) // 20
    positive = (documents % 4 == 0) & (np.arange(40_000) % 5 == 0)  # 5% of all chunks
    kept = thin(positive, documents, rate, seed=0)
    assert positive[kept].mean() == pytest.approx(rate, rel=0.02)
    assert kept[positive].all() if rate > 0.05 else kept[~positive].all()
    beside_starts = (documents % 4 == 0) & ~positive
    assert kept[beside_starts].all() or not kept[documents % 4 > 0].any()
    if rate == 0.1:
        shares = np.bincount(documents, kept) / 20
        assert np.count_nonzero((shares > 0) & (shares < 1)) <= 1


def test_the_training_sets_are_the_papers():
    positive = np.arange(1000) < 100
    retrieved = (np.arange(1000) >= 20) & (np.arange(1000) < 220)
    kept = {method.id: method.hook.choose(positive, retrieved, 0) for method in TRAINING_SETS}
    assert (kept["positive"] == positive).all() and (kept["retrieval"] == retrieved).all()
    assert kept["all"].all() and kept["random"][positive].all()
    assert positive[kept["random"]].mean() == positive[retrieved].mean() == 0.4
