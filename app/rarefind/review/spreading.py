"""Early in a review, taking turns between books and wordings.

A model from a few examples likes best whatever is most like them. Offered only those, a reviewer
would teach it nothing new, and would not see how the thing looks elsewhere.
"""

from dataclasses import replace

import numpy as np

from rarefind.data.proposals import Proposals
from rarefind.review.items import Items

EARLY = 100  # decisions
_POOL = 3000  # of the likeliest places, from which the next are picked
_FREE_TURNS = 3  # that a book or a wording has before the next counts against it
_AVERSION = 0.5  # a score is divided by this power of the turns that its kinds have had


def spread(items: Items, found: Proposals, decided: np.ndarray) -> Proposals:
    """The same places, with the same scores dealt out in another order."""
    pool = np.argsort(-found.scores, kind="stable")[:_POOL]
    picks = min(EARLY - len(decided), len(pool))
    if picks <= 0 or not (kinds := items.kinds(np.r_[found.starts[pool], decided])):
        return found
    kind_of = np.array(kinds)
    of_pool, of_decided = kind_of[:, : len(pool)], kind_of[:, len(pool) :]
    turns = (of_pool[:, :, None] == of_decided[:, None, :]).sum(2)
    scores, order = found.scores[pool].astype(float), []
    for _ in range(picks):
        excess = np.maximum(turns + 2 - _FREE_TURNS, 1).prod(0)
        order.append(best := int(np.argmax(scores / excess**_AVERSION)))
        scores[best] = -1
        turns += of_pool == of_pool[:, best, None]
    dealt = found.scores.copy()
    dealt[pool[np.r_[order, np.flatnonzero(scores >= 0)]]] = found.scores[pool]
    return replace(found, scores=dealt)
