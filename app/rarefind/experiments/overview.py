"""What data holds, before any study: how skewed it is, and anything odd about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from rarefind.data.checking import verdict
from rarefind.data.class_column import BLANK, typed_sizes
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.labels import Labels, labels_for
from rarefind.data.ranges import between, cut, starts_in, total_length
from rarefind.data.row_verdicts import relabelled
from rarefind.data.table import Table
from rarefind.data.tokens import PUNCTUATION
from rarefind.evaluation.charts import Bars, Mark
from rarefind.evaluation.classes import entropy, even_entropy
from rarefind.experiments.tables.choices import Choices, explained, reserved_columns
from rarefind.experiments.tables.preparing import class_notes, how_to_keep, prose_notes
from rarefind.formats.tables.common.separators import SEPARATOR_NAMES
from rarefind.tables.screening import screen
from rarefind.text import chunks

MAX_BARS = 100
MAX_SCREENED_CELLS = 2_000_000  # in a larger table, odd columns are left for the study to report


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    about: str = ""


@dataclass(frozen=True, eq=False)
class Overview:
    counts: dict[str, int]  # of each class or span type, commonest first
    figures: tuple[Figure, ...]
    chart: Bars
    notes: tuple[str, ...]
    base_rate: float | None = None
    entropy: float | None = None
    labels: Labels | None = None
    choices: Choices | None = None  # of a table
    completeness: str = ""  # of a corpus's labels, in words
    words: np.ndarray = field(default_factory=lambda: np.zeros(0, int))  # in each document


def overview(
    data: Table | Corpus,
    label: str | None,
    group: str | None = "",
    decisions: Sequence[Decision] = (),
) -> Overview:
    """A table's label and group are chosen if they are None."""
    if isinstance(data, Table):
        choices = explained(data, label, group)
        found = _of_table(relabelled(data, choices.label, decisions), choices)
        return replace(found, choices=choices)
    marks = np.flatnonzero(data.tokens.shapes & PUNCTUATION)
    words = np.diff(data.token_bounds) - starts_in(between(data.token_bounds), marks)
    found = _of_corpus(data, int(words.sum()), label, decisions)
    return replace(found, completeness=verdict(data, label) if label else "", words=words)


def _of_table(table: Table, choices: Choices) -> Overview:
    label = choices.label
    reserved = reserved_columns(table, label, choices.group, choices.second_group, choices.time)
    classes = table[label].classes
    gold, counts = classes.values, typed_sizes(classes)
    counts.pop(BLANK, 0)
    sizes = np.array(list(counts.values()))
    figures = [
        Figure("rows", f"{len(table):,}"),
        Figure("columns", f"{len(table.columns):,}"),
        Figure("classes", f"{len(counts):,}"),
    ]
    notes = [*table.notes, *_count_notes(label, counts)]
    notes += class_notes(table[label], classes) if counts else []
    if len(counts) == 1 and not table[label].filled.all():
        notes.append(how_to_keep(BLANK))
    even = Mark(sizes.mean(), "even classes") if counts else None
    chart = _bars("Classes", f"Rows of each “{label}”", counts, even)
    if not counts:
        return Overview(counts, tuple(figures), chart, tuple(notes))

    quick = len(counts) > 1 and len(table) * len(table.columns) <= MAX_SCREENED_CELLS
    notes += [
        f"Column “{column.name}” {column.finding.value}, so it is set aside."
        for column in (screen(table, gold, reserved) if quick else ())
        if column.finding and not column.used and not table[column.name].identifies
    ]
    notes += prose_notes(column for column in table.columns if column.name not in reserved)
    rate, bits = sizes.min() / sizes.sum(), entropy(sizes)
    figures += [
        Figure("in the rarest class", _share(rate), f"The base rate of “{list(counts)[-1]}”."),
        Figure(
            f"bits of entropy ({even_entropy(sizes):.2f} if even)",
            f"{bits:.2f}",
            "Class entropy. The further below that of even classes, the more skewed they are.",
        ),
    ]
    return Overview(counts, tuple(figures), chart, tuple(notes), float(rate), bits)


