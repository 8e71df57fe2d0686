"""From a recipe to the configurations and folds of a text study."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.core.errors import NothingToTestError, UserError
from rarefind.core.executor import Executor
from rarefind.data.checking import explanation
from rarefind.data.corpus import Corpus
from rarefind.data.document import Origin
from rarefind.data.labels import Labels
from rarefind.data.ranges import cut, starts_in
from rarefind.evaluation.charts import percent
from rarefind.evaluation.folds import check_seed
from rarefind.experiments.recipe import Configuration, Recipe, TableOptions
from rarefind.experiments.results import Plan
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.text.costs import Costs
from rarefind.experiments.text.overlap import with_test
from rarefind.experiments.text.partition import Partition, into_folds, into_groups
from rarefind.experiments.text.records import GoldStandard, TextSetup, recipe_name
from rarefind.text.rankers import AUTO
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS

DEFAULT_MODELS = (AUTO, "crf")
LONG_SECONDS = 300  # of one core, over all folds; a default study leaves out what takes more
_HOW_TO_LABEL = "Mark some on the Review page, or open files that have them marked."


def plan(recipe: Recipe, study_data: StudyData[Corpus], executor: Executor) -> Plan[TextSetup]:
    recipe, notes = settled(recipe, study_data)
    if recipe.repeats != 1:
        raise UserError("Repeated folds are for tables. For a text's other folds, change the seed.")
    if recipe.rank_by or recipe.costs:
        raise UserError("A study of text ranks by F1. Other measures, and costs, are for tables.")
    if recipe.learning_curve:
        raise UserError("Learning curves are for tables and recordings, and this is a text.")
    partition = partition_for(recipe, study_data)
    truth = _gold_standard(partition, partition.labels, None)
    if not len(truth.starts) and (len(truth.unscored) or not truth.chunks or recipe.base_rates):
        raise (UserError if recipe.test else NothingToTestError)(
            f"{(recipe.test or recipe.source).name} has no “{recipe.label}” to be tested on. It "
            "takes examples in checked text that were found by reading, not by search or model. "
            "If it was read in full and holds none, say so with --checked all."
        )
    rates = _base_rates(recipe.base_rates)
    samples = {rate: partition.labels_at(rate, recipe.seed) for rate in rates}
    costs = {rate: Costs.of(recipe, labels, partition.size) for rate, labels in samples.items()}
    recipe, left_out = _with_methods(recipe, list(costs.values()), partition.folds)
    chosen = tuple(c for rate in rates for c in configurations(recipe, rate))
    tokens = len(partition.corpus.tokens)
    setup = TextSetup(
        partition.labels.name,
        partition.size,
        partition.pieces[partition.first_tested :] - partition.shift,
        partition.group_of[partition.first_tested :],
        partition.fold_of[partition.first_tested :],
        partition.group_names,
        partition.group_noun,
        tuple(_gold_standard(partition, labels, rate) for rate, labels in samples.items()),
    )
    return Plan(
        replace(recipe, folds=partition.folds if study_data.test is None else None),
        chosen,
        partition.folds,
        setup,
        (*notes, *partition.notes, *left_out, *_label_notes(partition, study_data.test, setup)),
        tuple(partition.folds * costs[r].total(configurations(recipe, r), tokens) for r in rates),
    )


def partition_for(recipe: Recipe, study_data: StudyData[Corpus]) -> Partition:
    """The folds of a recipe that is `settled`."""
    partition, test = into_groups(recipe, study_data), study_data.test
    labels, fewest = partition.labels, 2 if test is None else 1
    if (found := np.count_nonzero(labels.is_checked(labels.starts))) < fewest:
        raise NothingToTestError(
            f"A study needs at least {fewest} of “{recipe.label}” in text that has been checked in "
            f"full, and {recipe.source.name} has {found}. " + _advice(study_data.data, labels)
        )
    return into_folds(partition, recipe) if test is None else with_test(partition, recipe, test)


def _advice(corpus: Corpus, labels: Labels) -> str:
    reviewed = (labels.origins != Origin.IMPORTED) & ~labels.is_checked(labels.starts)
    if not reviewed.any():
        return explanation(corpus, labels.name) or _HOW_TO_LABEL
    return (
        f"Your {reviewed.sum():,} finds stand in text that nobody has read through, where a test "
        "could not tell what was missed. An audit on the Review page estimates that."
    )


def settled(recipe: Recipe, study_data: StudyData[Corpus]) -> tuple[Recipe, tuple[str, ...]]:
    """The recipe with its label and group chosen and its names checked, with notes."""
    corpus = study_data.data
    label, choosing = _label(recipe, study_data)
    group = corpus.default_group() if recipe.group is None else recipe.group
    recipe = replace(
        recipe,
        label=label,
        group=corpus.grouping(group).name if group else "",
        # Results give `auto` as Auto's training set and filter.
        balances=tuple(each for each in recipe.balances if each != AUTO),
        filters=tuple(each for each in recipe.filters if each != AUTO),
    )
    _check_choices(recipe)
    return recipe, tuple(filter(None, [choosing, explanation(corpus, label)]))


def _label(recipe: Recipe, study_data: StudyData[Corpus]) -> tuple[str, str]:
    """The span type to look for, and a note if it was chosen for the user."""
    corpus, given = study_data.data, recipe.label
    decided = sorted({decision.label for decision in study_data.decisions})
    known = list(dict.fromkeys([*corpus.span_counts(), *decided]))
    if not known:
        raise NothingToTestError(
            f"{recipe.source.name} has no examples to learn from. {_HOW_TO_LABEL}"
        )
    names_the_column = set(corpus.fields.get(given or "", ())) - {""} == set(known)
    if given and (given in known or not names_the_column):
        return corpus.span_type(given, decided), ""
    if len(known) == 1:
        return known[0], f"Looking for “{known[0]}”, the only span type."
    if len(known) == 2 and corpus.has_two_classes():
        return known[1], f"Looking for “{known[1]}”, the rarer of the two classes."
    raise UserError(
        f"{recipe.source.name} has several span types. Choose one as the label: "
        f"{', '.join(known[:30])}."
    )


def _check_choices(recipe: Recipe) -> None:
    check_seed(recipe.seed)
    if recipe.table != TableOptions():
        raise UserError(
            f"{recipe.source.name} is a text, and choices of columns and classes apply only to "
            "tables. Leave them out."
        )
    for catalogue, chosen in ((TRAINING_SETS, recipe.balances), (FILTERS, recipe.filters)):
        for method_id in chosen:
            catalogue[method_id]
    for method_id in recipe.models:
        TAGGERS[method_id].require()
    for method_id, given in recipe.parameters.items():
        (RETRIEVAL if method_id == RETRIEVAL.id else TAGGERS[method_id]).settings(given)


def _base_rates(rates: Sequence[float]) -> list[float | None]:
    if wrong := [rate for rate in rates if not 0 < rate < 1]:
        raise UserError(f"A base rate lies between 0 and 1, such as 0.1 for 10%, not {wrong[0]:g}.")
    return [*dict.fromkeys(rates)] or [None]


def configurations(recipe: Recipe, rate: float | None) -> list[Configuration]:
    found = [
        Configuration(model, balance, test_filter, rate)
        if TAGGERS[model].hook.chunked
        else Configuration(model, AUTO, AUTO, rate)
        for model in recipe.models
        for balance in recipe.balances
        for test_filter in recipe.filters
    ]
    return list(dict.fromkeys(found))


def _with_methods(recipe: Recipe, costs: list[Costs], folds: int) -> tuple[Recipe, list[str]]:
    recipe = replace(
        recipe, models=recipe.models or DEFAULT_MODELS, filters=recipe.filters or FILTERS.ids
    )
    chunked = [model for model in recipe.models if TAGGERS[model].hook.chunked]
    if recipe.balances or not chunked:
        return replace(recipe, balances=recipe.balances or TRAINING_SETS.ids), []
    seconds = {
        balance: folds
        * max(c.tagger_seconds(Configuration(m, balance)) for c in costs for m in chunked)
        for balance in TRAINING_SETS.ids
    }
    # The other sets are all of a size, so there is no sense in keeping only some of them.
    limit = max(LONG_SECONDS, 2 * seconds["retrieval"])
    notes = [
        f"{recipe_name(Configuration(chunked[-1], balance))} ({balance}) is left out, as it would "
        f"take about {taken / 60:,.0f} minutes on one core. Choose it yourself to run it."
        for balance, taken in seconds.items()
        if taken > limit
    ]
    return replace(recipe, balances=tuple(b for b in seconds if seconds[b] <= limit)), notes


def _gold_standard(partition: Partition, labels: Labels, rate: float | None) -> GoldStandard:
    checked = labels.checked[labels.checked[:, 0] >= partition.shift]
    chunks = cut(checked, partition.size)
    tested = labels.is_checked(labels.starts) & (labels.starts >= partition.shift)
    proposed = labels.origins >= Origin.PROPOSED
    return GoldStandard(
        rate,
        labels.starts[tested & ~proposed] - partition.shift,
        labels.starts[tested & proposed] - partition.shift,
        chunks[starts_in(chunks, labels.starts) > 0] - partition.shift,
        len(chunks),
        hashlib.sha256(checked.tobytes()).hexdigest(),
        checked - partition.shift,
    )


def _label_notes(partition: Partition, test: Corpus | None, setup: TextSetup) -> list[str]:
    labels, notes = partition.labels, []
    if test is not None and not any(len(truth.starts) for truth in setup.truths):
        others = ", ".join(test.label_names[:10])
        notes.append(
            f"The test text has no “{labels.name}”{f' (it has {others})' if others else ''}, so "
            "only false alarms can be counted. Precision, recall and F1 are shown as 0."
        )
    elif test is not None and (unread := explanation(test, labels.name)):
        notes.append(f"In the test files: {unread}")
    checked = labels.is_checked(labels.starts)
    if proposed := np.count_nonzero(checked & (labels.origins >= Origin.PROPOSED)):
        notes.append(f"{proposed:,} starts from a search or a model are learned from, not scored.")
    if outside := np.count_nonzero(~checked):
        notes.append(f"{outside:,} starts lie outside checked text. Only Auto learns from them.")
    notes += [
        f"At a base rate of {percent(truth.base_rate)}, only {len(truth.starts)} starts are left."
        for truth in setup.truths
        if truth.base_rate and len(truth.starts) < 3 * partition.folds
    ]
    return notes
