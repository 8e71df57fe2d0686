"""What projects and their backups both need of SQLite: opening, checking, comparing, copying."""

import io
import os
import sqlite3
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rarefind.project.schema import SCHEMA

BUSY_SECONDS = 2
PAGES_A_STEP = 256  # a megabyte

_LAYOUT = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat%' ORDER BY name"
_TABLES = ("memory", "decision_log", "desk_records", "runs", "run_events")
_PACKED = (
    "SELECT plan FROM runs UNION ALL SELECT event FROM run_events "
    "UNION ALL SELECT value FROM desk_records"
)


class WorkingCopy(sqlite3.Connection):
    """A temporary database that lists what it is told, so that a file can be told the same."""

    def __init__(self) -> None:
        super().__init__("", check_same_thread=False)
        self.statements: list[tuple[str, list[Any]]] = []

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, parameters)
        if self.in_transaction and cursor.description is None:
            self.statements.append((sql, [parameters]))
        return cursor

    def executemany(self, sql: str, rows: Any, /) -> sqlite3.Cursor:
        self.statements.append((sql, rows := list(rows)))
        return super().executemany(sql, rows)


def connect(path: Path) -> sqlite3.Connection:
    """The journal stays SQLite's default one. A write-ahead log is unsafe on a network drive."""
    # Slashes are escaped too, or SQLite takes a network drive's server for a host, and refuses it.
    address = quote(os.fsencode(path), safe="")
    # Readers ask for write access too: it lets SQLite undo a write that was cut short.
    uri = f"file:{address}?mode=rw"
    return sqlite3.connect(uri, timeout=BUSY_SECONDS, uri=True, check_same_thread=False)


@contextmanager
def blank() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCHEMA)
        yield database


def version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def check_layout(database: sqlite3.Connection) -> None:
    """A foreign trigger or view would be code run from the file."""
    with blank() as model:
        if database.execute(_LAYOUT).fetchall() != model.execute(_LAYOUT).fetchall():
            raise sqlite3.DatabaseError("its tables are not the ones that Rarefind writes")


def check_whole(database: sqlite3.Connection) -> None:
    """Read every page and every checksum. Raises sqlite3.DatabaseError."""
    check_layout(database)
    if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError("a part of it cannot be read")
    if not all(_is_whole(packed) for (packed,) in database.execute(_PACKED)):
        raise sqlite3.DatabaseError("a stored result fails its checksum")


def _is_whole(packed: bytes) -> bool:
    try:
        return zipfile.ZipFile(io.BytesIO(packed)).testzip() is None
    except Exception:  # zipfile raises a dozen kinds on damaged input
        return False


def holds_the_same(path: Path, database: sqlite3.Connection) -> bool:
    def rows(each: sqlite3.Connection) -> Iterator[object]:
        yield version(each)
        for table in _TABLES:
            yield from each.execute(f"SELECT * FROM {table}")

    try:
        with closing(connect(path)) as other:
            check_layout(other)
            return all(a == b for a, b in zip_longest(rows(other), rows(database)))
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def copy(
    database: sqlite3.Connection, draft: Path, between_steps: Callable[[], object] = lambda: None
) -> None:
    with closing(sqlite3.connect(draft)) as target:
        # A draft needs no journal, and is flushed when it takes its place.
        target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        database.backup(target, pages=PAGES_A_STEP, progress=lambda *_: between_steps())
