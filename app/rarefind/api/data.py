"""Whatever a caller gives as data, as a source that the readers can take."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Union
from uuid import uuid4
from weakref import WeakKeyDictionary

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.experiments import datasets
from rarefind.formats.copies import each_text_once
from rarefind.formats.writing import write_documents, write_table

if TYPE_CHECKING:
    import pandas as pd

Data = Union[str, Path, Source, Table, Corpus, "pd.DataFrame"]

# Where loaded data came from, so that notes name its files and no output overwrites them.
_origins: WeakKeyDictionary[Table | Corpus, Source] = WeakKeyDictionary()


def source_of(data: Data, argument: str = "data") -> Source:
    if isinstance(data, Source):
        return data
    if isinstance(data, str | PathLike):
        return Source.at(data)
    if isinstance(data, Table | Corpus):
        return _origins.get(data) or Source((f"the {type(data).__name__.lower()}",))
    import pandas as pd

    if isinstance(data, pd.DataFrame):
        return _frame_source(data, "DataFrame" if argument == "data" else f"{argument} DataFrame")
    raise UserError(
        f"`{argument}` must be a path, a pandas DataFrame, or what `load` returns, not "
        f"{type(data).__name__}."
    )


def studied_source(data: Data) -> Source:
    """A path is read as a new project reads it, with identical texts once."""
    source = source_of(data)
    return each_text_once(source) if isinstance(data, str | PathLike) else source


def load_data(data: Data, executor: Executor) -> Table | Corpus:
    if isinstance(data, Table | Corpus):
        return data
    source = studied_source(data)
    loaded = datasets.load(source, executor)
    _origins[loaded] = source
    return loaded


def readable_source(data: Data, source: Source, executor: Executor) -> Source:
    """Loaded data is written out afresh if its files have since changed or gone."""
    if not isinstance(data, Table | Corpus):
        return source
    with suppress(UserError):
        if data in _origins and datasets.load(source, executor).files == data.files:
            return source
    if isinstance(data, Table):
        return _cached_file(uuid4().hex, "table.parquet", lambda path: write_table(path, data))
    documents = data.documents()
    return _cached_file(uuid4().hex, "texts.jsonl", lambda path: write_documents(path, documents))


def _frame_source(frame: "pd.DataFrame", name: str) -> Source:
    """As a Parquet file, so that the one reader finds its numbers, units, gaps and texts."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    if frame.empty:
        raise UserError(f"The {name} is empty. Give one with a row for each item.")
    levels = [level for level in frame.index.names if level not in (None, *frame.columns)]
    frame = frame.reset_index(levels) if levels else frame
    columns = [pa.array(_cells(series), from_pandas=True) for _, series in frame.items()]
    pq.write_table(
        pa.table(columns, list(map(str, frame.columns))), file := pa.BufferOutputStream()
    )
    content = file.getvalue()
    key = cache.make_key(name, hashlib.sha256(content).hexdigest())
    return _cached_file(key, name, lambda path: path.write_bytes(content))


def _cells(series: Any) -> Any:
    """Numbers and durations stay. The rest is spelt as `to_csv` would, and lists as JSON."""
    if hasattr(series, "sparse"):
        series = series.sparse.to_dense()
    if series.dtype.kind in "iufm":
        return series
    if series.dtype == object:
        series = series.map(_nested_as_json)
    return series.astype("str").mask(series.isna())


def _nested_as_json(cell: object) -> object:
    if isinstance(cell, list | tuple | dict | np.ndarray):
        return json.dumps(cell, default=lambda part: getattr(part, "tolist", part.__str__)())
    return cell


def _cached_file(key: str, name: str, write: Callable[[Path], object]) -> Source:
    def fill(folder: Path) -> None:
        write(folder / name)

    if not cache.holds(key):
        cache.install(key, fill)
    return Source.at(cache.folder(key) / name)
