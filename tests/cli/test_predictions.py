"""The export of held-out predictions, scored again by scikit-learn. The data is synthetic."""

import json

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn import metrics

from rarefind.cli import console
from rarefind.cli.main import main
from tests.experiments.benchmarks import write_benchmarks
from tests.text.corpora import documents, write

QUICK = ["--model", "naive-bayes", "--balance", "none,under", "--folds", "2", "--json"]


@pytest.fixture
def command(capsys, monkeypatch, inline):
    monkeypatch.setattr(console, "ProcessExecutor", lambda: inline)

    def run(*words):
        assert main(list(map(str, words))) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def patients(tmp_path):
    random, count = np.random.default_rng(0), 120
    ill = random.random(count) < 0.25
    frame = pd.DataFrame(
        {
            "id": [f"=A{n}" for n in random.permutation(count)],
            "row": np.arange(count) + 1000,
            "group": [f"ward {n % 6}" for n in range(count)],
            "fever": random.normal(ill * 1.5),
            "label": np.where(ill, "ill", "well"),
        }
    )
    frame.loc[3, "label"] = ""
    frame.to_csv(tmp_path / "patients.csv", index=False)
    return frame


def assert_gives_the_scores(found, entry):
    found = found[found.balance == entry["balance"]]
    rare = found.label.astype(str) == entry["rare_class"]
    scores = found[f"score {entry['rare_class']}"]
    again = {
        "average_recall": metrics.balanced_accuracy_score(found.label, found.predicted),
        "mcc": metrics.matthews_corrcoef(found.label, found.predicted),
        "roc_auc": metrics.roc_auc_score(rare, scores),
    }
    assert again == pytest.approx({name: entry[name] for name in again})
    assert found.calibrated.all()


@pytest.mark.parametrize("more", [[], ["--cost", "ill", "well", "9", "--repeats", "2"]])
def test_a_run_is_scored_again_from_its_file(command, patients, tmp_path, more):
    out = tmp_path / "out.csv"
    said = command("run", tmp_path / "patients.csv", *QUICK, *more, "--predictions", out)
    found = pd.read_csv(out)
    for entry in said["results"]:
        assert_gives_the_scores(found, entry)
    assert len(found) == 119 * (4 if more else 2)
    source = patients.iloc[found["row number"] - 1]
    assert found["id"].tolist() == ("'" + source["id"]).tolist()
    assert found["row (in the data)"].tolist() == source["row"].tolist()
    assert found[["group", "label"]].values.tolist() == source[["group", "label"]].values.tolist()
    assert set(found.groupby("group")["fold number"].nunique()) == {2 if more else 1}


def test_a_workbook_keeps_text_as_text(command, patients, tmp_path):
    command("run", tmp_path / "patients.csv", *QUICK, "--predictions", tmp_path / "out.xlsx")
    columns = {
        c[0].value: c[1:] for c in openpyxl.load_workbook(tmp_path / "out.xlsx").active.columns
    }
    assert {cell.data_type for cell in columns["id"]} == {"s"}
    assert {cell.value for cell in columns["id"]} == set(patients["id"].drop(3))
    assert {cell.data_type for cell in columns["score ill"]} == {"n"}


def test_a_comparison_is_scored_again_from_one_file(command, tmp_path):
    out = tmp_path / "out.csv"
    said = command("compare", write_benchmarks(tmp_path), *QUICK, "--predictions", out)
    found = pd.read_csv(out)
    assert found["data set"].nunique() == 3
    for dataset in said["datasets"]:
        for entry in dataset["results"]:
            assert_gives_the_scores(found[found["data set"] == dataset["name"]], entry)


def test_a_study_of_text_is_scored_again_from_its_file(command, tmp_path):
    texts, out = write(tmp_path / "texts.jsonl", documents(noise=1)), tmp_path / "out.csv"
    quick = "--model", "crf", "--balance", "positive", "--filter", "all", "--folds", 2, "--json"
    (entry,) = command("run", texts, *quick, "--predictions", out)["results"]
    found = pd.read_csv(out)
    assert metrics.f1_score(found.label, found.predicted) == pytest.approx(entry["f1"])


@pytest.mark.parametrize("name", ["out.txt", "patients.csv"])
def test_a_bad_destination_is_refused_before_the_run(patients, tmp_path, capsys, name):
    data = str(tmp_path / "patients.csv")
    assert main(["run", data, *QUICK, "--predictions", str(tmp_path / name)]) == 2
    said = capsys.readouterr()
    assert name in said.err and not said.out
