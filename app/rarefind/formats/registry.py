"""Every format."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal


@dataclass(frozen=True)
class Format:
    name: str
    kind: Literal["corpus", "table", "speech", "companion"]
    reader: str = ""  # module.function, imported only by the process that reads
    suffixes: str = ""
    cuts: tuple[str, ...] = ()  # where a large file may be cut into parts, best first

    def read(self, passage: object) -> Any:
        module, function = self.reader.rsplit(".", 1)
        return getattr(import_module(f"rarefind.formats.{module}"), function)(passage)


FORMATS = {
    "tei": Format("TEI", "corpus", "texts.tei.reader.read", ".xml .tei"),
    "openiti": Format(
        "mARkdown",
        "corpus",
        "texts.openiti.reader.read",
        ".completed .inprogress",
        ("\n### ", "\n# ", "\n", "\r", " "),
    ),
    "jsonl": Format("JSONL", "corpus", "texts.jsonl.read", ".jsonl .ndjson", ("\n", "\r")),
    "json": Format("JSON", "corpus", "texts.jsonl.read_list"),
    "conll": Format("CoNLL", "corpus", "texts.conll.read", ".conll .iob .bio"),
    "brat": Format("brat", "corpus", "texts.brat.read"),
    "webanno": Format("WebAnno TSV", "corpus", "texts.webanno.read"),
    "plain": Format("Plain text", "corpus", "texts.plain.read", cuts=("\n\n", "\n", "\r", " ", "")),
    "delimited": Format(
        "Text with columns", "table", "tables.delimited.read", ".csv .tsv .tab", ("\n",)
    ),
    "arff": Format("ARFF", "table", "tables.arff.read", ".arff"),
    "libsvm": Format("LIBSVM", "table", "tables.libsvm.read", ".libsvm .svm .svmlight"),
    "excel": Format("Excel", "table", "tables.excel.read", ".xlsx .xlsm .xls .xlsb .ods"),
    "parquet": Format("Parquet", "table", "tables.parquet.read", ".parquet .pq"),
    "speech": Format("recordings", "speech"),
    "annotations": Format("brat annotations", "companion", suffixes=".ann"),
    "locations": Format("checked lines", "companion"),
}


@dataclass(frozen=True)
class Export:
    name: str
    suffixes: tuple[str, ...]
    writer: str  # module.function


DOCUMENT_EXPORTS = (
    Export("JSON Lines", (".jsonl", ".ndjson"), "texts.jsonl.write"),
    Export("Excel", (".xlsx",), "texts.document_sheets.write_as_xlsx"),
    Export("CSV", (".csv", ".tsv"), "texts.document_sheets.write_as_csv"),
    Export("CoNLL", (".conll", ".iob", ".bio"), "texts.conll.write"),
    Export("Label Studio", (".json",), "texts.label_studio.write"),
    Export("Stand-off TEI", (".xml", ".tei"), "texts.tei.standoff.write"),
    Export("brat", (".zip", ".brat", ""), "texts.brat.write"),
)
TABLE_EXPORTS = {"CSV": ".csv", "Excel": ".xlsx", "ARFF for Weka": ".arff", "Parquet": ".parquet"}


def export_choices(kind: str) -> dict[str, str]:
    if kind == "table":
        return TABLE_EXPORTS
    return {export.name: export.suffixes[0] for export in DOCUMENT_EXPORTS}


def export_suffixes(kind: str) -> tuple[str, ...]:
    return (*export_choices(kind).values(), ".tsv")
