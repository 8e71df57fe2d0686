"""Files dealt into shards of bounded size, which workers read apart."""

import io
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice

from rarefind.core.errors import UserError
from rarefind.formats.input_file import FilePart, InputFile

SHARD_BYTES = 6 << 20
WHOLE_BYTES = 24 << 20  # a larger file is cut into parts, if its format allows
PART_CHARACTERS = 3 << 20
MAX_LINE = 50_000_000


def shards(files: Iterable[InputFile]) -> Iterator[list[InputFile]]:
    shard: list[InputFile] = []
    size = 0
    for file in (part for whole in files for part in parts_of(whole)):
        shard.append(file)
        size += SHARD_BYTES if file.part else file.entry.size + 2000
        if size >= SHARD_BYTES:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def is_long_table(file: InputFile) -> bool:
    return file.format.document == "row" and file.entry.size > SHARD_BYTES


def parts_of(file: InputFile) -> Iterator[InputFile]:
    """A long table is cut only if its options give its layout and its text column."""
    size = file.entry.size
    parts: Iterator[FilePart]
    if is_long_table(file) and file.options.text_column:
        parts = _under_header(file)
    elif file.format.document == "line" and size > SHARD_BYTES:
        parts = _numbered(_blocks(file))
    elif file.format.document == "file" and file.format.cuts and size > WHOLE_BYTES:
        file.note("it is so long that it is read in parts, each of which is a document.")
        parts = _numbered(_blocks(file))
    else:
        yield file
        return
    for part in parts:
        yield replace(file, part=part, notes=file.notes if part.number == 1 else [])


def first_part(table: InputFile) -> InputFile:
    with closing(_under_header(table)) as parts:
        return replace(table, part=next(parts, FilePart("", 1, 1)), notes=[])


def _numbered(blocks: Iterator[str]) -> Iterator[FilePart]:
    line = page = 1
    for number, text in enumerate(blocks, 1):
        yield FilePart(text, number, line, page)
        page += text.count("\f")
        line += text.count("\n")


def _under_header(file: InputFile) -> Generator[FilePart]:
    """Whole rows of a table of texts, each time below its header. Rows stand in for lines."""
    above = file.options.header_row or 0
    header, held, row, number = "", "", 1, 1
    for block in _blocks(file):
        pieces = (held + block).split('"')
        outside = [index for index in range(0, len(pieces), 2) if "\n" in pieces[index]]
        held += block
        if outside:
            last = outside[-1]
            cut = sum(map(len, pieces[:last])) + last + pieces[last].rindex("\n") + 1
            yield FilePart(header + held[:cut], number, row)
            row += sum(pieces[index].count("\n") for index in outside)
            if number == 1:
                header = "".join(islice(io.StringIO(held, newline=""), above))
                row -= above
            held, number = held[cut:], number + 1
        _check_line(file, len(held))
    if held.strip():
        yield FilePart(header + held, number, row)


def _check_line(file: InputFile, length: int) -> None:
    if length > MAX_LINE:
        raise UserError(
            f"{file.name} has a line or row of over {MAX_LINE:,} characters. "
            "Split that document, or save it as a plain text file."
        )


def _blocks(file: InputFile) -> Iterator[str]:
    with file.open(whole=False) as stream:
        held: list[str] = []
        while block := stream.read(PART_CHARACTERS):
            cut = next((at + 1 for mark in file.format.cuts if (at := block.rfind(mark)) >= 0), 0)
            if cut and len(block) == PART_CHARACTERS:
                yield "".join([*held, block[:cut]])
                held, block = [], block[cut:]
            held.append(block)
            _check_line(file, len(held) * PART_CHARACTERS)
        yield "".join(held)
