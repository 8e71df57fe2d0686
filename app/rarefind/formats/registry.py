"""Every format: how it is recognised, read and written.

Functions are named here, not imported, so that a process loads only the libraries that it needs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Literal

from rarefind.formats import signatures
from rarefind.formats.signatures import Signature, magic, starts_with
from rarefind.formats.speech import sound, xwaves

DataKind = Literal["table", "corpus", "speech", "companion"]
OFTEN_STRAY = 1  # the weight of formats in which papers and codebooks lie beside other data


def imported(name: str) -> Callable[..., Any]:
    return resolve_name(f"rarefind.formats.{name}")


@dataclass(frozen=True)
class Export:
    kind: DataKind  # of the data that it takes
    name: str
    writer: str  # (path, a table or documents) -> notes on what the format cannot hold, if any
    suffixes: tuple[str, ...]
    several_files: bool = False  # the writer makes a ZIP or a folder, all at once


@dataclass(frozen=True)
class Format:
    """The reader of a table takes an InputFile and gives a RawTable, and that of a corpus yields
    Documents. A speech annotation's takes a path and gives an Annotation. A companion's is given
    its own files, the other files and a list for what it leaves out, and gives the others back.
    """

    name: str
    kind: DataKind
    reader: str = ""
    suffixes: tuple[str, ...] = ()
    # What tells a table or a text, strongest first. The suffix ranks just above `resembles`.
    binary: bool = False  # told by its suffix or its signature, and never looked at as text
    xml_roots: tuple[str, ...] = ()
    signature: Signature | None = None
    resembles: Signature | None = None
    # In a mixed folder, notes and settings are the likeliest strays, and marked-up texts the least.
    weight: int = 3
    # Files that are taken along when only one of this format's, or only one of theirs, is opened.
    beside: tuple[str, ...] = ()  # the suffixes of its namesakes in the same folder
    list_above: str = ""  # a pattern for a companion that may lie up to two folders above
    document: Literal["file", "line", "row"] = "file"
    cuts: tuple[str, ...] = ()  # where a large file may be cut into parts, best first
    options: tuple[str, ...] = ("encoding",)  # the ReadOptions that the user may correct
    previewer: str = ""  # (InputFile) -> its first rows of cells; else its lines are shown
    sheets: str = ""  # (InputFile) -> whether each of its sheets, by name, shows a table
    label_sources: str = ""  # (InputFile) -> the values that `labels_from` may take
    layout: str = ""  # (InputFile, the index of a page) -> its PageLayout, for the page image
    exports: tuple[Export, ...] = ()


# Where two formats claim a file, the earlier has it.
FORMATS = {
    "checked-lines": Format(
        "checked lines",
        "companion",
        "texts.openiti.locations:attach",
        signature=starts_with(r'[\[\s]*\{[^\n]*?"taggedSections"'),
    ),
    "ann": Format(
        "brat annotations", "companion", "texts.brat:attach", (".ann",), beside=(".txt",)
    ),
    "jsonl": Format(
        "JSONL",
        "corpus",
        "texts.jsonl:read",
        (".jsonl", ".ndjson"),
        signature=starts_with(r'\{\s*"(?:[^\n]*+\Z|[^\n]*\}[ \t]*\n)'),
        document="line",
        cuts=("\n", "\r"),
        exports=(Export("corpus", "JSON Lines", "texts.jsonl:write", (".jsonl", ".ndjson")),),
    ),
    "openiti": Format(
        "mARkdown",
        "corpus",
        "texts.openiti.reader:read",
        (".completed", ".inprogress"),
        signature=starts_with("######OpenITI#|#META#"),
        resembles=signatures.resembles_openiti,
        weight=6,
        list_above="*aggedLocations.json",
        cuts=("\n### ", "\n# ", "\n", "\r", " "),
    ),
    "csv": Format(
        "Text with columns",
        "table",
        "tables.delimited:read",
        (".csv", ".tsv", ".tab"),
        resembles=signatures.resembles_table,
        document="row",
        cuts=("\n",),
        options=("separator", "header_row", "decimal", "encoding"),
        previewer="tables.delimited:first_rows",
        label_sources="texts.spreadsheet.reader:label_sources",
        exports=(
            Export("table", "CSV", "tables.delimited:write", (".csv", ".tsv")),
            Export("corpus", "CSV", "texts.spreadsheet.writer:write_as_csv", (".csv", ".tsv")),
        ),
    ),
    "excel": Format(
        "Excel",
        "table",
        "tables.excel:read",
        (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"),
        binary=True,
        signature=signatures.is_workbook_named_csv,
        options=("sheet", "header_row", "decimal"),
        previewer="tables.excel:first_rows",
        sheets="tables.excel:sheets",
        exports=(
            Export("table", "Excel", "tables.excel:write", (".xlsx",)),
            Export("corpus", "Excel", "texts.spreadsheet.writer:write_as_xlsx", (".xlsx",)),
        ),
    ),
    "arff": Format(
        "ARFF",
        "table",
        "tables.arff:read",
        (".arff",),
        signature=starts_with(r"(?>(?:%[^\n]*+\s*+)*)@(?:relation|attribute)\s"),
        exports=(Export("table", "ARFF for Weka", "tables.arff:write", (".arff",)),),
    ),
    "parquet": Format(
        "Parquet",
        "table",
        "tables.parquet:read",
        (".parquet", ".pq"),
        binary=True,
        signature=magic(b"PAR1"),
        options=(),
        exports=(Export("table", "Parquet", "tables.parquet:write", (".parquet",)),),
    ),
    "spss": Format(
        "SPSS",
        "table",
        "tables.spss_stata:read_spss",
        (".sav", ".zsav"),
        binary=True,
        signature=lambda head: head.raw.startswith((b"$FL2", b"$FL3")),
        previewer="tables.spss_stata:first_rows",
    ),
    "stata": Format(
        "Stata",
        "table",
        "tables.spss_stata:read_stata",
        (".dta",),
        binary=True,
        signature=magic(b"<stata_dta>"),
        previewer="tables.spss_stata:first_rows",
    ),
    "webanno": Format(
        "WebAnno TSV",
        "corpus",
        "texts.webanno:read",
        signature=starts_with("#FORMAT=WebAnno"),
        label_sources="texts.webanno:label_sources",
        weight=6,
    ),
    "json": Format(
        "JSON",
        "corpus",
        "texts.jsonl:read_list",
        signature=starts_with(r'\[\s*[{\]]|\{\s*"'),
        weight=2,
        label_sources="texts.jsonl:label_sources",
        exports=(Export("corpus", "Label Studio", "texts.label_studio:write", (".json",)),),
    ),
    "libsvm": Format(
        "LIBSVM",
        "table",
        "tables.libsvm:read",
        (".libsvm", ".svm", ".svmlight"),
        signature=signatures.is_libsvm,
    ),
    "conllu": Format(
        "CoNLL-U",
        "corpus",
        "texts.conllu:read",
        (".conllu", ".conllup"),
        signature=signatures.is_conllu,
        label_sources="texts.conllu:label_sources",
        weight=6,
    ),
    "hipe": Format(
        "HIPE TSV",
        "corpus",
        "texts.hipe:read",
        signature=starts_with(r"TOKEN\tNE-"),
        label_sources="texts.hipe:label_sources",
        weight=6,
    ),
    "xmi": Format(
        "INCEpTION XMI",
        "corpus",
        "texts.xmi:read",
        (".xmi",),
        xml_roots=("XMI",),
        label_sources="texts.xmi:label_sources",
        weight=6,
    ),
    "conll": Format(
        "CoNLL",
        "corpus",
        "texts.conll:read",
        (".conll", ".iob", ".bio"),
        signature=signatures.is_conll,
        label_sources="texts.conll:label_sources",
        weight=6,
        exports=(Export("corpus", "CoNLL", "texts.conll:write", (".conll", ".iob", ".bio")),),
    ),
    "tei": Format(
        "TEI",
        "corpus",
        "texts.tei.reader:read",
        (".xml", ".tei"),
        xml_roots=("TEI", "TEI.2", "teiCorpus", "teiCorpus.2"),
        weight=6,
        exports=(Export("corpus", "Stand-off TEI", "texts.tei.standoff:write", (".xml", ".tei")),),
    ),
    "alto": Format(
        "ALTO", "corpus", "texts.ocr.alto:read", xml_roots=("alto",), layout="texts.ocr.alto:layout"
    ),
    "page": Format(
        "PAGE",
        "corpus",
        "texts.ocr.page_xml:read",
        xml_roots=("PcGts",),
        layout="texts.ocr.page_xml:layout",
    ),
    "hocr": Format(
        "hOCR",
        "corpus",
        "texts.ocr.hocr:read",
        (".hocr",),
        signature=starts_with(r"""(?s)<.*?\sclass=["']?ocr_page\b"""),
        layout="texts.ocr.hocr:layout",
    ),
    "html": Format(
        "HTML",
        "corpus",
        "texts.documents.html:read",
        (".html", ".htm", ".xhtml"),
        signature=starts_with(r"(?s)(?>(?:<\?xml.*?>|<!--.*?-->|\s)*)<(?:!doctype\s+)?html\b"),
        weight=OFTEN_STRAY,
    ),
    "pdf": Format(
        "PDF",
        "corpus",
        "texts.ocr.pdf:read",
        (".pdf",),
        binary=True,
        signature=magic(b"%PDF-"),
        weight=OFTEN_STRAY,
        options=(),
    ),
    "docx": Format(
        "DOCX",
        "corpus",
        "texts.documents.docx:read",
        (".docx", ".docm"),
        binary=True,
        weight=OFTEN_STRAY,
        options=(),
    ),
    "odt": Format(
        "ODT",
        "corpus",
        "texts.documents.odt:read",
        (".odt",),
        binary=True,
        weight=OFTEN_STRAY,
        options=(),
    ),
    "brat": Format(
        "brat",
        "corpus",
        "texts.brat:read",
        weight=6,
        exports=(Export("corpus", "brat", "texts.brat:write", (".zip", ".brat", ""), True),),
    ),
    "plain": Format(
        "Plain text",
        "corpus",
        "texts.plain:read",
        resembles=signatures.resembles_plain_text,
        weight=2,
        cuts=("\n\n", "\n", "\r", " ", ""),
    ),
    "sound": Format("Sound", "speech", suffixes=sound.SUFFIXES),
    "textgrid": Format(
        "TextGrid",
        "speech",
        "speech.textgrid:read_textgrid",
        (".TextGrid",),
        beside=sound.SUFFIXES,
    ),
    "elan": Format("ELAN", "speech", "speech.elan:read_elan", (".eaf",), beside=sound.SUFFIXES),
    "xwaves": Format("xwaves labels", "speech", "speech.xwaves:read", xwaves.SUFFIXES),
}


def format_choices() -> dict[str, str]:
    """The formats that a user may name for a file that is taken for another, by id."""
    return {key: each.name for key, each in FORMATS.items() if each.kind in ("table", "corpus")}


def format_with_suffix(suffix: str) -> str | None:
    """`suffix` is in lower case."""
    return next((k for k, each in FORMATS.items() if suffix in map(str.lower, each.suffixes)), None)


def exports(kind: DataKind) -> list[Export]:
    return [export for each in FORMATS.values() for export in each.exports if export.kind == kind]


def export_choices(kind: DataKind) -> dict[str, str]:
    """Each export's name and usual suffix."""
    return {export.name: export.suffixes[0] for export in exports(kind)}


def export_suffixes(kind: DataKind) -> tuple[str, ...]:
    return tuple(suffix for export in exports(kind) for suffix in export.suffixes)
