"""Files saved at each format version, from synthetic data, must keep opening. Never remake them."""

import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from rarefind.data.corpus import Corpus
from rarefind.data.source import Source
from rarefind.data.table import Column
from rarefind.experiments import study
from rarefind.experiments.recipe import load_recipe
from rarefind.project import runs
from rarefind.project.model_file import load_model
from rarefind.project.project import Project

RELEASED = Path(__file__).with_name("released")


def saved(pattern):
    paths = sorted(RELEASED.glob(f"*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


def expected(path):
    return json.loads(path.with_name("expected.json").read_text())[path.stem]


def headline_scores(run):
    return [each.get("average_recall", each.get("f1")) for each in study.summary(run)["results"]]


@saved("*.recipe.json")
def test_a_recipe_repeats_its_study(path, inline):
    recipe = load_recipe(path)
    data = Source.at(*(path.with_name(name) for name in recipe.source.paths))
    recipe = replace(recipe, source=replace(recipe.source, paths=data.paths))
    study_data = study.gather(recipe, inline)
    *_, run = study.run_study(study.plan_study(recipe, study_data, inline), study_data, inline)
    assert headline_scores(run) == pytest.approx(expected(path))


@saved("*.rarefind")
def test_a_project_keeps_its_runs_and_decisions(path, tmp_path):
    with Project(Path(shutil.copy(path, tmp_path))) as project:
        (run,) = (runs.load_run(project, each.id) for each in runs.saved_runs(project))
        quotes = [decision.quote for decision in project.log.in_force()]
    assert headline_scores(run) == pytest.approx(expected(path)["scores"])
    assert quotes == expected(path)["quotes"]


@saved("table-*.rarefind-model")
def test_a_table_model_predicts_as_it_did(path, tmp_path, inline):
    out = tmp_path / "out.csv"
    study.apply_model(load_model(path), Source.at(path.with_name("table.csv")), out, inline)
    rows = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert [row["predicted"] for row in rows] == expected(path)


@saved("texts-*.rarefind-model")
def test_a_text_model_predicts_as_it_did(path, tmp_path, inline):
    out = tmp_path / "out.jsonl"
    study.apply_model(load_model(path), Source.at(path.with_name("texts.jsonl")), out, inline)
    records = map(json.loads, out.read_text().splitlines())
    assert [[span[:3] for span in each["predicted"]] for each in records] == expected(path)


def read_otherwise(data):
    """As a mended reader might: with one more word in the first text, or one row fewer."""
    if isinstance(data, Corpus):
        first, *rest = data.documents()
        return replace(
            Corpus.of([replace(first, text=f"{first.text} more"), *rest]), files=data.files
        )
    columns = tuple(Column(c.name, np.zeros(len(data) - 1)) for c in data.columns)
    return replace(data, columns=columns)


@saved("t*.rarefind")
def test_a_run_leads_to_its_data_only_while_that_is_read_as_it_was(path, tmp_path, inline):
    with Project(Path(shutil.copy(path, tmp_path))) as project:
        (run,) = (runs.load_run(project, each.id) for each in runs.saved_runs(project))
    source = Source.at(*map(path.with_name, run.plan.recipe.source.paths))
    study_data = study.gather(replace(run.plan.recipe, source=source), inline)
    assert study.leads_to_data(run, study_data)
    assert not study.leads_to_data(run, replace(study_data, data=read_otherwise(study_data.data)))
