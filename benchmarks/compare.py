"""From a folder of KEEL benchmarks to a critical-difference diagram and a LaTeX table.

    xvfb-run -a python -m benchmarks.compare KEEL_FOLDER OUT_FOLDER [--only glass0,iris0]

Times `auto` and three models under the paper's six strategies in the real window, with an empty
cache, and then the same grid as a plain imbalanced-learn script on the same cores. The script has
no `auto`, and calibrates nothing, so the window's `auto` is also timed apart.
"""

import argparse
import io
import os
import re
import shutil
import tempfile
import time
from pathlib import Path

import numpy as np

MODELS = ("linear-svm", "logistic", "forest")
STRATEGIES = ("none", "weight", "under", "over", "smote", "ensemble")


def in_window(folder: Path, out: Path, folds: int) -> dict[tuple[str, str], float]:
    from benchmarks.driver import driving
    from rarefind.gui.comparison.pages import ComparisonPage
    from rarefind.gui.widgets import dialogs

    began = time.perf_counter()
    with driving() as driver:
        window = driver.window
        window.resize(1366, 768)
        dialogs.confirm = lambda *_: True
        driver.workspace.open([folder])
        driver.settle()
        page = window.view(ComparisonPage)
        setup, results = page.setup.get(), page.results
        for model in MODELS:
            setup.models.boxes[model].setChecked(True)
        setup.testing.folds.setValue(folds)
        driver.take_stall()
        page.run_button.click()
        driver.settle()
        dialogs.choose_destination = lambda *_: out / "scores.tex"
        results.table_button.click()
        dialogs.choose_destination = lambda *_: out / "ranks.pdf"
        results.pages["Ranks"].card("Mean ranks").menu.actions()[0].trigger()
        driver.settle()
        seconds, stall, score_table = (
            time.perf_counter() - began,
            driver.take_stall(),
            results.score_table,
        )
        assert (out / "scores.tex").exists() and (out / "ranks.pdf").exists()
        driver.visit_every_tab(lambda name: window.grab().save(str(out / f"{name}.png")))
    spent = [
        sum(d.run.seconds(c) for d in score_table.datasets if d.run) for c in score_table.methods
    ]
    auto = sum(s for s, c in zip(spent, score_table.methods, strict=True) if c.model == "auto")
    print(f"Window: {seconds:.0f} s for {score_table.scores.shape}; longest stall {stall:.0f} ms")
    print(f"auto is {auto / sum(spent):.0%} of the time in folds")
    print(score_table.conclusion, *score_table.left_out, sep="\n")
    means = np.nanmean(score_table.scores, axis=0)
    return {(c.model, c.balance): mean for c, mean in zip(score_table.methods, means, strict=True)}


def plain_pipeline(model: str, strategy: str, y: np.ndarray):
    from imblearn.ensemble import BalancedBaggingClassifier
    from imblearn.over_sampling import SMOTE, RandomOverSampler
    from imblearn.pipeline import make_pipeline
    from imblearn.under_sampling import RandomUnderSampler
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import MinMaxScaler, StandardScaler
    from sklearn.svm import SVC

    small, large = np.sort(np.unique(y, return_counts=True)[1])[[0, -1]]
    kinds = {"linear-svm": SVC(kernel="linear"), "logistic": LogisticRegression(max_iter=300)}
    estimator = kinds.get(model, RandomForestClassifier(random_state=0))
    if strategy == "weight":
        estimator.set_params(class_weight="balanced")
    if strategy == "ensemble":  # imbalanced-learn's nearest to the paper's, with as many models
        members = round(large / small)
        estimator = BalancedBaggingClassifier(estimator, members, bootstrap=False, random_state=0)
    sampler = {
        "under": RandomUnderSampler(random_state=0),
        "over": RandomOverSampler(random_state=0),
        "smote": SMOTE(k_neighbors=int(min(5, small - 1)), random_state=0),
    }.get(strategy, "passthrough")
    scaler = StandardScaler() if model == "logistic" else MinMaxScaler()
    return make_pipeline(scaler, sampler, estimator)


def plain_score(path: Path, model: str, strategy: str, folds: int) -> float:
    import warnings

    import pandas as pd
    from sklearn.metrics import balanced_accuracy_score
    from sklearn.model_selection import StratifiedKFold

    warnings.simplefilter("ignore")
    rows = re.split("(?i)@data", path.read_text())[1].strip()
    frame = pd.read_csv(io.StringIO(rows), header=None, skipinitialspace=True)
    x, y = (
        pd.get_dummies(frame.iloc[:, :-1]).to_numpy(float),
        frame.iloc[:, -1].str.strip().to_numpy(str),
    )
    predicted = y.copy()
    for train, test in StratifiedKFold(folds, shuffle=True, random_state=0).split(x, y):
        fitted = plain_pipeline(model, strategy, y[train]).fit(x[train], y[train])
        predicted[test] = fitted.predict(x[test])
    return balanced_accuracy_score(y, predicted)


def as_script(folder: Path, folds: int) -> dict[tuple[str, str], float]:
    began = time.perf_counter()
    from joblib import Parallel, delayed
    from scipy.stats import friedmanchisquare

    paths, methods = sorted(folder.glob("*.dat")), [(m, s) for m in MODELS for s in STRATEGIES]
    tasks = (delayed(plain_score)(path, *method, folds) for path in paths for method in methods)
    scores = np.reshape(Parallel(-1)(tasks), (len(paths), -1))
    p = friedmanchisquare(*scores.T).pvalue
    print(f"Script: {time.perf_counter() - began:.0f} s for {scores.shape}; Friedman p = {p:.2g}")
    return dict(zip(methods, scores.mean(axis=0), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("out", type=Path, help="for the table, the diagram and screenshots")
    parser.add_argument("--only", help="some of the tables, by name")
    parser.add_argument("--folds", type=int, default=10)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(RAREFIND_CACHE=f"{name}/cache", RAREFIND_HOME=name)
        folder = arguments.folder
        if arguments.only:
            (folder := Path(name, "keel")).mkdir()
            for each in arguments.only.split(","):
                shutil.copy(arguments.folder / f"{each}.dat", folder)
        ours = in_window(folder, arguments.out.absolute(), arguments.folds)
        theirs = as_script(folder, arguments.folds)
    print("| Model | Strategy | Mean Average Recall | By the script |\n|---|---|--:|--:|")
    for method, mean in ours.items():
        print(f"| {' | '.join(method)} | {mean:.3f} | {theirs.get(method, np.nan):.3f} |")


if __name__ == "__main__":
    main()
