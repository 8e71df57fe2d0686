"""Rolling copies of each project, kept away from it and found by where it was."""

import hashlib
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import takewhile
from operator import eq
from pathlib import Path

from filelock import FileLock

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.core.folders import backups_folder
from rarefind.project import database

SUFFIX = ".rarefind-backup"
# Each project keeps its newest backups, the last of a few hours and days, and its pinned ones.
NEWEST, HOURS, DAYS, PINNED = 4, 3, 5, 8
MAX_FILES, MAX_BYTES = 500, 4 << 30  # for all projects together

_TIME = "%Y-%m-%d %H.%M.%S.%f"
_ORIGIN = "project.txt"  # in each project's folder of backups: the project's path
_UNREADABLE = (sqlite3.DatabaseError, UnicodeDecodeError)


@dataclass(frozen=True)
class Backup:
    path: Path

    @property
    def made(self) -> datetime:
        return datetime.strptime(self.path.stem, _TIME).replace(tzinfo=UTC)

    @property
    def when(self) -> str:
        return f"{self.made.astimezone():%d %b %Y, %H:%M}"

    @property
    def advice(self) -> str:
        return f'To restore its backup from {self.when}, run: rarefind "{self.path}"'

    @property
    def pinned(self) -> bool:
        """It holds something that later backups lack, so they do not roll it out."""
        return self._pin.exists()

    def pin(self) -> None:
        self._pin.touch()

    def delete(self) -> None:
        self.path.unlink()
        self._pin.unlink(missing_ok=True)

    @property
    def _pin(self) -> Path:
        return self.path.with_suffix(".pinned")

    @property
    def project(self) -> Path:
        try:
            return Path(os.fsdecode(self.path.with_name(_ORIGIN).read_bytes()))
        except OSError:  # it has been taken out of its folder
            return self.path.with_suffix(".rarefind")

    def counts(self) -> tuple[int, int] | None:
        """Its entries in the decision log and its runs; None if it cannot be read."""
        with suppress(*_UNREADABLE), closing(database.connect(self.path)) as copy:
            database.check_layout(copy)
            sql = "SELECT (SELECT count(*) FROM decision_log), (SELECT count(*) FROM runs)"
            return copy.execute(sql).fetchone()
        return None

    def is_whole(self) -> bool:
        with suppress(*_UNREADABLE), closing(database.connect(self.path)) as copy:
            database.check_whole(copy)
            return True
        return False


@dataclass(frozen=True)
class Loss:
    """Work that a backup holds and its project does not."""

    backup: Backup
    decisions: int
    runs: int

    def __str__(self) -> str:
        counts = ((self.decisions, "decision"), (self.runs, "run"))
        lost = " and ".join(f"{n:,} {noun}{'s' * (n > 1)}" for n, noun in counts if n)
        return (
            f"{self.backup.project.name} lacks {lost} that it held on {self.backup.when}. "
            "A sync program may have put an older or another version in its place."
        )


def of(project: Path) -> list[Backup]:
    """Newest first. `project` is a resolved path, where there need be no file."""
    return _listed(_folder(project))


def everything() -> list[Backup]:
    return _listed(backups_folder(), "*/")


def newest_whole(project: Path) -> Backup | None:
    return next(filter(Backup.is_whole, of(project)), None)


def loss(project: Path, now: sqlite3.Connection) -> Loss | None:
    """Logs and run numbers only grow, so a project that lacks some has been rolled back."""
    for backup in of(project):
        with suppress(*_UNREADABLE), closing(database.connect(backup.path)) as then:
            (log, _, runs), (log_now, begun_now, runs_now) = _work(then), _work(now)
            lost = len(log) - sum(takewhile(bool, map(eq, log, log_now)))
            lost_runs = sum(n > begun_now or runs_now.get(n, at) != at for n, at in runs.items())
            return Loss(backup, lost, lost_runs) if lost or lost_runs else None
    return None


def add(project: Path, write: Callable[[Path], object], pin: bool = False) -> None:
    """Back up what `write` copies to a draft. Raises sqlite3.DatabaseError if that is damaged."""
    folder = _folder(project)
    draft = folder / "draft"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "lock"):
            try:
                (folder / _ORIGIN).write_bytes(os.fsencode(project))
                draft.unlink(missing_ok=True)
                write(draft)
                _admit(project, draft, pin)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"No backup of {project.name} could be made in {backups_folder()}: "
            f"{error.strerror or error}. Check that its disk has room and can be written."
        ) from error


def copy_out(backup: Backup, path: Path) -> None:
    """Write a backup as a project, and make it that project's newest backup."""
    with replacing(path) as draft:
        shutil.copyfile(backup.path, draft)
    add(path.resolve(), lambda draft: shutil.copyfile(path, draft))


def _admit(project: Path, draft: Path, pin: bool) -> None:
    earlier = of(project)
    with closing(database.connect(draft)) as copy:
        database.check_whole(copy)
        if earlier and not pin and database.holds_the_same(earlier[0].path, copy):
            return
        if lost := loss(project, copy):
            lost.backup.pin()
    made = datetime.now(UTC)
    if earlier:  # the clock may have been put back
        made = max(made, earlier[0].made + datetime.resolution)
    with draft.open("rb+") as written:
        os.fsync(written.fileno())
    backup = Backup(draft.rename(draft.with_name(f"{made:{_TIME}}{SUFFIX}")))
    if pin:
        backup.pin()
    with suppress(OSError):  # another window is tidying too, or reading one of them
        _roll(project)
        _fit(project)


def _roll(project: Path) -> None:
    backups = of(project)
    keep = {*backups[:NEWEST], *[each for each in backups if each.pinned][:PINNED]}
    for period, count in (("%F %H", HOURS), ("%F", DAYS)):
        last = {f"{each.made:{period}}": each for each in reversed(backups)}
        keep |= {*list(last.values())[-count:]}
    for backup in set(backups) - keep:
        backup.delete()


def _fit(project: Path) -> None:
    """Over the limits, each project's newest backup and the pinned ones are the last to go."""
    backups, own = everything(), of(project)
    newest = set({each.path.parent: each for each in reversed(backups)}.values())
    spared = {own[0], *[each for each in own if each.pinned][:1]}
    backups.sort(key=lambda each: (each not in spared, each not in newest and not each.pinned))
    total = 0
    for number, backup in enumerate(backups, 1):
        size = backup.path.stat().st_size
        if backup not in spared and (total + size > MAX_BYTES or number > MAX_FILES):
            backup.delete()
        else:
            total += size


def _work(project: sqlite3.Connection) -> tuple[list[int], int, dict[int, str]]:
    """A hash of each entry in the log, the last run number given out, and when each run began."""
    entries = project.execute("SELECT entry FROM decision_log ORDER BY position")
    log = list(map(hash, entries))
    begun = project.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0]
    return log, begun, dict(project.execute("SELECT id, started FROM runs"))


def _folder(project: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(os.path.normcase(project))).hexdigest()
    return backups_folder() / f"{project.stem[:40]} {digest[:12]}"


def _listed(folder: Path, within: str = "") -> list[Backup]:
    dated = []
    for backup in map(Backup, folder.glob(f"{within}*{SUFFIX}")):
        with suppress(ValueError):  # someone has renamed it
            dated.append((backup.made, backup))
    return [backup for _, backup in sorted(dated, key=lambda pair: pair[0], reverse=True)]
