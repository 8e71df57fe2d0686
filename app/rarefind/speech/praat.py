"""Finding the Praat program, and the command that opens a stretch of a recording in its editor."""

import os
import plistlib
import shutil
from contextlib import suppress
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.data.recordings import Annotation, Recording
from rarefind.formats.speech.textgrid import textgrid_text

SCRIPT = "open.praat"
_LONG_SECONDS = 600  # a longer sound stays on the disk, as Praat's LongSound
_NEVER_LONG = (".ogg", ".oga", ".opus")  # Praat can only read these whole


def find_praat(chosen: str = "") -> Path | None:
    """The program that the user chose, if it is still there, or else one in a usual place."""
    home = Path.home()
    programs = (os.environ.get(name) for name in ("ProgramFiles", "ProgramFiles(x86)"))
    folders = [Path("/Applications"), *map(Path, filter(None, programs)), home]
    folders += [home / name for name in ("Applications", "Desktop", "Downloads")]
    folders.append(home / "OneDrive" / "Desktop")  # Praat has no installer: it is left lying about
    names = "Praat.app", "Praat.exe", "Praat/Praat.exe", "praat"
    places = chosen, shutil.which("praat"), *(each / name for each in folders for name in names)
    return next(filter(None, (program_at(Path(place)) for place in places if place)), None)


def program_at(path: Path) -> Path | None:
    """On a Mac, what people take for the program is a folder around it."""
    with suppress(OSError, ValueError, KeyError):
        if path.suffix == ".app":
            about = plistlib.loads((path / "Contents" / "Info.plist").read_bytes())
            path = path / "Contents" / "MacOS" / about["CFBundleExecutable"]
        if path.is_file() and os.access(path, os.X_OK):
            return path
    return None


def write_opening_script(
    recording: Recording,
    annotation: Annotation,
    view: tuple[float, float],
    selection: tuple[float, float],
    folder: Path,
) -> None:
    """For `praat --send`. Praat is given a copy of the tiers, whatever format they came in."""
    sound = Path(recording.path)
    if not sound.is_file():
        raise UserError(f"{recording.file} is no longer at {sound}.")
    # A path in the script itself would be searched for quotes and for Praat's 'variables'.
    (folder / "sound.txt").write_text(str(sound), "utf-8")
    is_long = recording.seconds > _LONG_SECONDS and sound.suffix.lower() not in _NEVER_LONG
    reading = "Open long sound file" if is_long else "Read from file"
    lines = [f'sound = {reading}: readFile$ ("sound.txt")', "edited = sound"]
    if annotation.tiers:
        (folder / "tiers.TextGrid").write_text(textgrid_text(annotation), "utf-8")
        lines += [
            'name$ = replace_regex$ (selected$ (), "^\\S+ ", "", 1)',
            'edited = Read from file: "tiers.TextGrid"',
            "Rename: name$",
            "plusObject: sound",
        ]
    lines += ["View & Edit", "editor: edited", "Zoom: {:.6f}, {:.6f}".format(*view)]
    lines += ["Select: {:.6f}, {:.6f}".format(*selection), "endeditor", ""]
    (folder / SCRIPT).write_text("\n".join(lines), "utf-8")
