"""Text studies beside the stock recipe, `apply` at two sizes, and the CRF on all of the text.

python -m benchmarks.text DATA_FOLDER [--parts obit,wed,isnads,apply,all] [--stock-folds N]

Each command runs as a whole process, from the files, with an empty cache. With fewer than ten
stock folds, the others are taken to last as long as those that ran.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.watch import Watched, watch
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.spans import precision_recall_f
from rarefind.report.sheets import as_markdown

TASKS = {
    "obit": ("dispatch", "obit"),
    "wed": ("dispatch", "wed"),
    "isnads": ("isnads/labelled", "isnad"),
}
METHODS = {
    "The paper's recipe": ("--model", "crf", "--balance", "retrieval", "--filter", "retrieved"),
    "auto": ("--model", "auto"),
}
STUDY_COLUMNS = ("Task", "Method", "P", "R", "F1", "Seconds", "Times as fast", "Peak MB")
APPLY_COLUMNS = ("Model", "Tokens", "Seconds", "Million tokens a second", "Peak MB")


def cold(module: str, *arguments: object) -> Watched:
    with tempfile.TemporaryDirectory() as cache:
        command = sys.executable, "-m", module, *arguments
        return watch(command, os.environ | {"RAREFIND_CACHE": cache})


def studies(task: str, data: Path, stock_folds: int, notes: list[str]) -> Iterator[tuple]:
    folder, label = TASKS[task]
    stock_seconds = np.nan
    if stock_folds:
        stock = cold("benchmarks.text_stock", data / folder, label, "--folds", stock_folds)
        folds = json.loads(stock.output)
        wall, cpu = (np.mean([fold[clock] for fold in folds]) for clock in ("wall", "cpu"))
        stock_seconds = stock.seconds + (10 - stock_folds) * wall
        scores = precision_recall_f(np.sum([fold["tallies"] for fold in folds], axis=0)).tolist()
        notes.append(f"A stock fold of {task} took {wall:.1f} s, and {cpu:.1f} s of CPU.")
        name = f"Stock, {stock_folds} of 10 folds"
        yield task, name, *scores, round(stock_seconds), "1.0", round(stock.megabytes)
    for name, options in METHODS.items():
        ours = cold("rarefind", "run", data / folder, "--label", label, *options, "--json")
        (result,) = json.loads(ours.output)["results"]
        scores = [result[key] for key in ("precision", "recall", "f1")]
        ratio = f"{stock_seconds / ours.seconds:.1f}" if stock_folds else ""
        yield task, name, *scores, round(ours.seconds), ratio, round(ours.megabytes)


def applying(dispatch: Path, copies: int, scratch: Path) -> Iterator[tuple]:
    tokens = json.loads(cold("rarefind", "inspect", dispatch, "--json").output)["tokens"]
    for copy in range(copies):
        shutil.copytree(dispatch, scratch / "copies" / str(copy), copy_function=shutil.copyfile)
    model, out = scratch / "obituaries.model", scratch / "out.jsonl"
    for name, options in METHODS.items():
        cold("rarefind", "train", dispatch, "--label", "obit", *options, "--out", model)
        sizes = {1: dispatch} | ({copies: scratch / "copies"} if name == "auto" else {})
        for times, source in sizes.items():
            ran = cold("rarefind", "apply", model, source, "--out", out)
            rate = f"{times * tokens / ran.seconds / 1e6:.2f}"
            yield name, times * tokens, round(ran.seconds), rate, round(ran.megabytes)


def crf_on_everything(dispatch: Path, iterations: int, scratch: Path) -> Sheet:
    """Trains on ten tenths of the text, where a fold has nine. Memory is full by iteration 7."""
    options = "--label", "obit", "--model", "crf", "--balance", "all", "--filter", "all"
    capped = "--set", f"crf.iterations={iterations}"
    ran = cold("rarefind", "train", dispatch, *options, *capped, "--out", scratch / "all.model")
    row = iterations, round(ran.seconds), round(ran.megabytes)
    return Sheet("The CRF on all of the Dispatch", ("Iterations", "Seconds", "Peak MB"), (row,))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--parts", default="obit,wed,isnads,apply,all")
    parser.add_argument("--stock-folds", type=int, default=10, choices=range(11))
    parser.add_argument("--copies", type=int, default=10, help="of the Dispatch, for apply")
    parser.add_argument("--iterations", type=int, default=10, help="of the CRF on all of the text")
    arguments = parser.parse_args()
    parts, dispatch = arguments.parts.split(","), arguments.data / "dispatch"
    for task in (task for task in TASKS if task in parts):
        notes: list[str] = []
        rows = tuple(studies(task, arguments.data, arguments.stock_folds, notes))
        print(as_markdown(Sheet("Ten folds", STUDY_COLUMNS, rows, " ".join(notes))), flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        if "apply" in parts:
            rows = tuple(applying(dispatch, arguments.copies, Path(scratch)))
            print(as_markdown(Sheet("Applying a model", APPLY_COLUMNS, rows)), flush=True)
        if "all" in parts:
            print(as_markdown(crf_on_everything(dispatch, arguments.iterations, Path(scratch))))


if __name__ == "__main__":
    main()
