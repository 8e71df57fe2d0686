"""Standard streams that take any text, and whose reader may go away without ending the work."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

_READER_GONE = (errno.EPIPE, errno.EINVAL, errno.EBADF, errno.EIO)  # EINVAL is Windows' word


class _Forgiving:
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def buffer(self) -> "_Forgiving":
        return _Forgiving(self._stream.buffer)

    def write(self, text: str | bytes) -> int:
        self._attempt(self._stream.write, text)
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, act: Callable[..., object], *arguments: object) -> None:
        try:
            act(*arguments)
        except OSError as error:
            if error.errno not in _READER_GONE:
                raise
            _discard(self._stream.fileno())


@contextmanager
def forgiving_streams() -> Iterator[None]:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives pipes and files a legacy encoding
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    out, err = _Forgiving(sys.stdout or _nowhere(1)), _Forgiving(sys.stderr or _nowhere(2))
    with redirect_stdout(out), redirect_stderr(err):
        try:
            yield
        finally:
            out.flush()
            err.flush()


def _nowhere(descriptor: int) -> Any:
    """For a stream closed from the start, whose number would go to the next file opened."""
    _discard(descriptor)
    return os.fdopen(descriptor, "w", encoding="utf-8", errors="replace", closefd=False)


def _discard(descriptor: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
    os.set_inheritable(descriptor, True)
