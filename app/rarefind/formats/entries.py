"""The files of a source, wherever they lie: alone, in folders, in ZIPs, or gzipped.

Archives are read in place and never unpacked, so nothing in one can be written anywhere.
"""

import copy
import gzip
import hashlib
import io
import lzma
import os
import posixpath
import re
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import IO, Any

from rarefind.core.errors import UserError
from rarefind.core.files import NOT_ALLOWED

MAX_FILES = 500_000
MAX_BYTES = 2 << 30  # of a file that is read whole
MAX_EXPANSION = 500  # times its packed size, for anything that unpacks to over FREE_EXPANSION
FREE_EXPANSION = 64 << 20
_UTF8_FLAG = 0x800
_WINDOWS_PATH = 256  # characters, from about which Windows by default sees no file
_OF_THE_SYSTEM = (
    *("__MACOSX", "Thumbs.db", "desktop.ini"),
    *("System Volume Information", "$RECYCLE.BIN", "lost+found"),  # at the top of a drive
)

DAMAGED = (OSError, EOFError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, RuntimeError)


@dataclass(frozen=True)
class FileEntry:
    name: str  # relative to the folder or ZIP, so that it survives a move; without any .gz
    path: str
    member: str | None  # its name in the ZIP at `path`
    size: int  # unpacked, as far as the container says
    packed_size: int
    stamp: tuple[int, ...]  # changes whenever the contents may have

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    @property
    def location(self) -> PurePosixPath:
        """Where it is, with a ZIP taken for a folder."""
        return PurePosixPath(f"{Path(self.path).as_posix()}/{self.member or ''}")

    @property
    def stem(self) -> PurePosixPath:
        """Its location without its suffix, which files that belong together share."""
        name = re.sub(r"(?i)\.\w+(\.gz)?$", "", self.location.name)
        return self.location.with_name(name or "_")

    @contextmanager
    def open(self, whole: bool = False) -> Iterator[IO[bytes]]:
        """If it is to be held `whole` in memory, its size is limited too."""

        def check(size: int) -> None:
            if whole and size > MAX_BYTES:
                raise UserError(
                    f"{self.name} is larger than {MAX_BYTES >> 30} GB, the most that is read from "
                    "one file of this kind. Split it into several files."
                )
            self.check_expansion(size)

        check(self.size)
        try:
            with ExitStack() as stack:
                stream: IO[bytes] = stack.enter_context(Path(self.path).open("rb"))
                if self.member is not None:
                    stream = stack.enter_context(self._open_member(self.member, stream))
                if _gzipped(self.member or self.path):
                    stream = stack.enter_context(io.BufferedReader(_Gunzipped(stream, check)))
                yield stream
        except DAMAGED as error:
            raise _unreadable(self.name, error) from error

    def _open_member(self, member: str, packed: IO[bytes]) -> IO[bytes]:
        archive = copy.copy(_directory(self.path, self.stamp))
        archive.fp = packed
        try:
            return archive.open(member)
        except UnicodeDecodeError as error:  # in its header's copy of the name, not in its text
            raise _unreadable(self.name, error) from error

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def read(self) -> bytes:
        with self.open(whole=True) as stream:
            return stream.read()

    def sha256(self) -> str:
        with self.open() as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()  # type: ignore[call-overload]

    def check_expansion(self, size: int) -> None:
        if size > max(FREE_EXPANSION, MAX_EXPANSION * self.packed_size):
            raise UserError(
                f"{self.name} unpacks to over {MAX_EXPANSION} times its size, which ordinary "
                "data never does. If you trust it, unpack it yourself and open the result."
            )


class _Gunzipped(io.RawIOBase):
    """gzip may hold more than it says, so the size so far is checked at each read."""

    def __init__(self, packed: IO[bytes], check: Callable[[int], None]) -> None:
        self._stream, self._check = gzip.GzipFile(fileobj=packed, mode="rb"), check

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto(buffer)
        self._check(self._stream.tell())
        return count


def list_entries(paths: Iterable[str]) -> list[FileEntry]:
    """Every file under the paths, in a fixed order, without hidden and lock files."""
    found: dict[tuple[str, str | None], FileEntry] = {}
    for path in map(Path, paths):
        try:
            if path.is_dir():
                entries = _in_folder(path)
            elif not path.is_file():
                raise UserError(f"{path} was not found. Check the name, or locate it again.")
            elif path.suffix.lower() == ".zip":
                entries = _in_archive(path)
            else:
                entries = [_entry(path, path.name)]
        except DAMAGED as error:
            raise _unreadable(str(path), error) from error
        for entry in sorted(entries, key=lambda entry: _natural_order(entry.name)):
            found.setdefault((entry.path, entry.member), entry)
    return list(found.values())


