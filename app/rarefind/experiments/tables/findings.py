"""What a report says about a table study."""

from dataclasses import replace

from rarefind.core.methods import Method
from rarefind.data.table import Table
from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Chart, Sheet
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.study_type import Findings, StudyData
from rarefind.experiments.tables import charts
from rarefind.experiments.tables.records import TableRun, scored_table
from rarefind.experiments.tables.scoring import (
    Standing,
    blend_of,
    describe_blend,
    pooled,
    ranking_sheet,
    standings,
)
from rarefind.experiments.tables.splits import describe_folds
from rarefind.tables.models import AUTO, MODELS
from rarefind.tables.strategies import STRATEGIES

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


def findings(run: TableRun, study_data: StudyData[Table]) -> Findings:
    ranked = standings(run)
    results: list[Sheet | Chart] = [ranking_sheet(run, ranked)]
    errors = Sheet("The most confident errors", ("Row",), ())
    if ranked and (scored := pooled(run, ranked[0].configuration)):
        results += _charts(run, ranked, scored)
        errors = charts.error_sheet(run, scored_table(study_data), scored, EXAMPLE_ERRORS)
        errors = replace(errors, title=f"{errors.title} ({ranked[0].name})")
    cited = [_SOURCES[each][1] for each in run.plan.recipe.balances if each in _SOURCES]
    return Findings(
        _classes(run), _methods(run), tuple(sorted([_PAPER, *cited])), tuple(results), errors
    )


def _charts(run: TableRun, ranked: list[Standing], scored: Scored) -> list[Chart | Sheet]:
    best, recipe = ranked[0], run.plan.recipe
    rare = scored.classes.index(recipe.table.rare_class)
    overall: list[Chart | Sheet] = [charts.ranking_bars(ranked)]
    if recipe.base_rates:
        pairs = {replace(each.configuration, base_rate=None) for each in ranked}
        sweeps = (charts.sweep_of(ranked, each) for each in sorted(pairs, key=str))
        overall += [charts.retrained_lines(sweep, scored.classes, rare) for sweep in sweeps]
    elif len(set(recipe.models) - {AUTO}) > 1:
        overall.append(charts.grid_matrix(charts.grid_layout(ranked)))
    of_best = (
        charts.confusion_matrix(scored),
        charts.class_bars(scored),
        charts.class_sheet(scored),
        charts.group_bars(run, scored) if run.plan.setup.held_out.group_names else None,
        charts.threshold_lines(scored, rare, None)[0],
        charts.reweighted_lines(scored, rare),
        charts.feature_bars(run, best.configuration),
    )
    return overall + [replace(c, title=f"{c.title} ({best.name})") for c in of_best if c]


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
        f"{counts.sum():,} rows and {len(setup.features):,} features. Class entropy is "
        f"{measures.entropy(counts):.2f} bits; even classes would have "
        f"{measures.even_entropy(counts):.2f}.",
    )


def _methods(run: TableRun) -> str:
    recipe, setup = run.plan.recipe, run.plan.setup
    sentences = [
        f"We classified {len(setup.training.labelled):,} rows into {len(setup.classes)} classes "
        f"from {len(setup.features):,} features.",
        f"We trained {_in_a_row([_described(run, MODELS[each]) for each in recipe.models])}.",
    ]
    if recipe.balances:
        strategies = _in_a_row([_described(run, STRATEGIES[each]) for each in recipe.balances])
        sentences.append(f"Of the strategies in Rosenberg (2012), we used {strategies}.")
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
    grouped = bool(setup.held_out.group_names)
    sentences.append(
        "Imputing, scaling, resampling and tuning saw the training rows only. We report Average "
        "Recall, the unweighted mean of the classes' recalls (Rosenberg 2012), pooled over the "
        "held-out predictions, with 95% intervals from Beta posteriors"
        + (" widened for differences between groups." if grouped else ".")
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
    if len({(each.model, each.balance) for each in run.plan.configurations}) > 1:
        sentences.append(
            "Configurations were compared by a paired permutation test that swaps "
            f"{'whole groups' if grouped else 'rows'}, with a step-down maximum-statistic "
            "correction for all pairs."
        )
    return " ".join(sentences)


def _described(run: TableRun, method: Method) -> str:
    settings = method.settings(run.plan.recipe.parameters.get(method.id))
    values = {each.name.lower(): settings[each.id] for each in method.parameters}
    details = [
        name if value is True else f"{name} = {value}"
        for name, value in values.items()
        if value is not False
    ]
    details += _SOURCES.get(method.id, ())[:1]
    return f"{method.name} ({'; '.join(details)})" if details else method.name


def _in_a_row(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
