"""The charts and sheets of a text study, for the window and the report alike."""

from dataclasses import replace

import numpy as np

from rarefind.data.ranges import in_ranges, starts_in, total_length
from rarefind.evaluation import spans
from rarefind.evaluation.charts import Bars, Line, Lines, Mark, Matrix, Sheet, percent
from rarefind.evaluation.classes import shares
from rarefind.evaluation.curves import precision_recall
from rarefind.experiments.recipe import Configuration
from rarefind.experiments.text.records import name, recipe_name
from rarefind.experiments.text.scoring import ScoredChunks, ScoredStarts, TextRanking
from rarefind.experiments.views.view import ThresholdCurve
from rarefind.text.taggers import TAGGERS
from rarefind.text.training_sets import FILTERS, TRAINING_SETS

MEASURES = ("Precision", "Recall", "F1")
_LEAST_RECALL = 0.02  # where a curve begins: fewer proposals would only stretch a log axis


def measure_bars(scored: ScoredStarts) -> Bars:
    hits, proposed, known = scored.found.sum(), len(scored.right), len(scored.gold)
    counts = f"{hits:,} of {proposed:,} proposals", f"{hits:,} of {known:,} starts", ""
    if scored.measure.by_document:  # a mean over documents is not the ratio of these counts
        counts = "", "", ""
    captions = (f"{v:.3f}  {n}".strip() for v, n in zip(scored.scores, counts, strict=True))
    return Bars(
        "Precision, recall and F1",
        "Proposals that are right, starts that are found, and both in one",
        MEASURES,
        scored.scores,
        scored.intervals,
        tuple(captions),
    )


def confusion_matrix(scored: ScoredStarts) -> Matrix:
    """It counts tokens, since a start is one: each scored token of checked text is in one cell."""
    hits, (alarms, lost, missed) = int(scored.found.sum()), scored.errors
    filtered = scored.configuration.filter == "retrieved" and scored.ranked is not None
    others = dropped = np.nan
    if scored.passages is not None:
        unscored = scored.truth.unscored

        def scored_tokens(ranges: np.ndarray) -> int:
            return total_length(ranges) - int(starts_in(ranges, unscored).sum())

        others, dropped = scored_tokens(scored.passages) - len(scored.gold), 0
        if filtered and scored.ranked:
            chunks = scored.ranked.chunks[~scored.ranked.retrieved]
            dropped = scored_tokens(chunks) - int(starts_in(chunks, scored.gold).sum())
    shown = slice(0, 3 if filtered else 2)
    counts = np.array([[hits, missed, lost], [alarms, others - alarms - dropped, dropped]])
    counts = counts[:, shown]
    by_row = shares(counts, counts.sum(axis=1, keepdims=True))
    rightly = ("passed over", "dropped") if scored.passages is not None else ("not counted",) * 2
    columns = ["Start", "No start", "Filtered out"]
    captions = ["found", "missed", "lost"], ["false alarms", *rightly]
    return Matrix(
        "Confusion matrix",
        "Label of each checked token",
        "Prediction",
        ("Start", "No start"),
        tuple(columns[shown]),
        counts,
        by_row,
        captions=tuple(tuple(line[shown]) for line in captions),
    )


def threshold_curve(scored: ScoredStarts) -> ThresholdCurve:
    """Against the number of proposals, since a tagger's scores only rank them."""
    scores, tallies = scored.descending_scores, []
    if not len(scores):
        return ThresholdCurve(scored.configuration, *np.zeros((3, 0)))
    # Closely spaced up to where precision must fall away, and sparsely beyond.
    known = len(scored.gold)
    fewest = max(known * _LEAST_RECALL, 1)
    ranks = np.r_[np.linspace(fewest, 1.5 * known, 60), np.geomspace(fewest, len(scores), 30)]
    for threshold in sorted(set(map(scored.score_at, ranks)), reverse=True):
        found, right = scored.match(scored.candidates.starts[scored.candidates.scores >= threshold])
        tallies.append((found.sum(), (~right).sum(), (~found).sum()))
    precision, recall, _ = spans.precision_recall_f(np.array(tallies)).T
    proposals = np.array(tallies)[:, :2].sum(axis=1)
    return ThresholdCurve(scored.configuration, proposals, precision, recall)


def paper_rows(ranking: TextRanking, test_filter: str, rate: float | None) -> list[Configuration]:
    """In the paper's order. Auto stands in both tables, for comparison."""
    shown = [c for c in ranking.of if c.base_rate == rate and c.filter in (test_filter, c.model)]
    chunked = [c for c in shown if TAGGERS[c.model].hook.chunked]
    chunked.sort(key=lambda c: (TAGGERS.ids.index(c.model), TRAINING_SETS.ids.index(c.balance)))
    return [*chunked, *(c for c in shown if c not in chunked)]


