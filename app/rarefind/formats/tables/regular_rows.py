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

import numpy as np
import pyarrow as pa
import pyarrow.csv

from rarefind.core.processes import usable_cores
from rarefind.formats.decoding import SAMPLE_BYTES, decode
from rarefind.formats.input_file import InputFile
from rarefind.formats.tables.common.columns import Cells

BLOCK_BYTES = 1 << 20


class TextFile:
    """A passage in UTF-8, whatever encoding it came in."""

    def __init__(self, passage: InputFile) -> None:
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
        self.size = passage.entry.size if self._recoded is None else len(self._recoded)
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
    numeric = [name for name in names if int(name) in dialect.numeric]
    typed = [name for name in names if int(name) not in dialect.numeric]
    types = dict.fromkeys(numeric, pa.float64()) | dict.fromkeys(typed, pa.string())
    converting = pyarrow.csv.ConvertOptions(column_types=types, null_values=list(dialect.missing))

    def parse(raw: bytes) -> _Block:
        block, quote = prepare(raw)
        quoted = quote.encode() in block
        table = pyarrow.csv.read_csv(
            pa.py_buffer(block),
            pyarrow.csv.ReadOptions(
                column_names=names, block_size=len(block) + 1, use_threads=False
            ),
            pyarrow.csv.ParseOptions(
                delimiter=dialect.separator,
                quote_char=quoted and quote,
                ignore_empty_lines=dialect.skip_empty,
            ),
            converting,
        )
        if quoted:  # Arrow lets an unclosed one swallow the lines after it
            lines = block.splitlines()
            rows = sum(map(bool, lines)) if dialect.skip_empty else len(lines)
            if block.count(quote.encode()) % 2 or table.num_rows != rows:
                raise ValueError
        return _Block(len(raw), _as_matrix(table.select(numeric)), table.select(typed))

    gathered, waiting = _Gathered(len(numeric), file.size), deque[Future[_Block]]()
    with ThreadPoolExecutor(usable_cores()) as pool:
        try:
            for block in file.blocks(start, max(BLOCK_BYTES, dialect.width << 12)):
                waiting.append(pool.submit(parse, block))
                if len(waiting) > 2 * usable_cores():
                    gathered.add(waiting.popleft().result())
            for future in waiting:
                gathered.add(future.result())
            columns = dict(zip((*numeric, *typed), gathered.columns(), strict=True))
        except ValueError:
            return None
    return [columns[name] for name in names]


@dataclass(frozen=True)
class _Block:
    size: int  # in the file
    numbers: np.ndarray  # a row for each numeric column
    texts: pa.Table


def _as_matrix(numbers: pa.Table) -> np.ndarray:
    if not numbers.num_columns or not numbers.num_rows:
        return np.empty((numbers.num_columns, numbers.num_rows))
    (batch,) = numbers.combine_chunks().to_batches()
    return batch.to_tensor(null_to_nan=True, row_major=False).to_numpy().T


class _Gathered:
    """Numbers move into whole columns block by block, so that they are never held twice."""

    def __init__(self, numeric: int, file_size: int) -> None:
        self._numbers = np.empty((numeric, 0))
        self._texts: list[pa.Table] = []
        self._rows, self._bytes, self._file_size = 0, 0, file_size

    def add(self, block: _Block) -> None:
        start, self._rows = self._rows, self._rows + block.numbers.shape[1]
        self._bytes += block.size
        if self._rows > self._numbers.shape[1]:
            expected = self._rows * max(1, self._file_size / self._bytes)
            larger = np.empty((len(self._numbers), int(max(1.05 * expected, 1.5 * start))))
            larger[:, :start] = self._numbers[:, :start]
            self._numbers = larger
        self._numbers[:, start : self._rows] = block.numbers
        self._texts.append(block.texts)

    def columns(self) -> list[Cells]:
        """The numeric ones first. Raises ValueError if there was no block."""
        numbers = (pa.array(row[: self._rows], from_pandas=True) for row in self._numbers)
        return [
            *(pa.chunked_array([each]) for each in numbers),
            *pa.concat_tables(self._texts).columns,
        ]
