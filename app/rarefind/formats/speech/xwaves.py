"""xwaves (ESPS) label files, a tier each, and the Boston University corpus's word alignments."""

import math
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.data.recordings import Annotation, Tier
from rarefind.formats.decoding import decode

# Each label of these gives the time at which its interval ends.
_INTERVAL_SUFFIXES = {".words", ".word", ".wrd", ".ort", ".ala", ".phones", ".phn", ".syl"}
_POINT_SUFFIXES = {".tones", ".tone", ".ton", ".breaks", ".break", ".brk", ".misc", ".msc"}
SUFFIXES = (*sorted(_INTERVAL_SUFFIXES), *sorted(_POINT_SUFFIXES))
_TIER_NAMES = {"ton": "tones", "brk": "breaks", "wrd": "words", "ort": "words", "ala": "words"}
_ALIGNMENT_FRAMES_A_SECOND = 100


def read(path: Path) -> Annotation:
    suffix = path.suffix.lower()
    lines = decode(path.read_bytes(), path.name).splitlines()
    marks = _alignment(lines, path.name) if suffix == ".ala" else _marks(lines, path.name)
    marks.sort(key=lambda mark: mark[0])
    times, labels = tuple(time for time, _ in marks), tuple(label for _, label in marks)
    points = suffix in _POINT_SUFFIXES
    name, span = _TIER_NAMES.get(suffix[1:], suffix[1:]), (0.0, max(times, default=0.0))
    starts = times if points else (0.0, *times)[:-1]
    return Annotation(span, (Tier(name, points, span, starts, times, labels),))


def _marks(lines: list[str], name: str) -> list[tuple[float, str]]:
    stripped = [line.strip() for line in lines]
    if "#" not in stripped:
        raise UserError(f"{name} is not an xwaves label file: no line “#” ends its header.")
    body = stripped.index("#") + 1
    declared = (line.split() for line in stripped[:body] if line.startswith("separator "))
    separator = next(declared, ["", ";"])[1]
    marks = []
    for number, line in enumerate(stripped[body:], body + 1):
        if fields := line.split(None, 2):
            label = fields[2].split(separator)[0].strip() if len(fields) == 3 else ""
            marks.append((_number(fields[0], name, number), label))
    return marks


def _alignment(lines: list[str], name: str) -> list[tuple[float, str]]:
    """Lines of phone, first frame and frames; then “>word”."""
    marks: list[tuple[float, str]] = []
    end, within_word = 0.0, False
    for number, line in enumerate(lines, 1):
        if line.startswith(">"):
            marks.append((end, line[1:].strip()))
            within_word = False
        elif line.strip():
            first, frames = (_number(f, name, number) for f in [*line.split(), "", ""][1:3])
            if not within_word and first / _ALIGNMENT_FRAMES_A_SECOND > end:
                marks.append((first / _ALIGNMENT_FRAMES_A_SECOND, ""))
            end, within_word = (first + frames) / _ALIGNMENT_FRAMES_A_SECOND, True
    return marks


def _number(text: str, name: str, line: int) -> float:
    try:
        if math.isfinite(value := float(text)) and value >= 0:
            return value
    except ValueError:
        pass
    raise UserError(f"{name}, line {line}: “{text[:30]}” is not a time. Mend that line.")
