"""Texts that were saved twice, and would count twice in every total and rate."""

from collections import Counter, defaultdict
from dataclasses import replace

from rarefind.core.progress import checkpoint
from rarefind.data.source import Source
from rarefind.formats.contents import source_contents, source_entries
from rarefind.formats.texts.common.named_dates import date_in


def each_text_once(source: Source) -> Source:
    """Of identical files, all but the one with the shortest name are left out.

    Those that a date, a catalogue or labels beside them may tell apart could be reprints, and stay.
    """
    entries = source_entries(source)
    sizes = Counter(entry.size for entry in entries if entry.size)
    if max(sizes.values(), default=0) < 2:
        return source
    contents = source_contents(source, entries)
    if any(file.format.kind != "corpus" for file in contents.files):
        return source
    alike = defaultdict(list)
    for file in contents.files:
        checkpoint()
        if sizes[file.entry.size] > 1 and file.format.document == "file" and not file.companion:
            alike[file.entry.sha256(), date_in(file.name)].append(file.name)
    copies = (name for names in alike.values() for name in sorted(names, key=len)[1:])
    left_out = (*source.options.left_out, *copies)
    return replace(source, options=replace(source.options, left_out=left_out))
