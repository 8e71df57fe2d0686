"""What a report says about a table study."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from rarefind.core.methods import Catalogue
from rarefind.core.wording import listed
from rarefind.data.table import Table
from rarefind.evaluation.charts import Lines, Sheet
from rarefind.evaluation.costs import describe_decisions
from rarefind.evaluation.measures import AVERAGE_RECALL
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.study_type import ReportContent
from rarefind.experiments.tables.charts import feature_bars, rule_sheet
from rarefind.experiments.tables.criteria import Criteria
from rarefind.experiments.tables.matching import feature_columns
from rarefind.experiments.tables.preparing import chosen_classes
from rarefind.experiments.tables.records import TableRun
from rarefind.experiments.tables.scoring import (
    blend_of,
    configuration_name,
    describe_blend,
    describe_entropy,
)
from rarefind.experiments.tables.shares import by_whole_groups
from rarefind.experiments.tables.splits import describe_folds
from rarefind.experiments.tables.tuning import describe_tuning
from rarefind.experiments.tables.view import TableView, leading_sections
from rarefind.experiments.views.tabs import retrained_lines
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import PAPER_STRATEGIES, STRATEGIES

EXAMPLE_ERRORS = 20
_PAPER = (
    "Rosenberg, A. (2012). Classifying Skewed Data: Importance Weighting to Optimize Average "
    "Recall. Interspeech."
)
# As the paper cites them.
_SOURCES = {
    "smote": (
        "Chawla et al. 2002",
        "Chawla, N. V., Bowyer, K. W., Hall, L. O. and Kegelmeyer, W. P. (2002). SMOTE: Synthetic "
        "Minority Over-sampling Technique. Journal of Artificial Intelligence Research 16, "
        "321–357.",
    ),
    "ensemble": (
        "Yan et al. 2003",
        "Yan, R., Liu, Y., Jin, R. and Hauptmann, A. (2003). On Predicting Rare Cases with SVM "
        "Ensembles in Scene Classification. ICASSP.",
    ),
}


def report(view: TableView) -> ReportContent:
    run = view.run
    cited = [_SOURCES[each][1] for each in run.plan.recipe.balances if each in _SOURCES]
    rules = (rule_sheet(run, score.configuration) for score in view.ranking.scores)
    best_tree = islice(filter(None, rules), 1)
    # The report takes what a tab first shows, which is then not these.
    features = feature_bars(run, view.configuration) if leading_sections(view) else None
    return ReportContent(
        _classes(run),
        _methods(run, view.study_data.data, view.ranking.criteria),
        tuple(sorted([_PAPER, *cited])),
        (*filter(None, [features]), *best_tree, *_other_sweeps(view)),
        view.error_sheet(EXAMPLE_ERRORS),
    )


def _other_sweeps(view: TableView) -> Iterator[Lines]:
    """The Base rate tab has that of the configuration in view."""
    methods = {replace(c, base_rate=None): c for c in view.ranking.of}
    del methods[replace(view.configuration, base_rate=None)]
    for method, configuration in methods.items():
        if configuration.base_rate and (
            lines := retrained_lines(view.choosing(configuration=configuration))
        ):
            yield replace(lines, title=f"{lines.title}: {configuration_name(method)}")


def _classes(run: TableRun) -> Sheet:
    setup = run.plan.setup
    counts = setup.counts(setup.training)
    columns = {"Class": setup.classes, "Rows": counts.tolist(), "Share": counts / counts.sum()}
    if setup.test:
        columns["Test rows"] = setup.counts(setup.test).tolist()
    return Sheet(
        f"The classes of “{run.plan.recipe.label}” in {run.plan.recipe.source.name}",
        tuple(columns),
        tuple(zip(*columns.values(), strict=True)),
        f"{counts.sum():,} rows and {len(setup.features):,} features. {describe_entropy(counts)}",
    )


def _about_data(run: TableRun, table: Table) -> Iterator[str]:
    recipe, corrections = run.plan.recipe, run.provenance.corrections
    yield from chosen_classes(recipe.table)
    if corrections and corrections.title:
        yield f"We used our own {corrections.title}.{corrections.caveat}"
    features = feature_columns(recipe, run.plan.setup.features, table)
    if prose := [column.name for column in features if column.is_prose]:
        yield (
            f"The prose in {listed(prose)} became scores for the classes, by a ridge regression on "
            "the presence of its words and word pairs; each training row was scored by an inner "
            "fold that left it out."
        )


def _methods(run: TableRun, table: Table, criteria: Criteria) -> str:
    recipe, setup = run.plan.recipe, run.plan.setup
    sentences = [
        f"We classified {len(setup.training.labelled):,} rows into {len(setup.classes)} classes "
        f"from {len(setup.features):,} features.",
        *_about_data(run, table),
        f"We trained {_listed(run, MODELS, recipe.models)}.",
    ]
    if recipe.balances:
        strategies = _listed(run, STRATEGIES, recipe.balances)
        in_paper = {*recipe.balances} <= {*PAPER_STRATEGIES}
        opening = "Of the strategies in Rosenberg (2012)" if in_paper else "To balance the classes"
        sentences.append(f"{opening}, we used {strategies}.")
    sentences += describe_tuning(recipe, len(setup.features))
    if blend := blend_of(run, Configuration(AUTO, AUTO)):
        sentences.append(f"{describe_blend(blend)} Its weights came from inner training folds.")
    if recipe.table.standardise_by_group:
        sentences.append(
            f"Numeric features were z-scored within each “{recipe.group}”, without using labels."
        )
    if recipe.test:
        sentences.append(f"Models were tested on {len(setup.held_out.labelled):,} separate rows.")
    else:
        sentences.append(describe_folds(recipe, setup))
    if recipe.base_rates:
        rates = ", ".join(f"{100 * rate:g}%" for rate in recipe.base_rates)
        sentences.append(f"Rows were dropped to bring “{recipe.table.rare_class}” to {rates}.")
    if recipe.learning_curve:
        whole = " and groups whole" * by_whole_groups(setup.training)
        sentences.append(
            "For learning curves, each fold's training rows were halved again and again, keeping "
            f"classes in proportion{whole}, and each share was tested on the same held-out rows. "
            "A paired permutation test compared the half with the whole."
        )
    grouped = bool(setup.held_out.group_names)
    sentences.append(
        "Imputing, scaling, resampling and tuning saw the training rows only. We report Average "
        "Recall, the unweighted mean of the classes' recalls (Rosenberg 2012), pooled over the "
        "held-out predictions, with 95% intervals from Beta posteriors"
        + (" widened for differences between groups." if grouped else ".")
    )
    if criteria.rank_by != AVERAGE_RECALL:
        sentences.append(
            f"Configurations were ranked by {criteria.measure.name}, with jackknife intervals."
        )
    sentences.append(
        f"Each result was tested against chance, over rows{' and whole groups' * grouped}, "
        "at the 5% level with Bonferroni's correction for the number of configurations; where "
        "that failed, its interval was extended to chance."
    )
    if any(result.predictions.calibrated for result in run.results):
        sentences.append(
            "Scores were calibrated to the training rows' base rates by a logistic curve fitted to "
            "inner folds, which changes no predicted class."
        )
    if criteria.costs:
        sentences.append(describe_decisions(criteria.costs))
    if len({(each.model, each.balance) for each in run.plan.configurations}) > 1:
        sentences.append(
            "Configurations were compared by a paired permutation test that swaps "
            f"{'whole groups' if grouped else 'rows'}, with a step-down maximum-statistic "
            "correction for all pairs. Intervals for their differences are from a jackknife over "
            "the same units, for each pair alone."
        )
    return " ".join(sentences)


def _described(run: TableRun, catalogue: Catalogue, method_id: str) -> str:
    if method_id not in catalogue.ids:  # a Python caller's own
        return method_id
    method = catalogue[method_id]
    lists = method.lists(run.plan.recipe.parameters.get(method.id))
    values = {p.name.lower(): each[0] for p, each in lists.items() if len(each) == 1}
    details = [
        name if value is True else f"{name} = {value}"
        for name, value in values.items()
        if value is not False
    ]
    details += _SOURCES.get(method.id, ())[:1]
    return f"{method.name} ({'; '.join(details)})" if details else method.name


def _listed(run: TableRun, catalogue: Catalogue, method_ids: tuple[str, ...]) -> str:
    names = [_described(run, catalogue, each) for each in method_ids]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
