"""Each feature as a user of the window, the command line or Python would ask for it.

Run by `benchmarks.everything`, one feature to a process:

    python -m benchmarks.features (window | python) FEATURE INPUT DATA FOLDER
"""

import json
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import rarefind

if TYPE_CHECKING:
    from benchmarks.window_jobs import WindowJobs

FOLDS = 3
STUDIED = ("table", "corpus", "recordings")
AUTO = {"models": ("auto",)}
QUICK = {"models": ("logistic",), "balances": ("weight",)}
TUNED = {"logistic": {"cost": (0.1, 1, 10)}, "select": {"columns": (10, 20)}}
GRID = {"models": ("logistic", "naive-bayes"), "balances": ("none", "weight", "smote")}


class Job:
    def __init__(self, kind: str, data: Path, folder: Path) -> None:
        self.data = data
        self.model, self.report = folder / "saved.rarefind-model", folder / "report.html"
        self.out = folder / ("out.jsonl" if kind == "corpus" else "out.csv")
        self.paper = {"models": ("linear-svm",), "balances": ("weight",)}
        if kind == "corpus":
            self.paper = {"models": ("crf",), "balances": ("retrieval",), "filters": ("retrieved",)}

    def command(self, choices: dict, *more: object, verb: str = "run") -> list:
        words = [verb, self.data, "--folds", FOLDS, "--json", *more]
        for name, values in choices.items():
            words += [f"--{name[:-1]}", ",".join(values)]
        return words

    def study(self, choices: dict, **more: object) -> "rarefind.Results":
        results = rarefind.run(self.data, folds=FOLDS, **choices, **more)
        assert not results.run.failures, results.run.failures
        return results


@dataclass(frozen=True)
class Feature:
    inputs: tuple[str, ...]
    window: Callable[["WindowJobs", Job], object] | None = None
    command: Callable[[Job], list] | None = None
    python: Callable[[Job], object] | None = None


FEATURES = {
    "open": Feature(
        (*STUDIED, "tables", "prose", "unlabelled", "notices", "pdf", "docx"),
        lambda window, job: window.workspace.open([job.data]),
        lambda job: ["inspect", job.data],
        lambda job: rarefind.load(job.data),
    ),
    "paper": Feature(
        STUDIED,
        lambda window, job: window.study(job.paper),
        lambda job: job.command(job.paper),
        lambda job: job.study(job.paper),
    ),
    "auto": Feature(
        (*STUDIED, "prose"),
        lambda window, _: window.study(AUTO),
        lambda job: job.command(AUTO),
        lambda job: job.study(AUTO),
    ),
    "browse": Feature(STUDIED, lambda window, _: window.browse()),
    "report": Feature(
        STUDIED,
        lambda window, job: window.report(job.paper, job.report),
        lambda job: job.command(job.paper, "--report", job.report),
        lambda job: job.study(job.paper).save_report(job.report),
    ),
    "train": Feature(
        STUDIED,
        lambda window, job: window.train(job.model),
        lambda job: ["train", job.data, "--out", job.model],
        lambda job: rarefind.train(job.data, job.model),
    ),
    "apply": Feature(
        STUDIED,
        lambda window, job: window.apply(job.model, job.out),
        lambda job: ["apply", job.model, job.data, "--out", job.out],
        lambda job: rarefind.apply(job.model, job.data, job.out),
    ),
    "export": Feature(
        STUDIED,
        lambda window, job: window.export(job.out),
        lambda job: ["convert", job.data, "--out", job.out],
    ),
    "compare": Feature(
        ("tables",),
        lambda window, job: window.compare(GRID, job.out),
        lambda job: job.command(GRID, "--table", job.out, verb="compare"),
        lambda job: rarefind.compare(job.data, folds=FOLDS, **GRID).save_table(job.out),
    ),
    "tune": Feature(
        ("table",),
        lambda window, _: window.study(QUICK, parameters=TUNED),
        lambda job: job.command(QUICK, "--set", "logistic.cost=0.1,1,10", "--select", "10,20"),
        lambda job: job.study(QUICK, parameters=TUNED),
    ),
    "curve": Feature(
        ("table",),
        lambda window, _: window.study(QUICK, learning_curve=True),
        lambda job: job.command(QUICK, "--learning-curve"),
        lambda job: job.study(QUICK, learning_curve=True),
    ),
    "columns": Feature(("table",), lambda window, _: window.look_at_columns()),
    "why": Feature(("table", "prose"), lambda window, _: window.explain_rows(QUICK)),
    "predictions": Feature(
        ("table",),
        lambda window, job: window.save_predictions(QUICK, job.out),
        lambda job: job.command(QUICK, "--predictions", job.out),
        lambda job: job.study(QUICK).predictions.to_csv(job.out),
    ),
    "label": Feature(("unlabelled",), lambda window, _: window.label_rows()),
    "simulate": Feature(("prose",), command=lambda job: ["simulate", job.data, "--target", "rare"]),
    "finds": Feature(
        ("notices",),
        lambda window, job: window.list_finds("notice", job.out),
        lambda job: ["finds", job.data, "--label", "notice", "--out", job.out],
    ),
}


def in_python(name: str, job: Job) -> dict:
    began = time.perf_counter()
    FEATURES[name].python(job)
    return {"seconds": time.perf_counter() - began}


def in_the_window(name: str, job: Job) -> dict:
    from benchmarks.driver import driving
    from benchmarks.window_jobs import WindowJobs

    with driving() as driver:
        if name != "open":
            driver.workspace.open([job.data])
        jobs, problems = WindowJobs(driver, FOLDS), driver.window.problems
        jobs.start_the_clock()
        FEATURES[name].window(jobs, job)
        driver.settle()
        figures = {"seconds": time.perf_counter() - jobs.began, "stall": driver.take_stall()}
        assert not problems.unexpected, problems.unexpected[0]
        assert problems.error.isHidden(), problems.error.message.text()
        return figures


if __name__ == "__main__":
    way, name, kind, data, folder = sys.argv[1:]
    perform = in_the_window if way == "window" else in_python
    print(json.dumps(perform(name, Job(kind, Path(data), Path(folder)))))
