import numpy as np
import pytest

from rarefind.core.executor import InlineExecutor
from rarefind.data.source import Source
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study import gather, plan_study, run_study
from rarefind.formats.tables.common.spreadsheets import write_csv
from rarefind.tables.matrix import TrainingMatrix


@pytest.fixture
def blobs():
    def make(counts=(90, 30, 12), width=4, apart=1.5, seed=0):
        random = np.random.default_rng(seed)
        y = np.repeat(np.arange(len(counts)), counts)
        x = random.normal(size=(len(y), width)) + apart * np.eye(len(counts), width)[y]
        return TrainingMatrix((x / 6).astype(np.float32), y, np.ones(len(y)), np.arange(len(y)))

    return make


@pytest.fixture
def save(tmp_path):
    def write(name="table.csv", /, **columns):
        cells = [np.asarray(values).tolist() for values in columns.values()]
        write_csv(tmp_path / name, list(columns), zip(*cells, strict=True))
        return tmp_path / name

    return write


@pytest.fixture
def study():
    def run(path, models=("linear-svm",), balances=("weight",), executor=None, **choices):
        executor = executor or InlineExecutor()
        recipe = Recipe(Source.at(path), models=models, balances=balances, **choices)
        study_data = gather(recipe, executor)
        *_, finished = run_study(plan_study(recipe, study_data, executor), study_data, executor)
        return finished

    return run


@pytest.fixture
def plan(inline):
    def make(path, **choices):
        recipe = Recipe(Source.at(path), **choices)
        return plan_study(recipe, gather(recipe, inline), inline).plan

    return make
