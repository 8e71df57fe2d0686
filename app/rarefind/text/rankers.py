"""The models that a review can learn with. Each also serves studies and saved models."""

from rarefind.core.methods import Catalogue, Method
from rarefind.text.blend import BlendedRanker
from rarefind.text.neural.model import NEEDS, Neural
from rarefind.text.ranker import Ranker

AUTO = "auto"

RANKERS: Catalogue[type[Ranker]] = Catalogue(
    "ranker",
    Method(
        AUTO,
        "Auto",
        "Rarefind's own detector. It learns how passages begin and what they are about, "
        "tunes itself, and proposes ends.",
        BlendedRanker,
    ),
    Method(
        "neural",
        "Neural",
        "Auto, with neural networks that read around its finds. It is better at varied "
        "formulas and at ends, given some hundreds of examples, and takes a minute to learn.",
        Neural,
        needs=NEEDS,
    ),
)


def ranker_id(ranker: Ranker) -> str:
    return next(method.id for method in RANKERS if isinstance(ranker, method.hook))
