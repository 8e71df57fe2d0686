"""A study's results for a Python caller."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rarefind.api.arguments import as_path
from rarefind.core.errors import UserError
from rarefind.experiments import study
from rarefind.experiments.results import Run
from rarefind.experiments.study_type import StudyData
from rarefind.formats.destinations import check_destination
from rarefind.report.html import write_report

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False, repr=False)
class Results:
    run: Run  # the plan, and every fold's held-out predictions
    study_data: StudyData

    def __repr__(self) -> str:
        measure = (self.run.plan.recipe.rank_by or "average_recall").replace("-", "_")
        shown = ["model", "balance", "filter", "base_rate", measure, "f1", "error"]
        return repr(self.table.filter(shown).dropna(axis=1, how="all"))

    @property
    def scores(self) -> list[dict[str, Any]]:
        """One entry for each configuration, with the keys of `rarefind run --json`."""
        return study.summary(self.run)["results"]

    @property
    def notes(self) -> tuple[str, ...]:
        return self.run.notes

    @property
    def table(self) -> "pd.DataFrame":
        """`scores`, with a row for each configuration."""
        import pandas as pd

        return pd.DataFrame(self.scores)

    @property
    def predictions(self) -> "pd.DataFrame":
        """A row for each held-out item of each configuration. docs/python.md lists the columns."""
        import pandas as pd

        held_out = study.study_type_of(self.run.kind).held_out(self.run, self.study_data, {})
        frames = [pd.DataFrame(columns) for columns in held_out]
        if not frames and self.run.failures:
            raise UserError(f"Every configuration failed: {self.run.failures[0].message}")
        return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()

    def save_report(self, path: str | Path, examples: bool = False) -> None:
        """With `examples`, it quotes some errors from the data, and names the groups."""
        recipe, path = self.run.plan.recipe, as_path(path, "path")
        check_destination(path, recipe.source, recipe.test)
        write_report(self.run, self.study_data, path, examples)
