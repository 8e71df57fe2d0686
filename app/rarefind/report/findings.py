"""What a report says about a review: the counts, and all that supports them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from rarefind.data import citations
from rarefind.data.decisions import Decision
from rarefind.data.document import Origin
from rarefind.data.fields import FieldKind
from rarefind.data.finds import NEAR
from rarefind.data.ranges import between, lengths, starts_in
from rarefind.data.tokens import PUNCTUATION
from rarefind.evaluation.charts import Cell, Chart, Sheet
from rarefind.project.searches import KeptSearch
from rarefind.review import agreement
from rarefind.review.audit import StoredAudit
from rarefind.review.second_reader import scores
from rarefind.review.second_reader.sending import SentSample
from rarefind.review.spans import rates
from rarefind.review.spans.find_list import FindList
from rarefind.review.spans.find_table import ColumnKey, Holder
from rarefind.review.spans.search import SEARCH_CREDIT, SearchMode
from rarefind.review.total import corrected_total

MOST_LISTED = 5000  # rows of a table; a browser slows beyond that, and the workbook has them all
MOST_VALUES = 20  # of a field
QUOTED_LETTERS = 600
HOW_FOUND = {
    "files": "Labelled in the source files",
    "search": "Search hits, accepted one by one",
    "model": "Proposals, accepted one by one",
    "reading": "Marked while reading",
    "audit": "Found by an audit",
    "colleague": "Taken from a colleague",
    "bulk": "Accepted in bulk",
}


@dataclass(frozen=True, eq=False)
class Inquiry:
    """All that a project holds about one span type. It can be sent to a worker."""

    finds: FindList
    source: str  # its name
    question: str
    searches: Sequence[KeptSearch]
    rate_options: rates.RateOptions
    audits: StoredAudit | None
    all_checked: bool
    samples: Sequence[SentSample]
    readers: Sequence[agreement.Reader]  # ourselves, then any colleagues
    description: str  # the words from which passages were proposed


class Findings:
    """The tables and figures. It groups the reprints, so make it in a worker."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.name, self.corpus = inquiry, inquiry.finds.name, inquiry.finds.corpus
        self.annotations, self.table = inquiry.finds.table()
        self.total = corrected_total(self.table.labels, inquiry.audits, inquiry.all_checked)
        self.rates = rates.rates(self.table, inquiry.rate_options)
        self.rulings = self.table.rulings(self.annotations, np.arange(len(self.table)))
        documents = between(self.corpus.token_bounds)
        marks = np.flatnonzero(self.corpus.tokens.shapes & PUNCTUATION)
        self.words = lengths(documents) - starts_in(documents, marks)  # of each document

    @cached_property
    def how_found(self) -> Counter[str]:
        """By the keys of HOW_FOUND."""

        def way(ruling: Decision | None) -> str:
            if ruling is None:
                return "files"
            if ruling.in_bulk or ruling.taken_from_colleague:
                return "bulk" if ruling.in_bulk else "colleague"
            if ruling.origin is Origin.IMPORTED:
                return "files"
            if ruling.origin is Origin.PROPOSED:
                return "search" if ruling.model.startswith(SEARCH_CREDIT) else "model"
            return "audit" if ruling.origin is Origin.AUDIT else "reading"

        return Counter(map(way, self.rulings))

    def sources(self) -> Sheet:
        words, finds = Counter[str](), Counter[str]()
        held = np.bincount(self.table.documents, minlength=len(self.corpus)).tolist()
        for document in np.argsort(self.table.items.date_of, kind="stable").tolist():
            cited = citations.reference(self.corpus.cited_fields(document))
            words[cited] += int(self.words[document])
            finds[cited] += held[document]
        rows = [(cited, count, finds[cited]) for cited, count in words.items()]
        return _capped("The texts that were searched", ("Source", "Words", "Finds"), rows)

    def searches(self) -> Sheet:
        credited = Counter(ruling.model for ruling in self.rulings if ruling)
        # The log names the query alone, so its finds go to the last way in which it was put.
        last = {each.query: each for each in self.inquiry.searches}
        rows: list[tuple[Cell, ...]] = [
            (
                *(each.query, each.how.value, each.when[:10], each.hits),
                credited[SEARCH_CREDIT + each.query] if last[each.query] is each else None,
                "" if each.how is SearchMode.WORDS else ", ".join(each.spellings),
                ", ".join(each.left_out),
            )
            for each in self.inquiry.searches
        ]
        # An earlier Rarefind kept no searches, but the log has those that led to a find.
        for model, count in credited.items():
            if model.startswith(SEARCH_CREDIT) and model[len(SEARCH_CREDIT) :] not in last:
                rows.append((model.removeprefix(SEARCH_CREDIT), "", "", None, count, "", ""))
        columns = "Query", "Kind", "Last made", "Hits", "Finds", "Commonest spellings", "Left out"
        footnote = "Letter case, accents and vowel marks never matter."
        return Sheet("Searches", columns, tuple(rows), footnote)

    def counts(self) -> Sheet:
        table = self.table
        ways = ((words, self.how_found[way]) for way, words in HOW_FOUND.items())
        others = {
            "Finds whose end is a guess": int(table.guessed.sum()),
            "Places rejected": len(table.state.rejected),
            "Places deferred, and not counted": len(table.state.deferred),
        }
        rows = [
            ("Finds", len(table)),
            ("Finds without reprints", len(table.first_printings)),
            *(each for each in (*ways, *others.items()) if each[1]),
        ]
        return Sheet(f"Counts of “{self.name}”", ("What", "Number"), tuple(rows))

    def coding(self) -> Iterator[Sheet]:
        """Without reprints, a passage has the value of its first printing that was coded."""
        table = self.table
        for name in table.fields:
            key = ColumnKey(Holder.FIND, name)
            uncoded = table.having(key, "")
            coded = table.one_of_each(table.by_date[~np.isin(table.by_date, uncoded)])
            every, once = table.commonest(key, np.arange(len(table))), table.commonest(key, coded)
            rows = [(value, count, once.get(value, 0)) for value, count in every.items()]
            rows, rest = rows[:MOST_VALUES], rows[MOST_VALUES:]
            rows += [
                (f"{len(rest):,} others", sum(row[1] for row in rest), sum(row[2] for row in rest)),
                (rates.NOT_CODED, len(uncoded), len(table.first_printings) - len(coded)),
            ]
            shown = tuple(row for row in rows if row[1])
            yield Sheet(f"By “{name}”", (name, "Finds", "Without reprints"), shown)

    def audits(self) -> Sheet:
        footnote = "Ranges are 95% intervals. These numbers include reprints."
        return Sheet("Wrong and missed finds", ("What", "Outcome"), self.total.rows, footnote)

    @cached_property
    def blind_agreement(self) -> list[Sheet]:
        samples = self.inquiry.samples
        return [scores.agreement_sheet(sent, who) for sent in samples for who in sent.readings]

    def agreement(self) -> list[Sheet]:
        items, readers = self.table.items, self.inquiry.readers
        if len(readers) < 2:
            return self.blind_agreement
        given = self.annotations.given(self.name)
        return [*self.blind_agreement, agreement.agreement_sheet(items, given, readers, NEAR)]

    def figures(self) -> Iterator[tuple[Chart, Sheet]]:
        """The rate that was last chosen, then each field of categories, with their numbers."""
        yield self.rates.chart, self.rates.sheet
        for name, field in self.table.fields.items():
            key = ColumnKey(Holder.FIND, name)
            if field.kind is FieldKind.CATEGORY and field.values and key != self.rates.options.by:
                made = rates.rates(self.table, replace(self.rates.options, by=key, split=""))
                yield made.chart, made.sheet

    def quotations(self) -> Sheet:
        table = self.table
        values = [table.texts(ColumnKey(Holder.FIND, name)) for name in table.fields]
        rows = list[tuple[Cell, ...]]()
        for row in table.first_printings[:MOST_LISTED].tolist():
            start, end = table.read_offsets[row].tolist()
            last = int(self.corpus.token_stop(min(end, start + QUOTED_LETTERS))) - 1
            cut = end if end - start <= QUOTED_LETTERS else int(self.corpus.tokens.ends[last])
            goes_on = " …" * bool(cut < end or table.stops[row] < 0)
            quotation = " ".join(self.corpus.text(start, cut).split()) + goes_on
            cited = self.corpus.citation(start, cut)
            about = int(table.copies[row]), "in bulk" if table.bulk[row] else ""
            rows.append((quotation, cited, *about, *(each[row] for each in values)))
        columns = "Quotation", "Citation", "Printings", "Accepted", *table.fields
        return _capped("Each passage, as first printed", columns, rows, len(table.first_printings))


def _capped(
    title: str, columns: tuple[str, ...], rows: Sequence[tuple[Cell, ...]], count: int = 0
) -> Sheet:
    count = count or len(rows)
    footnote = f"These are the first {MOST_LISTED:,} of {count:,}." * (count > MOST_LISTED)
    return Sheet(title, columns, tuple(rows[:MOST_LISTED]), footnote)
