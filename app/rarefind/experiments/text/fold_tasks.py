"""What workers do for one fold: its first pass, a tagger under each filter, and reasons."""

from dataclasses import dataclass, replace
from time import perf_counter as clock

import numpy as np

from rarefind.core import cache
from rarefind.core.progress import report
from rarefind.data.corpus import Corpus
from rarefind.data.proposals import Proposals
from rarefind.data.ranges import cut, starts_in
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import FoldResult
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text.costs import needs_retrieval
from rarefind.experiments.text.planning import partition_for
from rarefind.experiments.text.records import TextPredictions, name, scored_corpus
from rarefind.text.model import TextModel
from rarefind.text.ranker import Explanation
from rarefind.text.retrieval import RETRIEVAL, Retrieval
from rarefind.text.split import Split, Training
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS


@dataclass(frozen=True, eq=False)
class TimedRetrieval:
    training: Retrieval
    test: Retrieval
    seconds: float


def count(split: Split, recipe: Recipe) -> float:
    """Returns the seconds taken."""
    from rarefind.text.retrieval_training import count_ahead

    started = clock()
    count_ahead(split, recipe.settings(RETRIEVAL))
    return clock() - started


def retrieve(split: Split, recipe: Recipe, counting_seconds: float) -> TimedRetrieval:
    from rarefind.text.retrieval_training import tune

    started = clock()
    tuned = tune(split, recipe.settings(RETRIEVAL))
    return TimedRetrieval(tuned.training, tuned.test, counting_seconds + clock() - started)


def training_for(
    split: Split, recipe: Recipe, configuration: Configuration, retrieval: Retrieval | None
) -> Training | None:
    """None if the training set holds no start to learn from."""
    tagger = TAGGERS[configuration.model]
    size = retrieval.bag.size if retrieval else split.size
    chunks, learned = cut(split.labels.checked, size), split.labels.starts
    if tagger.hook.chunked:
        per_chunk = starts_in(chunks, learned)
        retrieved = retrieval.retrieved if retrieval else per_chunk > 0
        kept = TRAINING_SETS[configuration.balance].hook.choose(
            per_chunk > 0, retrieved, split.seed
        )
        chunks, learned = chunks[kept], np.flatnonzero(per_chunk[kept])
    title = f"{name(replace(configuration, filter=None))}, {split.name}"
    settings = recipe.settings(tagger)
    return Training(title, split, chunks, size, settings) if len(learned) else None


def fit_and_tag(
    split: Split,
    recipe: Recipe,
    configurations: tuple[Configuration, ...],
    fold: int,
    first_pass: TimedRetrieval | None,
    shift: int,
) -> list[FoldResult[TextPredictions]]:
    """The configurations differ only in their filter, so one tagger serves them all."""
    tagger = TAGGERS[configurations[0].model].hook
    retrieval = first_pass.training if first_pass else None
    training = training_for(split, recipe, configurations[0], retrieval)
    model, fitting, key = None, 0.0, ""
    notes: tuple[str, ...] = ()
    if training and len(split.test):
        report(training.title)
        with tagger.ready(training):
            started = clock()
            model = tagger.fit(training)
            fitting, notes = clock() - started, getattr(model, "notes", ())
        if tagger.explain:
            kept = TextModel.of(configurations[0].model, training, model)
            cache.store(key := cache.make_key(kept), kept)
    elif len(split.test):
        title = name(replace(configurations[0], filter=None))
        notes = (f"{title}: in some folds there was no start to learn from, so none is proposed.",)

    results = []
    for configuration in configurations:
        used = first_pass if needs_retrieval(configuration, recipe) else None
        started, found = clock(), Proposals.join([])
        if training and model is not None:
            ranges = cut(split.test, training.size) if tagger.chunked else split.test
            if used and FILTERS[configuration.filter or "all"].hook:
                ranges = ranges[used.test.retrieved]
            found = tagger.tag(model, split.corpus, ranges)
        seconds = fitting + clock() - started + (used.seconds if used else 0)
        tagged = TextPredictions(
            replace(found, starts=found.starts - shift, stops=np.maximum(found.stops - shift, -1)),
            replace(used.test, ranges=split.test - shift) if used else None,
            key,
        )
        results.append(FoldResult(configuration, fold, seconds, tagged, notes))
    return results


def explain(
    recipe: Recipe, study_data: StudyData[Corpus], result: FoldResult[TextPredictions], start: int
) -> Explanation:
    """The words that drove a held-out score. A model gone from the cache is trained again."""
    configuration = result.configuration
    tagger = TAGGERS[configuration.model].hook

    def retrain() -> TextModel:
        partition = partition_for(recipe, study_data)
        labels = partition.labels_at(configuration.base_rate, recipe.seed)
        split = partition.split(labels, result.fold, recipe.seed)
        training = training_for(split, recipe, configuration, None)
        assert training
        return TextModel.of(configuration.model, training, tagger.fit(training))

    assert tagger.explain
    model = cache.cached(result.predictions.model_key, TextModel, retrain)
    return tagger.explain(model.fitted, scored_corpus(study_data), start)
