"""Writing files so that a reader sees the old contents or the new, never a part."""

import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from rarefind.core.errors import UserError

PROJECT_SUFFIX = ".rarefind"
SAMPLE_SUFFIX, ANSWERS_SUFFIX = ".rarefind-sample", ".rarefind-answers"  # of a second reader
APPLICATION_ID = b"RARE"  # at byte 68 of a project, where SQLite keeps its application's mark
HEADER_BYTES = 100
NOT_ALLOWED = "another program has it open, or you are not allowed to. Close it and try again."
PAUSES = (0.02, 0.1, 0.3, 0.6)  # seconds


def is_project(path: Path) -> bool:
    """By its contents, whatever its name; or by its name, since it may be a damaged one."""
    if not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as stream:
        header = stream.read(HEADER_BYTES)
        if header.startswith(b"SQLite format 3\0") and header[68:72] == APPLICATION_ID:
            return True
    return PROJECT_SUFFIX in (path.suffix.lower(), path.resolve().suffix.lower())


def refuse_project(path: Path) -> None:
    if is_project(path):
        raise UserError(
            f"{path} is a Rarefind project, which is never overwritten. Choose another name."
        )


def refuse_open_file(path: Path) -> None:
    """Windows does not let a file be replaced while Excel or a PDF viewer shows it."""
    if path.is_file() and os.access(path, os.W_OK):
        try:
            path.open("rb+").close()
        except PermissionError as error:
            raise UserError(f"{_is_open(path)} Close it there, or choose another name.") from error


def _is_open(path: Path) -> str:
    return f"{path} is open in another program, such as Excel, or is protected."


def move(source: Path, target: Path) -> None:
    """Patiently, since on Windows virus scanners and sync programs hold new files for a moment."""
    for pause in PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """Unlike with `tempfile`, what is made in it can be read by whoever can read `parent`."""
    (folder := parent / _draft_name()).mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _draft_name() -> str:
    return f".{uuid.uuid4().hex[:12]}"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to, which takes the place of `path` if the block ends well."""
    draft = path.with_name(_draft_name() + path.suffix)
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        refuse_project(path)
        _replace_or_keep(draft, path)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror or error}. Choose another place."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace_or_keep(draft: Path, path: Path) -> None:
    try:
        move(draft, path)
    except PermissionError as error:
        if not path.is_file():
            raise
        others = (path.with_stem(f"{path.stem} {number}") for number in count(2))
        kept = draft.rename(next(other for other in others if not other.exists()))
        raise UserError(
            f"{_is_open(path)} It is unchanged, and the new version is beside it, as {kept.name}. "
            "To replace it, close it there and save again."
        ) from error
