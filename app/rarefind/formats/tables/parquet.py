"""Parquet."""

import json
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from rarefind.core.errors import UserError
from rarefind.data.table import Column, Table
from rarefind.formats.input_file import InputFile
from rarefind.formats.names import unique_names
from rarefind.formats.tables.common.columns import Cells, finite, to_arrow, typed_for_export
from rarefind.formats.tables.common.raw_table import RawTable, check_size


def read(file: InputFile) -> RawTable:
    data = file.entry.read()
    try:
        parquet = pq.ParquetFile(pa.BufferReader(data))
        about = parquet.metadata
        check_size(file.name, about.num_rows, about.num_columns)
        groups = map(about.row_group, range(about.num_row_groups))
        file.entry.check_expansion(sum(group.total_byte_size for group in groups))
        table = parquet.read()
        table.validate(full=True)
        check_size(file.name, table.num_rows, table.num_columns)
        kept = [i for i, name in enumerate(table.column_names) if not name.startswith("__index_")]
        names = unique_names([table.column_names[i] for i in kept or [0]])
        return RawTable(names, [_cells(table.column(i)) for i in kept or [0]], file.options)
    except (pa.ArrowException, OSError, ValueError, OverflowError) as error:
        raise UserError(
            f"{file.name} is not a Parquet file that can be read ({str(error).strip()}). "
            "Export it again."
        ) from error


def write(path: Path, table: Table) -> None:
    pq.write_table(
        pa.table([to_arrow(c) for c in typed_for_export(table)], list(table.names)), path
    )


def _cells(values: Cells) -> Cells | Column:
    kind = values.type
    if pa.types.is_duration(kind):
        return Column("", values.to_numpy() / np.timedelta64(1, "s"))
    if pa.types.is_floating(kind) or pa.types.is_decimal(kind) or pa.types.is_integer(kind):
        numbers = pc.cast(values, pa.float64(), safe=False).to_numpy()
        if not pa.types.is_integer(kind) or not (np.abs(numbers) >= 2**53).any():
            return Column("", finite(numbers))
    if pa.types.is_nested(kind):  # such as a list of spans
        texts = ["" if v is None else json.dumps(v, default=str) for v in values.to_pylist()]
        return pa.chunked_array([texts], pa.string())
    return pc.cast(values, pa.string()).fill_null("")
