"""Learning each word's tones and break from those that are labelled. Run it on the executor."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rarefind.core.executor import InlineExecutor
from rarefind.data.decisions import Decision
from rarefind.data.proposals import Proposals
from rarefind.data.recordings import Recordings
from rarefind.data.source import ReadOptions, Source
from rarefind.data.table import Table
from rarefind.experiments.speech import corrections
from rarefind.experiments.speech.dataset import SpeechDataset
from rarefind.experiments.speech.manifest import ItemManifest
from rarefind.review.rows.ranker import TREES, RowRanker, scaled_batches, scaling
from rarefind.review.training import TrainedRanker
from rarefind.speech.completeness import mark_checked, transcribe
from rarefind.speech.word_labels import WordLabels, read_labels

MOST_LEARNED = 4000  # words, the rarest classes first, so that learning takes a second or two
_COST = 0.1  # of the logistic regression: there are more features than words at first


@dataclass(frozen=True, eq=False)
class Chances:
    """Of each class, for every word. They order the classes, and are not calibrated."""

    classes: tuple[Any, ...]
    values: np.ndarray

    def likeliest(self, row: int, among: Sequence[bool]) -> Any:
        return self.classes[np.where(among, self.values[row], -1).argmax()] if any(among) else None

    def of(self, among: Sequence[bool]) -> np.ndarray:
        return self.values[:, np.array(among, bool)].sum(axis=1)


@dataclass(frozen=True, eq=False)
class Transcriber(TrainedRanker):
    accents: Chances  # "" is no accent
    endings: Chances  # an edge tone with a break, so that the two agree as in the labelled words

    def accent(self, row: int) -> str | None:
        """Whether there is one comes first, or many types would each lose to none."""
        are_accents = [bool(each) for each in self.accents.classes]
        if not are_accents:
            return None
        accented = self.accents.values[row, are_accents].sum() > 0.5
        return self.accents.likeliest(row, are_accents) if accented else ""

    def ending(self, row: int, index: str | None = None) -> WordLabels:
        """With that break, if one is given."""
        endings = self.endings.classes
        toned = np.array([bool(each.edge) for each in endings], bool)
        among = toned == (self.endings.values[row, toned].sum() > 0.5)
        if index is not None:
            among = np.array([each.index == index for each in endings], bool)
        return self.endings.likeliest(row, among.tolist()) or WordLabels()

    def seeking(self, tone: str) -> "Transcriber":
        """With the words ranked by their chance of having it."""
        scores = self.accents.of([each == tone for each in self.accents.classes])
        scores = scores + self.endings.of([each.edge == tone for each in self.endings.classes])
        ranked = Proposals.of(np.arange(len(scores)), scores=scores)
        return replace(self, proposals=ranked, ranker=RowRanker(scores))


def labels_of_words(
    recordings: Recordings,
    manifest: ItemManifest,
    read: ReadOptions,
    decisions: Sequence[Decision] = (),
) -> list[WordLabels]:
    """Of every word of every recording, in order."""
    annotations, roles = recordings.annotations(), manifest.roles
    transcripts = list(map(transcribe, annotations, roles))
    mark_checked(transcripts, read)
    corrected = corrections.corrected_annotations(recordings, manifest, decisions)
    labels = []
    for index, each in enumerate(transcripts):
        if index in corrected:
            each = transcribe(*corrected[index]).checked_like(word.checked for word in each.words)
        labels += read_labels(each.words, each.tones, each.breaks)
    return labels


def learn(
    name: str,
    model: str,
    table: Table,
    dataset: SpeechDataset,
    source: Source,
    decisions: Sequence[Decision],
) -> Transcriber:
    """`table` has the features of every word, before any repair to the pitch."""
    labels = labels_of_words(dataset.recordings, dataset.manifest, source.options, decisions)
    repaired = dataset.repaired(decisions)
    table = corrections.with_repairs(table, repaired, source.name, InlineExecutor())
    accents = [each.accent for each in labels]
    unknown = WordLabels()
    endings = [replace(each, accents=None) for each in labels]
    chances = (
        _chances(table, each) for each in (accents, [None if e == unknown else e for e in endings])
    )
    return Transcriber(name, model, Proposals.of([]), RowRanker(np.zeros(0)), *chances)


def _chances(table: Table, known: Sequence[Any]) -> Chances:
    """The mean opinion of extremely randomised trees and a logistic regression."""
    from sklearn.ensemble import ExtraTreesClassifier
    from sklearn.linear_model import LogisticRegression

    codes = {
        each: code for code, each in enumerate(dict.fromkeys(k for k in known if k is not None))
    }
    if len(codes) < 2:
        return Chances(tuple(codes), np.ones((len(table), len(codes)), np.float32))
    gold = np.array([codes.get(each, -1) for each in known])
    rows = np.random.default_rng(0).permutation(np.flatnonzero(gold >= 0))
    # Each word's turn within its class, so that a cut takes only from the common classes.
    turns = np.zeros(len(rows))
    for code in codes.values():
        turns[gold[rows] == code] = np.arange(np.count_nonzero(gold[rows] == code))
    kept = rows[np.argsort(turns, kind="stable")[:MOST_LEARNED]]
    weights = (np.bincount(gold[rows]) / np.bincount(gold[kept]))[gold[kept]]
    features = [c for c in table.columns if c.numbers is not None and not c.identifies]
    scaled = scaling(features, kept)
    models = (
        ExtraTreesClassifier(TREES, min_samples_leaf=2, random_state=0),
        LogisticRegression(C=_COST, max_iter=500),
    )
    fitted = [each.fit(scaled(kept), gold[kept], weights / weights.mean()) for each in models]
    batches = scaled_batches(scaled, len(table))
    values = [np.mean([each.predict_proba(x) for each in fitted], axis=0) for x in batches]
    return Chances(tuple(codes), np.concatenate(values).astype(np.float32))
