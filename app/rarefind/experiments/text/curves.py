"""A text run's curves against the threshold, of a tagger and of the first pass."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.data.ranges import in_ranges, starts_in
from rarefind.evaluation import spans
from rarefind.evaluation.charts import Line, Lines, Mark, Sheet
from rarefind.experiments.text.records import name, recipe_name
from rarefind.experiments.text.scoring import Ranked, ScoredStarts
from rarefind.experiments.text.sheets import Standings

MAX_CURVES = 5


def tagger_thresholds(scored: ScoredStarts) -> np.ndarray:
    """From strict to lenient, about evenly spaced in the number of proposals."""
    ordered = np.sort(scored.candidates.scores)[::-1]
    if not len(ordered):
        return ordered
    counts = np.r_[np.linspace(1, 1.5 * len(scored.gold), 60), np.geomspace(1, len(ordered), 30)]
    return np.unique(ordered[np.clip(counts.astype(int), 1, len(ordered)) - 1])[::-1]


def tallies_at(scored: ScoredStarts, threshold: float) -> np.ndarray:
    found, right = scored.match(scored.candidates.starts[scored.candidates.scores >= threshold])
    return np.array([found.sum(), (~right).sum(), (~found).sum()])


def precision_recall_curves(shown: Sequence[ScoredStarts]) -> Lines:
    lines = []
    for scored in shown:
        tallies = np.array([tallies_at(scored, at) for at in tagger_thresholds(scored)])
        precision, recall, _ = spans.precision_recall_f(tallies.reshape(-1, 3)).T
        lines.append(Line(name(scored.configuration), recall, precision))
    return Lines("Precision against recall", "Recall", "Precision", tuple(lines))


def retrieval_curve(scored: ScoredStarts, ranked: Ranked, threshold: float) -> Lines:
    """Of chunks, not starts."""
    positive = starts_in(ranked.chunks, scored.gold) > 0
    low = max(min(np.quantile(ranked.scores, 0.05), threshold), 1e-4)
    levels = np.geomspace(low, 1, 150)
    hits, alarms = (
        len(scores) - np.searchsorted(np.sort(scores), levels)
        for scores in (ranked.scores[positive], ranked.scores[~positive])
    )
    values = spans.precision_recall_f(np.column_stack([hits, alarms, positive.sum() - hits]), 2)
    values[hits + alarms == 0, 0] = np.nan
    names = ("Precision", "Recall", "F2")
    return Lines(
        "The first pass on held-out text",
        "Threshold",
        "Score on passages",
        tuple(Line(each, levels, y) for each, y in zip(names, values.T, strict=True)),
        log_x=True,
        mark=Mark(max(threshold, low), f"{threshold:.3f}"),
    )


def retrieval_summary(standings: Standings, scored: ScoredStarts, threshold: float | None) -> str:
    """What a threshold keeps. None means each fold's own, as the study used them."""
    ranked = scored.ranked
    assert ranked
    kept = ranked.chunks[ranked.retrieved if threshold is None else ranked.scores >= threshold]
    inside = starts_in(kept, scored.gold)
    text = (
        f"Keeps {len(kept):,} of {len(ranked.chunks):,} passages; {np.count_nonzero(inside):,} "
        f"hold a start. {inside.sum():,} of {len(scored.gold):,} starts get through."
    )
    unfiltered = standings.of.get(replace(scored.configuration, filter="all"))
    if not unfiltered or len(unfiltered.folds) != len(scored.folds):
        return text
    proposed = unfiltered.proposals.starts
    sums = unfiltered.by_group(proposed[in_ranges(kept, proposed)]).sum(axis=0)
    precision, recall, f1 = spans.scores_of(sums)
    return (
        f"{text} Tagging only those, {recipe_name(scored.configuration)} has precision "
        f"{precision:.3f}, recall {recall:.3f} and F1 {f1:.3f}."
    )


def retrieval_choices(scored: ScoredStarts, ranked: Ranked) -> Sheet:
    rows = tuple(
        (
            result.fold + 1,
            made.bag.size,
            made.bag.order,
            "yes" if made.bag.tfidf else "no",
            made.threshold,
        )
        for result, made in zip(scored.folds, ranked.retrievals, strict=True)
    )
    return Sheet("Each fold's settings", ("Fold", "Words", "N-grams", "TF-IDF", "Threshold"), rows)


def commonest_bag(ranked: Ranked) -> str:
    return str(Counter(made.bag for made in ranked.retrievals).most_common(1)[0][0])
