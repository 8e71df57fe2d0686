"""An audit as the project keeps it: tied to the very texts from which it was drawn."""

import hashlib
from dataclasses import dataclass

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.review.audit import Audit, plan_audit
from rarefind.text.ranker import Ranker


@dataclass(frozen=True, eq=False)
class Sample:
    name: str
    texts: str
    audit: Audit

    def fits(self, corpus: Corpus) -> bool:
        return self.texts == _fingerprint(corpus)


def draw(corpus: Corpus, labels: Labels, detector: Ranker, size: int, seed: int) -> Sample:
    return Sample(
        labels.name, _fingerprint(corpus), plan_audit(corpus, labels, detector, size, seed)
    )


def _fingerprint(corpus: Corpus) -> str:
    hashes = "".join(file.sha256 for file in corpus.files)
    return hashlib.sha256(hashes.encode() + corpus.token_bounds.astype("<i8").tobytes()).hexdigest()
