"""A project and a model that format 1 saved, from two voices of the synthetic sample."""

import csv
import shutil
from dataclasses import replace

from rarefind.data.source import Source
from rarefind.experiments.corrections import unplaced
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import apply_model, gather
from rarefind.project.model_file import load_model
from rarefind.project.project import Project
from tests.project.test_released_files import RELEASED, expected
from tests.speech.making import copy_of_sample, texts


def test_a_model_predicts_as_it_did(folder, tmp_path, inline):
    path, out = RELEASED / "1" / "speech-linear-svm.rarefind-model", tmp_path / "out.csv"
    apply_model(load_model(path), Source.at(copy_of_sample(folder)), out, inline)
    rows = csv.DictReader(out.read_text("utf-8-sig").splitlines())
    assert [row["predicted"] for row in rows] == expected(path)


def test_the_corrections_of_a_project_apply(folder, tmp_path, inline):
    copy = tmp_path / "speech.rarefind"
    with Project(shutil.copy(RELEASED / "1" / copy.name, copy)) as project:
        source = replace(project.source, paths=(str(copy_of_sample(folder)),))
        decisions = project.log.in_force()
    study_data = gather(Recipe(source), inline, decisions)
    assert texts(study_data.data, "label")[:3] == ["L*", "!H*", "H*"]
    assert study_data.data.uncorrected.text(0) == "H*"
    assert unplaced(source, study_data, decisions, inline) == ()
