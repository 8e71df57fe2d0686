"""The mean pitch contour of each class, and the long table of the points that it is made from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.core.files import replacing
from rarefind.data.class_column import as_classes, default_classes
from rarefind.data.table import Column, Table
from rarefind.evaluation.charts import Cell, Line, Lines, Panels
from rarefind.evaluation.scored import Scored
from rarefind.experiments.speech.row_sounds import RowSounds, place_columns, token_pitch
from rarefind.formats.tables.common.spreadsheets import write_csv
from rarefind.speech.items import text_column
from rarefind.speech.token_pitch import LONGEST_GAP, TimeAxis, TokenPitch, well_voiced

MOST_LINES, MOST_PANELS = 28, 48  # so many lines differ in colour or dash
_FEWEST_FOR_A_BAND = 5  # with fewer, an interval dwarfs the contours
_MEASURES = (
    *("token", "point", "time_percent", "time_s"),
    *("f0_hz", "f0_st", "reference_hz", "interpolated", "repaired"),
)


@dataclass(frozen=True)
class ContourChoices:
    lines: str = ""  # the column that gives a line for each value; the class, if empty
    panels: str = ""
    axis: str = ""  # the id of a TimeAxis; the recordings' usual one, if empty
    hertz: bool = False
    deviation: bool = False  # the band is a standard deviation, not an interval of the mean
    hidden: tuple[str, ...] = ()  # lines


@dataclass(frozen=True, eq=False)
class TokenContours:
    about: Table  # the columns that describe each token, and last its class
    axis: TimeAxis
    pitch: TokenPitch

    @property
    def label(self) -> Column:
        return self.about.columns[-1]

    def conditions(self, most: int) -> list[str]:
        """The columns that part the tokens into a few sets."""
        return [each.name for each in self.about.columns if 1 < len(each.sizes()) <= most]


def class_column(table: Table) -> Column:
    """As a study takes it by default, where “NA” is no class."""
    return as_classes(table["label"], default_classes(table["label"]))


def studied_classes(
    scored: Scored, rows: int, correction: Callable[[int], str | None]
) -> list[Column]:
    """Each row's prediction, and its class as the study had it or as corrected since."""
    predicted, labels = [""] * rows, [""] * rows
    for row, gold, guess in zip(scored.rows.tolist(), scored.gold, scored.predicted, strict=True):
        now = correction(row)
        predicted[row] = scored.classes[guess]  # with repeated folds, the last
        labels[row] = scored.classes[gold] if now is None else now
    return [text_column("predicted", predicted), text_column("label", labels)]


def token_contours(
    row_sounds: RowSounds, added: Sequence[Column], axis: TimeAxis, executor: Executor
) -> TokenContours:
    """`added` ends with the classes. Of the table's own columns, the features are left out."""
    table, taken = row_sounds.table, {column.name for column in added}
    places = place_columns(table) or ()
    own = (
        column
        for column in table.columns
        if column.identifies or column.codes is not None or column in places
    )
    about = Table((*(column for column in own if column.name not in taken), *added))
    return TokenContours(about, axis, token_pitch(row_sounds, axis, executor))


def mean_contours(tokens: TokenContours, choices: ContourChoices) -> Panels:
    values = tokens.pitch.hertz if choices.hertz else tokens.pitch.semitones
    by = tokens.about[choices.lines] if choices.lines else tokens.label
    shown = by.recoded(lambda name: "" if name in choices.hidden else name).filled
    wanted = tokens.label.filled & shown
    drawn = wanted & ~np.isnan(values).all(axis=1)
    lines = _sets(by, drawn, MOST_LINES, "lines")
    if by is tokens.label:
        lines = dict(sorted(lines.items(), key=lambda pair: -pair[1].sum()))
    if not lines:
        raise UserError("No token has both a class and some pitch, so there is no contour to draw.")
    panels = {"": drawn}
    if choices.panels:
        split = tokens.about[choices.panels].recoded(lambda name: name or "(none)")
        panels = _sets(split, drawn, MOST_PANELS, "panels")
    unit = "Pitch (Hz)" if choices.hertz else "Pitch (semitones from the speaker's median)"

    def panel(title: str, rows: np.ndarray) -> Lines:
        means = (
            _mean(name, tokens.axis, values[rows & own], choices.deviation)
            for name, own in lines.items()
        )
        counted = [lines[title]] if choices.panels == by.name else lines.values()
        counts = ", ".join(str((rows & own).sum()) for own in counted)
        title = title and f"{title}\nn = {counts}"
        return Lines(title, tokens.axis.caption, unit, tuple(means), y_limit=None)

    of = "class" if by is tokens.label else by.name
    return Panels(
        f"Mean pitch of each {of}" + f", by {choices.panels}" * bool(choices.panels),
        tuple(f"{name} (n = {own.sum():,})" for name, own in lines.items()),
        tuple(panel(title, rows) for title, rows in panels.items()),
        " ".join(_caption(tokens, choices, wanted, drawn)),
    )


