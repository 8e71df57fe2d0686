"""Dataclasses that hold arrays, stored as JSON beside plain `.npy` files.

Reading checks the JSON against the annotations and never runs code. Annotate arrays as
`np.ndarray`; a union of several classes needs tagged `msgspec.Struct`s. The outermost
class may list fields that were renamed since a release, in `FORMER_NAMES` (old to new),
and name in `FORMER_TYPE` a class that was stored in its place and is now its first field.
"""

import io
import math
import zipfile
from collections.abc import Callable
from dataclasses import fields
from typing import Any

import msgspec
import numpy as np

VALUE = "value.json"
MAX_PACKED_BYTES = 8 << 30


def encode(value: object) -> tuple[bytes, list[np.ndarray]]:
    """JSON in which each array is replaced by its position in the list."""
    arrays: list[np.ndarray] = []

    def set_aside(item: object) -> object:
        if isinstance(item, np.generic):
            return item.item()
        if not isinstance(item, np.ndarray):
            raise NotImplementedError(f"{type(item)} cannot be stored")
        arrays.append(item)
        return len(arrays) - 1

    return msgspec.json.encode(value, enc_hook=set_aside), arrays


def decode(text: bytes, kind: Any, array: Callable[[int], np.ndarray]) -> Any:
    inner = getattr(kind, "FORMER_TYPE", None)
    if inner and fields(kind)[0].name not in msgspec.json.decode(text, type=dict[str, msgspec.Raw]):
        return kind(decode(text, inner, array))
    if former := getattr(kind, "FORMER_NAMES", None):
        stored = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        text = msgspec.json.encode({former.get(name, name): stored[name] for name in stored})
    return msgspec.json.decode(text, type=kind, dec_hook=lambda _, index: array(int(index)))


def pack(value: object) -> bytes:
    text, arrays = encode(value)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(VALUE, text)
        for index, array in enumerate(arrays):
            with archive.open(f"{index}.npy", "w", force_zip64=True) as member:
                np.save(member, np.asarray(array, order="C"), allow_pickle=False)
    return packed.getvalue()


def unpack(packed: bytes, kind: Any, upgrade: Callable[[Any], None] | None = None) -> Any:
    """The inverse of `pack`. Raises ValueError if the bytes are damaged or of another kind.

    `upgrade` edits the JSON of an older format, before it is checked.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_PACKED_BYTES:
                raise ValueError("it is too large")
            text = archive.read(VALUE)
            if upgrade:
                upgrade(value := msgspec.json.decode(text))
                text = msgspec.json.encode(value)
            return decode(text, kind, lambda i: _array(archive.read(f"{i}.npy")))
    except Exception as error:  # zipfile and NumPy raise a dozen kinds on damaged input
        raise ValueError(str(error)) from error


def _array(stored: bytes) -> np.ndarray:
    # np.load would allocate whatever size a damaged header claims.
    stream = io.BytesIO(stored)
    np.lib.format.read_magic(stream)
    shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    return np.frombuffer(stored, dtype, math.prod(shape), stream.tell()).reshape(shape).copy()
