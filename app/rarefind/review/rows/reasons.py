"""Why a study's row got its class: what pushed, beside the values usual in two classes."""

from dataclasses import replace

import numpy as np

from rarefind.core.executor import Executor
from rarefind.data.table import Column
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.experiments.results import FoldResult
from rarefind.experiments.tables.charts import feature_bars
from rarefind.experiments.tables.explaining import explain_prediction
from rarefind.formats.names import column_places
from rarefind.review.rows.study import RowCases
from rarefind.tables.prose import term_rates
from rarefind.tables.shapley import Part

LINES = 15
WIDEST_PUSH = "▼ 0.000 against"
_CLASS_ROWS = 2000  # enough for a median
_QUOTED = 250  # characters
_SMALLEST = 0.0005  # of a push that shows in three decimals
LIMITS = (
    "Pushes show what this model used, not causes. Related columns share a push. Each is within "
    "about {margin:.3f}."
)


class Reasons:
    """A *position* is as in `RowCases`."""

    def __init__(self, cases: RowCases) -> None:
        self.cases = cases
        self._folds = cases.run.folds_of(cases.configuration)
        self._ends = np.cumsum([len(each.predictions.rows) for each in self._folds])
        bars = feature_bars(cases.run, cases.configuration)
        self._important = (bars.names if bars else cases.run.plan.setup.features)[:LINES]
        features = cases.run.plan.setup.features
        places = zip(features, column_places(features, cases.table.names), strict=True)
        # A table to test on may spell their names otherwise.
        self._columns = {name: cases.table.columns[at] for name, at in places if at >= 0}
        self._prose = [name for name in features if cases.study_data.data[name].is_prose]

    @property
    def training_seconds(self) -> float:
        """Before the first row of each fold can be explained."""
        return float(np.mean([each.seconds for each in self._folds]))

    def quotation(self, position: int) -> str:
        """The row's prose, which no cell has room for."""
        row = self.cases.scored.rows[position]
        text = " | ".join(filter(None, (self._columns[name].text(row) for name in self._prose)))
        return " ".join(text[:_QUOTED].split()) + "…" * (len(text) > _QUOTED)

    def values(self, position: int) -> Sheet:
        """What can be shown at once: the columns that matter most over all the rows."""
        return self._sheet(position, list(map(Part, self._important)), {})

    def explained(self, position: int, executor: Executor) -> tuple[str, Sheet]:
        """For a job's thread. A sentence, and the pushes that it introduces."""
        cases, scored = self.cases, self.cases.scored
        name, merges = scored.classes[scored.predicted[position]], cases.subset.merges
        studied = [merges.get(each, each) for each in cases.run.plan.setup.classes]
        classes = [code for code, each in enumerate(studied) if each == name]
        asked = self._fold_of(position), int(scored.rows[position]), classes
        run = replace(cases.run, results=())  # the other folds need not travel
        found = executor.call(explain_prediction, run, cases.study_data, *asked)

        parts, amounts = list(found.pushes), list(found.pushes.values())
        sheet = self._sheet(position, parts[:LINES], found.pushes)
        lines = sheet.rows
        if rest := amounts[LINES:]:
            lines += ((f"{len(rest):,} more", "", _push(sum(rest)), "", ""),)
        measure = "a probability of" if scored.calibrated else "a score of"
        said = (
            f"“{name}” has {measure} {found.score:.3f} here, and {found.usual:.3f} in the average "
            "row. The pushes add up to the difference."
        )
        limits = LIMITS.format(margin=max(found.margin, 2 * _SMALLEST))
        return said, replace(sheet, rows=lines, footnote=limits)

    def _fold_of(self, position: int) -> FoldResult:
        return self._folds[np.searchsorted(self._ends, position, "right")]

    def _sheet(self, position: int, parts: list[Part], pushes: dict[Part, float]) -> Sheet:
        cases, scored = self.cases, self.cases.scored
        predicted, gold = scored.predicted[position], scored.gold[position]
        codes = predicted, (cases.other_class(position) if predicted == gold else gold)
        usual = [self._usual(parts, code) for code in codes]
        with_words = {part.column for part in pushes if part.word}

        def line(part: Part) -> tuple[Cell, ...]:
            if part.column in with_words:
                value = f"“{part.word}”" if part.word else "(the rest)"
            else:
                value = _value(self._columns.get(part.column), scored.rows[position])
            push = _push(pushes[part]) if pushes else ""
            return part.column, value, push, *(each.get(part, "") for each in usual)

        headings = "Column", "This row", "Push", *(f"Usual {scored.classes[c]}" for c in codes)
        return Sheet(f"Why “{scored.classes[predicted]}”?", headings, tuple(map(line, parts)))

    def _usual(self, parts: list[Part], code: int) -> dict[Part, str]:
        rows = self.cases.rows_by_class[code]
        rows = rows[:: 1 + len(rows) // _CLASS_ROWS]
        usual: dict[Part, str] = {}
        for name in {part.column for part in parts} & self._columns.keys() if len(rows) else ():
            column = self._columns[name]
            if words := [part for part in parts if part.word and part.column == name]:
                rates = term_rates([each.term for each in words], column, rows)
                usual |= dict(zip(words, map(_in_share, rates), strict=True))
            elif name not in self._prose:
                usual[Part(name)] = _typical(column, rows)
        return usual


def _value(column: Column | None, row: int) -> str:
    if column is None:  # the encoder's, together
        return ""
    if column.codes is None and np.isfinite(column.values[row]):
        return _number(column.values[row])
    return column.text(row) or "(blank)"


def _number(value: float) -> str:
    return f"{value:.0f}" if 1e4 <= abs(value) < 1e12 else f"{value:.5g}"


def _push(amount: float) -> str:
    if abs(amount) < _SMALLEST:
        return "none"
    return f"▲ {amount:.3f} for" if amount > 0 else f"▼ {-amount:.3f} against"


def _in_share(rate: float) -> str:
    return "in <1%" if 0 < rate < 0.005 else f"in {rate:.0%}"


def _typical(column: Column, rows: np.ndarray) -> str:
    """The median, or the commonest category."""
    if column.numbers is not None:
        values = column.numbers[rows]
        values = values[np.isfinite(values)]
        return _number(float(np.median(values))) if len(values) else ""
    codes, names = column.categories()
    codes = codes[rows][codes[rows] >= 0]
    return names[np.bincount(codes).argmax()] if len(codes) else ""
