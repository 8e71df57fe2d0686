"""The label, group and dates that are chosen for each real table.

python -m benchmarks.tables_choices DATA_FOLDER
"""

import argparse
import sys
from pathlib import Path

from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables.preparing import prepare
from rarefind.report.sheets import as_markdown

COLUMNS = ("Table", "Label", "Group", "Dates", "Not features")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data
    lines = []
    for path in (
        p for name in ("tables", "keel", "everyday") for p in sorted((folder / name).iterdir())
    ):
        source = Source.at(path)
        if isinstance(table := load(source, InlineExecutor()), Table) and len(table.columns) > 2:
            recipe, setup, _ = prepare(Recipe(source), StudyData(table))
            unused = [name for name in table.names if name not in (*setup.features, recipe.label)]
            lines.append(
                (path.name, recipe.label, recipe.group, recipe.table.time, ", ".join(unused))
            )
    sys.stdout.write(as_markdown(Sheet("", COLUMNS, tuple(lines))))


if __name__ == "__main__":
    main()
