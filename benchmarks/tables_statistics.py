"""By simulation: chance scores on noise, the interval's coverage, and the test's false alarms.

python -m benchmarks.tables_statistics [--parts noise,coverage,alarms] [--trials 1000]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from rarefind.core.processes import ProcessExecutor
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.scored import Scored
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.study import gather, plan_study, run_study
from rarefind.experiments.tables.standings import Standing, compare, standings
from rarefind.formats.sheets import write_csv
from rarefind.report.sheets import as_markdown
from rarefind.tables.models import MODELS

NINE = (1500, 400, 200, 100, 50, 20, 10, 5, 3)
# Rows of each class, their recalls, speakers (0 for none), and the speakers' spread in log odds.
SCENARIOS = {
    "Two classes, 950 and 50 rows": ((950, 50), (0.95, 0.7), 0, 0.0),
    "Two classes, 500 and 6 rows": ((500, 6), (0.97, 0.85), 0, 0.0),
    "Nine skewed classes, the rare ones missed": (NINE, np.geomspace(0.9, 0.02, 9), 0, 0.0),
    "Nine skewed classes, middling recalls": (NINE, np.linspace(0.7, 0.4, 9), 0, 0.0),
    "Nine skewed classes, high recalls": (NINE, np.linspace(0.99, 0.9, 9), 0, 0.0),
    "Five classes, 4 speakers who differ": ((1200, 400, 200, 100, 40), (0.7,) * 5, 4, 0.7),
    "Five classes, 10 speakers who differ": ((1200, 400, 200, 100, 40), (0.7,) * 5, 10, 0.7),
    "Two classes, 30 speakers who differ": ((2700, 300), (0.9, 0.6), 30, 1.0),
}


def shifted(recalls: np.ndarray, log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + (1 / recalls - 1) * np.exp(-log_odds))


def simulate(scenario: tuple, random: np.random.Generator, systems: int) -> list[Scored]:
    """Systems that are equally good in truth, but suit different speakers."""
    counts, recalls, speakers, spread = scenario
    gold = np.repeat(np.arange(len(counts)), counts)
    rows, names = np.arange(len(gold)), tuple(map(str, range(len(counts))))
    units = random.integers(speakers, size=len(gold)) if speakers else rows
    found = []
    for _ in range(systems):
        knack = spread * random.normal(size=units.max() + 1)
        right = random.random(len(gold)) < shifted(np.array(recalls)[gold], knack[units])
        predicted = np.where(right, gold, (gold + 1) % len(counts))
        found.append(Scored(names, rows, gold, predicted, np.zeros(0), units))
    return found


def coverage(trials: int) -> Sheet:
    lines = []
    for name, scenario in SCENARIOS.items():
        random = np.random.default_rng(0)
        everyone = scenario[3] * random.normal(size=(200_000, 1))
        truth = shifted(np.array(scenario[1]), everyone).mean()
        low, high = np.array([simulate(scenario, random, 1)[0].interval() for _ in range(trials)]).T
        lines.append((name, np.mean((low <= truth) & (truth <= high)), np.mean(high - low)))
    return Sheet("Coverage", ("Scenario", "95% interval covers", "Mean width"), tuple(lines))


def alarms(trials: int) -> Sheet:
    def any_alarm(scenario: tuple, random: np.random.Generator, systems: int) -> bool:
        rivals = [
            Standing(Configuration("", ""), each.confusion, *each.tallies(), (0, 1), 0, True)
            for each in simulate(scenario, random, systems)
        ]
        return any(test.verdict == "better" for test in compare(rivals).values())

    random = np.random.default_rng(0)
    lines = tuple(
        (name, *(np.mean([any_alarm(scenario, random, n) for _ in range(trials)]) for n in (2, 7)))
        for name, scenario in SCENARIOS.items()
        if scenario[2] > 4
    )
    return Sheet("False alarms", ("Scenario", "One pair", "Any pair of seven"), lines)


def noise(_: int) -> Sheet:
    random = np.random.default_rng(0)
    labels = random.choice(["a", "b", "c"], 1200, p=[0.75, 0.17, 0.08])
    with tempfile.TemporaryDirectory() as folder, ProcessExecutor() as executor:
        path = Path(folder, "noise.csv")
        rows = ([*random.normal(size=6).tolist(), label] for label in labels)
        write_csv(path, [*"uvwxyz", "label"], rows)
        recipe = Recipe(Source.at(path), models=MODELS.ids, folds=3)
        material = gather(recipe, executor)
        *_, run = run_study(plan_study(recipe, material, executor), material, executor)
    lines = tuple((each.name, each.average_recall, each.interval_text) for each in standings(run))
    return Sheet("Noise", ("Pure noise; chance is 0.333", "Average Recall", "95% interval"), lines)


def main() -> None:
    parts = {"noise": noise, "coverage": coverage, "alarms": alarms}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="not needed: the data is synthetic")
    parser.add_argument("--parts", default=",".join(parts))
    parser.add_argument("--trials", type=int, default=1000)
    arguments = parser.parse_args()
    for part in arguments.parts.split(","):
        print(as_markdown(parts[part](arguments.trials)), flush=True)


if __name__ == "__main__":
    main()
