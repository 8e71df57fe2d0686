"""Praat's TextGrids. Praat itself reads them, in any of its encodings, long, short or binary."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.data.recordings import Annotation, Tier

SUFFIX = ".TextGrid"
MAX_BYTES = 200 << 20
_LARGEST_NUMBER = 1e12
_VALUE = re.compile(r'"[^"]*(?:""[^"]*)*"|\S+')
_DECIMAL_COMMA = re.compile(r'("[^"]*")|(?<=[\s=])(-?\d+),(?=\d+(?:[eE][-+]?\d+)?(?:\s|$))')


def is_textgrid(name: str) -> bool:
    return name.lower().endswith(SUFFIX.lower())


def read_textgrid(path: Path) -> Annotation:
    import parselmouth

    if path.stat().st_size > MAX_BYTES:
        raise UserError(f"{path.name} is larger than a TextGrid may be ({MAX_BYTES >> 20} MB).")
    data = path.read_bytes()
    try:
        with tempfile.TemporaryDirectory() as folder:
            # On Windows, Praat cannot open a path whose accents are encoded as a Mac does it.
            (copy := Path(folder, f"copy{SUFFIX}")).write_bytes(_with_decimal_points(data))
            grid = parselmouth.read(str(copy))
    except (parselmouth.PraatError, UnicodeDecodeError) as error:  # Praat may quote the bytes
        cause = str(error).splitlines()[0].replace(str(copy), path.name)
        raise UserError(
            f"Praat cannot read {path.name}: {cause} Mend it, or save it again from Praat."
        ) from error
    if not isinstance(grid, parselmouth.TextGrid):
        raise UserError(f"{path.name} holds a Praat {grid.class_name}, not a TextGrid.")
    # Asking Praat for each label takes ten times as long as having it write them all out.
    parselmouth.praat.call("Text writing preferences", "UTF-8")
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        grid.save_as_short_text_file(str(copy))
        text = copy.read_text(encoding="utf-8", errors="replace")
    try:
        return _parse(iter(_VALUE.findall(text.split("\n", 2)[2])))
    except ValueError as error:
        raise UserError(
            f"{path.name} has a time that is undefined or absurdly large. Mend it."
        ) from error


def _with_decimal_points(data: bytes) -> bytes:
    """Scripts in many locales write 0,5, which Praat reads as 0."""
    if data.startswith(b"ooBinaryFile"):
        return data
    # Latin-1 gives back any bytes as they were, so Praat still judges their encoding.
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "latin-1"
    text = data.decode(encoding, errors="replace")
    mended = "," in text and _DECIMAL_COMMA.sub(lambda found: found[1] or f"{found[2]}.", text)
    return mended.encode(encoding) if mended and mended != text else data


def _parse(values: Iterator[str]) -> Annotation:
    def number() -> float:
        if abs(value := float(next(values))) > _LARGEST_NUMBER:
            raise ValueError(value)
        return value

    def text() -> str:
        return next(values)[1:-1].replace('""', '"')

    span, tiers = (number(), number()), []
    for _ in range(int(number()) if next(values) == "<exists>" else 0):
        points, name, tier_span = text() == "TextTier", text(), (number(), number())
        marks = [
            (start := number(), start if points else number(), text()) for _ in range(int(number()))
        ]
        tiers.append(Tier(name, points, tier_span, *zip(*marks, strict=True)))
    return Annotation(span, tuple(tiers))


def textgrid_text(annotation: Annotation) -> str:
    """Praat's long text form, to be saved as UTF-8."""
    return "\n".join(_lines(annotation)) + "\n"


def _lines(annotation: Annotation) -> Iterator[str]:
    yield 'File type = "ooTextFile"\nObject class = "TextGrid"\n'
    yield f"xmin = {annotation.span[0]}\nxmax = {annotation.span[1]}"
    yield f"tiers? <exists>\nsize = {len(annotation.tiers)}\nitem []:"
    for number, tier in enumerate(annotation.tiers, 1):
        kind, members = ("TextTier", "points") if tier.points else ("IntervalTier", "intervals")
        yield f"    item [{number}]:"
        yield f'        class = "{kind}"\n        name = {_quoted(tier.name)}'
        yield f"        xmin = {tier.span[0]}\n        xmax = {tier.span[1]}"
        yield f"        {members}: size = {len(tier.labels)}"
        for place, (start, end, label) in enumerate(tier.members, 1):
            yield f"        {members} [{place}]:"
            if tier.points:
                yield f"            number = {start}\n            mark = {_quoted(label)}"
            else:
                yield f"            xmin = {start}\n            xmax = {end}"
                yield f"            text = {_quoted(label)}"


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'
