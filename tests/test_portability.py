"""What Windows and macOS do differently, imitated where this system does not do it."""

import io
import os
import shutil
import sqlite3
import sys
import zipfile
from pathlib import Path

import psutil
import pytest

from rarefind.cli.main import main
from rarefind.core import files
from rarefind.core.errors import UserError
from rarefind.core.folders import SAMPLES
from rarefind.data.source import Source
from rarefind.formats.destinations import write_zip_or_folder
from rarefind.formats.entries import list_entries
from rarefind.formats.speech.sound import sound_seconds
from rarefind.formats.speech.textgrid import read_textgrid
from rarefind.formats.writing import write_sheet
from rarefind.gui.display import missing_library
from rarefind.project import database
from rarefind.project.project import Project, Restorable

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows locks open files")


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("size,kind\n" + "1,إسناد\n2,متن\n3,متن\n" * 4, "utf-8")
    return path


@pytest.fixture
def project(table):
    path = table.with_name("Müller #1 100% إسناد.rarefind")
    Project.create(path, Source.at(table)).close()
    return path


def test_a_project_opens_by_a_path_that_starts_as_a_network_drives_does(project):
    doubled = Path(f"\\\\?\\{project}" if os.name == "nt" else f"/{project}")
    connection = database.connect(doubled)
    # A write-ahead log needs shared memory, which computers do not share.
    assert connection.execute("PRAGMA journal_mode").fetchall() == [("delete",)]
    assert connection.execute("SELECT key FROM memory").fetchall() == [("source",)]
    connection.close()


@pytest.mark.parametrize("code", ["PERM", "LOCKED", "PROTOCOL", "NOLFS", "IOERR_LOCK", "BUSY"])
def test_a_drive_that_fails_is_not_taken_for_damage(project, monkeypatch, code):
    def refuse(_):
        error = sqlite3.OperationalError("no")
        error.sqlite_errorcode = getattr(sqlite3, f"SQLITE_{code}")
        raise error

    monkeypatch.setattr(database, "connect", refuse)
    with pytest.raises(UserError) as refused:
        Project(project)
    assert "is damaged" not in str(refused.value) and not isinstance(refused.value, Restorable)


def test_piped_output_is_utf8_whatever_the_systems_encoding(table, monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    assert main(["inspect", str(table)]) == 0
    assert "إسناد" in pipe.buffer.getvalue().decode("utf-8")


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
def test_only_linux_is_told_to_run_apt(system, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert ("apt install" in missing_library("no Qt")) == (system == "linux")


def refuse_replacing(monkeypatch, times):
    refusals, replace = iter(range(times)), Path.replace

    def locked(source, target):
        if next(refusals, None) is None:
            return replace(source, target)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr(files, "PAUSES", (0, 0))


def test_a_file_opened_during_an_export_is_kept_and_so_is_the_export(table, monkeypatch):
    before = table.read_bytes()
    refuse_replacing(monkeypatch, 99)
    with pytest.raises(UserError, match=r"open in another program.*table 2\.csv.*close it"):
        write_sheet(table, ["new"], [])
    kept = {path.name: path.read_bytes() for path in table.parent.iterdir()}
    assert kept == {"table.csv": before, "table 2.csv": b"\xef\xbb\xbfnew\r\n"}


def test_a_virus_scanner_is_waited_for(table, monkeypatch):
    refuse_replacing(monkeypatch, 2)
    write_sheet(table, ["new"], [])
    assert table.read_text("utf-8-sig") == "new\n"


@on_windows
def test_a_file_that_is_open_as_excel_opens_it_is_refused_before_any_work(table, capsys):
    import _winapi

    out = Path(shutil.copy(table, table.with_name("out.csv")))
    share_reading = 1
    handle = _winapi.CreateFile(
        str(out), _winapi.GENERIC_READ, share_reading, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    status = main(["convert", str(table), "--out", str(out)])
    _winapi.CloseHandle(handle)
    assert status == 2 and "Close it there" in capsys.readouterr().err
    assert sorted(table.parent.iterdir()) == [out, table]


def test_a_converted_table_tells_excel_its_encoding(table):
    out = table.with_name("out.csv")
    assert main(["convert", str(table), "--out", str(out)]) == 0
    assert out.read_bytes().startswith("\ufeffsize,kind\r\n1,إسناد".encode())


def test_a_zip_that_has_been_read_is_not_held_open(tmp_path):
    path = tmp_path / "books.zip"
    write_zip_or_folder(path, [("a.txt", b"one"), ("b.txt", b"two")])
    first, second = list_entries([str(path)])
    with first.open() as one:
        assert (second.read(), one.read()) == (b"two", b"one")
    if os.name != "nt":
        assert str(path) not in [each.path for each in psutil.Process().open_files()]
    path.unlink()


@pytest.mark.parametrize("out", ["out", "out.zip"])
def test_exported_names_suit_any_disk_and_none_replaces_another(tmp_path, out):
    names = {
        "why?.txt": "why_.txt",
        "why*.txt": "why_ 2.txt",
        "Why_.txt": "Why_ 3.txt",
        "..\\up.txt": ".._up.txt",
        "aux.txt": "_aux.txt",
        "auxiliary.txt": "auxiliary.txt",
        "etc./é.txt": "etc_/é.txt",
        "etc./e\u0301.txt": "etc_/e\u0301 2.txt",
    }
    write_zip_or_folder(tmp_path / out, [(name, name.encode()) for name in names])
    root = zipfile.Path(tmp_path / out) if out.endswith(".zip") else tmp_path / out
    assert [(root / name).read_bytes().decode() for name in names.values()] == list(names)


def test_an_exported_folder_is_as_readable_as_any_other(tmp_path):
    write_zip_or_folder(tmp_path / "out", [("a.txt", b"")])
    (tmp_path / "other").mkdir()
    assert (tmp_path / "out").stat().st_mode == (tmp_path / "other").stat().st_mode


def test_files_that_cannot_be_seen_are_not_left_out_in_silence(table, monkeypatch):
    (stub := table.with_name(".1862.txt.icloud")).touch()
    with pytest.raises(UserError, match=r"1862\.txt is in iCloud"):
        list_entries([str(table.parent)])
    stub.unlink()

    def scandir(folder, scan=os.scandir):
        if Path(folder) != table.parent:
            raise PermissionError(13, "Access is denied", folder)
        return scan(folder)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", scandir)
        table.with_name("System Volume Information").mkdir()
        assert len(list_entries([str(table.parent)])) == 1
        table.with_name("1863").mkdir()
        with pytest.raises(UserError, match="1863 could not be read: Access is denied"):
            list_entries([str(table.parent)])


def test_a_path_too_long_for_windows_is_named(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(UserError, match="too long a path"):
        patch.setattr(os, "walk", lambda *_, **__: [(tmp_path, [], ["a" * 250])])
        patch.setattr(sys, "platform", "win32")
        list_entries([str(tmp_path)])


@pytest.mark.parametrize("name", ["Mu\u0308ller", "مريم 李"])
def test_praat_and_libsndfile_read_from_a_folder_of_any_name(tmp_path, name):
    (folder := tmp_path / name).mkdir()
    grid = Path(shutil.copy(Path(__file__).parent / "inputs" / "awkward.TextGrid", folder))
    sound = Path(shutil.copy(next((SAMPLES / "speech").rglob("*.ogg")), folder))
    assert read_textgrid(grid).span == (0, 1.2) and sound_seconds(sound) > 0
