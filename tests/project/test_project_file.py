import shutil
import sqlite3
import zipfile
from collections import deque
from contextlib import closing
from dataclasses import replace

import pytest

from rarefind.core.errors import UserError
from rarefind.core.folders import SAMPLES
from rarefind.data.source import Source, SourceFile
from rarefind.experiments import study
from rarefind.experiments.recipe import Recipe
from rarefind.project import model_file, runs, sources
from rarefind.project.project import Project

SOURCE = Source.at(SAMPLES / "accents.csv")
RECIPE = Recipe(SOURCE, models=("linear-svm",), balances=("none", "weight"), folds=2)


@pytest.fixture
def project(tmp_path):
    with Project.create(tmp_path / "a %3F # b.rarefind", SOURCE) as made:
        yield made


def test_a_run_comes_back_with_its_finished_configurations(project, inline):
    study_data = study.gather(RECIPE, inline)
    planned = study.plan_study(RECIPE, study_data, inline)
    (whole,) = deque(study.run_study(planned, study_data, inline), maxlen=1)
    cut_short = replace(whole, results=whole.results[:-1])
    for run in (whole, cut_short):
        runs.extend_run(project, runs.begin_run(project, planned, "a run"), planned, run)
    project.close()

    with Project(project.path) as again:
        assert [saved.id for saved in runs.saved_runs(again)] == [2, 1]
        assert study.summary(runs.load_run(again, 1)) == study.summary(whole)
        assert len(runs.load_run(again, 2).plan.configurations) == 1
        runs.delete_run(again, 1)
        assert [saved.id for saved in runs.saved_runs(again)] == [2]


def test_one_writer_and_any_readers(project):
    with pytest.raises(UserError, match="another Rarefind window"):
        Project(project.path)
    with Project(project.path, read_only=True) as reader:
        assert reader.source == SOURCE
        with pytest.raises(UserError, match="read-only"):
            reader.remember("choice", ("a", "b"))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("PRAGMA user_version = 99", "newer Rarefind"),
        ("PRAGMA application_id = 0", "not a Rarefind project"),
        ("DROP TABLE run_events", "damaged"),
        ("CREATE TRIGGER t AFTER INSERT ON memory BEGIN DELETE FROM runs; END", "damaged"),
    ],
)
def test_a_foreign_file_is_refused_and_left_alone(project, change, message):
    project.close()
    with closing(sqlite3.connect(project.path)) as database:
        database.executescript(change)
    before = project.path.read_bytes()
    with pytest.raises(UserError, match=message):
        Project(project.path)
    assert project.path.read_bytes() == before


def test_data_moved_with_the_project_is_found_and_changes_are_named(tmp_path):
    lost = Source(("C:\\old\\table.csv",))
    shutil.copy(SAMPLES / "accents.csv", tmp_path / "table.csv")
    with Project.create(tmp_path / "moved.rarefind", lost) as project:
        found = sources.found_again(project, lost)
        assert found == Source.at(tmp_path / "table.csv")
        assert sources.record_source(project, found, [SourceFile("table.csv", "1")]) == []
        assert sources.relocated(project, lost) == found
        assert sources.record_source(project, found, [SourceFile("table.csv", "2")]) == [
            "table.csv"
        ]


def test_a_model_file_names_no_folder_and_is_checked(tmp_path, inline):
    recipe, path = replace(RECIPE, balances=("weight",)), tmp_path / "model"
    model_file.save_model(study.train_model(recipe, study.gather(recipe, inline), inline), path)
    assert model_file.load_model(path).recipe.source.paths == ("accents.csv",)

    with zipfile.ZipFile(path) as file:
        members = {name: file.read(name) for name in file.namelist()}
    with zipfile.ZipFile(path, "w") as file:
        file.writestr(model_file.MANIFEST, members[model_file.MANIFEST])
        file.writestr(model_file.BODY, members[model_file.BODY] + b"!")
    with pytest.raises(UserError, match="checksum"):
        model_file.load_model(path)
    with pytest.raises(UserError, match="not a Rarefind model"):
        model_file.load_model(SAMPLES / "accents.csv")
