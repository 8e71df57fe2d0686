"""One chart or result table to a file, in the format that its suffix names."""

from pathlib import Path

from rarefind.core.errors import UserError
from rarefind.core.files import replacing
from rarefind.evaluation.charts import Chart, Sheet
from rarefind.report import sheets
from rarefind.report.latex import as_latex
from rarefind.speech.excerpt import SoundFigure

FIGURE_KINDS = {"PDF": ".pdf", "PNG image": ".png", "SVG drawing": ".svg"}
SHEET_KINDS = {"CSV": ".csv", "Excel workbook": ".xlsx", "Markdown": ".md", "LaTeX": ".tex"}


def check_suffix(path: Path, offered: list[str]) -> None:
    if path.suffix.lower() not in offered:
        raise UserError(f"End the name {path.name} with one of {', '.join(offered)}.")


def export(content: Chart | Sheet | SoundFigure, path: Path) -> None:
    from rarefind.formats.writing import write_sheet
    from rarefind.report.figures import render

    suffix = path.suffix.lower()
    offered = [
        *(() if isinstance(content, Sheet) else FIGURE_KINDS.values()),
        *(() if isinstance(content, SoundFigure) else SHEET_KINDS.values()),
    ]
    check_suffix(path, offered)
    if suffix in FIGURE_KINDS.values():
        assert not isinstance(content, Sheet)
        written = render(content, suffix[1:])
    else:
        assert not isinstance(content, SoundFigure)
        sheet = content if isinstance(content, Sheet) else sheets.numbers_of(content)
        if suffix in (".csv", ".xlsx"):
            write_sheet(path, sheet.columns, sheet.rows)
            return
        written = (sheets.as_markdown if suffix == ".md" else as_latex)(sheet).encode()
    with replacing(path) as draft:
        draft.write_bytes(written)
