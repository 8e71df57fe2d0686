"""A project's file as its one writer sees it. Sync programs may change it at any time."""

from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from rarefind.core.errors import UserError
from rarefind.core.files import HEADER_BYTES, PROJECT_SUFFIX
from rarefind.project import backups, database

LOCK_SECONDS = 0.5  # an opening that was cancelled a moment ago may still hold the lock


@dataclass(frozen=True)
class _State:
    inode: int
    size: int
    modified: int
    header: bytes  # counts the commits, for disks whose clocks are coarse


class ProjectFile:
    """It is open only during a write, so a replaced file is never written through an old handle."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_name(f".{path.name}.lock"), thread_local=False)
        try:
            self._lock.acquire(LOCK_SECONDS)
        except Timeout:
            raise UserError(
                f"{path.name} is open in another Rarefind window. "
                "Carry on there, or close that window first."
            ) from None
        except OSError as error:
            raise UserError(
                f"{path} cannot be written where it is. Copy it to a folder of your own."
            ) from error
        self._left = self._state()

    def is_intact(self, working: database.WorkingCopy) -> bool:
        """Whether it still holds what was saved. It may only have been touched or copied back."""
        state = self._state()
        if state and state != self._left and database.holds_the_same(self.path, working):
            self._left = state
        return state is not None and state == self._left

    def commit(self, statements: Iterable[tuple[str, list[Any]]]) -> None:
        """A file that is no longer as it was left is not written, and is then not `is_intact`."""
        before = self._state()
        if before is None or before != self._left:
            self._left = None
            return
        with closing(database.connect(self.path)) as file, file:
            for sql, rows in statements:
                file.executemany(sql, rows)
        after = self._state()
        self._left = after if after and after.inode == before.inode else None

    def release(self) -> None:
        self._lock.release()

    def _state(self) -> _State | None:
        try:
            status = self.path.stat()
            with self.path.open("rb") as stream:
                header = stream.read(HEADER_BYTES)
        except OSError:
            return None
        return _State(status.st_ino, status.st_size, status.st_mtime_ns, header)


def unused_path(folder: Path, stem: str) -> Path:
    """Not that of a deleted project either, whose backups would be taken for the new one's."""
    names = (f"{stem}{f' {n}' if n > 1 else ''}{PROJECT_SUFFIX}" for n in count(1))
    paths = (folder.resolve() / name for name in names)
    return next(path for path in paths if not (path.exists() or backups.of(path)))
