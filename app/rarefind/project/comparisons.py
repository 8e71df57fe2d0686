"""A project's comparisons. Each data set's study is saved as an ordinary run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rarefind.core.executor import Executor
from rarefind.data.decisions import Decision
from rarefind.experiments.comparison.running import Dataset, run_comparison
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.tables.tuning import tuning_title
from rarefind.project import runs
from rarefind.project.project import Project
from rarefind.project.sources import relocated

_KEY, _CHOICES_KEY = "comparisons", "dataset choices"


@dataclass(frozen=True)
class DatasetChoice:
    """For one of a folder's data sets. None leaves it to be found in the data."""

    label: str | None = None
    group: str | None = None
    exclude: tuple[str, ...] = ()  # columns, as in TableOptions
    include: tuple[str, ...] = ()
    compared: bool = True


@dataclass(frozen=True)
class SavedDataset:
    name: str
    recipe: Recipe
    problem: str
    done: bool
    run_id: int | None


def dataset_choice(project: Project, dataset: Dataset) -> DatasetChoice:
    return _choices(project).get(_file_of(dataset), DatasetChoice())


def choose_dataset(project: Project, dataset: Dataset, choice: DatasetChoice) -> None:
    project.remember(_CHOICES_KEY, _choices(project) | {_file_of(dataset): choice})


def _choices(project: Project) -> dict[str, DatasetChoice]:
    return project.recall(_CHOICES_KEY, dict[str, DatasetChoice], {})


def _file_of(dataset: Dataset) -> str:
    """Unlike its name, this does not change when a namesake is added to the folder."""
    return dataset.recipe.source.options.dataset or ""


def saved_comparisons(project: Project) -> list[list[SavedDataset]]:
    """Oldest first. A comparison is known by its position here."""
    return project.recall(_KEY, list[list[SavedDataset]], [])


def runs_beside(project: Project, run_id: int) -> list[int]:
    """The runs that are left of the comparison that has this one; none if it was run alone."""
    kept = {run.id for run in runs.saved_runs(project)}
    for comparison in saved_comparisons(project):
        if run_id in (ids := [each.run_id for each in comparison if each.run_id]):
            return [each for each in ids if each in kept]
    return []


def load_comparison(project: Project, position: int) -> list[Dataset]:
    """A data set whose run has been deleted is to be run again."""
    kept, datasets = {run.id for run in runs.saved_runs(project)}, []
    for saved in saved_comparisons(project)[position]:
        recipe = replace(saved.recipe, source=relocated(project, saved.recipe.source))
        dataset = Dataset(saved.name, recipe, problem=saved.problem, done=bool(saved.problem))
        if saved.run_id is not None and saved.run_id in kept:
            run = runs.load_run(project, saved.run_id)
            dataset = replace(dataset, run=run, done=saved.done, run_id=saved.run_id)
        datasets.append(dataset)
    return datasets


def run_and_save(
    project: Project,
    position: int,
    planned: Sequence[Dataset],
    local: Executor,
    executor: Executor,
    decisions: Sequence[Decision] = (),
) -> Iterator[list[Dataset]]:
    """The comparison at first and after each configuration, all of it saved by then."""
    datasets = list(planned)
    _remember(project, position, datasets)
    yield list(datasets)
    for number, after in run_comparison(planned, local, executor, decisions):
        before, run_id = datasets[number], datasets[number].run_id
        if before.run and after.run and not after.problem:
            if run_id is None:
                title = f"{after.name}, in comparison {position + 1}{tuning_title(before.run)}"
                run_id = runs.begin_run(project, before.run, title)
            runs.extend_run(project, run_id, before.run, after.run)
        datasets[number] = replace(after, run_id=run_id)
        if after.done or run_id != before.run_id:
            _remember(project, position, datasets)
        yield list(datasets)


def group_runs(project: Project, run_ids: Mapping[str, int]) -> None:
    """Makes the first comparison of runs that were saved before there were any, by their names."""
    loaded = ((name, runs.load_run(project, each), each) for name, each in run_ids.items())
    datasets = [Dataset(n, run.plan.recipe, run, done=True, run_id=each) for n, run, each in loaded]
    _remember(project, 0, datasets)


def _remember(project: Project, position: int, datasets: Sequence[Dataset]) -> None:
    saved = saved_comparisons(project)
    saved[position : position + 1] = [
        [SavedDataset(d.name, d.recipe, d.problem, d.done, d.run_id) for d in datasets]
    ]
    project.remember(_KEY, saved)
