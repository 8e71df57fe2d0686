"""Everything that a report says about a text run."""

from collections.abc import Iterator

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.evaluation.charts import Cell, Chart, Sheet
from rarefind.experiments.study_type import Findings, StudyData
from rarefind.experiments.text import base_rates, curves, sheets
from rarefind.experiments.text.cases import Category, Wanted, cases, opening
from rarefind.experiments.text.records import TextRun, name, percent, scored_corpus
from rarefind.experiments.text.scoring import NEAR, Measure
from rarefind.experiments.text.sheets import Standings
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS

EXAMPLES = 6  # of each kind of error

_MUTHER = (
    "Muther, R. and Smith, D. Tradeoffs in Resampling and Filtering for Imbalanced Classification."
)
_REFERENCES = {
    "crf": (
        "Lafferty, J., McCallum, A. and Pereira, F. (2001). Conditional Random Fields: "
        "Probabilistic Models for Segmenting and Labeling Sequence Data. ICML.",
    ),
    "lstm": (
        "Graves, A. and Schmidhuber, J. (2005). Framewise Phoneme Classification with "
        "Bidirectional LSTM Networks. IJCNN.",
        "Pennington, J., Socher, R. and Manning, C. D. (2014). GloVe: Global Vectors for Word "
        "Representation. EMNLP.",
    ),
}
_DESCRIPTIONS = {
    "auto": "Rarefind's own detector, with its threshold chosen on training text",
    "crf": "a conditional random field (Lafferty et al. 2001; CRFsuite, c2 = {c2:g}, at most "
    "{iterations} iterations) over the token and the counts of {window} words on each side",
    "lstm": "a one-layer BiLSTM (Graves and Schmidhuber 2005) with {hidden} hidden units and early "
    "stopping, over {dimensions}-dimensional GloVe vectors (Pennington et al. 2014) fitted on the "
    "training text",
}


def findings(run: TextRun, study_data: StudyData[Corpus]) -> Findings:
    standings, corpus = Standings(run), scored_corpus(study_data)
    cited = (line for model in run.plan.recipe.models for line in _REFERENCES.get(model, ()))
    return Findings(
        _data(run, corpus),
        _methods(standings),
        (_MUTHER, *cited),
        tuple(_results(standings)),
        _errors(standings, corpus),
    )


def _data(run: TextRun, corpus: Corpus) -> Sheet:
    setup = run.plan.setup
    rows: list[tuple[Cell, ...]] = [("Documents", len(corpus)), ("Tokens", len(corpus.tokens))]
    for truth in setup.truths:
        at = f", at {percent(truth.base_rate)}" if truth.base_rate else ""
        rows += [
            (f"Checked chunks of up to {setup.size} tokens{at}", truth.chunks),
            (f"Starts of “{setup.label}”{at}", len(truth.starts)),
            (f"Share of chunks with a start{at}", percent(truth.rate)),
        ]
    return Sheet("The text that was scored", ("What", "Amount"), tuple(rows))


def _methods(standings: Standings) -> str:
    plan = standings.run.plan
    recipe, setup = plan.recipe, plan.setup
    models = "; ".join(
        _DESCRIPTIONS.get(m, TAGGERS[m].name).format(
            **TAGGERS[m].settings(recipe.parameters.get(m))
        )
        for m in recipe.models
    )
    sentences = [f"We detected the start tokens of “{setup.label}” with {models}."]
    if any(TAGGERS[model].hook.chunked for model in recipe.models):
        sentences.append(
            "Following Muther and Smith, the text was cut into chunks; taggers were trained on "
            f"these sets: {', '.join(recipe.balances)}; and they tagged "
            f"{' or '.join(recipe.filters)} chunks."
        )
    if ranked := next(filter(None, (scored.ranked for scored in standings.of.values())), None):
        settings = RETRIEVAL.settings(recipe.parameters.get(RETRIEVAL.id))
        searched = "most often, after a search on training text, " if settings["search"] else ""
        chosen = "fixed at" if settings["threshold"] else "of best F2 on training text, median"
        sentences.append(
            f"Chunks were retrieved by logistic regression over {searched}"
            f"{curves.commonest_bag(ranked)} tokens, "
            f"with a threshold {chosen} {ranked.threshold:.3f}."
        )
    if recipe.base_rates:
        rates = ", ".join(map(percent, recipe.base_rates))
        sentences.append(
            f"The text was thinned to base rates of {rates}, and every model retrained."
        )
    tested = (
        f"on the separate test set {recipe.test.name}"
        if recipe.test
        else f"pooled over {plan.folds} folds that keep {setup.group_noun} whole"
    )
    sentences.append(
        f"Precision, recall and F1 are of the exact start token in checked text, {tested} (seed "
        f"{recipe.seed}), with 95% bootstrap intervals and paired permutation tests over "
        f"{setup.group_noun}."
    )
    return " ".join(sentences)


def _results(standings: Standings) -> Iterator[Sheet | Chart]:
    run, rate = standings.run, standings.order[0].base_rate if standings.order else None
    yield sheets.ranking_sheet(standings)
    if not standings.order:
        return
    swept = bool(run.plan.recipe.base_rates)
    shown = [c for c in standings.order if c.base_rate == rate]
    filters = [f for f in FILTERS.ids if any(c.filter == f for c in standings.order)]
    if swept:
        yield from (base_rates.sweep_chart(standings, f).lines for f in filters or FILTERS.ids[:1])
    else:
        yield sheets.ranking_bars(standings, shown)
        yield from (sheets.paper_table(standings, test_filter, rate) for test_filter in filters)
        yield curves.precision_recall_curves([standings.of[c] for c in shown[: curves.MAX_CURVES]])
    for measure in (Measure(NEAR), Measure(by_document=True)):
        yield sheets.ranking_sheet(Standings(run, measure))
    filtered = next((standings.of[c] for c in shown if c.filter == "retrieved"), None)
    if filtered and filtered.ranked:
        yield curves.retrieval_curve(filtered, filtered.ranked, filtered.ranked.threshold)
    yield base_rates.BaseRates(standings, shown[0], swept).scores_chart().lines
    if (
        filtered
        and (rates := base_rates.BaseRates(standings, filtered.configuration, swept)).verdict
    ):
        yield rates.filter_chart().lines
        yield base_rates.crossovers(standings, swept)


def _errors(standings: Standings, corpus: Corpus) -> Sheet:
    columns = ("Kind", "Score", "Where", "Text from the start")
    if not standings.order:
        return Sheet("Example errors", columns, ())
    best, rows = standings.of[standings.order[0]], []
    for category in (Category.ALARM, Category.MISSED, Category.LOST):
        found = cases(best, Wanted(category))
        for start, score in zip(found.ranges[:EXAMPLES, 0].tolist(), found.scores, strict=False):
            where = corpus.citation(corpus.tokens.starts[start])
            shown = None if np.isnan(score) else float(score)
            rows.append((category.value, shown, where, opening(corpus, start, 25)))
    return Sheet(f"Example errors of {name(best.configuration)}", columns, tuple(rows))
