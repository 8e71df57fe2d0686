"""Exports that repeat a document for each annotator: in a file each, or in a row each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.document import Document
from rarefind.data.source import EVERY_ANNOTATOR
from rarefind.formats.names import unique_names

Copies = dict[str, Document]  # of one document, by annotator


def without_copies(corpus: Corpus, notes: list[str]) -> Corpus | None:
    """Each document once, with one annotator's labels. None if no document has several.

    For EVERY_ANNOTATOR the copies stay, under one id and with the annotator as their file.
    """
    wanted = corpus.understood.annotator
    is_named = wanted not in (None, EVERY_ANNOTATOR)
    keys = _keys(corpus)
    if not is_named and len(set(keys)) == len(keys):
        return None
    documents = _copies(list(corpus.documents()), keys)
    # Files that are each numbered from 1 share many ids, and a short text only by chance.
    repeats = len(keys) - len(set(keys))
    if not is_named and 2 * (len(corpus) - len(documents)) <= repeats:
        return None
    labelled = Counter[str]()
    for copies in documents:
        labelled.update({who: int(bool(copy.spans)) for who, copy in copies.items()})
    order = [who for who, _ in labelled.most_common()]
    if is_named and wanted not in order:
        raise UserError(f"There is no annotator “{wanted}”. Choose from {', '.join(order[:30])}.")
    kept = []
    ids = unique_names([next(iter(copies.values())).id for copies in documents])
    for name, copies in zip(ids, documents, strict=True):
        if wanted == EVERY_ANNOTATOR:
            kept += [
                replace(copy, id=name, fields=copy.fields | {"file": who})
                for who, copy in copies.items()
                if labelled[who] or not labelled.total()
            ]
        else:
            kept.append(replace(_chosen(copies, labelled, wanted), id=name))
    if wanted is None:
        differing = sum(
            len({frozenset(c.spans) for c in d.values() if c.spans}) > 1 for d in documents
        )
        conflicts = f"; others labelled {differing:,} differently" * (differing > 0)
        notes.append(
            f"The annotators {', '.join(order[:30])} have copies of the same documents. Each is "
            "read once, with the labels of the first of them who labelled it"
            f"{conflicts}. To compare them, import this export under Colleagues. "
            "To take one's labels only, use “Correct how it is read”, or --annotator."
        )
    once = Corpus.of(kept)
    return replace(once, files=corpus.files, understood=corpus.understood, annotators=tuple(order))


def _keys(corpus: Corpus) -> Sequence[str]:
    """What copies share. Prodigy gives a hash for an id."""
    hashes = corpus.fields.get("_input_hash")
    if not hashes:
        return corpus.ids
    return [each or name for each, name in zip(hashes, corpus.ids, strict=True)]


def _copies(documents: Sequence[Document], keys: Sequence[str]) -> list[Copies]:
    found: list[Copies] = []
    latest: dict[tuple[str, str], Copies] = {}
    for key, document in zip(keys, documents, strict=True):
        path = PurePosixPath(document.fields["file"].removesuffix(".gz"))
        is_signed = "annotation_id" in document.fields or "_input_hash" in document.fields
        who = (is_signed and document.fields.get("annotator")) or str(path.with_name(path.stem))
        copies = latest.get((key, document.text))
        if copies is None or who in copies or _states_checked(document):
            found.append(copies := {})
        copies[who] = document
        if not _states_checked(document):
            latest[key, document.text] = copies
    return found


def _states_checked(document: Document) -> bool:
    """As our own exports do, whose partly checked texts could not stand in for each other."""
    return bool(document.checked) and not document.presumed and "_input_hash" not in document.fields


def _chosen(copies: Copies, labelled: Counter[str], wanted: str | None) -> Document:
    """An empty copy may never have been opened, so any with labels goes before it."""
    first = next(iter(copies.values()))
    if wanted and wanted not in copies:
        return replace(first, spans=(), checked=(), presumed=False)
    order = list(labelled)
    who = wanted or max(
        copies,
        key=lambda w: (
            bool(copies[w].spans),
            bool(copies[w].checked),
            labelled[w],
            -order.index(w),
        ),
    )
    # Folds keep a file together, and should not be cut by who did the labelling.
    fields = copies[who].fields | {"file": first.fields["file"], "annotator": who}
    return replace(copies[who], id=first.id, fields=fields)
