"""Files dealt into shards of bounded size, which workers read apart."""

import io
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice

from rarefind.core.errors import UserError
from rarefind.formats.decoding import SAMPLE_BYTES, decoding
from rarefind.formats.input_file import InputFile, Part
from rarefind.formats.registry import FORMATS

SHARD_BYTES = 6 << 20
WHOLE_BYTES = 24 << 20  # a larger file is cut into parts, if its format allows
PART_CHARACTERS = 3 << 20
MAX_LINE = 50_000_000


def shards(passages: Iterable[InputFile]) -> Iterator[list[InputFile]]:
    shard: list[InputFile] = []
    size = 0
    for passage in (part for whole in passages for part in parts_of(whole)):
        shard.append(passage)
        size += SHARD_BYTES if passage.part else passage.entry.size + 2000
        if size >= SHARD_BYTES:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def is_long_table(passage: InputFile) -> bool:
    return passage.format == "delimited" and passage.entry.size > SHARD_BYTES


def parts_of(passage: InputFile) -> Iterator[InputFile]:
    """A long table is cut only if its options give its layout and its text column."""
    size = passage.entry.size
    parts: Iterator[Part]
    if is_long_table(passage) and passage.options.text_column:
        parts = _under_header(passage)
    elif passage.format == "jsonl" and size > SHARD_BYTES:
        parts = _numbered(_blocks(passage))
    elif passage.format in ("plain", "openiti") and size > WHOLE_BYTES:
        passage.note("it is so long that it is read in parts, each of which is a document.")
        parts = _numbered(_blocks(passage))
    else:
        yield passage
        return
    for part in parts:
        yield replace(passage, part=part, notes=passage.notes if part.number == 1 else [])


def first_part(table: InputFile) -> InputFile:
    with closing(_under_header(table)) as parts:
        return replace(table, part=next(parts, Part("", 1, 1)), notes=[])


def _numbered(blocks: Iterator[str]) -> Iterator[Part]:
    line = 1
    for number, text in enumerate(blocks, 1):
        yield Part(text, number, line)
        line += text.count("\n")


def _under_header(passage: InputFile) -> Generator[Part]:
    """Whole rows of a table of texts, each time below its header. Rows stand in for lines."""
    above = passage.options.header_row or 0
    header, held, row, number = "", "", 1, 1
    for block in _blocks(passage):
        pieces = (held + block).split('"')
        outside = [index for index in range(0, len(pieces), 2) if "\n" in pieces[index]]
        held += block
        if outside:
            last = outside[-1]
            cut = sum(map(len, pieces[:last])) + last + pieces[last].rindex("\n") + 1
            yield Part(header + held[:cut], number, row)
            row += sum(pieces[index].count("\n") for index in outside)
            if number == 1:
                header = "".join(islice(io.StringIO(held, newline=""), above))
                row -= above
            held, number = held[cut:], number + 1
        _check_line(passage, len(held))
    if held.strip():
        yield Part(header + held, number, row)


def _check_line(passage: InputFile, length: int) -> None:
    if length > MAX_LINE:
        raise UserError(
            f"{passage.name} has a line or row of over {MAX_LINE:,} characters. "
            "Split that document, or save it as a plain text file."
        )


def _blocks(passage: InputFile) -> Iterator[str]:
    entry, cuts = passage.entry, FORMATS[passage.format].cuts
    encoding = passage.encoding(entry.head(SAMPLE_BYTES + 1))
    with entry.open() as raw, decoding(entry.name):
        stream = io.TextIOWrapper(raw, encoding, newline="")
        held, total = [stream.read(1).removeprefix("\ufeff")], 0
        while block := stream.read(PART_CHARACTERS):
            total += len(block)
            entry.check_expansion(total)
            cut = next((at + 1 for mark in cuts if (at := block.rfind(mark)) >= 0), 0)
            if cut and len(block) == PART_CHARACTERS:
                yield "".join([*held, block[:cut]])
                held, block = [], block[cut:]
            held.append(block)
            _check_line(passage, len(held) * PART_CHARACTERS)
        yield "".join(held)
