"""Everything that a report says about a text run."""

from collections import Counter
from collections.abc import Iterator

from rarefind.data.corpus import Corpus
from rarefind.evaluation.charts import Cell, Chart, Sheet, percent
from rarefind.experiments.study_type import ReportContent
from rarefind.experiments.text import base_rates
from rarefind.experiments.text.cases import Category, SpanSubset, cases, opening
from rarefind.experiments.text.records import TextRun, scored_corpus
from rarefind.experiments.text.scoring import NEAR, TextRanking
from rarefind.experiments.text.view import TextView
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS

EXAMPLES = 6  # of each kind of error
QUOTED_WORDS = 25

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
    "neural": "Rarefind's own detector blended with three two-layer BiLSTMs over word vectors of "
    "the training text, with the blend and its threshold chosen on training text",
    "crf": "a conditional random field (Lafferty et al. 2001; CRFsuite, c2 = {c2:g}, at most "
    "{iterations} iterations) over the token and the counts of {window} tokens on each side",
    "lstm": "a one-layer BiLSTM (Graves and Schmidhuber 2005) with {hidden} hidden units and early "
    "stopping, over {dimensions}-dimensional GloVe vectors (Pennington et al. 2014) fitted on the "
    "training text",
}


def report(view: TextView) -> ReportContent:
    run, corpus = view.run, scored_corpus(view.study_data)
    cited = (line for model in run.plan.recipe.models for line in _REFERENCES.get(model, ()))
    return ReportContent(
        _data(run, corpus),
        _methods(view.ranking),
        (_MUTHER, *cited),
        tuple(_more_results(view.ranking)),
        _errors(view, corpus),
    )


def _data(run: TextRun, corpus: Corpus) -> Sheet:
    setup = run.plan.setup
    rows: list[tuple[Cell, ...]] = [("Documents", len(corpus)), ("Tokens", len(corpus.tokens))]
    for truth in setup.truths:
        at = f", at {percent(truth.base_rate)}" if truth.base_rate else ""
        rows += [
            (f"Checked passages of up to {setup.size} tokens{at}", truth.chunks),
            (f"Starts of “{setup.label}”{at}", len(truth.starts)),
            (f"Share of passages with a start{at}", percent(truth.rate)),
        ]
    return Sheet("The text that was scored", ("What", "Amount"), tuple(rows))


def _methods(ranking: TextRanking) -> str:
    plan = ranking.run.plan
    recipe, setup = plan.recipe, plan.setup
    models = "; ".join(
        _DESCRIPTIONS.get(m, TAGGERS[m].name).format(**recipe.settings(TAGGERS[m]))
        for m in recipe.models
    )
    sentences = [f"We detected the start tokens of “{setup.label}” with {models}."]
    if any(TAGGERS[model].hook.chunked for model in recipe.models):
        sets = ", ".join(TRAINING_SETS[each].name.lower() for each in recipe.balances)
        places = " or ".join(FILTERS[each].name.lower() for each in recipe.filters)
        sentences.append(
            "Following Muther and Smith, the text was cut into passages (their chunks); taggers "
            f"were trained on these sets: {sets}; and they looked {places}."
        )
    if ranked := next(filter(None, (score.detail.ranked for score in ranking.scores)), None):
        settings = recipe.settings(RETRIEVAL)
        searched = "most often, after a search on training text, " if settings["search"] else ""
        chosen = "fixed at" if settings["threshold"] else "of best F2 on training text, median"
        bag, _ = Counter(made.bag for made in ranked.retrievals).most_common(1)[0]
        sentences.append(
            f"Likely passages were picked by logistic regression over {searched}{bag} tokens, "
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
    if any(score.above_chance is not None for score in ranking.scores):
        sentences.append(
            "Each result was tested against proposals moved to other passages by chance, at the 5% "
            "level with Bonferroni's correction for the number of configurations."
        )
    return " ".join(sentences)


def _more_results(ranking: TextRanking) -> Iterator[Sheet | Chart]:
    """What the window gives under other choices."""
    if ranking.run.plan.recipe.base_rates:
        filters = [f for f in FILTERS.ids if any(c.filter == f for c in ranking.of)]
        yield from (base_rates.sweep_chart(ranking, f)[0] for f in filters or FILTERS.ids[:1])
    for choices in ({"within": NEAR}, {"by_document": True}):
        yield TextRanking(ranking.run, choices).sheet()


def _errors(view: TextView, corpus: Corpus) -> Sheet:
    rows = []
    for category in (Category.ALARM, Category.MISSED, Category.LOST):
        for start in cases(view.scored, SpanSubset(category)).starts[:EXAMPLES].tolist():
            where = corpus.where(corpus.tokens.starts[start])
            rows.append((category.value, where, opening(corpus, start, QUOTED_WORDS)))
    columns = ("Kind", "Where", "Text from the start")
    footnote = "Of each kind, those that scored highest."
    return Sheet(f"Example errors of {view.score.name}", columns, tuple(rows), footnote)
