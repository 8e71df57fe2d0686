"""What a file that cannot be read is, and what to do about it."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from rarefind.core.errors import UserError
from rarefind.formats.signatures import FileHead

ALIKE_FILES = 2  # more than these, left out for one reason, make one note
LISTED_REASONS = 50
IMAGE_SUFFIXES = (".tif", ".tiff", ".jpg", ".jpeg", ".png", ".jp2", ".j2k", ".jpf", ".jpx")

_AS_DOCX = "Open it in a word processor, and save it as DOCX or plain text."
_AS_CSV = "Export it as CSV from the program that made it."
_NOT_DATA = "Choose the file that holds your data."
_NEEDS_OCR = "If it shows a page, it needs OCR first; then open the text that OCR makes of it."

# What it is, what to do, its suffixes, and how it begins.
_KINDS: tuple[tuple[str, str, str, tuple[bytes, ...]], ...] = (
    ("a picture", _NEEDS_OCR, "jpg jpeg png tif tiff gif bmp jp2 webp heic djvu",
     (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"GIF8", b"AT&TFORM")),
    ("a Word document in the old format", _AS_DOCX, "doc dot", ()),
    ("a Rich Text document", _AS_DOCX, "rtf", (b"{\\rtf",)),
    ("a word processor's document", _AS_DOCX, "pages wpd wps", (b"\xffWPC",)),
    ("an e-book", "Convert it to plain text, as Calibre can.", "epub mobi azw3", ()),
    ("a presentation", "Export its text as plain text or PDF.", "ppt pptx odp key", ()),
    ("a Numbers spreadsheet", "In Numbers, choose File, Export To, Excel.", "numbers", ()),
    ("R data", "In R, load it and save the table with write.csv().", "rds rda rdata", (b"RDX",)),
    ("SAS data", _AS_CSV, "sas7bdat xpt", (b"HEADER RECORD*",)),
    ("SPSS output, or its portable format", "In SPSS, save the data as .sav.", "spv por", ()),
    ("MATLAB data", "In MATLAB, save the table with writetable().", "mat", (b"MATLAB ",)),
    ("a statistics program's file", _AS_CSV, "jasp omv jmp mtw", ()),
    ("data saved from a program", "Have it saved as CSV or Parquet.",
     "pkl pickle npy npz h5 hdf5 feather", (b"\x93NUMPY", b"\x89HDF", b"ARROW1")),
    ("a database", "Export the table that you need as CSV.", "db sqlite sqlite3 mdb accdb dbf",
     (b"SQLite format",)),
    ("an archive other than a ZIP", "Unpack it, and open the folder.", "rar 7z tar tgz bz2 xz",
     (b"Rar!", b"7z\xbc\xaf", b"\xfd7zXZ")),
    ("a video, or sound in a video's format", "Save its sound as WAV, as Audacity can.",
     "mp4 m4a mov avi mkv webm wma wmv aac", ()),
    ("a program or its settings", _NOT_DATA, "exe dll py css yml yaml conf dtd", (b"\x7fELF",)),
    ("a shortcut", "Open the file that it points to.", "lnk", ()),
    ("a PDF", "Give it a name that ends in .pdf.", "", (b"%PDF",)),
    ("a ZIP, or a document packed like one", "Give it back its own ending, such as .zip or .xlsx.",
     "", (b"PK\3\4",)),
    ("an old Word or Excel file", "Open it there, and save it as DOCX or XLSX.", "",
     (b"\xd0\xcf\x11\xe0",)),
    ("JSON that holds no list of texts", _NOT_DATA, "json", ()),
)  # fmt: skip

_XML_ROOTS = {
    "mets": (
        "a METS list of a book's files",
        "Open the folder of ALTO or PAGE files that it lists.",
    ),
    "Workbook": ("an Excel 2003 XML workbook", "Open it in Excel, and save it as XLSX."),
    "svg": ("a drawing", _NOT_DATA),
}


def refusal(head: FileHead) -> UserError:
    """The suffix is asked first, since many kinds of file begin alike."""
    name, suffix = head.entry.name, head.entry.suffix[1:]
    known = [kind for kind in _KINDS if suffix in kind[2].split()]
    known += [kind for kind in _KINDS if head.raw.startswith(kind[3])]
    if known:
        what, advice = known[0][:2]
    elif head.is_binary:
        what = "not text, but some program's own kind of file"
        advice = "Export it from that program: a table as CSV, or a text as plain text."
    else:
        what = "neither a table nor named like a text"
        advice = "If it is a text, open it by itself or end its name in .txt."
    return UserError(f"{name} is {what}. {advice}")


def xml_refusal(head: FileHead) -> UserError:
    root = next(iter(head.elements()), "")[:60]
    what, advice = _XML_ROOTS.get(root) or (
        f"XML of a kind that is not read: its outermost element is “{root}”",
        "Export it as TEI or plain text from the program that made it.",
    )
    return UserError(f"{head.entry.name} is {what}. {advice}")


def left_out_notes(reasons: Sequence[str], names: Collection[str]) -> list[str]:
    """Each reason begins with one of the files' `names`. What holds for many is said once."""
    alike = defaultdict(list)
    for reason in reasons:
        ends = (gap.start() for gap in re.finditer("[ ,:]", reason))
        end = max((end for end in ends if reason[:end] in names), default=0)
        alike[re.sub(r"\d[\d,]*|“.*?”", "", reason[end:]) if end else reason].append(reason)
    notes = []
    for group in alike.values():
        if len(group) > ALIKE_FILES:
            notes.append(f"Left out: {len(group):,} files for one reason. The first: {group[0]}")
        else:
            notes += (f"Left out: {reason}" for reason in group)
    if len(notes) > LISTED_REASONS:
        notes[LISTED_REASONS:] = [f"Left out: other files too, {len(reasons):,} in all."]
    return notes
