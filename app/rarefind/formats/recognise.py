"""Which format a file is in: by its first lines where they tell, and else by its name."""

import re

from rarefind.core.errors import UserError
from rarefind.formats.entries import FileEntry
from rarefind.formats.registry import FORMATS
from rarefind.formats.speech.sound import is_sound
from rarefind.formats.speech.textgrid import is_textgrid
from rarefind.formats.speech.xwaves import is_label_file
from rarefind.formats.tables.common.separators import is_tabular

HEAD_BYTES = 1 << 15


_BY_SUFFIX = {suffix: key for key, each in FORMATS.items() for suffix in each.suffixes.split()}
_SIGNATURES = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {
        "openiti": r"(?:######OpenITI#|#META#)",
        "webanno": r"#FORMAT=WebAnno",
        "arff": r"(?>(?:%[^\n]*+\s*+)*)@(?:relation|attribute)\s",
        "tei": r"<(?:\?xml|!--|!DOCTYPE\s+TEI|TEI)",
        "locations": r'[\[\s]*\{[^\n]*?"taggedSections"',
        "jsonl": r'\{\s*"(?:[^\n]*+\Z|[^\n]*\}[ \t]*\n)',
        "json": r'\[\s*[{\]]|\{\s*"',
        "libsvm": r"(?>(?:(?:#[^\n]*+|[-+]?\d+[ \t]*(?=\n))\s*+)*)"
        r"[^\s:;]++(?>(?:[ \t]+(?:qid|\d+):[-+.\deE]*)+)[ \t]*(?:#.*)?(?:\n|\Z)",
    }.items()
}
_TAG = re.compile(r"\s(?:O|[BIESLU]-[^\t]+)\s*$")
ABOUT_THE_DATA = re.compile(r"(?:readme|licen[cs]e|copying|changelog)(?:\.\w+)?", re.IGNORECASE)
_ADVICE = (
    "Rarefind reads tables (CSV, Excel, ARFF, Parquet, KEEL, LIBSVM), texts (plain, TEI, "
    "mARkdown, JSONL, CoNLL, brat, Label Studio, WebAnno) and recordings with TextGrids."
)


def recognise(entry: FileEntry, alone: bool = True) -> str:
    """A key of FORMATS. In a folder, only names that data usually has are taken for plain text."""
    if not entry.size:
        if entry.suffix == ".ann":
            return "annotations"
        raise UserError(f"{entry.name} is empty. Choose a file that holds your data.")
    if is_sound(entry.name) or is_textgrid(entry.name) or is_label_file(entry.name):
        return "speech"
    if _BY_SUFFIX.get(entry.suffix) in ("excel", "parquet", "annotations"):
        return _BY_SUFFIX[entry.suffix]
    if not alone and ABOUT_THE_DATA.fullmatch(entry.name.rpartition("/")[2]):
        raise UserError(f"{entry.name} describes the data, and is not part of it.")
    raw = entry.head(HEAD_BYTES)
    # Every signature is ASCII, so this will do for any encoding, UTF-16 included.
    head = raw.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("latin-1")
    head = head.replace("\r\n", "\n").replace("\r", "\n").lstrip()
    if not head and len(raw) < HEAD_BYTES:
        raise UserError(f"{entry.name} is empty. Choose a file that holds your data.")
    if raw.startswith(b"PAR1"):
        return "parquet"
    if raw.startswith(b"PK\3\4") and entry.suffix == ".csv":
        return "excel"
    if entry.suffix == ".zip":
        raise UserError(f"{entry.name} is a ZIP inside a folder or ZIP. Open or add it by itself.")
    if raw.startswith((b"%PDF", b"PK\3\4", b"{\\rtf")) or _is_binary(raw):
        raise UserError(f"{entry.name} is not in a format that can be read. {_ADVICE}")
    if signed := next((name for name, start in _SIGNATURES.items() if start.match(head)), None):
        if signed == "tei" and not alone and not re.search("TEI|teiCorpus", head):
            raise UserError(f"{entry.name} is XML, but not TEI.")
        if signed != "libsvm" or _is_mostly_pairs(head):
            return signed
    return _by_shape(entry, head if len(raw) < HEAD_BYTES else head.rpartition("\n")[0], alone)


def _is_mostly_pairs(head: str) -> bool:
    """One row alone may be a heading, such as “Genesis 1:1”."""
    rows = (line.partition("#")[0].split()[1:] for line in head.split("\n"))
    cells = [cell for row in rows for cell in row]
    return sum(":" in cell for cell in cells) > len(cells) / 2


def _by_shape(entry: FileEntry, head: str, alone: bool) -> str:
    suffix = entry.suffix
    lines = [line for line in head.split("\n", 400)[:400] if line.strip() and line[0] != "#"]
    tagged = sum(bool(_TAG.search(line[-200:])) for line in lines)
    if (
        suffix != ".csv"
        and tagged > 0.8 * len(lines)
        and re.search(r"\s(?:O|B-\S+)\n", head + "\n")
    ):
        return "conll"
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if entry.name.endswith(".mARkdown") or re.search(r"\n~~|@ISB@|PageV\d\dP\d", head):
        return "openiti"
    if suffix in (".json", ".html", ".htm", ".yml", ".yaml", ".conf", ".dtd", ".py", ".css"):
        raise UserError(f"{entry.name} is not in a format that can be read. {_ADVICE}")
    if is_tabular(head):
        return "delimited"
    if alone or suffix in (".txt", ".text", ".md", ".markdown", "") or not suffix[1:].isalpha():
        return "plain"
    raise UserError(f"{entry.name} is not a kind of file that holds texts or tables.")


def _is_binary(raw: bytes) -> bool:
    if raw.startswith((b"\xff\xfe", b"\xfe\xff")):
        return False
    controls = len(raw) - len(raw.translate(None, bytes([*range(1, 8), *range(14, 26)])))
    return controls > max(1, len(raw) / 50) or raw.count(b"\0\0\0\0") > 1
