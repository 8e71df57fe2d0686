"""How often the rates' 95% intervals hold the true rate, on synthetic counts.

python -m benchmarks.rates
"""

import numpy as np

from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.rates import Stretches, count_intervals
from rarefind.report.sheets import as_markdown

# Cells, documents in each, finds expected in a cell, and how they cluster: the mean length of a
# run of finds, the variance of the documents' own rates, and the mean printings of a passage.
SCENARIOS = {
    "independent": (24, 100, 20, 1, 0, 1),
    "rare": (24, 100, 1.5, 1, 0, 1),
    "in runs": (24, 100, 30, 4, 0, 1),
    "rare, in runs": (24, 100, 4, 4, 0, 1),
    "reprinted": (24, 100, 40, 1, 0, 5),
    "books differ": (8, 3, 300, 1, 0.3, 1),
    "four books in all": (1, 4, 400, 1, 0.3, 1),
    "all three": (24, 100, 80, 3, 0.5, 3),
}


def coverage(scenario: str, trials: int = 1000) -> tuple[float, float, float]:
    """Of ours and of Poisson's intervals, and how many times as wide ours are."""
    cells, documents, expected, run, variance, printings = SCENARIOS[scenario]
    random, covered, widths = np.random.default_rng(0), [], []
    cell_of = np.repeat(np.arange(cells), documents)
    for _ in range(trials):
        words = random.integers(500, 3000, len(cell_of))
        truth = expected * random.uniform(0.5, 1.5, cells)
        shares = words / np.bincount(cell_of, words)[cell_of]
        own = random.gamma(1 / variance, variance, len(words)) if variance else 1
        runs = random.poisson(truth[cell_of] * shares * own / run / printings)
        firsts = np.repeat(np.arange(len(words)), runs)
        firsts = np.repeat(firsts, random.geometric(1 / run, len(firsts)))
        copies = random.geometric(1 / printings, len(firsts))
        elsewhere = np.repeat(cell_of[firsts], copies - 1) * documents
        places = np.append(firsts, elsewhere + random.integers(documents, size=len(elsewhere)))
        stretches = Stretches(cell_of, words, np.bincount(places, minlength=len(words)), cells)
        at_source = np.bincount(firsts, copies, len(words))
        ours = count_intervals(stretches, [np.arange(len(words))], at_source)
        poissons = count_intervals(stretches, [], stretches.finds)
        covered.append([(each[:, 0] <= truth) & (truth <= each[:, 1]) for each in (ours, poissons)])
        widths.append(np.ptp(ours, axis=1) / np.ptp(poissons, axis=1))
    ours_cover, poissons_cover = np.mean(covered, axis=(0, 2)).tolist()
    return ours_cover, poissons_cover, float(np.median(widths))


if __name__ == "__main__":
    rows = tuple((name, *coverage(name)) for name in SCENARIOS)
    print(as_markdown(Sheet("", ("Finds", "Coverage", "Poisson's", "Times as wide"), rows)))
