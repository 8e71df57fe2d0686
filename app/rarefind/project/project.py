"""The project: one SQLite file, to which every action is committed as it happens."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import Any, Self, TypeVar

import msgspec

from rarefind.core.errors import UserError
from rarefind.core.files import PROJECT_SUFFIX, replacing
from rarefind.core.folders import backups_folder, projects_folder
from rarefind.data.source import Source
from rarefind.project import backups, database
from rarefind.project.decision_log import DecisionLog
from rarefind.project.project_file import ProjectFile, unused_path
from rarefind.project.schema import APPLICATION_ID, UPGRADE, VERSION

T = TypeVar("T")
SUFFIX = PROJECT_SUFFIX
PAUSE_SECONDS = 0.001  # between the steps of a copy, for a write that is waiting

_CAUSES = {
    sqlite3.SQLITE_FULL: "could not be saved: the disk is full. Free some space and try again",
    sqlite3.SQLITE_READONLY: "is read-only. Copy it to a folder that you can write to",
    sqlite3.SQLITE_CANTOPEN: "cannot be written where it is. Copy it to a folder of your own",
    sqlite3.SQLITE_BUSY: "is being used by another program. Close that and try again",
    sqlite3.SQLITE_IOERR: "could not be read or saved. Check that its disk is there and has room",
}
# What SQLite says of a file's contents. Our own checks give no code, which is taken as 0.
_DAMAGE = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_MISMATCH)


class Restorable(UserError):
    """The project is damaged or missing, and has a backup."""

    problem: str  # without the command to run, for where there is a button
    backup: backups.Backup


@dataclass(frozen=True)
class Rescue:
    old: Path
    new: Path
    replaced: bool  # or else deleted

    def __str__(self) -> str:
        cause, other = "deleted or moved", ""
        if self.replaced:
            cause = "replaced by another version"
            other = " The other version is untouched, and may hold work done elsewhere."
        return (
            f"{self.old.name} was {cause} while it was open, perhaps by a sync program. "
            f"All your work has been rescued, and is now saved in {self.new}.{other}"
        )


class Project:
    """One writer at a time; any number may open it with `read_only`. Threads may share it.

    A writer reads from a working copy, and commits to both that and the file. So whatever befalls
    the file, the project can be written out again whole. Opening makes the copy: do it in a job.
    """

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self.path = path.resolve()
        self.on_rescue: Callable[[Rescue], object] = lambda _: None  # called on any thread
        self.commits = 0
        self._lock, self._copying = RLock(), RLock()
        self._file: ProjectFile | None = None
        if not self.path.is_file():
            advice = "" if self.path.parent.is_dir() else " Is its drive connected?"
            raise self._with_backup(f"There is no project at {path}.{advice}")
        with self._explained():
            self._database = database.connect(self.path)
        try:
            self._check_format()
            if read_only:
                self.query("PRAGMA query_only = ON")
            else:
                self._become_the_writer()
        except UserError:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path, source: Source) -> "Project":
        if path.exists():
            raise UserError(f"{path} is there already. Choose another name.")
        with suppress(OSError):  # writing the file says what is wrong
            path.parent.mkdir(parents=True, exist_ok=True)
        with database.blank() as blank:
            with blank:
                _remember(blank, "source", source)
            with replacing(path) as draft:
                draft.write_bytes(blank.serialize())
        return cls(path)

    @cached_property
    def log(self) -> DecisionLog:
        return DecisionLog(self)

    def _check_format(self) -> None:
        if self.query("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise self._not_a_project()
        with self._explained():
            if database.version(self._database) > VERSION:
                raise UserError(
                    f"{self.path.name} was saved by a newer Rarefind. Upgrade to open it."
                )
            database.check_layout(self._database)

    def _become_the_writer(self) -> None:
        self._file = ProjectFile(self.path)
        with self._explained(), closing(self._database) as file:
            self._database = self._working = database.WorkingCopy()
            file.backup(self._working)
        self.log  # noqa: B018  (read it now, so that a damaged one is refused)
        if database.version(self._working) < VERSION:
            self._upgrade()

    def _upgrade(self) -> None:
        """The old version is backed up, and the working copy checked before the file changes."""
        self.back_up(pin=True)
        with self._explained():
            self._working.executescript(UPGRADE)
            database.check_whole(self._working)
            with closing(database.connect(self.path)) as file:
                file.executescript(UPGRADE)

    def damaged(self, cause: object) -> UserError:
        return self._with_backup(f"{self.path.name} is damaged ({cause}).", " Open another copy.")

    def _not_a_project(self) -> UserError:
        if backups.of(self.path):
            return self.damaged("it is no longer a Rarefind project")
        return UserError(f"{self.path.name} is not a Rarefind project.")

    def _with_backup(self, problem: str, otherwise: str = "") -> UserError:
        if (backup := backups.newest_whole(self.path)) is None:
            return UserError(problem + otherwise)
        error = Restorable(f"{problem} {backup.advice}")
        error.problem, error.backup = f"{problem} There is a backup from {backup.when}.", backup
        return error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        with self._lock, self._translated():
            yield

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _CAUSES:
                raise UserError(f"{self.path} {_CAUSES[code]}.") from error
            if code == sqlite3.SQLITE_NOTADB:
                raise self._not_a_project() from error
            if code in _DAMAGE:
                raise self.damaged(error) from error
            raise UserError(
                f"{self.path} cannot be used where it is ({error}). Copy it to this computer."
            ) from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All of the block is on disk when it ends, or none of it. Write with the connection's
        own `execute` and `executemany`, and only inserts, updates and deletes.
        """
        with self._explained():
            if self._file is None:
                raise UserError(f"{self.path.name} is closed, or open read-only.")
            self.check_file()
            try:
                with self._working:
                    yield self._working
                    self._file.commit(self._working.statements)
            finally:
                self._working.statements.clear()
            self.commits += 1
            with suppress(UserError):  # the write stands, and the next check tries again
                self.check_file()

    def check_file(self) -> None:
        """If the file has been deleted or replaced, leave it be and carry on in a new one."""
        with self._explained():
            if self._file and not self._file.is_intact(self._working):
                old, lost = self.path, self._file
                self._file = self._rescued()
                self.path = self._file.path
                lost.release()
                self.on_rescue(Rescue(old, self.path, old.exists()))

    def _rescued(self) -> ProjectFile:
        stem = f"{self.path.stem.partition(' (rescued)')[0]} (rescued)"
        for folder in (projects_folder(), backups_folder()):
            with suppress(UserError, OSError):
                folder.mkdir(parents=True, exist_ok=True)
                self._copy(path := unused_path(folder, stem))
                return ProjectFile(path)
        raise UserError(
            f"Your work is NOT saved: {self.path.name} was deleted or replaced, and no new file "
            f"can be written in {projects_folder()}. Use File > Save a copy of the project."
        )

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._explained():
            return self._database.execute(sql, parameters).fetchall()

    def remember(self, key: str, value: object) -> None:
        """Keep a small value that can be written as JSON."""
        with self.transaction() as connection:
            _remember(connection, key, value)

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

    def loss(self) -> backups.Loss | None:
        """What the last backup holds and this does not."""
        with self._explained():
            return backups.loss(self.path, self._database)

    def back_up(self, pin: bool = False) -> None:
        with self._translated():
            backups.add(self.path, self._copy_in_steps, pin)

    def copy_to(self, path: Path) -> None:
        with self._translated(), replacing(path) as draft:
            self._copy_in_steps(draft)

    def _copy(self, path: Path) -> None:
        with self._explained(), replacing(path) as draft:
            database.copy(self._database, draft)

    def _copy_in_steps(self, draft: Path) -> None:
        def give_way() -> None:
            self._lock.release()
            time.sleep(PAUSE_SECONDS)
            self._lock.acquire()

        with self._copying, self._lock:
            database.copy(self._database, draft, give_way)

    def release(self) -> None:
        """Stop writing, so that another window may. It can still be read and backed up."""
        with self._lock:
            if self._file:
                self._file.release()
            self._file = None

    def close(self) -> None:
        self.release()
        with self._copying, self._lock:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _remember(connection: sqlite3.Connection, key: str, value: object) -> None:
    text = msgspec.json.encode(value).decode()
    connection.execute(  # an unchanged value is not written, so nobody waits for the disk
        "INSERT INTO memory VALUES (?, ?) ON CONFLICT (key) "
        "DO UPDATE SET value = excluded.value WHERE value != excluded.value",
        [key, text],
    )
