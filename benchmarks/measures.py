"""By simulation: how often each measure's 95% intervals cover the truth, and false alarms.

python -m benchmarks.measures [--trials 400] [--measures mcc,roc-auc]
"""

import argparse

import numpy as np

from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.jackknife import difference_interval
from rarefind.evaluation.measures import MEASURES, Outcomes
from rarefind.evaluation.scored import Scored
from rarefind.evaluation.significance import LEVEL, compare_all
from rarefind.report.sheets import as_markdown

# Rows, the classes' shares, groups (0 for none), and how far a model's skill varies by group.
SCENARIOS = {
    "1,000 rows, 5% rare": (1000, (0.95, 0.05), 0, 0.0),
    "500 rows, 2% rare": (500, (0.98, 0.02), 0, 0.0),
    "Five classes": (600, (0.6, 0.2, 0.1, 0.07, 0.03), 0, 0.0),
    "30 groups that differ": (1500, (0.9, 0.1), 30, 0.5),
    "8 groups that differ": (1500, (0.9, 0.1), 8, 0.5),
}
SKILLS = (1.8, 1.3, 1.8)  # the second model is worse; the third is as good as the first
TRUTH_ROWS, TRUTH_GROUPS = 300_000, 30_000


def simulate(
    random: np.random.Generator, rows: int, shares: tuple[float, ...], groups: int, spread: float
) -> list[Outcomes]:
    """Models that share some of their noise, as models of the same rows do."""
    classes, numbers = len(shares), np.arange(rows)
    gold = random.choice(classes, rows, p=shares)
    gold[: 2 * classes] = np.arange(2 * classes) % classes
    units = random.integers(groups, size=rows) if groups else numbers
    common, found = random.normal(size=(rows, classes)), []
    for skill in SKILLS:
        knack = skill + spread * random.normal(size=units.max() + 1)[units]
        evidence = 0.8 * common + 0.6 * random.normal(size=common.shape)
        evidence[numbers, gold] += knack
        odds = np.exp(skill * evidence) * shares
        scores, names = odds / odds.sum(axis=1, keepdims=True), tuple(map(str, range(classes)))
        scored = Scored(names, numbers, gold, evidence.argmax(axis=1), scores, units, True)
        found.append(Outcomes(scored, classes - 1, {names[-1]: {"0": 20.0}}))
    return found


def rates(scenario: tuple, measures: list[str], trials: int) -> np.ndarray:
    """For each measure: the coverage of a difference and of one value, and the false alarms."""
    random, hooks = np.random.default_rng(0), [MEASURES[each].hook for each in measures]
    _, shares, groups, spread = scenario
    everyone = simulate(random, TRUTH_ROWS, shares, groups and TRUTH_GROUPS, spread)
    truths = [(hook.value(everyone[0]), hook.value(everyone[1])) for hook in hooks]
    found = []
    for _ in range(trials):
        models = simulate(random, *scenario)
        for hook, (better, worse) in zip(hooks, truths, strict=True):
            tallies = np.stack([hook.tallies(each) for each in models])
            step = max(map(hook.step, models[:2]))
            low, high = difference_interval(tallies[0], tallies[1], hook.statistic, step)
            least, most = hook.interval(models[0])
            equals = tallies[::2, tallies.any(axis=(0, 2))]
            alarm = compare_all(equals, hook.statistic)[0, 1].p <= LEVEL
            found.append((low <= better - worse <= high, least <= better <= most, alarm))
    return np.reshape(found, (trials, len(hooks), 3)).mean(axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="not needed: the data is synthetic")
    parser.add_argument("--trials", type=int, default=400)
    parser.add_argument("--measures", default=",".join(MEASURES.ids))
    arguments = parser.parse_args()
    measures = arguments.measures.split(",")
    found = np.array([rates(each, measures, arguments.trials) for each in SCENARIOS.values()])
    titles = "A difference is covered", "One value is covered", "False alarms"
    for title, table in zip(titles, found.T.tolist(), strict=True):
        lines = tuple((name, *line) for name, line in zip(measures, table, strict=True))
        print(title, as_markdown(Sheet(title, ("Measure", *SCENARIOS), lines)), sep="\n\n")


if __name__ == "__main__":
    main()
