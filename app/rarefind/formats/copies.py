"""Texts that were saved twice, and would count twice in every total and rate."""

from collections import Counter, defaultdict
from dataclasses import replace

from rarefind.core.progress import checkpoint
from rarefind.data.source import Source, SpeechOptions
from rarefind.formats.contents import SourceContents, source_contents, source_entries
from rarefind.formats.input_file import InputFile
from rarefind.formats.texts.common.named_dates import date_in


def each_text_once(source: Source) -> Source:
    """Of identical files, all but the one with the shortest name are left out.

    Those that a date, a catalogue or labels beside them tell apart could be reprints, and stay.
    """
    entries = source_entries(source) if source.speech == SpeechOptions() else []
    sizes = Counter(entry.size for entry in entries if entry.size)
    if max(sizes.values(), default=0) < 2:
        return source
    alike = defaultdict(list)
    for file in _texts(source_contents(source, entries)):
        checkpoint()
        if sizes[file.entry.size] > 1 and file.format.document == "file" and not file.companion:
            alike[file.entry.sha256(), date_in(file.name)].append(file)
    copies = (name for files in alike.values() for name in _copies_among(files))
    left_out = (*source.options.left_out, *copies)
    return replace(source, options=replace(source.options, left_out=left_out))


def _texts(contents: SourceContents) -> list[InputFile]:
    """Each with what a catalogue says of it."""
    texts = contents if contents.kind == "corpus" else contents.as_texts
    if texts is None or all(file.format.kind == "corpus" for file in texts.files):
        return texts.files if texts else []
    from rarefind.formats.catalogue import lists_the_texts, with_catalogues

    if texts is not contents and not lists_the_texts(texts.files):
        return []
    return [file for file in with_catalogues(texts.files)[0] if file.format.kind == "corpus"]


def _copies_among(files: list[InputFile]) -> list[str]:
    """A catalogue that lists one of them has said which is the source."""
    files = sorted(files, key=lambda file: len(file.name))
    kept = {file.listed: file.name for file in reversed(files) if file.listed}.values()
    return [file.name for file in files if file.name not in (kept or [files[0].name])]