def _count_notes(label: str, counts: dict[str, int]) -> list[str]:
    labelled = sum(counts.values())
    if not labelled:
        return [f"No row has a class in “{label}”. Choose another label, or apply a model to it."]
    notes = []
    if len(counts) == 1:
        notes.append(f"“{label}” has only one class. A study needs two: choose another label.")
    elif len(counts) > max(10, labelled / 2):
        notes.append(f"“{label}” has a class for nearly every row. Choose another label.")
    elif alone := [f"“{name}”" for name, count in counts.items() if count == 1]:
        notes.append(
            f"With one row each, too small to be both learned and tested: {', '.join(alone[:20])}."
        )
    return notes


def _of_corpus(
    corpus: Corpus, words: int, label: str | None, decisions: Sequence[Decision]
) -> Overview:
    counts = corpus.span_counts()
    figures = [
        Figure("documents", f"{len(corpus):,}", "In a newspaper, each column is a document."),
        Figure("words", f"{words:,}", "Numbers count as words, and punctuation does not."),
    ]
    if not label:
        note = "Nothing is labelled yet. Mark a few examples in Review, or apply a saved model."
        chart = _bars("Labels", "Places marked", counts)
        return Overview(counts, tuple(figures), chart, (*corpus.notes, note))

    labels = labels_for(corpus, label, decisions)
    if decisions:
        counts[label] = len(labels.starts)
    for other in sorted({each.label for each in decisions if each.about_text} - {label}):
        counts[other] = len(labels_for(corpus, other, decisions).starts)
    checked = total_length(labels.checked) / max(len(corpus.tokens), 1)
    figures += [
        Figure("checked", _share(checked), "Read in full by a person. The rest is never scored."),
        Figure(f"marked {label}"[:30], f"{counts.get(label, 0):,}"),
    ]
    chart = _bars("Labels", "Places marked", counts, share=False)
    size = chunks.default_size(corpus)
    holding = starts_in(cut(labels.checked, size), labels.starts) > 0
    # A review checks text where finds are likely, which says nothing of how rare they are.
    if not len(holding) or (checked < 1 and not len(corpus.checked)):
        return Overview(counts, tuple(figures), chart, corpus.notes, labels=labels)
    if len(counts) == 1:
        sizes = {"without a start": int((~holding).sum()), "with a start": int(holding.sum())}
        chart = _bars(f"How rare “{label}” is", f"Checked passages of about {size} words", sizes)
    rate, bits = float(holding.mean()), entropy(np.bincount(holding, minlength=2))
    about = (
        f"The base rate, among checked passages of about {size} words. Their entropy is "
        f"{bits:.2f} bits, and would be 1 if half of them held a start."
    )
    figures.append(Figure("of passages hold one", _share(rate), about))
    return Overview(counts, tuple(figures), chart, corpus.notes, rate, bits, labels)


def _bars(
    title: str, axis: str, counts: dict[str, int], even: Mark | None = None, share: bool = True
) -> Bars:
    total = sum(counts.values())
    shown = dict(list(counts.items())[:MAX_BARS])
    return Bars(
        title + f" (the {MAX_BARS} commonest)" * (len(shown) < len(counts)),
        axis,
        tuple(shown),
        np.array(list(shown.values()), float),
        captions=tuple(
            f"{n:,}" + (f" ({_share(n / total)})" if share else "") for n in shown.values()
        ),
        baseline=even,
        limit=None,
    )


def _share(fraction: float) -> str:
    return f"{fraction:.{0 if fraction >= 0.1 or not fraction else 1 if fraction >= 0.01 else 2}%}"


def reading_summary(data: Table | Corpus) -> str:
    """How the files were understood, in words."""
    read = data.understood
    parts = [
        data.format or "Recordings",
        f"{len(data.files):,} files" * (len(data.files) > 1),
        read.sheet and f"sheet “{read.sheet}”",
        read.separator and f"separated by {SEPARATOR_NAMES.get(read.separator, read.separator)}",
        "decimal comma" * (read.decimal == ","),
        {None: "", 0: "no header"}.get(read.header_row, f"header in row {read.header_row}"),
        read.text_column and f"texts in “{read.text_column}”",
        read.encoding and read.encoding.removesuffix("-sig").upper(),
    ]
    return ", ".join(filter(None, parts))
