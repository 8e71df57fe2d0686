"""Whether held-out scores are probabilities: their mean, and their Brier score beside a constant's.

python -m benchmarks.tables_calibration DATA_FOLDER [--models auto,linear-svm] [--files FILE ...]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import rarefind
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.scoring import configuration_name
from rarefind.report.sheets import as_markdown

COLUMNS = (
    *("Table", "Configuration", "Average Recall", "Rarest class's share", "Its mean score"),
    *("Widest such gap", "Brier score", "A constant's"),
)


def measure(path: Path, models: list[str], folds: int) -> Iterator[tuple[Cell, ...]]:
    run = rarefind.run(path, models=models, folds=folds).run
    for configuration in run.plan.configurations:
        scored = pooled(run, configuration)
        truth = np.eye(len(scored.classes))[scored.gold]
        shares, means = truth.mean(axis=0), scored.scores.mean(axis=0)
        # Halved, so that for two classes it is the usual score of one of them.
        briers = (((each - truth) ** 2).sum(axis=1).mean() / 2 for each in (scored.scores, shares))
        figures = shares[-1], means[-1], np.abs(means - shares).max(), *briers
        name = configuration_name(configuration)
        yield path.name, name, scored.average_recall, *(f"{each:.4f}" for each in figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--models", default="auto,linear-svm")
    parser.add_argument("--folds", type=int, default=10)
    parser.add_argument("--files", type=Path, nargs="+", help="in place of everyday/stroke.csv")
    arguments = parser.parse_args()
    paths = arguments.files or [arguments.data / "everyday" / "stroke.csv"]
    models = arguments.models.split(",")
    lines = tuple(line for path in paths for line in measure(path, models, arguments.folds))
    print(as_markdown(Sheet("Calibration", COLUMNS, lines)))


if __name__ == "__main__":
    main()
