"""How rows and spoken words appear in the list."""

from dataclasses import replace

import numpy as np

from rarefind.data.table import Column
from rarefind.gui.widgets.rows import Field, column_field
from rarefind.review.rows.loop import RowReview
from rarefind.review.rows.study import RowCases
from rarefind.tables.screening import SPEECH_COLUMNS


def without_study(review: RowReview) -> list[Field]:
    table, rows = review.items.data, review.queue.listed.starts
    number, verdicts, notes = _decided_fields(review, rows, brief=False)
    given = table[review.items.label]
    others = (_field(each, rows) for each in table.columns if each is not given)
    return [number, replace(_field(given, rows), name="Labelled"), verdicts, notes, *others]


def of_study(review: RowReview, cases: RowCases, with_sound: bool) -> list[Field]:
    """Beside the sound there is room for the word, its classes and the verdict."""
    scored, table, rows = cases.scored, cases.table, cases.listed.starts

    def confidence(at: int | np.ndarray) -> np.ndarray:
        return scored.scores[cases.positions[at], scored.predicted[cases.positions[at]]]

    def names_rows(column: Column) -> bool:
        return column.identifies or column.name in (cases.recipe.group, *SPEECH_COLUMNS)

    score = Field("Score", lambda at: f"{confidence(at):.3f}", confidence, right=True)
    longest = max(scored.classes, key=len)
    classes = [
        replace(
            _field(Column(name, codes=codes, names=scored.classes), cases.positions),
            longest=longest,
        )
        for name, codes in (("Labelled", scored.gold), ("Predicted", scored.predicted))
    ]
    number, verdicts, notes = _decided_fields(review, rows, brief=with_sound)
    asked_for = cases.subset.feature
    columns = [each for each in table.columns if each.name != cases.label]
    columns.sort(key=lambda each: (each.name != asked_for, not names_rows(each)))
    if not with_sound:
        return [number, *classes, score, verdicts, *(_field(each, rows) for each in columns), notes]
    word = table.find("word")
    first = replace(_field(word, rows), name="Word") if word else number
    others = [c for c in columns if c is not word and (names_rows(c) or c.name == asked_for)]
    return [first, *classes, verdicts, score, *(_field(each, rows) for each in others), notes]


def _decided_fields(review: RowReview, rows: np.ndarray, brief: bool) -> tuple[Field, Field, Field]:
    """The row's number, its verdict and its note."""

    def note(at: int) -> str:
        return review.annotations.note(review.name, rows[at])

    def verdict(at: int) -> str:
        decision = review.annotations.verdict(review.name, rows[at])
        words = decision.words if decision else ""
        if brief and (new_class := review.correction(rows[at])):
            words = f"→ {new_class}"
        return f"✎ {words}".strip() if note(at) else words  # the note itself may be out of sight

    return (
        Field("Row", lambda at: f"{rows[at] + 1:,}", rows.take, right=True),
        Field("Verdict", verdict, longest="Label is right" if brief else "Relabelled negative"),
        Field("Note", note),
    )


def _field(column: Column, rows: np.ndarray) -> Field:
    """For a list of some of the column's rows."""
    field = column_field(column)
    keys = field.keys
    assert keys
    return replace(field, text=lambda at: field.text(rows[at]), keys=lambda at: keys(rows[at]))
