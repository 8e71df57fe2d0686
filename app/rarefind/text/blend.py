"""`auto` for text: a detector of opening formulas and a model of the subject, blended."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from rarefind.core.threads import side_by_side
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import NO_RANGES
from rarefind.text.auto.model import Detector
from rarefind.text.ranker import Explanation, Ranker
from rarefind.text.subject.model import SubjectModel

_WEIGHED_AGAIN = 1.5  # when a review's decisions have grown by this factor


@dataclass(frozen=True, eq=False)
class BlendedRanker(Ranker):
    """A part that has no say is left out, so that it costs no time."""

    FORMER_TYPE: ClassVar = Detector

    detector: Detector | None
    subject: SubjectModel | None = None
    subject_share: float = 0.0  # of the say
    weighed_on: int = 0  # the number of decisions from which that was worked out

    @classmethod
    def fit(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES, seed: int = 0
    ) -> "BlendedRanker":
        from rarefind.text import blend_training

        return blend_training.fit_and_score(corpus, labels, background, seed)[0]

    @classmethod
    def described(cls, corpus: Corpus, description: str) -> "BlendedRanker":
        from rarefind.text.subject import describing

        return cls(None, describing.described(corpus, description), 1.0)

    def refit(self, corpus: Corpus, labels: Labels, background: np.ndarray) -> "BlendedRanker":
        """The shares change slowly, so mostly only the parts in use learn again."""
        from rarefind.text import blend_training

        decisions = len(labels.starts) + len(labels.rejected)
        if not self.weighed_on <= decisions < _WEIGHED_AGAIN * self.weighed_on:
            share = self.subject_share if self.weighed_on else 0  # a description was never weighed
            return blend_training.fit_and_score(corpus, labels, background, 0, share)[0]
        detector, subject = side_by_side(
            lambda: self.detector and self.detector.refit(corpus, labels, background),
            lambda: self.subject and self.subject.refit(corpus, labels, background),
        )
        return replace(self, detector=detector, subject=subject)

    @classmethod
    def held_out(
        cls, corpus: Corpus, labels: Labels, background: np.ndarray = NO_RANGES
    ) -> Proposals:
        from rarefind.text import blend_training

        blend, by_detector = blend_training.fit_and_score(corpus, labels, background, 0)
        if blend.subject is None:
            return by_detector
        return by_detector.blended(
            SubjectModel.held_out(corpus, labels, background), blend.subject_share
        )

    @property
    def _parts(self) -> list[tuple[Detector | SubjectModel, float]]:
        """With their shares, the largest first."""
        both = (self.subject, self.subject_share), (self.detector, 1 - self.subject_share)
        return sorted(((part, share) for part, share in both if part), key=lambda each: -each[1])

    @property
    def notes(self) -> tuple[str, ...]:
        of_detector = self.detector.notes if self.detector else ()
        if self.subject is None:
            return of_detector
        how = "and by how they begin" if self.detector else "not by how they begin"
        return (f"Auto knows these passages by what they are about, {how}.", *of_detector)

    def score(self, corpus: Corpus, ranges: np.ndarray) -> Proposals:
        (first, _), *others = self._parts
        if not others:
            return first.score(corpus, ranges)
        [(other, other_share)] = others
        by_first, by_other = side_by_side(
            lambda: first.score(corpus, ranges), lambda: other.score(corpus, ranges)
        )
        found = by_first.blended(by_other, other_share)
        found.chosen[:] = found.scores >= sum(part.threshold * share for part, share in self._parts)
        return self.suppress_neighbours(corpus, found)

    @property
    def worth(self) -> float:
        return min(part.worth for part, _ in self._parts)

    @property
    def description(self) -> str:
        return self.subject.description if self.subject else ""

    def as_examples(self, corpus: Corpus, labels: Labels) -> Labels:
        """Whoever describes a subject wants passages, so a bare search hit stands for its own."""
        if not (self.subject and self.description):
            return labels
        from rarefind.text.subject import scoring

        return scoring.as_passages(self.subject, corpus, labels)

    @property
    def finds_ends(self) -> bool:
        return any(part.finds_ends for part, _ in self._parts)

    def ends(self, corpus: Corpus, starts: np.ndarray) -> np.ndarray:
        ending = [part for part, _ in self._parts if part.finds_ends]
        return ending[0].ends(corpus, starts) if ending else super().ends(corpus, starts)

    def suppress_neighbours(self, corpus: Corpus, proposals: Proposals) -> Proposals:
        return self.detector.suppress_neighbours(corpus, proposals) if self.detector else proposals

    def score_passages(
        self, corpus: Corpus, passages: np.ndarray, settled: np.ndarray
    ) -> np.ndarray:
        each = [
            share * part.score_passages(corpus, passages, settled) for part, share in self._parts
        ]
        return np.sum(each, axis=0)

    def explain(self, corpus: Corpus, start: int) -> Explanation:
        reasons = [(part.explain(corpus, start), share) for part, share in self._parts]
        tokens = np.concatenate([each.tokens for each, _ in reasons])
        weights = np.concatenate([each.weights * share for each, share in reasons])
        tokens, word_of = np.unique(tokens, return_inverse=True)
        return Explanation.strongest(tokens, np.bincount(word_of, weights))

    def check(self) -> None:
        shares = [share for _, share in self._parts]
        if not (shares and min(shares) > 0 and np.isclose(sum(shares), 1)):
            raise ValueError("its parts do not add up")
        for part, _ in self._parts:
            part.check()