def suffix_of(name: str) -> str:
    return posixpath.splitext(name)[1].lower()


def _entry(path: Path, name: str) -> FileEntry:
    status = path.stat()
    size = status.st_size
    if _gzipped(name) and size > 4:
        with path.open("rb") as stream:
            stream.seek(-4, os.SEEK_END)
            stated = int.from_bytes(stream.read(4), "little")
        size = max(size, min(stated, MAX_EXPANSION * size))
    stamp = (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    return FileEntry(_plain_name(name), str(path), None, size, status.st_size, stamp)


def _in_folder(root: Path) -> list[FileEntry]:
    entries: list[FileEntry] = []
    for folder, subfolders, names in os.walk(root, onerror=_refuse_folder):
        subfolders[:] = filter(_shown, subfolders)
        _check_downloaded(folder, names)
        for path in (Path(folder, name) for name in filter(_shown, names)):
            if path.is_file():
                entries.append(_entry(path, path.relative_to(root).as_posix()))
            else:
                _check_length(str(path))
        _check_count(root, len(entries))
    return entries


def _refuse_folder(error: OSError) -> None:
    """Or its files would be left out without a word."""
    _check_length(error.filename)
    raise UserError(
        f"The folder {error.filename} could not be read: {error.strerror}. "
        "Get access to it, or move it out of the data."
    ) from error


def _check_length(unseen: str) -> None:
    if sys.platform == "win32" and len(unseen) >= _WINDOWS_PATH:
        raise UserError(
            f"{unseen} is too long a path for Windows. Move the data to a folder with a short "
            "path, such as C:\\Data."
        )


def _check_downloaded(folder: str, names: list[str]) -> None:
    """iCloud leaves a hidden stub in the place of a file that it has taken off the disk."""
    for name in names:
        if stub := re.fullmatch(r"\.([^.].*)\.icloud", name):
            raise UserError(
                f"{stub[1]} is in iCloud, and not on this computer. In Finder, right-click the "
                f"folder {folder}, choose Download Now, and open it again."
            )


def _in_archive(path: Path) -> list[FileEntry]:
    whole = _entry(path, path.name)
    listed = _directory(whole.path, whole.stamp).infolist()
    _check_count(path, len(listed))
    whole.check_expansion(sum(member.file_size for member in listed))
    members = {
        tuple(re.split(r"[/\\]", _member_name(member))): member
        for member in listed
        if member.filename and not member.is_dir()
    }
    members = {parts: member for parts, member in members.items() if all(map(_shown, parts))}
    # A zipped folder gives the names that the folder itself would.
    depth = int(len({parts[0] for parts in members}) == 1 and min(map(len, members)) > 1)
    return [
        replace(
            whole,
            name=_plain_name("/".join(parts[depth:])),
            member=member.filename,
            size=member.file_size,
            packed_size=min(member.compress_size, whole.size),
        )
        for parts, member in members.items()
    ]


def _member_name(member: zipfile.ZipInfo) -> str:
    """A Mac also parts letters from their accents."""
    is_declared = member.flag_bits & _UTF8_FLAG
    return member.filename if is_declared else unicodedata.normalize("NFC", member.filename)


@lru_cache(maxsize=2)
def _directory(path: str, stamp: tuple[int, ...]) -> zipfile.ZipFile:
    """Kept, since reading it again for each member would be quadratic. Its file is closed,
    since on Windows an open file cannot be renamed, replaced or deleted."""
    try:
        with Path(path).open("rb") as packed:
            with suppress(UnicodeDecodeError):  # a Mac writes UTF-8 names without saying so
                return zipfile.ZipFile(packed, metadata_encoding="utf-8")
            return zipfile.ZipFile(packed)
    except ValueError as error:
        raise zipfile.BadZipFile(error) from error


def _check_count(path: Path, count: int) -> None:
    if count > MAX_FILES:
        raise UserError(f"{path} holds over {MAX_FILES:,} files. Open a part of it.")


def _unreadable(name: str, error: Exception) -> UserError:
    if isinstance(error, PermissionError):
        return UserError(f"{name} could not be read: {NOT_ALLOWED}")
    cause = getattr(error, "strerror", None) or str(error) or "it ends too soon"
    return UserError(f"{name} could not be read: {cause}. Copy or download it again.")


def _shown(name: str) -> bool:
    hidden = name.startswith((".", "~$")) and name not in (".", "..")
    return not hidden and name not in _OF_THE_SYSTEM


def _gzipped(name: str) -> bool:
    return name.lower().endswith(".gz")


def _plain_name(name: str) -> str:
    return (name[:-3] if _gzipped(name) else name).encode(errors="replace").decode()


def _natural_order(name: str) -> list[str | int]:
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"([0-9]{1,18})", name))]
