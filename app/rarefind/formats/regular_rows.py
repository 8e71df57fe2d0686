"""The quick way through a table in a text file: Arrow reads it a block at a time on every core.

It gives up on anything irregular, and the caller reads that again with more care.
"""

import io
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import IO

import pyarrow as pa
import pyarrow.csv

from rarefind.core.processes import usable_cores
from rarefind.formats.columns import Cells
from rarefind.formats.decoding import SAMPLE_BYTES, decode
from rarefind.formats.passage import Passage

BLOCK_BYTES = 2 << 20


class TextFile:
    """A passage in UTF-8, whatever encoding it came in."""

    def __init__(self, passage: Passage) -> None:
        self._passage, self._recoded = passage, None
        if passage.part:
            self.encoding, self._recoded = "utf-8", passage.part.text.encode()
        else:
            passage.entry.check_size(passage.entry.size)
            self.head = passage.entry.head(SAMPLE_BYTES + 1)
            self.encoding = passage.encoding(self.head)
            if self.encoding not in ("utf-8", "utf-8-sig"):
                self._recoded = self.text().encode(errors="replace")
        if self._recoded is not None:
            self.head = self._recoded[: SAMPLE_BYTES + 1]
        self.is_long = len(self.head) > SAMPLE_BYTES

    def text(self) -> str:
        passage = self._passage
        if self._recoded is not None:
            return self._recoded.decode()
        return decode(passage.entry.read(), passage.name, self.encoding)

    def blocks(self, start: int, size: int) -> Iterator[bytes]:
        """Whole lines, from an offset on."""
        entry, total = self._passage.entry, 0
        opened: AbstractContextManager[IO[bytes]]
        opened = entry.open() if self._recoded is None else io.BytesIO(self._recoded)
        with opened as stream:
            stream.read(start)
            while block := stream.read(size) + stream.readline(1 << 30):
                total += len(block)
                entry.check_expansion(total)
                entry.check_size(total)
                yield block


@dataclass(frozen=True)
class Dialect:
    width: int
    separator: str
    numeric: Collection[int]  # columns to convert at once; the others stay as typed
    missing: Collection[str]  # in the numeric columns
    skip_empty: bool = False


Prepare = Callable[[bytes], tuple[bytes, str]]  # a block and its quotation mark, or ValueError


def read_regular(
    file: TextFile, start: int, dialect: Dialect, prepare: Prepare = lambda block: (block, '"')
) -> list[Cells] | None:
    """The columns, if every line from `start` on is one row of the right width."""
    names = [str(index) for index in range(dialect.width)]
    types = {name: pa.float64() if int(name) in dialect.numeric else pa.string() for name in names}
    converting = pyarrow.csv.ConvertOptions(column_types=types, null_values=list(dialect.missing))

    def parse(raw: bytes) -> pa.Table:
        block, quote = prepare(raw)
        table = pyarrow.csv.read_csv(
            pa.py_buffer(block),
            pyarrow.csv.ReadOptions(
                column_names=names, block_size=len(block) + 1, use_threads=False
            ),
            pyarrow.csv.ParseOptions(
                delimiter=dialect.separator, quote_char=quote, ignore_empty_lines=dialect.skip_empty
            ),
            converting,
        )
        if quote.encode() in block:  # Arrow lets an unclosed one swallow the lines after it
            lines = block.splitlines()
            rows = sum(map(bool, lines)) if dialect.skip_empty else len(lines)
            if block.count(quote.encode()) % 2 or table.num_rows != rows:
                raise ValueError
        return table

    tables, waiting = [], deque[Future[pa.Table]]()
    with ThreadPoolExecutor(usable_cores()) as pool:
        try:
            for block in file.blocks(start, max(BLOCK_BYTES, dialect.width << 12)):
                waiting.append(pool.submit(parse, block))
                if len(waiting) > usable_cores():
                    tables.append(waiting.popleft().result())
            return pa.concat_tables([*tables, *(future.result() for future in waiting)]).columns
        except ValueError:
            return None
