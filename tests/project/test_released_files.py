"""Files saved at each format version, from synthetic data, must keep opening. Never remake them."""

import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from rarefind.data.source import Source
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
