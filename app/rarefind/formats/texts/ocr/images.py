"""The image of a page: found among the files that were opened, and decoded."""

import io
import os
import re
import warnings
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from PIL import ExifTags, Image, ImageOps

from rarefind.core.errors import UserError
from rarefind.formats.entries import FileEntry, list_entries
from rarefind.formats.refusals import IMAGE_SUFFIXES
from rarefind.formats.texts.ocr.layout import Box, PageLayout

MAX_PIXELS = 150_000_000  # a broadsheet at 400 to the inch
MAX_BYTES = 1 << 30
_KINDS = ("TIFF", "JPEG", "PNG", "JPEG2000")
_OCR_SUFFIXES = (".xml", ".hocr", ".html", ".htm", ".xhtml")
_SIDEWAYS = (5, 6, 7, 8)  # of Exif's orientations
_FAR = 3


class ImageFinder:
    """Only files that are listed can be found, so no name leads to a URL or out of the folder."""

    def __init__(self, entries: Sequence[FileEntry], paths: Sequence[str]) -> None:
        opened = list(map(Path, paths))
        self._alone = {str(path) for path in opened if path.is_file()}
        folders = {path.parent for path in opened if path.suffix.lower() != ".zip"} - set(opened)
        folders &= {Path(path).parent for path in self._alone}
        self._roots = {path.resolve() for path in (*opened, *folders)}
        beside = (
            str(file)
            for folder in folders
            for file in folder.iterdir()
            if file.suffix.lower() in IMAGE_SUFFIXES and file.is_file()
        )
        self._images, self._texts = defaultdict(list), defaultdict(list)
        for entry in (*entries, *list_entries(beside)):
            if entry.suffix in IMAGE_SUFFIXES:
                self._images[_stem(entry.name)].append(entry)
            elif entry.suffix in _OCR_SUFFIXES:
                self._texts[_stem(entry.name)].append(entry)

    def find(self, text: FileEntry, named: str, by_own_name: bool) -> FileEntry | None:
        """Names are compared without their suffixes, since scans are often converted later."""
        path = named.replace("\\", "/")
        stated = PurePosixPath(os.path.normpath(text.location.parent / path).replace("\\", "/"))
        stems = [_stem(path), _stem(unquote(path))] * bool(path) + [_stem(text.name)] * by_own_name
        for stem in stems:
            found = [
                (image.location != stated, _distance(image, text), -image.size, number)
                for number, image in enumerate(self._images.get(stem, ()))
                if (image.location == stated or self._may_be_for(image, text))
                and self._is_inside(image)
            ]
            if found:  # of a scan and its thumbnail, the larger
                return self._images[stem][min(found)[-1]]
        return None

    def where_sought(self, text: FileEntry, named: str) -> str:
        name = named.replace("\\", "/").rpartition("/")[2][:100]
        is_alone = text.member is None and text.path in self._alone
        places = "" if is_alone else ", or in the folders next to it within what was opened"
        advice = (
            "Addresses are never fetched: download it, and put it there."
            if re.match(r"(?i)(https?|ftp)://", named)
            else "Put it there, or open the folder that holds both."
        )
        return f"The page image “{name}” is not beside {text.name}{places}. {advice}"

    def _may_be_for(self, image: FileEntry, text: FileEntry) -> bool:
        """Every issue of a newspaper has a page 0001, and the image is the nearest one's."""
        distance = _distance(image, text)
        rivals = self._texts.get(_stem(text.name), ())
        return distance < _FAR and all(_distance(image, rival) >= distance for rival in rivals)

    def _is_inside(self, image: FileEntry) -> bool:
        target = Path(image.path).resolve()  # a link may lead out
        return not self._roots.isdisjoint([target, *target.parents])


def _stem(name: str) -> str:
    """Also of `0001.alto.xml` and `0001.bin.png`."""
    stem = PurePosixPath(name.casefold()).stem
    return re.sub(r"\.(?:alto|page|hocr|ocr|bin|nrm|tiff?|jpe?g|png|jp2)$", "", stem)


def _distance(image: FileEntry, text: FileEntry) -> int:
    """0 in one folder, 1 in the one above or below, 2 in a sibling or a parallel tree."""
    one, other = image.location.parent, text.location.parent
    if one == other:
        return 0
    if one.parent == other or one == other.parent:
        return 1
    if len(one.parts) != len(other.parts):
        return _FAR
    return 2 if sum(a != b for a, b in zip(one.parts, other.parts, strict=True)) == 1 else _FAR


def decoded(entry: FileEntry, layout: PageLayout, longest_side: int) -> tuple[Image.Image, Box]:
    """The image, and what it covers in the layout's unit."""
    if entry.size > MAX_BYTES:
        raise _too_large(entry)
    try:
        with warnings.catch_warnings(action="ignore"):  # of Pillow's own, lower, limit
            opened = Image.open(io.BytesIO(entry.read()), formats=_KINDS)
            opened.seek(layout.image_index)
            if opened.width * opened.height > MAX_PIXELS:
                raise _too_large(entry)
            return _shrunk(opened, layout, longest_side)
    except Image.DecompressionBombError as error:
        raise _too_large(entry) from error
    except EOFError as error:
        raise UserError(f"{entry.name} has no page {layout.image_index + 1}.") from error
    except (OSError, ValueError, SyntaxError, TypeError) as error:
        raise UserError(
            f"{entry.name} is damaged, or is not TIFF, JPEG, PNG or JPEG 2000. Save it again."
        ) from error


def _shrunk(image: Image.Image, layout: PageLayout, longest_side: int) -> tuple[Image.Image, Box]:
    frame, size, dots = layout.frame, image.size, image.info.get("dpi", (0, 0))
    is_sized = frame.width > 0 and frame.height > 0
    image.draft(None, (longest_side, longest_side))
    # Some programs lay out a photograph as the camera held it, and some as it is stored.
    is_sideways = image.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
    if not (is_sideways and is_sized and (frame.width > frame.height) == (size[0] > size[1])):
        ImageOps.exif_transpose(image, in_place=True)
        size = size[::-1] if is_sideways else size
    if not is_sized:
        is_known = layout.units_per_inch and dots[0]
        scale = layout.units_per_inch / float(dots[0]) if is_known else not layout.units_per_inch
        frame = Box(0, 0, size[0] * scale, size[1] * scale)
    if image.mode.startswith("I"):  # 16 bits, which Pillow would clip
        image = image.convert("I").point(lambda value: value / 256)
    image = image.convert("L" if image.mode in ("1", "L", "I", "F") else "RGB")
    image.thumbnail((longest_side, longest_side))
    return image, frame


def _too_large(entry: FileEntry) -> UserError:
    return UserError(
        f"{entry.name} has over {MAX_PIXELS // 10**6} million pixels or {MAX_BYTES >> 30} GB. "
        "Put a smaller copy in its place."
    )
