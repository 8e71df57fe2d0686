"""Where output goes. A place where it would destroy or disturb something is refused at once."""

import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path, PurePath, PurePosixPath

from rarefind.core.errors import UserError
from rarefind.core.files import (
    PROJECT_SUFFIX,
    draft_folder,
    move,
    refuse_open_file,
    refuse_project,
    replacing,
)
from rarefind.data.source import Source
from rarefind.formats.contents import companions

Input = Source | str | Path | None  # data, a model or a recipe

# These may be put in the data's folder: see `recognise.describes_data`.
_NEVER_READ = (PROJECT_SUFFIX, ".rarefind-model", ".html", ".htm", ".pdf", ".png", ".svg")
# What Windows forbids in a name. Output is often taken there, wherever it was made.
_FORBIDDEN = re.compile(r'[<>:"\\|?*\x00-\x1f]|[. ]$')
_DEVICE = re.compile(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))")


def check_destination(path: Path, *inputs: Input, folder: bool = False) -> None:
    """With `folder`, the output may be a folder of files."""
    try:
        refuse_project(path)
        if (path.is_dir() and not folder) or not path.absolute().parent.is_dir():
            raise UserError(f"{path} cannot be written. Name a file in a folder that exists.")
        _check_apart(path, [Path(each) for given in inputs for each in _paths(given)])
        refuse_open_file(path)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror or error}.") from error


def check_destinations(paths: Iterable[Path | None], *inputs: Input) -> None:
    """The outputs of one command, which must not take each other's place either."""
    taken = set()
    for path in filter(None, paths):
        check_destination(path, *inputs)
        if (place := _folded(path.resolve())) in taken:
            raise UserError(f"{path} is named for two outputs. Give each a name of its own.")
        taken.add(place)


def write_zip_or_folder(path: Path, files: Iterable[tuple[str, bytes]]) -> None:
    """Several files, by name and content, which appear all at once."""
    if path.suffix.lower() == ".zip":
        with (
            replacing(path) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            for name, data in _named_for_any_disk(files):
                archive.writestr(name, data)
        return
    try:
        if path.exists() and (path.is_file() or any(path.iterdir())):
            raise UserError(f"{path} is there already. Choose a new folder, or a .zip file.")
        with draft_folder(path.parent) as folder:
            for name, data in _named_for_any_disk(files):
                target = folder / name
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
            if path.exists():
                path.rmdir()
            move(folder, path)
    except OSError as error:
        raise UserError(
            f"{path} could not be written: {error.strerror or error}. Choose another place."
        ) from error


def _named_for_any_disk(files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    """Names that a disk would take for the same are numbered, so that none replaces another."""
    taken = set()
    for name, data in files:
        # A name from someone's ZIP may try to lead out of the folder.
        parts = (_FORBIDDEN.sub("_", part) for part in name.split("/") if part.strip(". "))
        wanted = PurePosixPath(*(_DEVICE.sub("_", part) for part in parts))
        numbered = (wanted.with_stem(f"{wanted.stem} {n}") if n > 1 else wanted for n in count(1))
        free = next(each for each in numbered if _folded(each) not in taken)
        taken.add(_folded(free))
        yield str(free), data


def _folded(path: PurePath) -> str:
    """Many disks ignore letter case, and a Mac's ignores how accents are encoded."""
    return unicodedata.normalize("NFC", str(path)).casefold()


def _paths(given: Input) -> list[str | Path]:
    if isinstance(given, Source):
        return [*given.inputs, *companions(given.paths)]
    return [given] if given else []


def _check_apart(path: Path, inputs: list[Path]) -> None:
    places = [place for place in (path, *path.resolve().parents) if place.exists()]
    for read in inputs:
        if not (read.exists() and any(map(read.samefile, places))):
            continue
        if path.is_file():
            raise UserError(f"{path} is one of the files being read. Choose another name.")
        if path.suffix.lower() not in _NEVER_READ:
            raise UserError(
                f"{path} lies in {read.name}, the folder of the data, and would be read as "
                "part of it next time. Choose another folder."
            )
