"""Sync programs, damage, backups and the upgrade from version 1."""

import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from rarefind.cli.main import main
from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision
from rarefind.project import backups, runs
from rarefind.project.project import Project, Restorable
from rarefind.project.restoring import restore

RELEASED = Path(__file__).with_name("released") / "1"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("RAREFIND_HOME", str(tmp_path / "home"))
    (tmp_path / "synced").mkdir()
    shutil.copy(RELEASED / "table.csv", tmp_path / "synced")
    return Path(shutil.copy(RELEASED / "table.rarefind", tmp_path / "synced")).resolve()


def decide(project, *starts):
    for start in starts:
        project.log.record([Decision(Action.ACCEPT, "new", "book", start, start + 1)])


def decided(path):
    with Project(path, read_only=True) as project:
        return [each.start for each in project.log.in_force() if each.start >= 1000]


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0], list(database.iterdump())


def work_and_back_up(path, *starts):
    with Project(path) as project:
        decide(project, *starts)
        project.back_up()


def test_version_1_is_only_read_by_readers_and_is_backed_up_before_an_upgrade(path):
    before, (_, rows) = path.read_bytes(), dump(path)
    assert main(["convert", str(path), "--out", str(path.with_name("out.csv"))]) == 0
    assert path.read_bytes() == before
    Project(path).close()
    assert dump(path) == (2, rows)
    work_and_back_up(path, 1000)
    for start in range(1001, 1010):
        work_and_back_up(path, start)
    assert dump(backups.of(path)[-1].path) == (1, rows)


def test_version_1_is_not_upgraded_without_a_backup(path, tmp_path):
    (tmp_path / "home").write_text("not a folder")
    with pytest.raises(UserError, match="No backup"):
        Project(path)
    assert path.read_bytes() == (RELEASED / "table.rarefind").read_bytes()


def rename_over(path, other):
    path.with_name("incoming").write_bytes(other)
    path.with_name("incoming").replace(path)


def overwrite_keeping_the_time(path, other):
    status = path.stat()
    path.write_bytes(other)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize("idle", [False, True])
@pytest.mark.parametrize(
    "sync",
    [
        rename_over,
        overwrite_keeping_the_time,
        lambda path, other: path.write_bytes(other[:5000]),
        lambda path, _: path.unlink(),
        lambda path, _: path.rename(path.with_name("moved")),
    ],
)
def test_all_is_rescued_and_the_other_version_is_untouched(path, sync, idle):
    told = []
    with Project(path) as project:
        project.on_rescue = told.append
        older = path.read_bytes()
        decide(project, 1000)
        project.remember("choice", ("kind", ""))
        sync(path, older)
        left = path.exists() and path.read_bytes()
        if idle:
            project.check_file()
            assert decided(project.path) == [1000]
        decide(project, 1001)
    assert (path.exists() and path.read_bytes()) == left
    assert [(each.old, each.new) for each in told] == [(path, project.path)]
    assert decided(project.path) == [1000, 1001]
    with Project(project.path) as rescued:
        assert rescued.choice == ("kind", "")
        assert runs.load_run(rescued, 1).complete


def test_a_file_put_back_as_it_was_needs_no_rescue(path):
    with Project(path) as project:
        decide(project, 1000)
        rename_over(path, path.read_bytes())
        decide(project, 1001)
    assert (project.path, decided(path)) == (path, [1000, 1001])


def test_a_decision_that_can_be_saved_nowhere_is_refused(path, tmp_path):
    with Project(path) as project:
        decide(project, 1000)
        shutil.rmtree(tmp_path / "home")
        (tmp_path / "home").write_text("not a folder")
        path.unlink()
        with pytest.raises(UserError, match="NOT saved"):
            decide(project, 1001)
        project.copy_to(tmp_path / "copy.rarefind")
    assert decided(tmp_path / "copy.rarefind") == [1000]


@pytest.mark.parametrize("elsewhere", [(), (2000, 2001, 2002)])
def test_a_rollback_is_noticed_and_its_backup_never_rolled_out(path, elsewhere, tmp_path, capsys):
    other = Path(shutil.copy(path, tmp_path / "other.rarefind"))
    work_and_back_up(other, *elsewhere)
    work_and_back_up(path, 1000, 1001)
    shutil.copy(other, path)
    with Project(path, read_only=True) as project:
        loss = project.loss()
    assert (loss.decisions, loss.runs) == (2, 0)
    main(["convert", str(path), "--out", str(tmp_path / "out.csv")])
    assert str(loss.backup.path) in capsys.readouterr().err

    for start in range(3000, 3012):
        work_and_back_up(path, start)
    assert len(backups.of(path)) < 10
    replaced = path.read_bytes()
    assert restore(loss.backup)[1].read_bytes() == replaced
    assert decided(path) == [1000, 1001]
    with Project(path) as project:
        assert project.loss() is None


def test_a_deleted_run_is_no_rollback(path):
    with Project(path) as project:
        runs.delete_run(project, 1)
        assert project.loss() is None


@pytest.mark.parametrize("length", [0, 10, 9000, None])
def test_a_damaged_or_missing_project_names_its_backup(path, length, capsys):
    work_and_back_up(path, 1000)
    path.unlink() if length is None else os.truncate(path, length)
    assert main(["run", str(path)]) == 2
    assert str(backups.of(path)[0].path) in capsys.readouterr().err
    with pytest.raises(Restorable) as raised:
        Project(path)
    restore(raised.value.backup)
    assert decided(path) == [1000]


def test_a_damaged_project_is_not_backed_up(path):
    work_and_back_up(path, 1000)
    before = backups.of(path)
    path.write_bytes(path.read_bytes().replace(b'"recipe"', b'"recipX"'))
    with Project(path) as project, pytest.raises(Restorable, match="checksum"):
        project.back_up()
    assert backups.of(path) == before


def test_backups_thin_out_with_age_and_keep_within_their_size(path, monkeypatch):
    class Clock(datetime):
        @classmethod
        def now(cls, _):
            return datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=3 * next(ticks))

    ticks = iter(range(100))
    monkeypatch.setattr(backups, "datetime", Clock)
    with Project(path) as project:
        for start in range(1000, 1047):
            decide(project, start)
            project.back_up()
            project.back_up()  # nothing has changed
        made = [f"{each.made:%d %H}" for each in backups.of(path)]
        newest, daily, pinned = ["06 21", "06 18", "06 15", "06 12"], made[4:-1], ["01 00"]
        assert made == newest + daily + pinned
        assert daily == ["05 21", "04 21", "03 21", "02 21"]
        monkeypatch.setattr(backups, "MAX_BYTES", 0)
        decide(project, 2000)
        project.back_up()
    assert [len(decided(each.path)) for each in backups.of(path)] == [48, 0]
