"""Learning curves beside scikit-learn's, and their verdicts on synthetic tables.

    python -m benchmarks.learning_curves [--tables 40]

The true gain is that of the last doubling, from 30 fresh samples tested on 20,000 fresh rows.
"""

import argparse
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import StratifiedKFold, learning_curve
from sklearn.naive_bayes import GaussianNB

from rarefind.api.arguments import study_request
from rarefind.core.executor import InlineExecutor
from rarefind.experiments.study import plan_study, run_study, summary

CASES = {  # rows, columns, and how far the rare fifth is shifted in each
    "Noise": (400, 5, 0),
    "Flat": (2000, 1, 2.5),
    "Flat, few rows": (200, 1, 2.5),
    "Rising slowly": (400, 20, 0.4),
    "Rising": (400, 100, 0.4),
}


def sample(rows: int, width: int, shift: float, seed: int) -> tuple[np.ndarray, np.ndarray]:
    random = np.random.default_rng(seed)
    y = random.permutation(rows) < rows // 5
    return random.normal(size=(rows, width)) + shift * y[:, None], y


def curve(x: np.ndarray, y: np.ndarray) -> dict:
    frame, executor = pd.DataFrame(x).add_prefix("x").assign(label=y), InlineExecutor()
    choices = {"models": "naive-bayes", "balances": "none", "learning_curve": True}
    request = study_request(frame, choices)
    data = request.gather(executor)
    *_, run = run_study(plan_study(request.recipe, data, executor), data, executor)
    return summary(run)["results"][0]["learning_curve"]


def true_gain(rows: int, width: int, shift: float) -> float:
    x, y = sample(20_000, width, shift, 999)

    def score(size: int) -> float:
        models = (GaussianNB().fit(*sample(size, width, shift, 1000 + n)) for n in range(30))
        return float(np.mean([balanced_accuracy_score(y, each.predict(x)) for each in models]))

    return score(rows * 9 // 10) - score(rows * 9 // 20)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    tables = parser.parse_args().tables
    x, y = sample(2000, 50, 0.4, 0)
    sizes, folds = 0.5 ** np.arange(5), StratifiedKFold(10, shuffle=True, random_state=0)
    settings = {"scoring": "balanced_accuracy", "shuffle": True, "random_state": 0}
    theirs = learning_curve(GaussianNB(), x, y, train_sizes=sizes, cv=folds, **settings)[2]
    print("Ours:", np.round([each["value"] for each in curve(x, y)["points"]], 3))
    print("scikit-learn:", theirs.mean(axis=1).round(3), flush=True)
    for name, case in CASES.items():
        verdicts = Counter(curve(*sample(*case, seed))["verdict"] for seed in range(tables))
        print(f"{name}: true gain {true_gain(*case):+.3f};", dict(verdicts), flush=True)


if __name__ == "__main__":
    main()