def paper_table(ranking: TextRanking, test_filter: str, rate: float | None) -> Sheet:
    """Laid out as Muther and Smith's Tables 1 to 4, with times."""
    run, rows = ranking.run, paper_rows(ranking, test_filter, rate)
    unfinished = "Some rows lack folds still. " if not all(map(run.finished, rows)) else ""
    return Sheet(
        f"Looking {FILTERS[test_filter].name.lower()}" + (f", at {percent(rate)}" if rate else ""),
        ("Training set", "Model", "P", "R", "F", "Seconds"),
        tuple(
            (
                TRAINING_SETS[c.balance].name if TAGGERS[c.model].hook.chunked else "Its own",
                TAGGERS[c.model].name,
                *ranking.of[c].detail.scores.tolist(),
                max(1, round(run.seconds(c))),
            )
            for c in rows
        ),
        f"{unfinished}Scores: {ranking.settings}. Seconds are summed over folds, and include the "
        "first pass wherever it is used.",
    )


def group_sheet(scored: ScoredStarts, groups: np.ndarray) -> Sheet:
    setup = scored.setup
    tallies = np.zeros((len(setup.group_names), 3), int)
    np.add.at(tallies, setup.group_of, scored.by_piece(scored.proposals.starts))
    scores = spans.scores_of(scored.sums[groups])
    lines = zip(groups, tallies[groups].tolist(), scores.tolist(), strict=True)
    return Sheet(
        f"{name(scored.configuration)}, in each of the {setup.group_noun}",
        ("Name", "Found", "False alarms", "Missed", *MEASURES),
        tuple((setup.group_names[group], *counts, *values) for group, counts, values in lines),
    )


def retrieval_curve(chunks: ScoredChunks, threshold: float) -> Lines:
    """Of chunks, not starts."""
    low = max(min(np.quantile(chunks.scores, 0.05), threshold), 1e-4)
    curve = np.array(precision_recall(chunks.scores, chunks.positive))
    levels, precision, recall = curve[:, curve[0] >= low]
    measures = {"Precision": precision, "Recall": recall}
    measures["F2"] = spans.share(5 * precision * recall, 4 * precision + recall)
    return Lines(
        "The first pass on held-out text, in hindsight",
        "Threshold (the scores only rank passages, and are not probabilities)",
        "Score on passages",
        tuple(Line(each, levels, y) for each, y in measures.items()),
        log_x=True,
        mark=Mark(max(threshold, low), f"{threshold:.3f}"),
    )


def retrieval_summary(ranking: TextRanking, scored: ScoredStarts, threshold: float | None) -> str:
    """What a threshold keeps. None means each fold's own, as the study used them."""
    assert scored.ranked
    chunks = scored.ranked.chunks
    kept = chunks[scored.ranked.kept(threshold)]
    inside = starts_in(kept, scored.gold)
    charted = scored.ranked.scores >= (threshold or scored.ranked.threshold)
    text = (
        f"Keeps {len(kept):,} of {len(chunks):,} passages; {np.count_nonzero(inside):,} "
        "hold a start. (In the chart, with one threshold for all folds, "
        f"{scored.ranked.positive[charted].sum():,} of {charted.sum():,} do.) "
        f"{inside.sum():,} of {len(scored.gold):,} starts get through."
    )
    unfiltered = ranking.of.get(replace(scored.configuration, filter="all"))
    if not unfiltered or len(unfiltered.detail.folds) != len(scored.folds):
        return text
    proposed = unfiltered.detail.proposals.starts
    sums = unfiltered.detail.by_group(proposed[in_ranges(kept, proposed)]).sum(axis=0)
    precision, recall, f1 = spans.scores_of(sums)
    return (
        f"{text} Tagging only those, {recipe_name(scored.configuration)} has precision "
        f"{precision:.3f}, recall {recall:.3f} and F1 {f1:.3f}."
    )


def retrieval_settings(scored: ScoredStarts, chunks: ScoredChunks) -> Sheet:
    rows = tuple(
        (result.fold + 1, r.bag.size, r.bag.order, "yes" if r.bag.tfidf else "no", r.threshold)
        for result, r in zip(scored.folds, chunks.retrievals, strict=True)
    )
    return Sheet("Each fold's settings", ("Fold", "Tokens", "N-grams", "TF-IDF", "Threshold"), rows)
