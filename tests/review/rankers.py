"""A ranker for workers to import."""

from dataclasses import dataclass

from rarefind.data.proposals import Proposals
from rarefind.data.ranges import members
from rarefind.text.ranker import Ranker


@dataclass
class SameWord(Ranker):
    """Proposes every word that a find starts with."""

    ids: tuple[int, ...] = ()

    @classmethod
    def fit(cls, corpus, labels, background=None, seed=0):
        return cls(tuple(corpus.tokens.ids[labels.starts].tolist()))

    def score(self, corpus, ranges):
        tokens = members(ranges)
        return Proposals.of([at for at in tokens if corpus.tokens.ids[at] in self.ids], scores=0.9)
