"""Tasks and their results as they travel between our own processes."""

import io
import mmap
import pickle
import traceback
from collections.abc import Callable, Sequence
from typing import IO, Any

from rarefind.core import addon, cache
from rarefind.core.errors import UserError, WorkerError

Reply = tuple[Any, UserError | WorkerError | None]
KeepsInline = Callable[[pickle.PickleBuffer], bool]
LARGE_BYTES = 1 << 18  # an array of this size travels beside its pickle


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, keeps_inline: KeepsInline | None) -> None:
        super().__init__(file, protocol=5, buffer_callback=keeps_inline)
        self.keys: set[str] = set()

    def reducer_override(self, value: object) -> Any:
        if hasattr(value, "__dataclass_fields__") and (key := cache.key_of(value)):
            if not cache.holds(key):  # the cache may be emptied or damaged at any time
                cache.store(key, value)
            self.keys.add(key)
            return _fetch, (key, type(value))
        return NotImplemented


def _fetch(key: str, kind: type) -> object:
    value: object = cache.fetch(key, kind)
    if value is None:
        raise UserError("The cache was emptied while it was in use. Open the data again.")
    return value


def dumps(value: object, keeps_inline: KeepsInline | None = None) -> tuple[bytes, set[str]]:
    """The pickled value, and the keys of the cached values that it refers to."""
    file = io.BytesIO()
    pickler = _Pickler(file, keeps_inline)
    pickler.dump(value)
    return file.getvalue(), pickler.keys


def send(value: object, pipe: IO[bytes]) -> None:
    """Large arrays are written from where they lie, with no copy."""
    large: list[memoryview] = []

    def keeps_inline(buffer: pickle.PickleBuffer) -> bool:
        if is_large := buffer.raw().nbytes >= LARGE_BYTES:
            large.append(buffer.raw())
        return not is_large

    pickled = dumps(value, keeps_inline)[0]
    pickle.dump((pickled, [len(each) for each in large]), pipe)
    pipe.writelines(large)
    pipe.flush()


def receive(pipe: Any) -> tuple[bytes, list[mmap.mmap]]:
    """A pickle and its large arrays. Each has memory of its own, which goes back to the system
    with it: on the heap, every thread that ever received a page's image would keep room for one."""
    pickled, sizes = pickle.load(pipe)
    large = [mmap.mmap(-1, size, access=mmap.ACCESS_COPY) for size in sizes]
    if any(pipe.readinto(each) < len(each) for each in large):
        raise EOFError
    return pickled, large


def loads(pickled: bytes, large: Sequence[mmap.mmap] = ()) -> Any:
    return pickle.loads(pickled, buffers=large)


def perform(request: bytes, large: Sequence[mmap.mmap] = ()) -> Reply:
    """Call a pickled (function, args), turning whatever goes wrong into one of our errors."""
    try:
        addon.activate()  # a warm worker may be older than the add-on
        function, args = loads(request, large)
        return function(*args), None
    except (UserError, WorkerError) as error:
        return None, error
    except MemoryError:
        return None, UserError("There is not enough memory for this. Try less data.")
    except Exception as error:
        return None, WorkerError(f"{type(error).__name__}: {error}", traceback.format_exc())
