"""What can be done with a study or a model, each asking where to put the result."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QWidget

from rarefind.core.wording import listed
from rarefind.data.source import Source
from rarefind.experiments.cluster import cluster_or
from rarefind.experiments.recipe import Recipe, as_it_ran, load_recipe, save_recipe
from rarefind.experiments.study import Trained, apply_model, gather, train_model
from rarefind.experiments.tables.planning import tuning_measure
from rarefind.experiments.tables.tuning import describe_chosen, selection_of
from rarefind.gui.settings import setting, settings
from rarefind.gui.studies import Study
from rarefind.gui.widgets import dialogs
from rarefind.gui.workspace import Workspace
from rarefind.project import model_file
from rarefind.report import predictions
from rarefind.report.html import write_report

RECIPE_KIND = {"Recipe": ".json"}
PREDICTION_KINDS = {
    "table": {"CSV": ".csv", "Excel workbook": ".xlsx", "ARFF": ".arff"},
    "corpus": {"Excel workbook": ".xlsx", "CSV": ".csv", "JSONL": ".jsonl"},
}


def save_report(
    parent: QWidget, workspace: Workspace, study: Study, examples: bool = False
) -> None:
    stem = f"{workspace.project.path.stem} run {study.id}"
    if path := dialogs.choose_destination(parent, "Save the report", stem, {"Web page": ".html"}):
        run = study.run.without_unfinished()
        write = partial(
            workspace.executor.call, write_report, run, study.study_data, path, examples
        )
        workspace.export(path, write, run.plan.recipe.test)


def save_predictions(parent: QWidget, workspace: Workspace, study: Study) -> None:
    stem, kinds = f"{workspace.project.path.stem} run {study.id} predictions", predictions.KINDS
    if path := dialogs.choose_destination(parent, "Save the predictions", stem, kinds):
        asked = study.run, study.study_data, path, workspace.studies.kept_choices(study)
        write = partial(workspace.executor.call, predictions.write_predictions, *asked)
        workspace.export(path, write, study.run.plan.recipe.test)


def save_study_recipe(parent: QWidget, workspace: Workspace, study: Study) -> None:
    if path := dialogs.choose_destination(parent, "Save the recipe", "recipe", RECIPE_KIND):
        recipe = as_it_ran(study.run.plan.recipe)
        workspace.export(path, partial(save_recipe, recipe, path), recipe.test)


def open_recipe(parent: QWidget, workspace: Workspace) -> Recipe | None:
    """A saved recipe, turned to this project's files."""
    path = dialogs.choose_file(parent, "Open a recipe", "Recipe (*.json)")
    if path is None:
        return None
    recipe = load_recipe(path)
    return replace(recipe, source=replace(recipe.source, paths=workspace.source.paths))


def train_and_save(parent: QWidget, workspace: Workspace, recipe: Recipe) -> None:
    kinds = {"Rarefind model": model_file.SUFFIX}
    path = dialogs.choose_destination(parent, "Save the model", recipe.label or "model", kinds)
    if path is None:
        return
    decisions, executor = workspace.project.log.in_force(recipe.decisions), workspace.executor
    decided = workspace.project.log.can_undo

    def train() -> list[str]:
        trained = train_model(recipe, gather(recipe, executor, decisions), executor)
        executor.call(model_file.save_model, trained, path)
        return _what_was_learned(trained, decided)

    workspace.export(path, train, recipe.test)


def _what_was_learned(trained: Trained, decided: bool) -> list[str]:
    """Wherever there could be a doubt."""
    recipe, corrections, said = trained.recipe, trained.provenance.corrections, []
    if corrections and corrections.title:
        said.append(f"The model was trained on {corrections.title}.")
    elif decided and not recipe.decisions:
        said.append("The model was trained on the labels as they came, without your decisions.")
    if renamed := recipe.table.rename:
        changes = ", ".join(f"“{old}” as “{new}”" for old, new in renamed.items())
        said.append(f"It learned {changes}.")
    if recipe.table.threshold is not None or recipe.proposal_threshold is not None:
        said.append("The model keeps the threshold that you dragged.")
    if recipe.costs:
        said.append("The model decides by your costs.")
    if trained.kind == "table":
        classifier = trained.model.classifier
        if classifier.chosen:
            said.append(describe_chosen(classifier.chosen, tuning_measure(recipe)))
        if selection_of(recipe)[0]:
            said.append(f"It uses {listed((each.name for each in classifier.features), 30)}.")
    return said


def apply_saved_model(parent: QWidget, workspace: Workspace) -> None:
    kinds = f"Rarefind model (*{model_file.SUFFIX})"
    if path := dialogs.choose_file(parent, "Choose a saved model", kinds):
        workspace.jobs.start(
            partial(workspace.executor.call, model_file.load_model, path),
            partial(_apply, parent, workspace, path),
            title=f"Opening {path.name}",
            owner=parent,
        )


def _apply(parent: QWidget, workspace: Workspace, model: Path, trained: Trained) -> None:
    open_name = None if workspace.data is None else workspace.source.name
    answer = dialogs.ask(
        parent,
        f"This model predicts “{trained.recipe.label}”. What should it be applied to?",
        ["Files…", "A folder…", *filter(None, [open_name])],
    )
    if answer == 0:
        source = Source.at(*dialogs.choose_files(parent, "Choose the new data"))
    elif answer == 1:
        source = Source.at(*filter(None, [dialogs.choose_folder(parent, "Choose the new data")]))
    else:
        source = workspace.source if answer else Source(())
    if not source.paths:
        return
    stem, kinds = f"{Path(source.paths[0]).stem} predicted", PREDICTION_KINDS[trained.kind]
    if trained.kind == "table" and trained.model.speech:
        kinds = {"TextGrids in a ZIP": ".zip"} | kinds
    if out := dialogs.choose_destination(parent, "Save the predictions", stem, kinds):
        local, scheduler = workspace.executor, setting("scheduler")

        def predict() -> tuple[str, ...]:
            with cluster_or(local, scheduler) as executor:
                return apply_model(trained, source, out, executor)

        workspace.export(out, predict, model, source)


def choose_cluster(parent: QWidget) -> None:
    address, agreed = QInputDialog.getText(
        parent,
        "Run on a cluster",
        "The address of a Dask scheduler that you trust, such as tcp://127.0.0.1:8786.\n"
        "Your data is sent there. Leave this empty to run on this computer.",
        text=setting("scheduler"),
    )
    if agreed:
        settings().setValue("scheduler", address.strip())
