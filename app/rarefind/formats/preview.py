"""The top of a source's first file, as some options would split it: a help in correcting them."""

from dataclasses import dataclass
from itertools import islice

from rarefind.data.source import Source
from rarefind.formats.contents import source_entries, survey
from rarefind.formats.decoding import decoding
from rarefind.formats.input_file import lines_of
from rarefind.formats.tables.common.separators import find_separator, split_rows

ROWS, COLUMNS = 50, 40


@dataclass(frozen=True)
class FilePreview:
    format: str  # a key of FORMATS
    rows: list[list[str]]
    sheets: tuple[str, ...] = ()


def preview(source: Source) -> FilePreview:
    passages = survey(source, source_entries(source)).passages
    if not passages or passages[0].format in ("parquet", "speech"):
        return FilePreview(passages[0].format if passages else "speech", [])
    passage = passages[0]
    if passage.format == "excel":
        from rarefind.formats.tables.excel import cell_text, read_sheet

        sheets, _, values = read_sheet(passage)
        cells = [[cell_text(value) for value in row[:COLUMNS]] for row in values[:ROWS]]
        return FilePreview("excel", cells, tuple(sheets))
    head = passage.entry.head(1 << 18)
    with decoding(passage.name):
        text = head.decode(passage.encoding(head), "replace").removeprefix("\ufeff")
    if passage.format != "delimited":
        return FilePreview(passage.format, [[line[:300]] for line in lines_of(text)[:ROWS]])
    separator = source.options.separator or find_separator(text, passage.entry.suffix)
    return FilePreview(
        "delimited", [row[:COLUMNS] for _, row in islice(split_rows(text, separator), ROWS)]
    )
