"""What workers do for one fold: its first pass, and a tagger under each filter."""

from dataclasses import dataclass, replace
from time import perf_counter as clock
from typing import Any

import numpy as np

from rarefind.core.progress import report
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.results import FoldResult
from rarefind.experiments.text.costs import needs_retrieval
from rarefind.experiments.text.records import Clues, Tagged, name
from rarefind.text.candidates import Candidates
from rarefind.text.chunks import cut, starts_in
from rarefind.text.retrieval import RETRIEVAL, Retrieval
from rarefind.text.split import Split, Training
from rarefind.text.taggers import TAGGERS, Tagger
from rarefind.text.training_sets import FILTERS, TRAINING_SETS


@dataclass(frozen=True, eq=False)
class FirstPass:
    training: Retrieval
    test: Retrieval
    seconds: float


def count(split: Split, recipe: Recipe) -> float:
    """Returns the seconds taken."""
    from rarefind.text.retrieval_training import count_ahead

    started = clock()
    count_ahead(split, RETRIEVAL.settings(recipe.parameters.get(RETRIEVAL.id)))
    return clock() - started


def retrieve(split: Split, recipe: Recipe, counting_seconds: float) -> FirstPass:
    from rarefind.text.retrieval_training import tune

    started = clock()
    tuned = tune(split, RETRIEVAL.settings(recipe.parameters.get(RETRIEVAL.id)))
    return FirstPass(tuned.training, tuned.test, counting_seconds + clock() - started)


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
    settings = tagger.settings(recipe.parameters.get(tagger.id))
    return Training(title, split, chunks, size, settings) if len(learned) else None


def fit_and_tag(
    split: Split,
    recipe: Recipe,
    configurations: tuple[Configuration, ...],
    fold: int,
    first_pass: FirstPass | None,
    shift: int,
) -> list[FoldResult[Tagged]]:
    """The configurations differ only in their filter, so one tagger serves them all."""
    tagger = TAGGERS[configurations[0].model].hook
    training = training_for(split, recipe, configurations[0], first_pass and first_pass.training)
    model, fitting, notes = None, 0.0, ()
    if training and len(split.test):
        report(training.title)
        with tagger.ready(training):
            started = clock()
            model = tagger.fit(training)
            fitting, notes = clock() - started, getattr(model, "notes", ())
    elif len(split.test):
        title = name(replace(configurations[0], filter=None))
        notes = (f"{title}: in some folds there was no start to learn from, so none is proposed.",)

    results = []
    for configuration in configurations:
        used = first_pass if needs_retrieval(configuration, recipe) else None
        started, found = clock(), Candidates.join([])
        if training and model is not None:
            ranges = cut(split.test, training.size) if tagger.chunked else split.test
            if used and FILTERS[configuration.filter or "all"].hook:
                ranges = ranges[used.test.retrieved]
            found = tagger.tag(model, split.corpus, ranges)
        seconds = fitting + clock() - started + (used.seconds if used else 0)
        tagged = Tagged(
            replace(found, starts=found.starts - shift, stops=np.maximum(found.stops - shift, -1)),
            replace(used.test, ranges=split.test - shift) if used else None,
            _clues(tagger, model, split, found.starts[found.chosen], shift),
        )
        results.append(FoldResult(configuration, fold, seconds, tagged, notes))
    return results


def _clues(
    tagger: Tagger, model: Any, split: Split, starts: np.ndarray, shift: int
) -> Clues | None:
    """Worked out now, as the fold's model is not kept."""
    if not tagger.explain or not len(starts):
        return None
    found = [tagger.explain(model, split.corpus, start) for start in starts.tolist()]
    return Clues(
        (np.repeat(starts, [len(evidence.tokens) for evidence in found]) - shift).astype(np.int32),
        (np.concatenate([evidence.tokens for evidence in found]) - shift).astype(np.int32),
        np.concatenate([evidence.weights for evidence in found]).astype(np.float32),
    )
