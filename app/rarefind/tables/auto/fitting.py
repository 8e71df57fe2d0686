"""Training `auto`: fit the parts, then weigh them by their scores on rows they did not see."""

from dataclasses import replace
from functools import partial
from math import sqrt

import numpy as np
from sklearn.tree import DecisionTreeClassifier, ExtraTreeClassifier

from rarefind.core.threads import thread_pool
from rarefind.tables.auto import parts
from rarefind.tables.auto.blend import Blend, Part, PartModel, Shaping, View, evidence
from rarefind.tables.auto.effort import Effort
from rarefind.tables.auto.weighing import weigh
from rarefind.tables.calibration import Unseen
from rarefind.tables.predictors import softmax
from rarefind.tables.sample import Sample, even_weights

INNER_FOLDS, PARTITIONS = 4, 6
FEWEST_GROUPS = 3  # with two, each tree would know only one speaker
KNOTS, SHAPING_ROWS, MAX_PAIRS = 65, 2000, 120
WEIGHING_ROWS = 2500  # of a class: ample for a few weights


def fit_blend(sample: Sample, seed: int) -> tuple[Blend, Unseen]:
    random = np.random.default_rng(seed)
    effort = Effort.of(sample.counts, sample.x.shape[1])
    kept = [random.permutation(rows)[: effort.class_rows] for rows in sample.rows_by_class()]
    sample = sample.take(np.concatenate(kept))
    shaping = _shaping(sample, random)
    partitions = [
        sample.inner_folds(INNER_FOLDS, int(random.integers(1 << 31)), FEWEST_GROUPS)
        for _ in range(PARTITIONS)
    ]
    views = {name: replace(sample, x=x) for name, x in shaping.views(sample.x).items()}
    fitted = _fit_parts(views, partitions, effort, random)

    scored = ~np.all(partitions[0], axis=0)
    for rows in sample.rows_by_class():
        scored[rows[WEIGHING_ROWS:]] = False
    unseen = np.stack([evidence(scores[scored]) for _, _, scores in fitted.values()])
    weights, shares, offsets = weigh(unseen, sample.y[scored])
    blended = (
        Part(name, view, model, weight, float(share))
        for (name, (view, model, _)), weight, share in zip(
            fitted.items(), weights, shares, strict=True
        )
    )
    scores = softmax(np.einsum("pc,prc->rc", weights, unseen) + offsets)
    return Blend(shaping, tuple(blended), offsets), Unseen(sample.y[scored], scores)


def _fit_parts(
    views: dict[View, Sample],
    partitions: list[list[np.ndarray]],
    effort: Effort,
    random: np.random.Generator,
) -> dict[str, tuple[View, PartModel, np.ndarray]]:
    ranks, smooth, oblique = views["ranks"], views["smooth"], views["oblique"]
    folds, bags = partitions[0], [bag for partition in partitions for bag in partition]
    shallow = DecisionTreeClassifier(max_features="sqrt")
    deep = DecisionTreeClassifier(max_features="sqrt", min_samples_leaf=2)
    slanted = ExtraTreeClassifier(max_features=min(1.0, 2 / sqrt(oblique.x.shape[1])))

    forests = (
        parts.forest_job(ranks, bags * 4, random, shallow, effort.small_tree_rows),
        parts.forest_job(ranks, bags * 3, random, deep, effort.large_tree_rows),
        parts.forest_job(oblique, bags * 5, random, slanted, effort.large_tree_rows),
    )
    with thread_pool() as pool:
        small, large, extra = map(pool.submit, forests)
        boosted = folds if effort.boosts else []
        boosters = pool.map(partial(parts.booster, ranks), boosted, random.spawn(len(boosted)))
        kernel = pool.submit(lambda: parts.kernel(smooth, folds, random, large.result()[2]))
        logistic = pool.submit(parts.linear, smooth, folds, parts.logistic)

    fitted: dict[str, tuple[View, PartModel, np.ndarray]] = {
        "balanced forest": ("ranks", *small.result()[:2]),
        "deep forest": ("ranks", *large.result()[:2]),
        "oblique forest": ("oblique", *extra.result()[:2]),
        "kernel ridge": ("smooth", *kernel.result()),
        "logistic regression": ("smooth", *logistic.result()),
    }
    if effort.discriminates:
        fitted["linear discriminant"] = ("smooth", *parts.linear(smooth, folds, parts.discriminant))
    if effort.boosts:
        fitted["boosted trees"] = ("ranks", *parts.vote(ranks, folds, list(boosters)))
    return fitted


def _shaping(sample: Sample, random: np.random.Generator) -> Shaping:
    rows, width = sample.x.shape
    even = sample.take(random.choice(rows, SHAPING_ROWS, p=even_weights(sample.y) / rows))
    pairs = np.zeros((width, min(4 * width, MAX_PAIRS) * (width > 1)), np.float32)
    for pair in pairs.T:
        pair[random.choice(width, 2, replace=False)] = 1, random.choice([-1, 1])
    quantiles = np.quantile(even.x, np.linspace(0, 1, KNOTS), axis=0).T
    return Shaping(np.ascontiguousarray(quantiles), *even.moments(), pairs)
