"""Values kept in the user's cache folder and memory-mapped, so that processes share them.

A value returned from here is sent to workers by its key, not copied. Its arrays are read-only.
"""

import hashlib
import os
import shutil
import tempfile
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar
from uuid import uuid4
from weakref import WeakValueDictionary

import numpy as np
import platformdirs

from rarefind.core import codec
from rarefind.core.build import COMPUTING, code_hash
from rarefind.core.errors import UserError
from rarefind.core.files import move
from rarefind.core.mapped import map_arrays, write_arrays

T = TypeVar("T")
MAX_BYTES = 10 << 30
SEAL = "seal"  # in each entry: the size and time of its other files, as they were written

_open: WeakValueDictionary[tuple[Path, bytes], Any] = WeakValueDictionary()  # by place and seal
_opening = Lock()  # one job may list them while another adds to them
_recent: deque[object] = deque(maxlen=8)  # keeps a warm worker's data open between tasks
_copying = False


def read_into_memory() -> None:
    """For the window. A process that touches a mapped file which has been cut short is killed."""
    global _copying
    _copying = True


def let_go() -> None:
    """Of the values that nothing else holds. In the window, each is a whole copy in memory."""
    _recent.clear()


def folder(key: str = "") -> Path:
    root = os.environ.get("RAREFIND_CACHE") or platformdirs.user_cache_dir("rarefind", False)
    return Path(root, "values", key)


def make_key(*parts: object, code: tuple[str, ...] = COMPUTING) -> str:
    """A name for whatever `code` computes from `parts`: anything that the codec can store."""
    text, arrays = codec.encode((code_hash(code), parts))
    digest = hashlib.sha256(text)
    for array in arrays:
        digest.update(f"{array.dtype}{array.shape}".encode())
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()[:32]


def key_of(value: object) -> str | None:
    """The key under which this very object was fetched, if it was."""
    return next((place.name for (place, _), held in _now_open() if held is value), None)


def _now_open() -> list[tuple[tuple[Path, bytes], Any]]:
    with _opening:
        return list(_open.items())


def holds(key: str) -> bool:
    """Whether the entry is there, with every file as it was written."""
    return bool(_unbroken_seal(folder(key)))


def cached(key: str, kind: type[T], compute: Callable[[], T]) -> T:
    found = fetch(key, kind)
    return store(key, compute()) if found is None else found


def fetch(key: str, kind: type[T]) -> T | None:
    place = folder(key)
    if not (seal := _unbroken_seal(place)):
        return None
    try:
        value = _open.get((place, seal))
        if value is None:
            text, arrays = (place / codec.VALUE).read_bytes(), map_arrays(place, _copying)
            value = codec.decode(text, kind, arrays.__getitem__)
            with _opening:
                _open[place, seal] = value
            _recent.append(value)
    except (OSError, ValueError, IndexError, SyntaxError):
        return None
    return value if isinstance(value, kind) else None


def store(key: str, value: T) -> T:
    """Keep a dataclass, and return its memory-mapped copy."""
    text, arrays = codec.encode(value)

    def write(draft: Path) -> None:
        (draft / codec.VALUE).write_bytes(text)
        write_arrays(draft, arrays)

    if holds(key) and fetch(key, type(value)) is None:
        _remove(folder(key))
    install(key, write)
    stored = fetch(key, type(value))
    return value if stored is None else stored


def install(key: str, write: Callable[[Path], None]) -> None:
    """Have `write` fill a folder, which then becomes the entry for `key` all at once."""
    try:
        folder().mkdir(parents=True, exist_ok=True)
        _make_room(int(time.monotonic() // 60))
        with tempfile.TemporaryDirectory(dir=folder(), ignore_cleanup_errors=True) as draft:
            write(Path(draft))
            Path(draft, SEAL).write_bytes(_seal(Path(draft)))
            if folder(key).exists() and not holds(key):
                _remove(folder(key))
            with suppress(OSError):  # another process stored the same value first
                if not folder(key).exists():
                    move(Path(draft), folder(key))
    except OSError as error:
        raise UserError(
            f"The cache folder {folder()} cannot be written: {error.strerror or error}. "
            "Free some disk space, or set RAREFIND_CACHE to another folder."
        ) from error


def _remove(entry: Path) -> None:
    """Whole or not at all. Windows refuses the renaming while any process has a file of it open."""
    with suppress(OSError):
        shutil.rmtree(entry.rename(entry.with_name(uuid4().hex)))


def _seal(place: Path) -> bytes:
    files = sorted((file.name, file.stat()) for file in place.glob("[!.]*") if file.name != SEAL)
    return repr([(name, status.st_size, status.st_mtime_ns) for name, status in files]).encode()


def _unbroken_seal(place: Path) -> bytes | None:
    try:
        os.utime(place)  # what was used longest ago is dropped first
        seal = (place / SEAL).read_bytes()
        return seal if seal == _seal(place) else None
    except OSError:
        return None


@lru_cache(maxsize=1)
def _make_room(minute: int) -> None:
    """Drop the values used longest ago. It looks at every file, so once a minute is enough."""
    total, in_use = 0, {place for (place, _), _ in _now_open()}
    # On Windows a listing brings the sizes and times with it, where Path.stat opens each file.
    with suppress(FileNotFoundError):  # another process is tidying too
        for entry in sorted(os.scandir(folder()), key=lambda entry: -entry.stat().st_mtime):
            with suppress(OSError):
                total += sum(file.stat().st_size for file in os.scandir(entry))
            if total > MAX_BYTES and Path(entry) not in in_use:
                _remove(Path(entry))
