"""Writing files so that a reader sees the old contents or the new, never a part."""

import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rarefind.core.errors import UserError


def check_destination(path: Path, sources: Iterable[str | Path]) -> None:
    """Refuse, before any work is done, a place that cannot be written or that holds a source."""
    if path.is_dir() or not path.absolute().parent.is_dir():
        raise UserError(f"{path} cannot be written. Name a file in a folder that exists.")
    places = [path, *path.resolve().parents] if path.exists() else []
    present = [source for source in map(Path, sources) if source.exists()]
    if any(place.samefile(source) for place in places for source in present):
        raise UserError(f"{path} is one of the files being read. Choose another name.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write to, which takes the place of `path` if the block ends well."""
    draft = path.with_name(f".{uuid.uuid4().hex[:12]}{path.suffix}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror or error}. Choose another place."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
