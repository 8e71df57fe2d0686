"""`rarefind inspect`: say what a file, folder or ZIP holds."""

import argparse
from dataclasses import replace
from pathlib import Path

from rarefind.cli.console import print_json, print_notes, print_sheet, working
from rarefind.cli.sources import add_source_arguments, source_from, without_copies
from rarefind.data.checking import explanation
from rarefind.data.corpus import Corpus
from rarefind.data.ranges import total_length
from rarefind.data.table import Table
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load_for
from rarefind.experiments.overview import Overview, overview, reading_summary


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", type=Path, metavar="DATA", help="a file, folder or ZIP")
    parser.add_argument("--label", metavar="L", help="the class column, or the span type")
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_source_arguments(parser)


def execute(arguments: argparse.Namespace) -> int:
    source = without_copies(source_from(arguments, arguments.data))
    with working() as executor:
        source, data = load_for(source, executor, arguments.label)
    label = _label(data, arguments.label)
    found = overview(data, label, None)
    if found.choices:
        found = replace(found, notes=(*found.notes, *found.choices.notes))
    elif isinstance(data, Corpus) and label and found.completeness:
        note = explanation(data, label) or found.completeness
        found = replace(found, notes=(note, *found.notes))
    print_notes(found.notes)
    if arguments.json:
        print_json(_as_json(data, label, found))
        return 0
    print(f"{source.name}: {reading_summary(data)}")
    print("; ".join(f"{figure.value} {figure.name}" for figure in found.figures))
    if found.counts:
        rows = tuple(zip(found.chart.names, found.chart.captions, strict=True))
        print_sheet(Sheet("", (found.chart.title, found.chart.axis), rows))
    return 0


def _label(data: Table | Corpus, given: str | None) -> str | None:
    if isinstance(data, Table):
        return data[given or data.default_label()].name
    return data.span_type(given) if given else data.default_label()


def _as_json(data: Table | Corpus, label: str | None, found: Overview) -> dict[str, object]:
    contents: dict[str, object]
    if isinstance(data, Table):
        contents = {
            "kind": "table",
            "rows": len(data),
            "columns": len(data.columns),
            "classes": found.counts,
            "types": {column.name: column.role for column in data.columns},
            "second_group": (found.choices and found.choices.second_group) or None,
            "time": (found.choices and found.choices.time) or None,
        }
    else:
        contents = {
            "kind": "corpus",
            "documents": len(data),
            "tokens": len(data.tokens),
            "spans": found.counts,
            "checked_tokens": total_length(
                found.labels.checked if found.labels else data.tokens_of(data.checked)
            ),
        }
    return contents | {
        "label": label,
        "group": (found.choices.group or None) if found.choices else data.default_group(),
        "base_rate": found.base_rate,
        "entropy": found.entropy,
        "notes": found.notes,
    }
