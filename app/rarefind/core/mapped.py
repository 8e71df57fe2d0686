"""Arrays in one plain file, memory-mapped.

Each map holds a file open, and macOS allows a process only 256, so a wide table cannot have a
.npy file for each column.
"""

import math
from ast import literal_eval
from pathlib import Path

import msgspec
import numpy as np
from numpy.lib.format import descr_to_dtype, dtype_to_descr

ALIGNMENT = 64  # bytes, as in .npy files
CONTENT, INDEX = "arrays.bin", "places.json"

_Place = tuple[int, str, tuple[int, ...], bool]  # offset, type, shape, transposed


def write_arrays(folder: Path, arrays: list[np.ndarray]) -> None:
    places: list[_Place] = []
    with (folder / CONTENT).open("wb") as stream:
        for array in arrays:
            if array.dtype.hasobject:
                raise ValueError("only plain arrays can be stored")
            transposed = np.isfortran(array)
            array = array.T if transposed else array
            stream.write(bytes(-stream.tell() % ALIGNMENT))
            dtype = repr(dtype_to_descr(array.dtype))
            places.append((stream.tell(), dtype, array.shape, transposed))
            stream.write(array.ravel().view(np.uint8).data)
        stream.write(b"\0")  # an empty file cannot be mapped
    (folder / INDEX).write_bytes(msgspec.json.encode(places))


def map_arrays(folder: Path, copy: bool = False) -> list[np.ndarray]:
    """They are read-only. Raises OSError or ValueError if a file is missing or cut short."""
    places = msgspec.json.decode((folder / INDEX).read_bytes(), type=list[_Place])
    path = folder / CONTENT
    content = np.fromfile(path, np.uint8) if copy else np.memmap(path, mode="r")
    content.flags.writeable = False
    types = {text: descr_to_dtype(literal_eval(text)) for text in {place[1] for place in places}}
    arrays = []
    for offset, dtype, shape, transposed in places:
        array = np.frombuffer(content, types[dtype], math.prod(shape), offset).reshape(shape)
        arrays.append(array.T if transposed else array)
    return arrays
