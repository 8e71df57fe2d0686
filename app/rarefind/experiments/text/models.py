"""Training one model on all of the checked text, and applying it to any amount of other text."""

from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.progress import report
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document, Origin, Span
from rarefind.data.source import Source
from rarefind.experiments import datasets
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text.costs import needs_retrieval
from rarefind.experiments.text.fold_tasks import training_for
from rarefind.experiments.text.partition import into_groups
from rarefind.experiments.text.planning import configurations, settled
from rarefind.experiments.text.records import name
from rarefind.formats.writing import write_documents
from rarefind.text.model import TextModel, find
from rarefind.text.rankers import AUTO
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.split import Split
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS


def train(
    recipe: Recipe, study_data: StudyData[Corpus], executor: Executor
) -> tuple[TextModel, tuple[str, ...]]:
    recipe, notes = settled(recipe, study_data)
    models = recipe.models or (AUTO,)
    first = TAGGERS[models[0]]
    if not first.hook.chunked and (recipe.balances or recipe.filters):
        notes += (
            f"{first.name} balances and filters for itself. To choose how, name another model.",
        )
    recipe = replace(
        recipe,
        models=models,
        balances=recipe.balances or ("retrieval",),
        filters=recipe.filters or ("retrieved",),
    )
    configuration, *others = configurations(recipe, None)
    if others:
        raise UserError("A saved model is one model, training set and filter. Choose one of each.")
    partition = into_groups(recipe, study_data)
    split = partition.split(partition.labels, 0, recipe.seed)
    model, fitting_notes = executor.call(_train, split, recipe, configuration)
    return model, (*notes, f"Trained {name(configuration)}.", *fitting_notes)


def _train(
    split: Split, recipe: Recipe, configuration: Configuration
) -> tuple[TextModel, tuple[str, ...]]:
    tuned, notes = None, []
    if needs_retrieval(configuration, recipe) and len(split.labels.checked):
        from rarefind.text.retrieval_training import tune

        tuned = tune(split, recipe.settings(RETRIEVAL))
        notes.append(f"First pass: {tuned.test.bag}, threshold {tuned.test.threshold:.3f}.")
    training = training_for(split, recipe, configuration, tuned.training if tuned else None)
    if training is None:
        raise UserError(
            f"{name(configuration)} has no “{split.labels.name}” in checked text to learn from. "
            "Mark some more on the Review page, or choose another model or training set."
        )
    report(training.title)
    fitted = TAGGERS[configuration.model].hook.fit(training)
    model = TextModel.of(configuration.model, training, fitted)
    model = replace(model, threshold=recipe.proposal_threshold)
    if tuned and FILTERS[configuration.filter or "all"].hook:
        model = replace(model, retriever=tuned.retriever)
    return model, (*notes, *getattr(fitted, "notes", ()))


def apply(model: TextModel, source: Source, out: Path, executor: Executor) -> tuple[str, ...]:
    TAGGERS[model.tagger].require()
    shared = cache.cached(cache.make_key(model), TextModel, lambda: model)  # travels only once
    notes: list[str] = []
    shards = datasets.stream(source, partial(_with_predictions, shared), executor, notes)
    written = write_documents(out, chain.from_iterable(shards), source)
    return (*notes, *written)


def _with_predictions(model: TextModel, corpus: Corpus) -> list[Document]:
    found = find(model, corpus)
    found = found[found.chosen]
    documents = corpus.document_of(found.starts)
    origins = corpus.text_bounds[documents]
    starts = corpus.tokens.starts[found.starts] - origins
    ends = corpus.tokens.ends[np.maximum(found.stops - 1, found.starts)] - origins
    spans = [
        Span(start, end, model.label, stop >= 0, Origin.PROPOSED, score=round(score, 4))
        for start, end, stop, score in zip(
            starts.tolist(), ends.tolist(), found.stops.tolist(), found.scores.tolist(), strict=True
        )
    ]
    bounds = np.searchsorted(documents, np.arange(len(corpus) + 1)).tolist()
    return [
        replace(document, predicted=tuple(spans[first:stop])) if first < stop else document
        for document, (first, stop) in zip(corpus.documents(), pairwise(bounds), strict=True)
    ]
