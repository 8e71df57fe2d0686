"""The six ToBI tasks under every strategy, laid out like Rosenberg's Tables 2 and 3."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.core.wording import first_few
from rarefind.data.source import Source, SpeechOptions
from rarefind.data.table import Table
from rarefind.evaluation import classes as measures
from rarefind.evaluation.charts import Sheet
from rarefind.evaluation.scored import Scored
from rarefind.experiments.comparison.running import Dataset
from rarefind.experiments.recipe import Configuration, Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.experiments.tables import TableRun, pooled
from rarefind.speech.tasks import TASKS
from rarefind.tables.strategies import STRATEGIES

DETECTION = tuple(task.id for task in TASKS if task.hook.detects)
CLASSIFICATION = tuple(task.id for task in TASKS if not task.hook.detects)
BALANCES = ("weight", "smote", "under", "ensemble", "over", "none")  # in the paper's order
FEWEST = 5  # examples of each of two classes
CORRECTED = (
    "These scores follow your decisions, and gain wherever you took a model's label for yours."
)


def options_for(task: str, given: SpeechOptions) -> SpeechOptions:
    """The task that is chosen on the Data page keeps its choice of classes."""
    return given if given.task == task else given.aimed_at(task)


def task_datasets(recipe: Recipe) -> list[Dataset]:
    """`recipe` turned to each task, as the data sets of a comparison."""

    def turned(task: str) -> Recipe:
        source = replace(recipe.source, speech=options_for(task, recipe.source.speech))
        return replace(recipe, source=source, label="label", balances=BALANCES)

    return [Dataset(task.name, turned(task.id)) for task in TASKS]


def check_classes(_: Source, study_data: StudyData[Table]) -> None:
    sizes = study_data.data["label"].sizes()
    if not sizes:
        raise UserError("No word has such a label.")
    if sum(size >= FEWEST for size in sizes.values()) < 2:
        found = ", ".join(f"{size:,} “{name}”" for name, size in sizes.items())
        raise UserError(f"It needs {FEWEST} words in each of two classes, and has {found}.")


def configuration_of(run: TableRun, balance: str) -> Configuration | None:
    return next((each for each in run.plan.configurations if each.balance == balance), None)


def best_configuration(run: TableRun) -> Configuration | None:
    """For writing tiers. Average Recall would have a rare break marked several times too often."""
    event = TASKS[run.plan.recipe.source.speech.task or ""].hook.detects
    scored = {c: found for c in run.plan.configurations if (found := pooled(run, c))}

    def merit(each: Configuration) -> float:
        found = scored[each]
        return _f1(found, event) if event in found.classes else found.average_recall

    return max(scored, key=merit, default=None)


def _f1(scored: Scored, event: str) -> float:
    return float(np.nan_to_num(measures.f_scores(scored.confusion)[scored.classes.index(event)]))


def best_recipes(runs: Iterable[TableRun | None]) -> list[Recipe]:
    """Of each task that has finished, with just its best strategy."""
    return [
        replace(run.plan.recipe, balances=(best.balance,))
        for run in runs
        if run and (best := best_configuration(run))
    ]


def unlabelled_words(datasets: Mapping[str, Dataset]) -> int:
    """How many had no label for their accent when the tasks were run."""
    run = datasets["accent"].run if "accent" in datasets else None
    return int(np.count_nonzero(run.plan.setup.training.gold < 0)) if run else 0


def how_tested(recipe: Recipe) -> str:
    if recipe.unit == "speaker":
        return "Each speaker was tested by models that never heard them."
    kept = f"Each “{recipe.unit}” was" if recipe.unit else "No group was"
    return f"{kept} kept whole in testing, so a new speaker may score lower."


def six_task_sheet(tasks: tuple[str, ...], datasets: Mapping[str, Dataset]) -> Sheet:
    runs = {task: each.run for task, each in datasets.items() if each.run}
    skipped = {task: each.problem for task, each in datasets.items() if each.problem}
    names = [STRATEGIES[balance].name for balance in BALANCES]
    names += ["Chance", "Classes", "Entropy (bits)", "Entropy if even", "Words"]
    columns = [
        _column(task, runs[task])
        if task in runs
        else ["too little data" if task in skipped else ""] + [""] * (len(names) - 1)
        for task in tasks
    ]
    detection = tasks == DETECTION
    footnote = (
        "Average Recall and, in brackets, F1 for the accent or phrase end, in per cent. Laid out "
        "as Table 2 of Rosenberg (2012)."
        if detection
        else "Average Recall, in per cent. Laid out as Table 3 of Rosenberg (2012)."
    )
    reasons = [f" {TASKS[task].name}: {skipped[task]}" for task in tasks if task in skipped]
    reasons += [_about_rare_classes(task, runs[task]) for task in tasks if task in runs]
    return Sheet(
        "Finding accents and phrase ends" if detection else "Telling their types",
        ("Strategy", *(TASKS[task].name for task in tasks)),
        tuple(zip(names, *columns, strict=True)),
        footnote + "".join(reasons),
    )


def _about_rare_classes(task: str, run: TableRun) -> str:
    setup = run.plan.setup
    sizes = zip(setup.classes, setup.counts(setup.held_out).tolist(), strict=True)
    rare = first_few([f"{name} ({size})" for name, size in sizes if 0 < size < FEWEST], 4)
    return f" {TASKS[task].name} counts classes with too few words to learn: {rare}." * bool(rare)


def _column(task: str, run: TableRun) -> list[str]:
    setup, event = run.plan.setup, TASKS[task].hook.detects
    counts = setup.counts(setup.held_out)
    cells = []
    for configuration in (configuration_of(run, balance) for balance in BALANCES):
        scored = configuration and run.finished(configuration) and pooled(run, configuration)
        if not scored:
            cells.append("" if not configuration else "failed" if run.error(configuration) else "…")
        elif event in scored.classes:
            cells.append(f"{100 * scored.average_recall:.2f} ({100 * _f1(scored, event):.2f})")
        else:
            cells.append(f"{100 * scored.average_recall:.2f}")
    return [
        *cells,
        f"{100 * measures.chance_recall(counts):.2f}",
        str(np.count_nonzero(counts)),
        f"{measures.entropy(counts):.2f}",
        f"{measures.even_entropy(counts):.2f}",
        f"{counts.sum():,}",
    ]
