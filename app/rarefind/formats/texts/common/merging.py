"""The texts of a source made one corpus, with ids that differ and groups that cannot leak."""

from collections.abc import Sequence
from dataclasses import replace

from rarefind.data.corpus import Corpus
from rarefind.formats.names import case_notes, unique_names
from rarefind.formats.texts.common.annotators import without_copies
from rarefind.formats.texts.common.named_dates import dates_from_names
from rarefind.formats.texts.common.written_dates import dated
from rarefind.formats.texts.ocr.loose_pages import with_printed_numbers

_NAMED = 5  # copies in a note


def combine_texts(parts: Sequence[Corpus], notes: Sequence[str]) -> Corpus:
    corpus = Corpus.join(parts)
    notes = list(notes)
    if (once := without_copies(corpus, notes)) is not None:
        corpus, ids = once, once.ids
    else:
        ids = tuple(unique_names(corpus.ids))
    if repeated := [old for old, new in zip(corpus.ids, ids, strict=True) if old != new]:
        notes.append(
            f"Some documents ({len(repeated):,}) repeat an earlier id, such as “{repeated[0]}”, "
            "and were numbered to tell them apart."
        )
    corpus = replace(corpus, ids=ids, files=tuple(dict.fromkeys(corpus.files)))
    notes += case_notes("The list of labels", corpus.label_names)
    fields = corpus.fields | _groups(corpus, notes)
    fields |= dates_from_names(fields, notes)
    if "date" in fields:
        fields |= dated(fields, notes)
    return with_printed_numbers(replace(corpus, fields=fields, notes=tuple(notes)))


def _groups(corpus: Corpus, notes: list[str]) -> dict[str, tuple[str, ...]]:
    """Copies of a file, and versions of a book, make one group. So does a file that names none."""
    files, blank = corpus.fields["file"], ("",) * len(corpus)
    first_with = {file.sha256: file.name for file in reversed(corpus.files)}
    original = {file.name: first_with[file.sha256] for file in corpus.files}
    books = corpus.fields.get("book", blank)
    alike = [book or original.get(file, file) for book, file in zip(books, files, strict=True)]
    copied = [file for file in dict.fromkeys(files) if original.get(file, file) != file]
    if copied:
        copies = [f"{f} is the same as {original[f]}" for f in copied]
        more = f"; {len(copies) - _NAMED:,} more are copies too" * (len(copies) > _NAMED)
        notes.append(
            f"{'; '.join(copies[:_NAMED])}{more}. Each copy counts in totals and rates, and a "
            "study keeps them in one group."
        )
    if "group" not in corpus.fields and len(set(alike)) == len(set(files)):
        return {}
    given = corpus.fields.get("group", blank)
    return {"group": tuple(group or other for group, other in zip(given, alike, strict=True))}
