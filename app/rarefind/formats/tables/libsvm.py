"""LIBSVM and SVMlight: a class, then index:value pairs. What is absent is 0.

Parsed here: scikit-learn's reader makes numbers of the class names, and names no faulty line.
"""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa

from rarefind.data.table import Column
from rarefind.formats.input_file import InputFile, lines_of
from rarefind.formats.tables.common.raw_table import RawTable, check_size

_ROW = re.compile(
    r"([^\s:]++)(?:\s+qid:(\S++))?((?>(?:\s++[0-9]{1,9}:[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)"
    r"(?:[eE](?:-[0-9]{1,3}|\+?[0-9]{1,2}))?)*))"
)


def read(file: InputFile) -> RawTable:
    labels, groups, pairs = [], [], []
    for number, line in enumerate(lines_of(file.text()), 1):
        if line := line.partition("#")[0].strip():
            if not (row := _ROW.fullmatch(line)):
                raise file.error(number, "a row should be like +1 3:0.5 7:2. Correct it.")
            labels.append(row[1])
            groups.append(row[2] or "")
            pairs.append(np.array(row[3].replace(":", " ").split(), float).reshape(-1, 2))
    check_size(file.name, len(labels), 1)
    indices, values = np.concatenate(pairs).T
    first = int(indices.min(initial=1))
    width = int(indices.max(initial=0)) + 1 - first
    check_size(file.name, len(labels), width)
    matrix = np.zeros((width, len(labels)))
    rows = np.repeat(np.arange(len(labels)), [len(row) for row in pairs])
    matrix[indices.astype(np.int64) - first, rows] = values

    columns = {f"feature {n}": Column("", numbers) for n, numbers in enumerate(matrix, first)}
    cells = {"group": groups, "label": labels} if any(groups) else {"label": labels}
    return RawTable(
        [*columns, *cells],
        [*columns.values(), *(pa.chunked_array([values]) for values in cells.values())],
        replace(file.options, decimal="."),
    )
