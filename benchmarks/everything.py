"""Every feature through the window, the command line and Python, at three sizes, and start-up.

    python -m benchmarks.everything [--parts start,table] [--features auto,finds] [--sizes 0,1,2]

Each cell is a new process. The data is read afresh for "open", which always comes first, and from
the cache after that. "apply" needs "train". CPU is that of the whole row, with starting each way.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

from benchmarks import inputs
from benchmarks.features import FEATURES, Job
from benchmarks.watch import watch
from rarefind.gui.shell.samples import ALL_SAMPLES

INPUTS = {
    "table": (inputs.table, "rows", (1000, 10_000, 100_000)),
    "corpus": (inputs.corpus, "words", (100_000, 1_000_000, 10_000_000)),
    "recordings": (inputs.recordings, "voices", (3, 6, 60)),
    "tables": (inputs.tables, "tables", (3, 10, 30)),
    "prose": (inputs.prose, "rows of prose", (500, 5000, 50_000)),
    "unlabelled": (inputs.unlabelled, "unlabelled rows", (500, 5000, 50_000)),
    "notices": (inputs.notices, "notices", (500, 5000, 50_000)),
    "pdf": (inputs.pdf, "pages of PDF", (10, 100, 1000)),
    "docx": (inputs.docx, "pages of DOCX", (10, 100, 1000)),
}
WAYS = ("window", "command", "python")


def environment(folder: Path) -> dict[str, str]:
    return os.environ | {"RAREFIND_CACHE": str(folder / "cache"), "RAREFIND_HOME": str(folder)}


def measure(way: str, name: str, kind: str, data: Path, folder: Path) -> dict:
    if not (perform := getattr(FEATURES[name], way)):
        return {}
    words = ["benchmarks.features", way, name, kind, data, folder]
    if way == "command":
        words = ["rarefind", *perform(Job(kind, data, folder))]
    watched = watch([sys.executable, "-m", *words], environment(folder / way))
    figures = {"seconds": watched.seconds} if way == "command" else json.loads(watched.output)
    return figures | {"megabytes": watched.megabytes}


def time_features(kind: str, names: list[str], sizes: list[int]) -> None:
    make, unit, counts = INPUTS[kind]
    if not (names := [name for name in names if kind in FEATURES[name].inputs]):
        return
    print(
        "\n| Input | Feature | Window, s | Command, s | Python, s | CPU, s | Peak MB | Stall, ms |"
    )
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for count in (counts[size] for size in sizes):
        with tempfile.TemporaryDirectory() as folder:
            data = make(Path(folder), count)
            for name in dict.fromkeys(("open", *names)):
                before = cpu_seconds()
                figures = [measure(way, name, kind, data, Path(folder)) for way in WAYS]
                cells = [f"{each['seconds']:.1f}" if each else "–" for each in figures]
                cells.append(f"{cpu_seconds() - before:.1f}")
                cells.append(f"{max(each.get('megabytes', 0) for each in figures):.0f}")
                cells.append(f"{figures[0]['stall']:.0f}" if figures[0] else "–")
                print(f"| {count:,} {unit} | {name} | {' | '.join(cells)} |", flush=True)


def cpu_seconds() -> float:
    return os.times().children_user + os.times().children_system


def time_first_starts() -> None:
    """`start.py` compiles while it installs; after plain pip, the first study has to."""
    print("\n| First start | Installed by | Window shown, s | First chart, s | Stall, ms |")
    print("|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as compiled:
        warm_up = [sys.executable, "-m", "rarefind.experiments.warm_up"]
        watch(warm_up, os.environ | {"NUMBA_CACHE_DIR": compiled})
        for (number, sample), way in product(enumerate(ALL_SAMPLES), ("start.py", "pip")):
            with tempfile.TemporaryDirectory() as folder:
                fresh = environment(Path(folder))
                fresh["NUMBA_CACHE_DIR"] = folder if way == "pip" else compiled
                command = [sys.executable, "-m", "benchmarks.first_start", number, time.time()]
                print(f"| {sample.name} | {way} | {watch(command, fresh).output.strip()} |")
    seconds = watch([sys.executable, "-m", "rarefind", "--help"]).seconds
    print(f"\n`rarefind --help`: {seconds:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", default=",".join(("start", *INPUTS)))
    parser.add_argument("--features", default=",".join(FEATURES))
    parser.add_argument("--sizes", default="0,1,2")
    arguments = parser.parse_args()
    for part in arguments.parts.split(","):
        if part == "start":
            time_first_starts()
        else:
            sizes = [int(size) for size in arguments.sizes.split(",")]
            time_features(part, arguments.features.split(","), sizes)


if __name__ == "__main__":
    main()
