"""Every feature through the window, the command line and Python, at three sizes, and start-up.

    python -m benchmarks.everything [--parts start,table,corpus,recordings] [--sizes 0,1,2]

Each cell is a new process. The data is read afresh for "open", and from the cache after that.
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
}
WAYS = ("window", "command", "python")


def environment(folder: Path) -> dict[str, str]:
    return os.environ | {"RAREFIND_CACHE": str(folder / "cache"), "RAREFIND_HOME": str(folder)}


def measure(way: str, feature: str, job: Job, folder: Path) -> dict:
    if way != "command":
        words = ["benchmarks.features", way, feature, job.kind, job.data, folder]
    elif command := job.command(feature):
        words = ["rarefind", *command]
    else:
        return {}
    watched = watch([sys.executable, "-m", *words], environment(folder / way))
    figures = {"seconds": watched.seconds} if way == "command" else json.loads(watched.output)
    return figures and figures | {"megabytes": watched.megabytes}


def time_features(kind: str, sizes: list[int]) -> None:
    make, unit, counts = INPUTS[kind]
    print(
        f"\n| {kind.title()} | Feature | Window, s | Command, s | Python, s | Peak MB | Stall, ms |"
    )
    print("|---|---|--:|--:|--:|--:|--:|")
    for count in (counts[size] for size in sizes):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            job = Job(kind, make(folder, count), folder)
            for feature in FEATURES:
                figures = [measure(way, feature, job, folder) for way in WAYS]
                times = " | ".join(f"{each['seconds']:.1f}" if each else "" for each in figures)
                peak = max(each.get("megabytes", 0) for each in figures)
                stall = figures[0]["stall"]
                print(
                    f"| {count:,} {unit} | {feature} | {times} | {peak:.0f} | {stall:.0f} |",
                    flush=True,
                )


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
    parser.add_argument("--sizes", default="0,1,2")
    arguments = parser.parse_args()
    for part in arguments.parts.split(","):
        if part == "start":
            time_first_starts()
        else:
            time_features(part, [int(size) for size in arguments.sizes.split(",")])


if __name__ == "__main__":
    main()
