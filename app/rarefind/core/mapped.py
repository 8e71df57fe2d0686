"""Arrays in a few plain files, memory-mapped.

Each map holds a file open, and macOS allows a process only 256, so a wide table cannot have a
file for each column. There are several only because one file is written by one core at a time.
"""

import math
from ast import literal_eval
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from numpy.lib.format import descr_to_dtype, dtype_to_descr

FILES = 4
FILE_BYTES = 8 << 20  # less than this is not worth a file of its own
ALIGNMENT = 64
INDEX = "places.json"

_Place = tuple[int, int, str, tuple[int, ...], bool]  # file, offset, type, shape, transposed


def write_arrays(folder: Path, arrays: list[np.ndarray]) -> None:
    count = min(FILES, 1 + sum(array.nbytes for array in arrays) // FILE_BYTES)
    places: list[_Place] = []
    contents: list[list[tuple[int, np.ndarray]]] = [[] for _ in range(count)]
    sizes = [0] * count
    for array in arrays:
        if array.dtype.hasobject:
            raise ValueError("only plain arrays can be stored")
        file, transposed = sizes.index(min(sizes)), np.isfortran(array)
        array = array.T if transposed else array
        places.append(
            (file, sizes[file], repr(dtype_to_descr(array.dtype)), array.shape, transposed)
        )
        contents[file].append((sizes[file], array))
        sizes[file] += -(-array.nbytes // ALIGNMENT) * ALIGNMENT

    def write(file: int) -> None:
        with (folder / f"{file}.bin").open("wb") as stream:
            for offset, array in contents[file]:
                stream.seek(offset)
                stream.write(array.ravel().view(np.uint8).data)
            stream.truncate(sizes[file] + 1)  # an empty file cannot be mapped

    with ThreadPoolExecutor(count) as pool:
        list(pool.map(write, range(count)))
    (folder / INDEX).write_bytes(msgspec.json.encode(places))


def map_arrays(folder: Path, copy: bool = False) -> list[np.ndarray]:
    """They are read-only. Raises OSError or ValueError if a file is missing or cut short."""
    places = msgspec.json.decode((folder / INDEX).read_bytes(), type=list[_Place])
    read = _copied if copy else partial(np.memmap, mode="r")
    maps = {file: read(folder / f"{file}.bin") for file in {p[0] for p in places}}
    types = {text: descr_to_dtype(literal_eval(text)) for text in {p[2] for p in places}}

    def mapped(place: _Place) -> np.ndarray:
        file, offset, dtype, shape, transposed = place
        array = np.frombuffer(maps[file], types[dtype], math.prod(shape), offset).reshape(shape)
        return array.T if transposed else array

    return [mapped(place) for place in places]


def _copied(path: Path) -> np.ndarray:
    content = np.fromfile(path, np.uint8)
    content.flags.writeable = False
    return content
