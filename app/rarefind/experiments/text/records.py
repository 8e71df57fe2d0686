"""What a text study stores. Token numbers are those of the corpus that is scored."""

from dataclasses import dataclass

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import labels_for
from rarefind.data.proposals import Proposals
from rarefind.evaluation.charts import percent
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.results import Run
from rarefind.experiments.study_type import StudyData
from rarefind.text.retrieval import Retrieval
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import TRAINING_SETS


@dataclass(frozen=True, eq=False)
class GoldStandard:
    """The checked text at one base rate."""

    base_rate: float | None  # as asked for
    starts: np.ndarray
    unscored: np.ndarray  # starts that a search or a model offered, which are no fair test
    positive_chunks: np.ndarray
    chunks: int
    checked_hash: str  # tells whether two runs were scored on the same text
    checked: np.ndarray | None = None  # token ranges; runs of project format 1 kept none

    @property
    def rate(self) -> float:
        return len(self.positive_chunks) / max(self.chunks, 1)


@dataclass(frozen=True, eq=False)
class TextSetup:
    label: str
    size: int  # of a chunk
    pieces: np.ndarray  # token ranges: documents, or stretches of them
    group_of: np.ndarray  # for each piece
    fold_of: np.ndarray
    group_names: tuple[str, ...]
    group_noun: str
    truths: tuple[GoldStandard, ...]

    def truth(self, base_rate: float | None) -> GoldStandard:
        return next(truth for truth in self.truths if truth.base_rate == base_rate)


@dataclass(frozen=True, eq=False)
class TextPredictions:
    """One configuration's predictions in one fold."""

    candidates: Proposals
    retrieval: Retrieval | None = None  # of the test side, if the configuration used any
    model_key: str = ""  # in the cache, of a model that can explain itself


TextRun = Run[TextSetup, TextPredictions]


def scored_corpus(study_data: StudyData[Corpus]) -> Corpus:
    return study_data.data if study_data.test is None else study_data.test


def fits(setup: TextSetup, study_data: StudyData[Corpus]) -> bool:
    """Each piece still lies in one document, and each known start is still a start."""
    corpus, (firsts, stops) = scored_corpus(study_data), setup.pieces.T
    if stops.max() > len(corpus.tokens):
        return False
    starts = labels_for(corpus, setup.label, study_data.decisions).starts
    in_one_document = corpus.document_of(firsts) >= corpus.document_of(stops - 1)
    return bool(
        in_one_document.all() and all(np.isin(t.starts, starts).all() for t in setup.truths)
    )


def recipe_name(configuration: Configuration) -> str:
    """The model and its training set."""
    tagger = TAGGERS[configuration.model]
    if not tagger.hook.chunked:
        return tagger.name
    return f"{tagger.name} on {TRAINING_SETS[configuration.balance].name.lower()}"


def name(configuration: Configuration) -> str:
    parts = (
        recipe_name(configuration),
        "filtered" if configuration.filter == "retrieved" else "",
        f"at {percent(configuration.base_rate)}" if configuration.base_rate else "",
    )
    return ", ".join(filter(None, parts))
