"""A seeded random user: opens, runs, cancels, clicks, types, closes in mid-run and kills workers.

    python -m benchmarks.stress [--minutes 10] [--seed 0] [--sources accents.csv,speech]

It exits 1 after an unhandled error, a stray process, growing memory or a lost decision. It also
does if no span, row or word was decided, or no data loaded behind a dialog, which would prove
nothing. Each run has its own projects, settings, cache and copy of the data.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import groupby
from pathlib import Path
from statistics import median

import psutil

from benchmarks.driver import driving
from benchmarks.random_user import RandomUser
from rarefind.core.folders import SAMPLES
from rarefind.gui.shell.samples import ALL_SAMPLES
from rarefind.project.project import Project

MEMORY_GROWTH = 1.15  # the most allowed from the second quarter of the run to the last
MADE = ("pdf=10", "unlabelled=400", "tables=3")


def make_sources(folder: Path) -> list[Path]:
    shutil.copytree(SAMPLES, folder)
    samples = [folder / sample.path.relative_to(SAMPLES) for sample in ALL_SAMPLES]
    unread = [folder / "hadith" / "unlabelled", folder / "speech_new"]
    # In another process, or its libraries would pass for the window's own memory.
    command = [sys.executable, "-m", "benchmarks.inputs", folder, *MADE]
    made = subprocess.check_output(command, encoding="utf-8").splitlines()
    return [*samples, *unread, *(folder / name for name in made)]


def print_coverage(used: Counter[tuple[str, str]]) -> None:
    print("| Part of the window | Controls used | Uses | Seen but never used |\n|---|--:|--:|---|")
    for place, keys in groupby(sorted(used), lambda key: key[0]):
        times = {name: used[place, name] for _, name in keys}
        missed = [name for name, count in times.items() if not count]
        print_row(place, len(times) - len(missed), sum(times.values()), "; ".join(missed))
    print(f"\nUsed {len(+used)} of the {len(used)} controls that came into sight.\n")


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sources", help="only some of the data, by the names of its files")
    arguments = parser.parse_args()
    memory = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(RAREFIND_HOME=str(folder / "home"), RAREFIND_CACHE=str(folder / "cache"))
        sources = make_sources(folder / "data")
        if arguments.sources:
            sources = [path for path in sources if path.name in arguments.sources.split(",")]
        (folder / "saved").mkdir()
        with driving() as driver:
            user = RandomUser(driver, arguments.seed, sources, folder / "saved")
            deadline = time.monotonic() + 60 * arguments.minutes
            while time.monotonic() < deadline:
                try:
                    user.act()
                except Exception as error:  # as Qt hands an error in a menu's action to the window
                    driver.window.problems.show_error(error)
                memory.append(psutil.Process().memory_info().rss / 1e6)
            errors = Counter(driver.window.problems.unexpected)
        for path in user.confirmed:
            with Project(path) as project:
                user.check_log(project)
    strays, quarter = psutil.Process().children(recursive=True), len(memory) // 4
    early, late = median(memory[quarter : 2 * quarter]), median(memory[-quarter:])
    for log, count in errors.items():
        print(f"{count} times:\n{log}", file=sys.stderr)
    print_coverage(user.used)
    figures = {
        "Actions": len(memory),
        "Log entries": sum(map(len, user.confirmed.values())),
        "Loads behind a dialog": user.loaded_behind,
        "Unhandled errors": errors.total(),
        "Stray processes": len(strays),
        "Logs that lost any": user.lost,
        "MB": f"{early:.0f}, then {late:.0f}",
    }
    for cells in (figures, ["---"] * len(figures), figures.values()):
        print_row(*cells)
    print("Decided at the desk:", ", ".join(f"{n} on {kind}" for kind, n in user.logged.items()))
    untried = not (all(user.logged.values()) and user.loaded_behind)
    return int(bool(errors or strays or user.lost or untried or late > MEMORY_GROWTH * early))


if __name__ == "__main__":
    sys.exit(main())
