"""Writing a review out. Each writer runs in a worker and returns notes for the user."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rarefind.core.files import replacing
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Decision
from rarefind.data.document import Document, Origin
from rarefind.data.labels import Labels, labels_for
from rarefind.data.source import Source
from rarefind.formats import writing
from rarefind.formats.destinations import check_destination
from rarefind.formats.registry import export_choices
from rarefind.formats.tables.common.spreadsheets import Rows, write_xlsx
from rarefind.review import audit
from rarefind.review.audit import StoredAudit
from rarefind.review.spans import finds

LIST_KINDS = {"Excel workbook": ".xlsx", "CSV": ".csv"}
TEXT_KINDS = {
    name: suffix
    for name, suffix in export_choices("corpus").items()
    if suffix not in LIST_KINDS.values()
}


@dataclass(frozen=True, eq=False)
class ReviewedTexts:
    source: Source
    corpus: Corpus
    decisions: tuple[Decision, ...]
    name: str
    stored_audit: StoredAudit | None = None

    def documents(self) -> Iterator[Document]:
        return finds.reviewed_documents(self.corpus, self.decisions, [self.name])


def completeness(stored_audit: StoredAudit | None, labels: Labels) -> str:
    if stored_audit is None:
        return "No audit has been made, so the number missed is unknown."
    return audit.estimate(stored_audit.audit, labels).sentence


def write_list(review: ReviewedTexts, path: Path) -> Sequence[str]:
    """A workbook has room for a second sheet, which says how complete the list is."""
    check_destination(path, review.source)
    sheet = finds.finds_sheet(review.corpus, review.decisions, review.name)
    if path.suffix.lower() != ".xlsx":
        writing.write_sheet(path, sheet.columns, sheet.rows)
        return ()
    labels = labels_for(review.corpus, review.name, review.decisions)
    about: Rows = [
        ("Texts", review.source.name),
        ("Finds", len(sheet.rows)),
        ("Accepted in bulk", int((labels.origins == Origin.BULK).sum())),
        ("Ends that nobody has confirmed", len(labels.guesses)),
        ("What remains", completeness(review.stored_audit, labels)),
    ]
    with replacing(path) as draft:
        write_xlsx(
            draft, {"Finds": (sheet.columns, sheet.rows), "About": (("Type", review.name), about)}
        )
    return ()


def write_texts(review: ReviewedTexts, path: Path) -> Sequence[str]:
    return writing.write_documents(path, review.documents(), review.source)


def write_copies(review: ReviewedTexts, path: Path) -> Sequence[str]:
    return writing.write_tagged_copies(path, review.documents(), review.source, [review.name])