def _sets(column: Column, rows: np.ndarray, most: int, what: str) -> dict[str, np.ndarray]:
    """Which of the rows have each value, with numbers in their own order."""

    def order(name: str) -> tuple[float, str]:
        return float(name) if name.replace(".", "", 1).isdecimal() else np.inf, name.casefold()

    codes, names = column.categories()
    present = sorted(np.unique(codes[rows]).tolist(), key=lambda code: order(names[code]))
    if len(present) > most:
        raise UserError(
            f"“{column.name}” has {len(present):,} values, and a figure holds {most} {what}. "
            "Keep fewer, or draw them from the long table."
        )
    return {names[code]: rows & (codes == code) for code in present}


def _mean(name: str, axis: TimeAxis, values: np.ndarray, deviation: bool) -> Line:
    from scipy.special import stdtrit

    counts = np.where(well_voiced(values), (~np.isnan(values)).sum(axis=0), np.nan)
    mean = np.nansum(values, axis=0) / counts
    freedom = np.where(counts >= _FEWEST_FOR_A_BAND, counts - 1, np.nan)
    half = np.sqrt(np.nansum((values - mean) ** 2, axis=0) / freedom)
    if not deviation:
        half *= stdtrit(freedom, 0.975) / np.sqrt(counts)
    band, few = np.column_stack([mean - half, mean + half]), len(values) < _FEWEST_FOR_A_BAND
    return Line(name, axis.percents.astype(float), mean, band, thin=few)


def _caption(
    tokens: TokenContours, choices: ContourChoices, wanted: np.ndarray, drawn: np.ndarray
) -> Iterator[str]:
    if not choices.hertz:
        low, high = (f"{pick(tokens.pitch.reference[drawn]):.0f}" for pick in (np.min, np.max))
        medians = low if low == high else f"{low} to {high}"
        yield f"0 semitones is each speaker's median over all of their recordings ({medians} Hz)."
    band = "one standard deviation each way" if choices.deviation else "95% intervals of the mean"
    yield f"Bands: {band}, over tokens."
    yield f"Under {_FEWEST_FOR_A_BAND} tokens give a thin line and no band."
    if choices.panels not in ("", choices.lines or tokens.label.name):
        yield "Each panel's counts follow the key."
    yield (
        f"Voiceless gaps up to {1000 * LONGEST_GAP:.0f} ms are interpolated. "
        "A line is drawn where at least half of its tokens have pitch."
    )
    if repaired := int(tokens.pitch.repaired[drawn].any(axis=1).sum()):
        yield f"Tokens repaired by hand: {repaired:,}."
    if voiceless := int((wanted & ~drawn & tokens.pitch.usable).sum()):
        yield f"Tokens left out for having no pitch: {voiceless:,}."
    if excluded := int((~tokens.pitch.usable).sum()):
        yield f"Tokens excluded by hand, or without their recording: {excluded:,}."


def write_long_table(tokens: TokenContours, path: Path) -> None:
    """A row for each token and time point, as R's `read.csv` takes it."""
    if path.suffix.lower() not in (".csv", ".tsv"):
        raise UserError(f"End the name {path.name} with .csv or .tsv.")
    own = [f"{name}_own" if name in _MEASURES else name for name in tokens.about.names]
    with replacing(path) as draft:
        write_csv(draft, (_MEASURES[0], *own, *_MEASURES[1:]), _long_rows(tokens))


def _long_rows(tokens: TokenContours) -> Iterator[tuple[Cell, ...]]:
    pitch, percents = tokens.pitch, tokens.axis.percents.tolist()
    measures = (
        pitch.times.round(4),
        pitch.hertz.round(2),
        pitch.semitones.round(3),
        np.broadcast_to(pitch.reference.round(2)[:, None], pitch.hertz.shape),
        *(np.where(flags, "TRUE", "FALSE") for flags in (pitch.interpolated, pitch.repaired)),
    )
    for row in np.flatnonzero(pitch.usable).tolist():
        about = [column.text(row) for column in tokens.about.columns]
        points = zip(percents, *(each[row].tolist() for each in measures), strict=True)
        for point, cells in enumerate(points, 1):
            yield row + 1, *about, point, *cells
