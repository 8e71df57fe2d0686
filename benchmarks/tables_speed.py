"""The speed of table studies on synthetic data, beside LinearSVC, SVC and Weka's SMO.

python -m benchmarks.tables_speed [--parts svm,weka,study,million] [--scale 1]
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt
from sklearn import config_context
from sklearn.metrics import balanced_accuracy_score
from sklearn.multiclass import OneVsOneClassifier
from sklearn.svm import SVC, LinearSVC

from benchmarks.driver import Driver, driving
from benchmarks.watch import watch
from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.data.table import Column
from rarefind.evaluation.charts import Cell, Sheet
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import gather, plan_study, slow_warning
from rarefind.gui.experiment.results import ResultsView
from rarefind.gui.widgets.rows import RowsView
from rarefind.report.sheets import as_markdown
from rarefind.tables.estimators.svm import LinearSVM
from rarefind.tables.fitting import TrainingTable, fit_classifier
from rarefind.tables.matrix import even_weights
from rarefind.tables.pipelines import PipelineSpec

Lines = Iterator[tuple[str, Cell]]
SHARES = (0.56, 0.21, 0.09, 0.07, 0.07)  # of the paper's five emotions


def synthetic(rows: int, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Overlapping classes in correlated columns, a third of them with long tails."""
    random = np.random.default_rng(0)
    y = random.choice(len(SHARES), rows, p=SHARES)
    hidden = random.normal(size=(rows, 40)) + 0.17 * random.normal(size=(len(SHARES), 40))[y]
    x = hidden @ random.normal(size=(40, width)) / 6 + 0.7 * random.normal(size=(rows, width))
    x[:, ::3] = np.exp(x[:, ::3] / 2)
    return x.round(4), y


def saved(path: Path, rows: int, width: int) -> Path:
    x, y = synthetic(rows, width)
    pd.DataFrame(x).add_prefix("x").assign(label=np.array([*"NEARP"])[y]).to_parquet(path)
    return path


def svm(_: Path, scale: float) -> Lines:
    count = int(10_000 * scale)
    x, y = synthetic(2 * count, 384)
    columns = [Column(str(i), np.ascontiguousarray(values)) for i, values in enumerate(x.T)]
    training, test = np.arange(count), np.arange(count, 2 * count)
    table = TrainingTable(columns, training, y[training], training, "NEARP")
    for name in ("first fit in a process", "fit"):
        began = time.perf_counter()
        classifier = fit_classifier(table, PipelineSpec("linear-svm", "weight"), 0)[0]
        yield f"Ours, {name}, with scaling and calibration, s", time.perf_counter() - began
    predicted, _ = classifier.predict(columns, test)
    yield "Its Average Recall", balanced_accuracy_score(y[test], predicted)

    # Every solver gets centred columns, on which LIBLINEAR converges much sooner.
    scaled = (x - np.median(x[training], axis=0)) / np.ptp(x[training], axis=0)
    with config_context(enable_metadata_routing=True):
        hinge = LinearSVC(loss="hinge").set_fit_request(sample_weight=True)
        for name, solver in {
            "Our solver alone": LinearSVM(),
            "LinearSVC, hinge loss, one against one": OneVsOneClassifier(hinge),
            "LinearSVC, its defaults": LinearSVC(),
            "SVC": SVC(kernel="linear"),
        }.items():
            began = time.perf_counter()
            solver.fit(scaled[training], y[training], sample_weight=even_weights(y[training]))
            yield f"{name}, fit, s", time.perf_counter() - began
            yield (
                "Its Average Recall",
                balanced_accuracy_score(y[test], solver.predict(scaled[test])),
            )


