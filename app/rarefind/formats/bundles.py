"""An export of several files, as a ZIP or a new folder that appears all at once."""

import tempfile
import zipfile
from collections.abc import Iterable
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.files import replacing


def write_bundle(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    if path.suffix.lower() == ".zip":
        with (
            replacing(path) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            for name, data in files:
                archive.writestr("/".join(_parts(name)), data)
        return
    try:
        if path.exists() and (path.is_file() or any(path.iterdir())):
            raise UserError(f"{path} is there already. Choose a new folder, or a .zip file.")
        with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
            folder = Path(scratch, "draft")
            folder.mkdir()
            for name, data in files:
                target = folder.joinpath(*_parts(name))
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
            if path.exists():
                path.rmdir()
            folder.rename(path)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror or error}. Choose another place."
        ) from error


def _parts(name: str) -> list[str]:
    """A name from someone's ZIP may try to lead out of the folder."""
    return [part.replace(":", "_") for part in name.split("/") if part.strip(". ")]
