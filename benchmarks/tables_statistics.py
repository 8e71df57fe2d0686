"""By simulation: chance scores on noise, the interval's coverage, and the tests' false alarms.

python -m benchmarks.tables_statistics [--parts noise,tuned,coverage,alarms,guesses,studies]
                                       [--trials 1000]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from sklearn.feature_selection import SelectKBest

from rarefind.core.executor import Executor, InlineExecutor
from rarefind.core.processes import ProcessExecutor
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.measures import AVERAGE_RECALL, MEASURES, Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.significance import compare_all
from rarefind.experiments.recipe import Recipe, TableOptions
from rarefind.experiments.study import gather, plan_study, run_study
from rarefind.experiments.tables import TableRun, pooled
from rarefind.experiments.tables.scoring import TableRanking
from rarefind.formats.tables.common.spreadsheets import write_csv
from rarefind.report.sheets import as_markdown
from rarefind.tables.models import MODELS
from rarefind.tables.selection import CRITERIA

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
# Rows, groups (0 for none), the classes' shares, how far a group's rows hold to its own class, and
# the rows in a run that share a label and a prediction.
GUESSES = {
    "300 rows, 10% rare": (300, 0, (0.9, 0.1), 0, 1),
    "1,000 rows, 0.6% rare": (1000, 0, (0.994, 0.006), 0, 1),
    "30 rows, even": (30, 0, (0.5, 0.5), 0, 1),
    "Five skewed classes": (500, 0, (0.6, 0.25, 0.1, 0.04, 0.01), 0, 1),
    "6 groups, each of one class": (600, 6, (0.5, 0.5), 1, 1),
    "30 groups, each of one class": (600, 30, (0.7, 0.3), 1, 1),
    "300 groups, each of one class": (1500, 300, (0.9, 0.1), 1, 1),
    "8 groups that lean to a class": (2000, 8, (0.5, 0.3, 0.2), 0.5, 1),
    "10 blocks of time, long runs": (2000, 10, (0.8, 0.2), 0, 50),
    "4 blocks of time, long runs": (2000, 4, (0.8, 0.2), 0, 50),
    "2 blocks of time, long runs": (2000, 2, (0.8, 0.2), 0, 50),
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
        measure, simulated = MEASURES[AVERAGE_RECALL].hook, simulate(scenario, random, systems)
        tallies = np.stack([measure.tallies(Outcomes(each, 0, {})) for each in simulated])
        tests = compare_all(tallies[:, tallies.any(axis=(0, 2))], measure.statistic)
        return any(test.verdict == "better" for test in tests.values())

    random = np.random.default_rng(0)
    lines = tuple(
        (name, *(np.mean([any_alarm(scenario, random, n) for _ in range(trials)]) for n in (2, 7)))
        for name, scenario in SCENARIOS.items()
        if scenario[2] > 4
    )
    return Sheet("False alarms", ("Scenario", "One pair", "Any pair of seven"), lines)


def guess(scenario: tuple, random: np.random.Generator, systems: int) -> list[Scored]:
    """Predictions that are as lumpy as the labels, and have nothing to do with them."""
    count, groups, shares, loyalty, run = scenario
    rows, names = np.arange(count), tuple(map(str, range(len(shares))))
    units = rows * groups // count if groups else rows

    def draw() -> np.ndarray:
        own, others = random.choice(len(shares), (2, count), p=shares)
        return np.where(random.random(count) < loyalty, own[units], others[rows // run])

    gold = draw()
    return [Scored(names, rows, gold, draw(), np.zeros(0), units) for _ in range(systems)]


def guesses(trials: int) -> Sheet:
    def rates(scenario: tuple, systems: int) -> np.ndarray:
        random, alarms = np.random.default_rng(0), []
        for _ in range(trials):
            best = max(guess(scenario, random, systems), key=lambda each: each.average_recall)
            chance = 1 / len(np.unique(best.gold))
            alarms.append((best.interval()[0] > chance, best.against_chance(systems)[0]))
        return np.mean(alarms, axis=0)

    lines = tuple((name, rates(each, 1)[1], *rates(each, 15)) for name, each in GUESSES.items())
    columns = ("Guesses", "One: verdict", "Best of 15: plain interval", "Best of 15: verdict")
    return Sheet("Said to beat chance", columns, lines)


def studies(trials: int) -> Sheet:
    """Real cross-validated studies, each of a new table; one for every ten trials."""

    def alarms(rows: int, width: int, rare: float, groups: int, seed: int) -> tuple[bool, bool]:
        random = np.random.default_rng(seed)
        units = np.arange(rows) % (groups or rows)
        labels = (random.permutation(groups or rows) < rare * (groups or rows))[units]
        x = random.normal(size=(rows, width))[units] + 0.3 * random.normal(size=(rows, width))
        columns = {f"x{index}": values for index, values in enumerate(x.T)} | {"label": 1 * labels}
        run = study(
            columns | ({"speaker": units} if groups else {}),
            InlineExecutor(),
            models=("linear-svm", "logistic"),
            balances=("weight", "under"),
            folds=5,
        )
        scores = TableRanking(run).scores
        best = pooled(run, scores[0].configuration)
        return best.interval()[0] > 0.5, any(each.above_chance for each in scores)

    tables = {
        "300 rows, 10 features, 10% rare": (300, 10, 0.1, 0),
        "100 rows, 100 features, even": (100, 100, 0.5, 0),
        "200 rows, 1 feature, even": (200, 1, 0.5, 0),
        "12 groups, each of one class": (240, 5, 0.5, 12),
    }
    lines = tuple(
        (name, *np.mean([alarms(*table, seed) for seed in range(trials // 10)], axis=0))
        for name, table in tables.items()
    )
    return Sheet("Said to beat chance", ("Noise, best of 4", "Plain interval", "Verdict"), lines)


def study(columns: dict[str, np.ndarray], executor: Executor, **choices: object) -> TableRun:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "noise.csv")
        write_csv(path, list(columns), zip(*(c.tolist() for c in columns.values()), strict=True))
        recipe = Recipe(Source.at(path), **choices)
        study_data = gather(recipe, executor)
        *_, run = run_study(plan_study(recipe, study_data, executor), study_data, executor)
    return run


def noise(_: int) -> Sheet:
    random = np.random.default_rng(0)
    labels = random.choice(["a", "b", "c"], 1200, p=[0.75, 0.17, 0.08])
    columns = dict(zip("uvwxyz", random.normal(size=(1200, 6)).T, strict=True))
    with ProcessExecutor() as executor:
        run = study(columns | {"label": labels}, executor, models=MODELS.ids, folds=3)
        return TableRanking(run).sheet()


def tuned(trials: int) -> Sheet:
    """Wide noise, a table for every hundred trials. The criteria of selection take turns."""
    balances, labels = ("weight", "adasyn", "borderline", "tomek", "enn"), np.arange(100) < 30

    def scores(x: np.ndarray, selection: dict) -> list[tuple[float, bool]]:
        run = study(
            {f"x{index}": values for index, values in enumerate(x.T)} | {"label": 1 * labels},
            InlineExecutor(),
            models=("linear-svm",),
            balances=balances,
            folds=5,
            parameters={"linear-svm": {"cost": (0.1, 1.0, 10.0)}, "select": selection},
            table=TableOptions(calibrate=False),
        )
        found = TableRanking(run).of
        return [(found[each].value, found[each].above_chance) for each in run.plan.configurations]

    inside, before = [], []
    for seed in range(max(trials // 100, 2)):
        x = np.random.default_rng(seed).normal(size=(100, 2000)).round(4)
        inside.append(scores(x, {"columns": (5, 20, 100), "by": [*CRITERIA][seed % 2]}))
        before.append(scores(SelectKBest(k=20).fit_transform(x, labels), {}))
    (recall, alarms), (leaked, _) = np.transpose(inside), np.transpose(before)
    columns = {
        "Strategy": balances,
        "Mean AR": recall.mean(axis=1),
        "Standard error": recall.std(axis=1, ddof=1) / np.sqrt(len(inside)),
        "Said to beat chance": alarms.mean(axis=1),
        "Mean AR if 20 are selected before the folds": leaked.mean(axis=1),
    }
    title = f"{len(inside)} tables of noise, 100 × 2,000, with tuning and selection"
    return Sheet(title, tuple(columns), tuple(zip(*columns.values(), strict=True)))


def main() -> None:
    parts = {each.__name__: each for each in (noise, tuned, coverage, alarms, guesses, studies)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="not needed: the data is synthetic")
    parser.add_argument("--parts", default=",".join(parts))
    parser.add_argument("--trials", type=int, default=1000)
    arguments = parser.parse_args()
    for part in arguments.parts.split(","):
        print(as_markdown(parts[part](arguments.trials)), flush=True)


if __name__ == "__main__":
    main()
