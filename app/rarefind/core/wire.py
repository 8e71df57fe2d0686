"""Tasks and their results as they travel between our own processes."""

import io
import pickle
import traceback
from typing import Any

from rarefind.core import addon, cache
from rarefind.core.errors import UserError, WorkerError

Reply = tuple[Any, UserError | WorkerError | None]


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, protocol=5)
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


def dumps(value: object) -> tuple[bytes, set[str]]:
    """The pickled value, and the keys of the cached values that it refers to."""
    file = io.BytesIO()
    pickler = _Pickler(file)
    pickler.dump(value)
    return file.getvalue(), pickler.keys


def perform(request: bytes) -> Reply:
    """Call a pickled (function, args), turning whatever goes wrong into one of our errors."""
    try:
        addon.activate()  # a warm worker may be older than the add-on
        function, args = pickle.loads(request)
        return function(*args), None
    except (UserError, WorkerError) as error:
        return None, error
    except MemoryError:
        return None, UserError("There is not enough memory for this. Try less data.")
    except Exception as error:
        return None, WorkerError(f"{type(error).__name__}: {error}", traceback.format_exc())
