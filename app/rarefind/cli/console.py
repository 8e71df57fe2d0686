"""What commands print: results to stdout, progress and notes to stderr."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import msgspec
from tqdm import tqdm

from rarefind.core.executor import Executor
from rarefind.core.processes import ProcessExecutor
from rarefind.core.progress import Progress, watching
from rarefind.evaluation.charts import Sheet, cell_text


@contextmanager
def working() -> Iterator[Executor]:
    """An executor, with a progress bar while a person is watching."""
    shape = "{percentage:3.0f}% {bar:20} {elapsed} {desc}"
    with tqdm(total=1.0, bar_format=shape, leave=False, disable=None) as bar:

        def show(progress: Progress) -> None:
            bar.desc = progress.stage or bar.desc
            bar.n = bar.n if progress.fraction is None else progress.fraction
            bar.refresh()

        with watching(show), ProcessExecutor() as executor:
            yield executor


def print_notes(notes: Iterable[str]) -> None:
    for note in notes:
        tqdm.write(f"Note: {note}", file=sys.stderr)


def print_json(value: object) -> None:
    """UTF-8 whatever the terminal's encoding; a score that is not a number becomes null."""
    sys.stdout.flush()
    text = msgspec.json.encode(value, enc_hook=lambda numpy_value: numpy_value.tolist())
    sys.stdout.buffer.write(text + b"\n")


def print_sheet(sheet: Sheet) -> None:
    rows = [sheet.columns, *(tuple(map(cell_text, row)) for row in sheet.rows)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    print(sheet.title, *lines, *filter(None, [sheet.footnote]), sep="\n")
