"""The texts of a source made one corpus, with ids that differ and groups that cannot leak."""

from collections.abc import Sequence
from dataclasses import replace

from rarefind.data.corpus import Corpus
from rarefind.formats.names import unique_names


def combine(parts: Sequence[Corpus], notes: Sequence[str]) -> Corpus:
    corpus = Corpus.join(parts)
    ids, notes = tuple(unique_names(corpus.ids)), list(notes)
    if repeated := [old for old, new in zip(corpus.ids, ids, strict=True) if old != new]:
        notes.append(
            f"Some documents ({len(repeated):,}) repeat an earlier id, such as “{repeated[0]}”, "
            "and were numbered to tell them apart."
        )
    corpus = replace(corpus, ids=ids, files=tuple(dict.fromkeys(corpus.files)))
    fields = corpus.fields | _groups(corpus, notes)
    return replace(corpus, fields=fields, notes=tuple(notes))


def _groups(corpus: Corpus, notes: list[str]) -> dict[str, tuple[str, ...]]:
    """Copies of a file, and versions of a book, make one group. So does a file that names none."""
    files, blank = corpus.fields["file"], ("",) * len(corpus)
    first_with = {file.sha256: file.name for file in reversed(corpus.files)}
    original = {file.name: first_with[file.sha256] for file in corpus.files}
    books = corpus.fields.get("book", blank)
    alike = [book or original.get(file, file) for book, file in zip(books, files, strict=True)]
    if copies := [file for file in dict.fromkeys(files) if original.get(file, file) != file]:
        notes.append(
            f"{copies[0]} is a copy of {original[copies[0]]}. Copies are grouped together."
        )
    if "group" not in corpus.fields and len(set(alike)) == len(set(files)):
        return {}
    given = corpus.fields.get("group", blank)
    return {"group": tuple(group or other for group, other in zip(given, alike, strict=True))}