def weka(folder: Path, scale: float) -> Lines:
    count = int(10_000 * scale)
    x, y = (each[:count] for each in synthetic(2 * count, 384))
    with (folder / "weighted.arff").open("w") as file:
        attributes = (f"@attribute x{i} numeric" for i in range(x.shape[1]))
        print(
            "@relation r", *attributes, "@attribute label {0,1,2,3,4}", "@data", sep="\n", file=file
        )
        for values, label, weight in zip(x, y, even_weights(y), strict=True):
            print(*values, label, f"{{{weight}}}", sep=",", file=file)
    jar = os.environ.get("WEKA_JAR", "/usr/share/java/weka.jar")
    command = ["java", "-Xmx4g", "-cp", jar, "weka.classifiers.functions.SMO", "-no-cv", "-o"]
    said = subprocess.check_output([*command, "-t", file.name], text=True)
    yield "Weka's SMO, weighted, fit, s", float(re.findall(r"build model: ([\d.]+)", said)[0])


def study(driver: Driver, folder: Path, scale: float) -> Lines:
    workspace = driver.workspace
    workspace.open([saved(folder / "wide.parquet", int(10_000 * scale), 384)])
    driver.settle()
    driver.window.go("experiment")
    driver.settle()
    driver.take_stall()
    began = time.perf_counter()
    workspace.studies.start(workspace.recipe(models=("linear-svm",)))
    driver.until(lambda: workspace.studies.shown)
    overview = driver.window.view(ResultsView).pages["Overview"]
    driver.until(lambda: overview.made and overview.made.card("Ranking"))
    yield "From Run to the first chart, s", time.perf_counter() - began
    driver.settle()
    yield f"{len(workspace.studies.shown.run.results)} folds, s", time.perf_counter() - began
    yield "Longest stall, ms", driver.take_stall()


def million(driver: Driver, folder: Path, scale: float) -> Lines:
    path = saved(folder / "long.parquet", int(1_000_000 * scale), 50)
    window, workspace = driver.window, driver.workspace

    def sort_and_scroll() -> None:
        rows = next(each for each in window.findChildren(RowsView) if each.isVisible())
        rows.horizontalHeader().setSortIndicator(6, Qt.SortOrder.DescendingOrder)
        driver.settle()
        for step in range(21):
            rows.verticalScrollBar().setValue(rows.verticalScrollBar().maximum() * step // 20)
            driver.wait(0.01)

    def run() -> None:
        window.go("experiment")
        recipe = workspace.recipe(models=("linear-svm",), balances=("under",), folds=2)
        workspace.studies.start(recipe)

    for name, act in {
        "Open": lambda: workspace.open([path]),
        "Sort and scroll": sort_and_scroll,
        "Run two folds": run,
        "See every tab": driver.visit_every_tab,
        "List the errors": lambda: window.go("review"),
        "Sort and scroll them": sort_and_scroll,
    }.items():
        driver.take_stall()
        began = time.perf_counter()
        act()
        driver.settle()
        yield f"{name}, s", time.perf_counter() - began
        yield f"{name}, longest stall, ms", driver.take_stall()

    for model in ("auto", "linear-svm"):
        train = ["train", path, "--model", model, "--out", folder / "model"]
        watched = watch([sys.executable, "-m", "rarefind", *train])
        yield f"Train {model}, s", watched.seconds
        yield f"Train {model}, MB", round(watched.megabytes)
    slow, inline = (
        Recipe(Source.at(path), models=("rbf-svm",), balances=("weight",)),
        InlineExecutor(),
    )
    yield "Before an RBF SVM", slow_warning(plan_study(slow, gather(slow, inline), inline), inline)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="not needed: the data is synthetic")
    parser.add_argument("--parts", default="svm,weka,study,million")
    parser.add_argument("--scale", type=float, default=1, help="of the number of rows")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RAREFIND_HOME=home, RAREFIND_CACHE=str(Path(home, "cache")))
        with driving() as driver:
            parts = {"svm": svm, "weka": weka}
            parts |= {part.__name__: partial(part, driver) for part in (study, million)}
            for part in arguments.parts.split(","):
                lines = tuple(parts[part](Path(home), arguments.scale))
                print(as_markdown(Sheet(part, ("Measure", "Result"), lines)), flush=True)


if __name__ == "__main__":
    main()
