"""Average Recall of `auto` beside its peers, on identical folds.

python -m benchmarks.tables_accuracy DATA_FOLDER [--seeds 5] [--workers N] [--files FILE ...]
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
from imblearn.ensemble import BalancedRandomForestClassifier

from rarefind.core.processes import ProcessExecutor
from rarefind.data.source import Source
from rarefind.data.table import Table
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Plan
from rarefind.experiments.study import gather, plan_study, run_study
from rarefind.experiments.tables import pooled
from rarefind.experiments.tables.running import training_table
from rarefind.experiments.tables.splits import split
from rarefind.report.sheets import as_markdown
from rarefind.tables.encoding import encode, learn_encoding

COLUMNS = ("Table", "Auto", "Balanced forest", "Weighted linear SVM", "Auto, seconds, all folds")


def balanced_forest_fold(plan: Plan, table: Table, fold: int) -> tuple[np.ndarray, np.ndarray]:
    training, held_out = split(plan.recipe, plan.setup, fold, None)
    examples = training_table(plan.recipe, plan.setup, table, training)
    features = [learn_encoding(column, training) for column in examples.columns]
    forest = BalancedRandomForestClassifier(random_state=plan.recipe.seed)
    forest.fit(encode(features, examples.columns, training), examples.gold)
    predicted = forest.predict(encode(features, examples.columns, held_out))
    return plan.setup.training.gold[held_out], predicted


def measure(path: Path, seed: int, executor: ProcessExecutor) -> tuple[float, ...]:
    recipe = Recipe(Source.at(path), models=("auto", "linear-svm"), balances=("weight",), seed=seed)
    study_data = gather(recipe, executor)
    *_, run = run_study(plan_study(recipe, study_data, executor), study_data, executor)
    auto, svm = (100 * pooled(run, each).average_recall for each in run.plan.configurations)
    folds = [
        balanced_forest_fold(run.plan, study_data.data, fold) for fold in range(run.plan.folds)
    ]
    gold, predicted = map(np.concatenate, zip(*folds, strict=True))
    forest = 100 * np.mean([(predicted[gold == each] == each).mean() for each in np.unique(gold)])
    print(f"{path.name}, seed {seed}: {auto:.1f}, {forest:.1f}, {svm:.1f}", file=sys.stderr)
    return auto, forest, svm, run.seconds(run.plan.configurations[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--files", type=Path, nargs="+", help="in place of DATA_FOLDER/tables")
    arguments = parser.parse_args()
    paths = arguments.files or sorted((arguments.data / "tables").iterdir())
    began = time.perf_counter()
    with ProcessExecutor(arguments.workers) as executor:
        found = np.array(
            [[measure(path, seed, executor) for path in paths] for seed in range(arguments.seeds)]
        ).swapaxes(0, 1)
    means = [*found.mean(axis=1), found.mean(axis=(0, 1))]
    names = [*(path.name for path in paths), "Mean"]
    lines = tuple((n, *(f"{v:.1f}" for v in mean)) for n, mean in zip(names, means, strict=True))
    print(as_markdown(Sheet("Average Recall", COLUMNS, lines)))
    for peer in (1, 2):
        leads = (found[..., 0] - found[..., peer]).mean(axis=0)
        by_seed = ", ".join(f"{lead:.2f}" for lead in leads)
        print(f"Lead over the {COLUMNS[1 + peer].lower()}: {leads.mean():.2f} (by seed: {by_seed})")
    print(f"Ten folds, {arguments.seeds} seeds, {time.perf_counter() - began:.0f} s in all.")


if __name__ == "__main__":
    main()
