"""Training `auto`: fit the base models, then stack them by their out-of-fold scores."""

from dataclasses import replace
from functools import partial
from math import sqrt

import numpy as np
from sklearn.tree import DecisionTreeClassifier, ExtraTreeClassifier

from rarefind.core.threads import thread_pool
from rarefind.tables.auto import base_models
from rarefind.tables.auto.blend import BaseModel, Blend, BlendMember, FeatureViews, View, evidence
from rarefind.tables.auto.budget import Budget
from rarefind.tables.auto.stacking import fit_weights
from rarefind.tables.calibration import OutOfFold
from rarefind.tables.matrix import SEEDS, TrainingMatrix, even_weights
from rarefind.tables.predictors import softmax

INNER_FOLDS = 4
PARTITIONS = 6  # into inner folds, so that the trees which leave a row out are varied
FEWEST_GROUPS = 3  # with two, each tree would know only one speaker
KNOTS, QUANTILE_ROWS = 65, 2000  # ranks are interpolated between quantiles of so many rows
MAX_PAIRS = 120  # sums and differences of features; more would slow the oblique forest
STACKING_ROWS = 2500  # of a class: ample for a few weights


def fit_blend(data: TrainingMatrix, seed: int) -> tuple[Blend, OutOfFold, np.ndarray]:
    """With the out-of-fold scores, and the rows that they are of."""
    random = np.random.default_rng(seed)
    budget = Budget.of(data.counts, data.x.shape[1])
    kept = [random.permutation(rows)[: budget.class_rows] for rows in data.rows_by_class()]
    data = data.take(np.concatenate(kept))
    feature_views = _fit_views(data, random)
    partitions = [
        data.inner_folds(INNER_FOLDS, int(random.integers(SEEDS)), FEWEST_GROUPS)
        for _ in range(PARTITIONS)
    ]
    views = {name: replace(data, x=x) for name, x in feature_views.transform(data.x).items()}
    fitted = _fit_base_models(views, partitions, budget, random)

    scored = ~np.all(partitions[0], axis=0)
    for rows in data.rows_by_class():
        scored[rows[STACKING_ROWS:]] = False
    held_out = np.stack([evidence(scores[scored]) for _, _, scores in fitted.values()])
    weights, shares, offsets = fit_weights(held_out, data.y[scored])
    blended = (
        BlendMember(name, view, model, weight, float(share))
        for (name, (view, model, _)), weight, share in zip(
            fitted.items(), weights, shares, strict=True
        )
    )
    scores = softmax(np.einsum("pc,prc->rc", weights, held_out) + offsets)
    blend = Blend(feature_views, tuple(blended), offsets)
    return blend, OutOfFold(data.y[scored], scores), np.concatenate(kept)[scored]


def _fit_base_models(
    views: dict[View, TrainingMatrix],
    partitions: list[list[np.ndarray]],
    budget: Budget,
    random: np.random.Generator,
) -> dict[str, tuple[View, BaseModel, np.ndarray]]:
    ranks, smooth, oblique = views["ranks"], views["smooth"], views["oblique"]
    folds, bags = partitions[0], [bag for partition in partitions for bag in partition]
    shallow = DecisionTreeClassifier(max_features="sqrt")
    deep = DecisionTreeClassifier(max_features="sqrt", min_samples_leaf=2)
    slanted = ExtraTreeClassifier(max_features=min(1.0, 2 / sqrt(oblique.x.shape[1])))

    forests = (  # each grows a tree for each bag that it is given
        base_models.forest_job(ranks, bags * 4, random, shallow, budget.small_tree_rows),
        base_models.forest_job(ranks, bags * 3, random, deep, budget.large_tree_rows),
        base_models.forest_job(oblique, bags * 5, random, slanted, budget.large_tree_rows),
    )
    with thread_pool() as pool:
        small, large, extra = map(pool.submit, forests)
        boosted = folds if budget.boosts else []
        boosters = pool.map(
            partial(base_models.booster, ranks), boosted, random.spawn(len(boosted))
        )
        kernel = pool.submit(lambda: base_models.kernel(smooth, folds, random, large.result()[2]))
        logistic = pool.submit(base_models.linear, smooth, folds, base_models.logistic)

    fitted: dict[str, tuple[View, BaseModel, np.ndarray]] = {
        "balanced forest": ("ranks", *small.result()[:2]),
        "deep forest": ("ranks", *large.result()[:2]),
        "oblique forest": ("oblique", *extra.result()[:2]),
        "kernel ridge": ("smooth", *kernel.result()),
        "logistic regression": ("smooth", *logistic.result()),
    }
    if budget.discriminates:
        discriminant = base_models.linear(smooth, folds, base_models.discriminant)
        fitted["linear discriminant"] = ("smooth", *discriminant)
    if budget.boosts:
        fitted["boosted trees"] = ("ranks", *base_models.vote(ranks, folds, list(boosters)))
    return fitted


def _fit_views(data: TrainingMatrix, random: np.random.Generator) -> FeatureViews:
    rows, width = data.x.shape
    even = data.take(random.choice(rows, QUANTILE_ROWS, p=even_weights(data.y) / rows))
    pairs = np.zeros((width, min(4 * width, MAX_PAIRS) * (width > 1)), np.float32)
    for pair in pairs.T:
        pair[random.choice(width, 2, replace=False)] = 1, random.choice([-1, 1])
    quantiles = np.quantile(even.x, np.linspace(0, 1, KNOTS), axis=0).T
    return FeatureViews(np.ascontiguousarray(quantiles), *even.moments(), pairs)
