"""The citable list of finds, as the window and `rarefind finds` write it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rarefind.core.files import replacing
from rarefind.data.citations import CITED_FIELDS, ORIGINAL, WRITTEN_DATE
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.document import Origin
from rarefind.data.fields import FieldKind
from rarefind.data.log import Entry, Log, Move, Step
from rarefind.data.reprints import reprint_groups
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.formats.tables.common.spreadsheets import Rows, write_xlsx
from rarefind.formats.writing import write_sheet
from rarefind.review.annotations import Annotations
from rarefind.review.audit import StoredAudit
from rarefind.review.queues import Queue
from rarefind.review.spans.find_table import BOOK, ColumnKey, FindTable, Holder, document_fields
from rarefind.review.spans.items import SpanItems
from rarefind.review.spans.search import SEARCH_CREDIT
from rarefind.review.total import corrected_total

FOLLOWING = 25  # tokens
COLUMNS = (
    *("type", "quotation", "followed by", "citation", BOOK, "date", "place", "reviewer"),
    *("reviewed", "note", "origin", "reprint_group", "document", "start", "end", "end known"),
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


@dataclass(frozen=True, eq=False)
class FindList:
    """For a worker, since it groups the reprints."""

    corpus: Corpus
    decisions: Step
    name: str
    columns: Sequence[ColumnKey] | None = None  # after the user's fields; None for the usual
    only: np.ndarray | None = None  # the first tokens of some of the finds, in the order wanted

    def sheet(self) -> Sheet:
        """One row for each find, by date."""
        return self._sheet(*self.table())

    def write(self, path: Path, texts: str = "", audit: StoredAudit | None = None) -> None:
        """A workbook has room for a second sheet, which says how complete the list is."""
        annotations, table = self.table()
        sheet = self._sheet(annotations, table)
        if path.suffix.lower() != ".xlsx":
            write_sheet(path, sheet.columns, sheet.rows)
            return
        audit = audit and audit.valid_for(table.items)
        total = corrected_total(table.labels, audit, Queue(annotations, self.name).all_checked)
        about: Rows = [
            ("Texts", texts),
            ("Finds", len(table)),
            *[("Listed here", len(sheet.rows))] * (self.only is not None),
            ("Without reprints", len(table.first_printings)),
            ("Accepted in bulk", int(table.bulk.sum())),
            ("Ends that nobody has confirmed", int((table.labels.stops < 0).sum())),
            *total.rows,
        ]
        summary = ("Type", self.name), about
        with replacing(path) as draft:
            write_xlsx(draft, {"Finds": (sheet.columns, sheet.rows), "About": summary})

    def table(self) -> tuple[Annotations, FindTable]:
        log = Log([Entry(Move.DECIDE, "", "", tuple(self.decisions))])
        annotations = Annotations(SpanItems(self.corpus), log)
        groups = reprint_groups(self.corpus, annotations.state(self.name).labels)
        return annotations, FindTable(annotations, self.name, groups)

    def _sheet(self, annotations: Annotations, table: FindTable) -> Sheet:
        corpus, rows = self.corpus, table.by_date
        if self.only is not None:
            rows = np.searchsorted(table.starts, self.only[np.isin(self.only, table.starts)])
        added = self._added_columns(table)
        listed = list[tuple[Cell, ...]]()
        found = zip(rows.tolist(), table.finds(rows), table.rulings(annotations, rows), strict=True)
        for (row, find, ruling), (start, end) in zip(found, table.quotable(rows), strict=True):
            document = int(table.documents[row])
            begins, ends = corpus.text_bounds[document : document + 2].tolist()
            last = min(int(corpus.token_stop(end)) + FOLLOWING, len(corpus.tokens)) - 1
            guess = GUESSED if find.guessed else "no"
            if ruling and ruling.end_unconfirmed:
                guess = UNRECORDED if ruling.end_guessed is None else GUESSED
            listed.append(
                (
                    self.name,
                    corpus.text(start, end),
                    " ".join(corpus.text(end, min(ends, corpus.tokens.ends[last])).split()),
                    corpus.citation(start, end),
                    table.items.book_of[document],
                    table.items.date_of[document],
                    corpus.place(start),
                    ruling.who if ruling else "",
                    ruling.when if ruling else "",
                    table.notes.get(find.start, ""),
                    _origin(find.origin, ruling),
                    int(table.groups[row]),
                    corpus.ids[document],
                    start - begins,
                    end - begins,
                    "yes" if find.end_known else guess,
                    *(cells[row] for cells in added.values()),
                )
            )
        return Sheet(f"Finds: {self.name}", (*COLUMNS, *added), tuple(listed))

    def _added_columns(self, table: FindTable) -> dict[str, Sequence[Cell]]:
        fields = [ColumnKey(Holder.FIND, name) for name in table.fields]
        added: dict[str, Sequence[Cell]] = {}
        chosen = table.usual_keys() if self.columns is None else self.columns
        # Beside the date and not in its place, so that a spreadsheet can still sort by that.
        dated = [ColumnKey(Holder.DOCUMENT, WRITTEN_DATE)] * (WRITTEN_DATE in self.corpus.fields)
        for key in dict.fromkeys((*fields, *chosen, *dated, *_catalogued(table.items))):
            taken = key.name.casefold() in map(str.casefold, (*COLUMNS, *added))
            if taken and key.holder is Holder.DOCUMENT and key.name in (BOOK, "date"):
                continue
            cells: Sequence[Cell] = table.texts(key)
            if key in fields and table.fields[key.name].kind is FieldKind.NUMBER:
                cells = [_number(text) for text in table.texts(key)]
            added[f"{key.name} ({key.holder})" if taken else key.name] = cells
        return added


def _catalogued(items: SpanItems) -> list[ColumnKey]:
    """What is known of the documents and is in no citation, such as a speaker's party."""
    told = (*CITED_FIELDS, BOOK, "file", "group")
    names = (n for n in document_fields(items) if n not in told and not n.startswith(ORIGINAL))
    return [ColumnKey(Holder.DOCUMENT, name) for name in names]


def _number(text: str) -> Cell:
    if not text:
        return None
    return int(text) if text.lstrip("-").isdecimal() else float(text)


def _origin(origin: Origin, ruling: Decision | None) -> str:
    if ruling is None:  # the files say no more than the origin
        return ORIGINS[origin].format("proposed or found by search")
    if ruling.taken_from_colleague:
        return "taken from a colleague" + ", accepted in bulk" * ruling.in_bulk
    searched = ruling.model.startswith(SEARCH_CREDIT)
    return ORIGINS[origin].format("found by search" if searched else "proposed")
