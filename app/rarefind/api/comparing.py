"""A comparison of many data sets, for a Python caller."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rarefind.api.arguments import as_path, study_request
from rarefind.api.data import Data, readable_source
from rarefind.api.results import Results
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor
from rarefind.data.source import Source
from rarefind.experiments.comparison import pages
from rarefind.experiments.comparison.running import Dataset, datasets_in, with_own_columns
from rarefind.experiments.comparison.score_table import ScoreTable
from rarefind.formats.destinations import check_destination
from rarefind.report.comparison import write_comparison
from rarefind.report.exports import export

if TYPE_CHECKING:
    import pandas as pd

ManyData = str | Path | Source | Sequence[str | Path] | Mapping[str, Data]


def datasets_asked(data: ManyData, choices: dict[str, Any], executor: Executor) -> list[Dataset]:
    """`label` and `group` may be dictionaries, by the name of the data set."""
    shared, own = dict(choices), []
    for argument in ("label", "group"):
        given = shared.pop(argument) if isinstance(shared.get(argument), Mapping) else {}
        own.append({str(name): str(each) for name, each in given.items() if each is not None})
    return with_own_columns(_datasets(data, shared, executor), *own)


def _datasets(data: ManyData, choices: dict[str, Any], executor: Executor) -> list[Dataset]:
    def named(name: str, its_data: Data) -> Dataset:
        request = study_request(its_data, choices)
        source = readable_source(its_data, request.recipe.source, executor)
        return Dataset(name, replace(request.recipe, source=source), estimators=request.estimators)

    if isinstance(data, Mapping | list | tuple) and len(data) < 2:
        raise UserError("Name two or more data sets to compare, or one folder of them.")
    if isinstance(data, Mapping):
        return [named(str(name), each) for name, each in data.items()]
    if isinstance(data, list | tuple):
        if not all(isinstance(each, str | PathLike) for each in data):
            raise UserError("A list holds paths. Give other data in a dictionary, each by a name.")
        data = Source.at(*data)
    request = study_request(data, choices)  # type: ignore[arg-type]
    found = datasets_in(request.recipe, executor)
    return [replace(each, estimators=request.estimators) for each in found]


@dataclass(frozen=True, eq=False, repr=False)
class ComparedResults:
    score_table: ScoreTable
    results: dict[str, Results]  # by the name of each data set that has scores

    def __repr__(self) -> str:
        return "\n".join([self.score_table.conclusion, *self.score_table.left_out])

    @property
    def summary(self) -> dict[str, Any]:
        """With the keys of `rarefind compare --json`."""
        return self.score_table.summary()

    @property
    def scores(self) -> "pd.DataFrame":
        """The ranking measure, with a row for each data set and a column for each method."""
        import pandas as pd

        table = self.score_table
        return pd.DataFrame(table.scores, [each.name for each in table.datasets], list(table.names))

    @property
    def ranks(self) -> "pd.DataFrame":
        """A row for each method, the best first."""
        import pandas as pd

        return pd.DataFrame(self.summary["ranks"])

    def save_table(self, path: str | Path) -> None:
        destination = self._destination(path)
        export(pages.score_sheet(self.score_table), destination)

    def save_diagram(self, path: str | Path) -> None:
        destination = self._destination(path)
        export(pages.diagram(self.score_table), destination)

    def save_report(self, path: str | Path) -> None:
        write_comparison(self.score_table.datasets, self._destination(path))

    def _destination(self, given: str | Path) -> Path:
        if not self.score_table.tests:
            raise UserError(repr(self))
        path = as_path(given, "path")
        for each in self.score_table.datasets:
            check_destination(path, each.recipe.source, each.recipe.test)
        return path
