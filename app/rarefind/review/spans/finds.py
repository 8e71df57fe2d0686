"""What a review comes to: the corrected documents, a citable list, and counts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from pathlib import Path

import numpy as np

from rarefind.core.files import replacing
from rarefind.data import verdicts
from rarefind.data.checking import as_exported, completeness
from rarefind.data.corpus import SPAN, Corpus
from rarefind.data.decisions import Action, Decision
from rarefind.data.document import Origin
from rarefind.data.labels import corrected, labels_for, source_labels
from rarefind.data.log import Step
from rarefind.data.ranges import merge_ranges, subtract_ranges
from rarefind.data.source import Source
from rarefind.evaluation.charts import Bars, Cell, Sheet
from rarefind.formats.destinations import check_destination
from rarefind.formats.tables.common.spreadsheets import Rows, write_xlsx
from rarefind.formats.writing import write_sheet
from rarefind.review.audit import StoredAudit, what_remains
from rarefind.review.spans import signatures
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.search import SEARCH_CREDIT

FOLLOWING = 25  # tokens
COLUMNS = (
    *("type", "quotation", "followed by", "citation", "book", "date", "place"),
    *("reviewer", "reviewed", "note", "origin", "document", "start", "end", "end known"),
)
ORIGINS = {
    Origin.IMPORTED: "imported",
    Origin.READ: "marked while reading",
    Origin.AUDIT: "random audit",
    Origin.PROPOSED: "{}, then accepted",
    Origin.BULK: "{}, then accepted in bulk",
}
GUESSED = "guessed"  # under "end known"
UNRECORDED = "perhaps guessed"  # a model offered an end, and the log does not say if it was kept


class CountBy(Enum):
    BOOK = "By book"
    YEAR = "By year"
    MONTH = "By month"


def reviewed(corpus: Corpus, decisions: Sequence[Decision], names: Sequence[str] = ()) -> Corpus:
    """The corpus with the decisions written into it, for some span types or for all.

    Text counts as checked only where it was checked for each of those types.
    """
    decided = {decision.label for decision in decisions if decision.about_text}
    names = names or sorted({*corpus.label_names, *decided})
    numbers = {name: n for n, name in enumerate(names) if name not in decided}
    untouched = corpus.spans.copy()
    renumbered = np.array([numbers.get(name, -1) for name in corpus.label_names])
    untouched["label"] = renumbered[untouched["label"]]
    parts = [untouched[untouched["label"] >= 0]]
    ranges = {}
    fields = dict(corpus.fields)
    for name in sorted(decided.intersection(names)):
        own = [decision for decision in decisions if decision.label == name]
        placed = verdicts.place(corpus, own)
        fields[signatures.FIELD + name] = signatures.field(corpus, name, own, placed)
        parts.append(_spans(corpus, name, placed))
        parts[-1]["label"] = names.index(name)
        ranges[name] = _checked(corpus, name, placed)
    spans = np.sort(np.concatenate(parts), order=["start", "end", "label"])
    bounds = np.searchsorted(spans["start"], corpus.text_bounds)
    bounds[-1] = len(spans)
    corpus = replace(as_exported(corpus, names, ranges), fields=fields)
    return replace(corpus, spans=spans, span_bounds=bounds, label_names=tuple(names))


def _spans(corpus: Corpus, name: str, placed: np.ndarray) -> np.ndarray:
    """A span that nobody has ruled on keeps the very offsets that the source gave it."""
    number = corpus.label_names.index(name) if name in corpus.label_names else -1
    given = corpus.spans[corpus.spans["label"] == number]
    before = source_labels(corpus, name)
    now = corrected(before, placed)
    ruled = placed["first"][verdicts.in_force(placed)]
    unchanged = np.isin(before.starts, now.starts) & ~np.isin(before.starts, ruled)
    at = np.searchsorted(now.starts, before.starts[unchanged])
    unchanged[unchanged] = now.extents[at] == before.extents[unchanged]
    new = ~np.isin(now.starts, before.starts[unchanged])
    added = np.zeros(new.sum(), SPAN)
    added["start"] = corpus.tokens.starts[now.starts[new]]
    added["end"] = corpus.tokens.ends[np.maximum(now.starts, now.extents - 1)[new]]
    added["end_known"], added["origin"] = now.stops[new] >= 0, now.origins[new]
    changed = np.isin(corpus.token_at(given["start"]), before.starts[~unchanged])
    return np.concatenate([given[~changed], added])


def _checked(corpus: Corpus, name: str, placed: np.ndarray) -> np.ndarray:
    given = source_labels(corpus, name)
    now = corrected(given, placed).checked
    gained = corpus.offsets_of(subtract_ranges(now, given.checked))
    lost = corpus.offsets_of(subtract_ranges(given.checked, now))
    source = completeness(corpus, name).checked
    return subtract_ranges(merge_ranges(np.vstack([source, gained])), lost)


def finds_sheet(corpus: Corpus, decisions: Sequence[Decision], name: str) -> Sheet:
    """One row for each find, in reading order."""
    own = [decision for decision in decisions if decision.label == name]
    placed = verdicts.place(corpus, own)
    rulings, notes = (
        {int(placed["first"][row]): own[row] for row in rows.tolist()}
        for rows in (
            verdicts.in_force(placed),
            verdicts.latest(placed, verdicts.having(placed, Action.NOTE)),
        )
    )
    items, rows = SpanItems(corpus), list[tuple[Cell, ...]]()
    spans = np.sort(_spans(corpus, name, placed), order="start")
    for start, end, _, end_known, origin in spans.tolist():
        document, token = int(corpus.document_at(start)), int(corpus.token_at(start))
        begins, ends = corpus.text_bounds[document : document + 2].tolist()
        last = min(int(corpus.token_stop(end)) + FOLLOWING, len(corpus.tokens)) - 1
        ruling, note = rulings.get(token), notes.get(token)
        guess = GUESSED if corpus.token_stop(end) > token + 1 else "no"
        if ruling and ruling.end_unconfirmed:
            guess = UNRECORDED if ruling.end_guessed is None else GUESSED
        rows.append(
            (
                name,
                corpus.text(start, end),
                " ".join(corpus.text(end, min(ends, corpus.tokens.ends[last])).split()),
                corpus.citation(start),
                items.book_of[document],
                items.date_of[document],
                corpus.place(start),
                ruling.who if ruling else "",
                ruling.when if ruling else "",
                note.note if note else "",
                ORIGINS[Origin(origin)].format(_offered_by(ruling)),
                corpus.ids[document],
                start - begins,
                end - begins,
                "yes" if end_known else guess,
            )
        )
    return Sheet(f"Finds: {name}", COLUMNS, tuple(rows))


def _offered_by(ruling: Decision | None) -> str:
    if ruling is None or ruling.from_colleague:  # their files or log say no more than the origin
        return "proposed or found by search"
    return "found by search" if ruling.model.startswith(SEARCH_CREDIT) else "proposed"


def write_list(
    corpus: Corpus,
    decisions: Step,
    name: str,
    audit: StoredAudit | None,
    source: Source,
    path: Path,
) -> None:
    """A workbook has room for a second sheet, which says how complete the list is."""
    check_destination(path, source)
    sheet = finds_sheet(corpus, decisions, name)
    if path.suffix.lower() != ".xlsx":
        write_sheet(path, sheet.columns, sheet.rows)
        return
    labels = labels_for(corpus, name, decisions)
    about: Rows = [
        ("Texts", source.name),
        ("Finds", len(sheet.rows)),
        ("Accepted in bulk", int((labels.origins == Origin.BULK).sum())),
        ("Ends that nobody has confirmed", len(labels.guesses)),
        ("What remains", what_remains(audit, labels)),
    ]
    with replacing(path) as draft:
        write_xlsx(draft, {"Finds": (sheet.columns, sheet.rows), "About": (("Type", name), about)})


def counts(items: SpanItems, documents: np.ndarray, grouping: CountBy) -> Bars:
    """Of finds, given the document of each. Books and periods with none are shown too."""
    if grouping is CountBy.BOOK:
        groups = items.book_of
    else:
        length = len("1861") if grouping is CountBy.YEAR else len("1861-04")
        groups = [date[:length] or "undated" for date in items.date_of]
    found = Counter(groups[document] for document in documents.tolist())
    names = sorted(set(groups))
    if grouping is CountBy.BOOK:
        names.sort(key=lambda book: -found[book])
    values = np.array([found[name] for name in names], float)
    captions = tuple(f"{value:,.0f}" for value in values)
    title = f"Finds {grouping.value.lower()}"
    return Bars(title, "Number of finds", tuple(names), values, captions=captions, limit=None)
