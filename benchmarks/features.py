"""Each feature as a user of the window, the command line or Python would ask for it.

Run by `benchmarks.everything`, one feature to a process:

    python -m benchmarks.features (window | python) FEATURE STUDY_TYPE DATA FOLDER
"""

import json
import sys
import time
from pathlib import Path

FOLDS = 3
PAPER = {
    "table": ("linear-svm", "weight"),
    "corpus": ("crf", "retrieval"),
    "recordings": ("linear-svm", "weight"),
}
FEATURES = ("open", "paper's model", "auto", "browse", "report", "train", "apply", "export")


class Job:
    def __init__(self, kind: str, data: Path, folder: Path) -> None:
        self.kind, self.data = kind, data
        self.model, self.report = folder / "saved.rarefind-model", folder / "report.html"
        self.out = folder / ("out.jsonl" if kind == "corpus" else "out.csv")

    def choices(self, feature: str) -> dict:
        model, balance = PAPER[self.kind]
        if feature == "auto":
            return {"models": ("auto",), "folds": FOLDS}
        filters = ("retrieved",) if self.kind == "corpus" else ()
        return {"models": (model,), "balances": (balance,), "filters": filters, "folds": FOLDS}

    def command(self, feature: str) -> list | None:
        choices = self.choices(feature)
        study = ["run", self.data, "--folds", FOLDS, "--json"]
        for name in ("models", "balances", "filters"):
            study += [f"--{name[:-1]}", *choices[name]] if choices.get(name) else []
        return {
            "open": ["inspect", self.data],
            "paper's model": study,
            "auto": study,
            "report": [*study, "--report", self.report],
            "train": ["train", self.data, "--out", self.model],
            "apply": ["apply", self.model, self.data, "--out", self.out],
            "export": ["convert", self.data, "--out", self.out],
        }.get(feature)

    def in_python(self, feature: str) -> dict:
        import rarefind

        def study():
            results = rarefind.run(self.data, **self.choices(feature))
            assert not results.run.failures, results.run.failures
            return results

        actions = {
            "open": lambda: rarefind.load(self.data),
            "paper's model": study,
            "auto": study,
            "report": lambda: study().save_report(self.report),
            "train": lambda: rarefind.train(self.data, self.model),
            "apply": lambda: rarefind.apply(self.model, self.data, self.out),
        }
        if feature not in actions:
            return {}
        began = time.perf_counter()
        actions[feature]()
        return {"seconds": time.perf_counter() - began}

    def in_the_window(self, feature: str) -> dict:
        from benchmarks.driver import driving
        from rarefind.gui.data.source_card import SourceCard
        from rarefind.gui.experiment import actions
        from rarefind.gui.theme import apply_theme
        from rarefind.gui.widgets import dialogs

        dialogs.choose_file, dialogs.ask = lambda *_: self.model, lambda *_: 2
        destination = {"report": self.report, "train": self.model}.get(feature, self.out)
        dialogs.choose_destination, dialogs.confirm = lambda *_: destination, lambda *_: True
        with driving() as driver:
            window, workspace = driver.window, driver.workspace

            def study() -> None:
                window.go("experiment")
                workspace.studies.start(workspace.recipe(**self.choices(feature)))
                driver.settle()
                assert not workspace.studies.shown.run.failures

            def browse() -> None:
                driver.visit_every_tab()
                for name in ("dark", "light"):
                    apply_theme(name)
                    driver.wait(0.3)

            def report() -> None:
                study()
                actions.save_report(window, workspace, workspace.studies.shown)

            act = {
                "open": lambda: workspace.open([self.data]),
                "paper's model": study,
                "auto": study,
                "browse": browse,
                "report": report,
                "train": lambda: actions.train_and_save(window, workspace, workspace.recipe()),
                "apply": lambda: actions.apply_saved_model(window, workspace),
                "export": lambda: window.view(SourceCard).export_all(),
            }[feature]
            if feature != "open":
                workspace.open([self.data])
            driver.settle()
            driver.take_stall()
            began = time.perf_counter()
            act()
            driver.settle()
            figures = {"seconds": time.perf_counter() - began, "stall": driver.take_stall()}
            assert not window.problems.unexpected, window.problems.unexpected[0]
            assert window.problems.error.isHidden(), window.problems.error.message.text()
            return figures


if __name__ == "__main__":
    way, feature, kind, data, folder = sys.argv[1:]
    job = Job(kind, Path(data), Path(folder))
    print(json.dumps((job.in_the_window if way == "window" else job.in_python)(feature)))
