"""The project file: one SQLite database, to which every action is committed as it happens."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any, Self, TypeVar

import msgspec
from filelock import FileLock, Timeout

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.data.source import Source
from rarefind.project.decision_log import DecisionLog
from rarefind.project.schema import APPLICATION_ID, SCHEMA, VERSION

T = TypeVar("T")
SUFFIX = ".rarefind"

_LAYOUT = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite_stat%' ORDER BY name"
_CAUSES = {
    sqlite3.SQLITE_FULL: "could not be saved: the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "is read-only. Copy it to a folder that you can write to",
    sqlite3.SQLITE_CANTOPEN: "cannot be written where it is. Copy it to a folder of your own",
    sqlite3.SQLITE_BUSY: "is being used by another program. Close that and try again",
    sqlite3.SQLITE_NOTADB: "is not a Rarefind project",
    sqlite3.SQLITE_IOERR: "could not be read or saved. Check that its disk is there and has room",
}


class Project:
    """One writer at a time; any number may open it with `read_only`. Threads may share it."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path.resolve()
        self._turn = RLock()
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), thread_local=False)
        if not self.path.is_file():
            raise UserError(f"There is no project at {path}.")
        with self._explained():
            # Readers ask for write access too: it lets SQLite undo a write that was cut short.
            self._database = sqlite3.connect(
                f"{self.path.as_uri()}?mode=rw", 2, uri=True, check_same_thread=False
            )
        try:
            self._check_format()
            if read_only:
                self.query("PRAGMA query_only = ON")
            else:
                self._become_the_writer()
            self.log = DecisionLog(self)
        except UserError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, source: Source) -> "Project":
        if path.exists():
            raise UserError(f"{path} is there already. Choose another name.")
        with suppress(OSError):  # writing the file says what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        with _blank_database() as database:
            with database:
                _remember(database, "source", source)
            with replacing(path) as draft:
                draft.write_bytes(database.serialize())
        return cls(path)

    def _check_format(self) -> None:
        if self.query("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise UserError(f"{self.path.name} is not a Rarefind project.")
        if self.query("PRAGMA user_version")[0][0] > VERSION:
            raise UserError(f"{self.path.name} was saved by a newer Rarefind. Upgrade to open it.")
        # A foreign trigger or view would be code run from the file.
        with _blank_database() as blank:
            if self.query(_LAYOUT) != blank.execute(_LAYOUT).fetchall():
                raise self.damaged("its tables are not the ones that Rarefind writes")

    def _become_the_writer(self) -> None:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise UserError(
                f"{self.path.name} is open in another Rarefind window. "
                "Carry on there, or close that window first."
            ) from None
        except OSError as error:
            raise UserError(f"{self.path} {_CAUSES[sqlite3.SQLITE_CANTOPEN]}.") from error

    def damaged(self, cause: object) -> UserError:
        return UserError(f"{self.path.name} is damaged ({cause}). Open a copy from your backups.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._turn:
                yield
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            raise (UserError(f"{self.path} {cause}.") if cause else self.damaged(error)) from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it."""
        with self._explained(), self._database:
            yield self._database

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._explained():
            return self._database.execute(sql, parameters).fetchall()

    def remember(self, key: str, value: object) -> None:
        """Keep a small value that can be written as JSON."""
        with self.transaction() as database:
            _remember(database, key, value)

    def recall(self, key: str, kind: Any, default: T) -> T:
        found = self.query("SELECT value FROM memory WHERE key = ?", [key])
        try:
            return msgspec.json.decode(found[0][0], type=kind) if found else default
        except (ValueError, TypeError, RecursionError) as error:
            raise self.damaged(error) from error

    @property
    def source(self) -> Source:
        source = self.recall("source", Source, Source(()))
        if not source.paths:
            raise self.damaged("it names no data")
        return source

    @property
    def choice(self) -> tuple[str | None, str | None]:
        """The label and group that the user chose, if they did."""
        return self.recall("choice", tuple[str | None, str | None], (None, None))

    def copy_to(self, path: Path) -> None:
        if path.resolve() == self.path:
            raise UserError("That is the open project. Choose another name for the copy.")
        with self._explained(), replacing(path) as draft, closing(sqlite3.connect(draft)) as copy:
            self._database.backup(copy)

    def close(self) -> None:
        with self._turn:
            self._database.close()
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@contextmanager
def _blank_database() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SCHEMA)
        yield database


def _remember(database: sqlite3.Connection, key: str, value: object) -> None:
    text = msgspec.json.encode(value).decode()
    database.execute(  # an unchanged value is not written, so nobody waits for the disk
        "INSERT INTO memory VALUES (?, ?) ON CONFLICT (key) "
        "DO UPDATE SET value = excluded.value WHERE value != excluded.value",
        [key, text],
    )
