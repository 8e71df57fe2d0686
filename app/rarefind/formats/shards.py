"""Files dealt into shards of bounded size, which workers read apart."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rarefind.core.errors import UserError
from rarefind.formats.decoding import decoding
from rarefind.formats.passage import Part, Passage
from rarefind.formats.recognise import FORMATS

SHARD_BYTES = 6 << 20
WHOLE_BYTES = 24 << 20  # a larger file is cut into parts, if its format allows
PART_CHARACTERS = 3 << 20
MAX_LINE = 100 << 20


def shards(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    shard: list[Passage] = []
    size = 0
    for passage in (part for whole in passages for part in parts_of(whole)):
        shard.append(passage)
        size += SHARD_BYTES if passage.part else passage.entry.size + 2000
        if size >= SHARD_BYTES:
            yield shard
            shard, size = [], 0
    if shard:
        yield shard


def parts_of(passage: Passage) -> Iterator[Passage]:
    cuts = FORMATS[passage.format].cuts
    if not cuts or passage.entry.size <= (
        SHARD_BYTES if passage.format == "jsonl" else WHOLE_BYTES
    ):
        yield passage
        return
    if passage.format != "jsonl":
        passage.note("it is so long that it is read in parts, each of which is a document.")
    line = 1
    for number, text in enumerate(_blocks(passage, cuts), 1):
        notes = passage.notes if number == 1 else []
        yield replace(passage, part=Part(text, number, line), notes=notes)
        line += text.count("\n")


def _blocks(passage: Passage, cuts: tuple[str, ...]) -> Iterator[str]:
    entry = passage.entry
    encoding = passage.encoding(entry.head(1 << 22))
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
            if len(held) * PART_CHARACTERS > MAX_LINE:
                raise UserError(
                    f"{entry.name} has a line of over {MAX_LINE:,} characters. "
                    "Split that document, or save it as a plain text file."
                )
        yield "".join(held)
