"""Writing files so that a reader sees the old contents or the new, never a part."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rarefind.core.errors import UserError

PROJECT_SUFFIX = ".rarefind"
SAMPLE_SUFFIX, ANSWERS_SUFFIX = ".rarefind-sample", ".rarefind-answers"  # of a second reader
APPLICATION_ID = b"RARE"  # at byte 68 of a project, where SQLite keeps its application's mark
HEADER_BYTES = 100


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


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to, which takes the place of `path` if the block ends well."""
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}{path.suffix}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        refuse_project(path)
        draft.replace(path)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror or error}. Choose another place."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
