"""A decision tree as rules, in its columns' own names, units and categories."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from rarefind.data.table import Column, number_text
from rarefind.tables.classifier import Classifier
from rarefind.tables.encoding import ColumnEncoding, blocks, encode
from rarefind.tables.predictors import Trees, Vote

Split = tuple[
    int, float, bool
]  # a column of the matrix, a threshold, and whether a row is above it


@dataclass(frozen=True)
class Rule:
    tree: int  # ensemble sampling has several vote
    conditions: tuple[str, ...]
    predicted: int
    rows: int  # of the real training rows, those that meet the conditions
    right: int


def rules_of(
    classifier: Classifier,
    columns: Sequence[Column],
    rows: np.ndarray,
    gold: np.ndarray,
    classes: Sequence[str] = (),
) -> tuple[Rule, ...]:
    """Of a classifier that is a tree, or a vote of trees. `gold` has the class of each row, and
    `classes` their names, which rules about prose need."""
    predictor, features = classifier.predictor, classifier.features
    x = encode(features, columns, rows)

    def conditions(path: tuple[Split, ...]) -> Iterator[str]:
        for feature, column, block in zip(features, columns, blocks(features), strict=True):
            own = [(c - block.start, t, up) for c, t, up in path if block.start <= c < block.stop]
            if own and feature.words:
                yield from _word_scores(feature.name, feature.words.classes, own, classes)
            elif own and feature.categories is None:
                yield _range(feature, own, column, rows, x[:, block.start])
            elif own:
                yield _categories(feature, own)

    rules = []
    for number, tree in enumerate(
        predictor.members if isinstance(predictor, Vote) else [predictor]
    ):
        if isinstance(tree, Trees):  # with one class to learn, there is no tree
            for path, learned in _leaves(tree, 0, ()):
                meets = np.ones(len(rows), bool)
                for position, threshold, above in path:
                    meets &= (x[:, position] > np.float64(threshold)) == above
                predicted = classifier.learned[learned]
                counts = int(meets.sum()), int((gold[meets] == predicted).sum())
                rules.append(Rule(number, tuple(conditions(path)), predicted, *counts))
    return tuple(rules)


def _leaves(tree: Trees, node: int, path: tuple[Split, ...]) -> list[tuple[tuple[Split, ...], int]]:
    """The way to each leaf, and its class. A branch whose leaves all agree is one leaf."""
    if tree.columns[node] < 0:
        return [(path, int(tree.values[node].argmax()))]
    test = int(tree.columns[node]), float(tree.thresholds[node])
    below, above = tree.children[node]
    found = _leaves(tree, below, (*path, (*test, False)))
    found += _leaves(tree, above, (*path, (*test, True)))
    return [(path, found[0][1])] if len({learned for _, learned in found}) == 1 else found


def _categories(feature: ColumnEncoding, splits: list[Split]) -> str:
    names = [*(f"“{name}”" for name in feature.categories or ()), "missing"]
    if held := [names[place] for place, _, above in splits if above]:
        return f"{feature.name} is {held[0]}"
    return f"{feature.name} is not {' or '.join(names[place] for place, _, _ in splits)}"


def _word_scores(
    name: str, scored: Sequence[int], splits: list[Split], classes: Sequence[str]
) -> Iterator[str]:
    # A later split on the same side is the tighter one.
    for (place, above), threshold in {(place, up): t for place, t, up in splits}.items():
        if place == len(scored):
            yield f"{name} is {'missing' if above else 'not missing'}"
        else:
            sign = ">" if above else "≤"
            yield f"the words of {name} score {sign} {threshold:.3f} for “{classes[scored[place]]}”"


def _range(
    feature: ColumnEncoding, splits: list[Split], column: Column, rows: np.ndarray, x: np.ndarray
) -> str:
    gaps = {above for place, _, above in splits if place == 1}
    if True in gaps:
        return f"{feature.name} is missing"
    low = max((t for place, t, above in splits if place == 0 and above), default=-np.inf)
    high = min((t for place, t, above in splits if place == 0 and not above), default=np.inf)
    known = column.filled[rows]

    def written(threshold: float) -> str:
        """With the fewest digits that leave every training row on its side."""
        values, above = column.values[rows][known], x[known] > np.float64(threshold)
        least, most = values[~above].max(initial=-np.inf), values[above].min(initial=np.inf)
        exact = threshold * feature.span + feature.median
        rounded = (float(f"{exact:.{digits}g}") for digits in range(2, 17))
        shown = next((each for each in rounded if least <= each < most), float(least))
        return f"{number_text(shown)} {column.unit}".strip()

    if np.isinf(low) and np.isinf(high):
        return f"{feature.name} is not missing"
    if np.isinf(high):
        text = f"{feature.name} > {written(low)}"
    else:
        text = f"{feature.name} ≤ {written(high)}"
        text = text if np.isinf(low) else f"{written(low)} < {text}"
    takes_gaps = feature.gaps and not gaps and low < 0 <= high  # a gap is encoded as 0
    return f"({text} or missing)" if takes_gaps else text
