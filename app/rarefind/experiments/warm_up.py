"""Compiling and importing ahead of need, so that the first study need not wait for it.

Numba keeps what it compiles, so `python -m rarefind.experiments.warm_up` after installing spares
the very first start too.
"""

from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Span
from rarefind.data.labels import source_labels
from rarefind.tables.models import AUTO, PAPER_MODEL


def warm_tables(model: str = PAPER_MODEL) -> None:
    from rarefind.experiments.tables.running import warm_up

    warm_up(model, "under")  # a study's first results, which also need imbalanced-learn


def warm_text() -> None:
    from rarefind.text.auto.model import Detector
    from rarefind.text.subject.model import SubjectModel

    # Each width of character has its own compiled code.
    for word in ("word", "كلمة"):
        text = f"start {word} " * 20
        corpus = Corpus.of([Document("toy", text, (Span(0, 10, "toy"),), ((0, len(text)),))])
        for part in (Detector, SubjectModel):
            part.fit(corpus, source_labels(corpus, "toy")).propose(corpus)


STEPS = (warm_tables, warm_text)  # what a sample's first chart needs

if __name__ == "__main__":
    for step in STEPS:
        step()
    warm_tables(AUTO)
