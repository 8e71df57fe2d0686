import json
import re
import shutil
from contextlib import nullcontext
from dataclasses import replace
from itertools import islice

import numpy as np
import pandas as pd
import pytest
from scipy.stats import rankdata
from sklearn.naive_bayes import GaussianNB

import rarefind
from rarefind import api
from rarefind.cli import compare, run
from rarefind.cli.main import main
from rarefind.core.folders import SAMPLES
from rarefind.data.source import Source
from rarefind.evaluation.charts import Sheet
from rarefind.experiments.comparison.running import datasets_in, plan_comparison, run_comparison
from rarefind.experiments.comparison.score_table import ScoreTable
from rarefind.experiments.datasets import load
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.results import Failure
from rarefind.project.comparisons import load_comparison, run_and_save, saved_comparisons
from rarefind.project.project import Project
from rarefind.report.latex import as_latex
from tests.experiments.benchmarks import benchmark, write, write_benchmarks

METHODS = ["--model", "naive-bayes,tree", "--balance", "none,under", "--folds", "2"]


@pytest.fixture
def command(capsys, monkeypatch, inline):
    for module in (compare, run):
        monkeypatch.setattr(module, "working", lambda: nullcontext(inline))

    def call(*words, status=0):
        assert main([*map(str, words), *METHODS, "--json"]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if out else err

    return call


def asked(folder, inline):
    recipe = Recipe(Source.at(folder), models=("tree",), balances=("none", "under"), folds=2)
    return datasets_in(recipe, inline)


def test_parts_are_joined_and_different_tables_are_not(tmp_path, inline):
    def found(name, **frames):
        return load(Source.at(write(tmp_path / name, **frames)), inline)

    one, codes = benchmark(0), pd.DataFrame({"label": ["rare", "usual"], "x": "a", "y": "b"})
    parts = found("parts", a=one, b=benchmark(1), again=one[:30], codebook=codes)
    assert (len(parts), parts.datasets, parts.faults) == (190, (), ())
    relabelled = found("tasks", a=one, b=one.assign(label=one.label.to_numpy()[::-1]))
    assert relabelled.datasets == ("a.csv", "b.csv") and "different classes" in relabelled.faults[0]
    assert found("sizes", big=benchmark(0, 5, 2000), small=one).datasets == ("big.csv", "small.csv")
    rows = one.to_csv(header=False, index=False)
    header = "".join(f"@attribute {name} numeric\n" for name in "xyz")
    arff = f"@relation r\n{header}@attribute kind {{rare,usual}}\n@data\n{rows}"
    (write(tmp_path / "weka") / "small.arff").write_text(arff)
    assert found("weka", big=benchmark(0, 5, 2000)).datasets == ("big.csv", "small.arff")
    write(tmp_path / "nested" / "pieces", a=one, b=benchmark(1))
    assert sorted(found("nested", other=benchmark(2, 5)).datasets) == ["other.csv", "pieces"]


def test_compare_ranks_what_run_gives_and_says_what_it_left_out(tmp_path, command):
    folder = write_benchmarks(tmp_path)
    (folder / "broken.csv").write_text("a,b,label\n1,2,x\n1,2,3,4,y\n")
    archive = shutil.make_archive(tmp_path / "zipped", "zip", folder)
    files = ["--table", tmp_path / "t.tex", "--report", tmp_path / "r.html"]
    found = command("compare", archive, *files, status=1)
    *good, broken = found["datasets"]
    assert [each["name"] for each in found["datasets"]] == ["set1", "set2", "set3", "broken"]
    assert "line 3" in broken["error"] and "“broken”" in found["left_out"][0]
    alone = command("run", folder / "set2.csv")["results"]
    for ours, its in zip(good[1]["results"], alone, strict=True):
        assert ours | {"seconds": 0} == its | {"seconds": 0} and "roc_auc" in ours

    scores = [[-result["average_recall"] for result in each["results"]] for each in good]
    methods = [(result["model"], result["balance"]) for result in alone]
    expected = dict(zip(methods, rankdata(scores, axis=1).mean(axis=0), strict=True))
    assert {(r["model"], r["balance"]): r["mean_rank"] for r in found["ranks"]} == expected
    assert all(r["wins"] + r["ties"] + r["losses"] == 9 for r in found["ranks"])
    assert rf"\textbf{{{-min(scores[0]):.3f}}}" in (tmp_path / "t.tex").read_text("utf-8")
    assert "\\midrule\nMean &" in (tmp_path / "t.tex").read_text("utf-8")
    assert "The ranks leave out" in (tmp_path / "r.html").read_text("utf-8")

    assert "rarefind compare" in command("run", folder, status=2)
    assert "one data set" in command("compare", folder / "set1.csv", status=2)
    assert len(command("compare", folder / "set1.csv", folder / "set3.csv")["datasets"]) == 2


def test_python_compares_frames_with_the_callers_own_estimator(tmp_path, monkeypatch, inline):
    monkeypatch.setattr(api, "ProcessExecutor", lambda: nullcontext(inline))
    frames = {"v1.0": benchmark(0), "v1.1": benchmark(1, 2)}
    choices = {"models": ["tree", GaussianNB()], "balances": "none", "folds": 2}
    found = rarefind.compare(frames, rank_by="brier-skill", **choices)
    alone = rarefind.run(frames["v1.1"], **choices).table
    assert sorted(found.scores.loc["v1.1"]) == pytest.approx(sorted(alone.brier_skill))
    assert list(found.results["v1.1"].table.roc_auc) == list(alone.roc_auc)
    assert list(found.ranks.mean_rank) == list(found.scores.rank(axis=1, ascending=False).mean())
    found.save_table(tmp_path / "t.tex")
    assert "v1.1" in (tmp_path / "t.tex").read_text("utf-8")
    paths = sorted(write(tmp_path / "two", **frames).iterdir())
    assert rarefind.compare(paths, rank_by="brier-skill", **choices).scores.equals(found.scores)
    for data, said in (([*frames.values()], "dictionary"), ({"a": paths[0]}, "two or more")):
        with pytest.raises(rarefind.UserError, match=said):
            rarefind.compare(data)


def test_a_method_that_fails_is_left_out_by_name(tmp_path, inline):
    datasets = plan_comparison(asked(write_benchmarks(tmp_path), inline), inline)
    for number in (0, 1):
        run = datasets[number].run
        failed = run.adding(Failure(run.plan.configurations[1], "Out of memory."))
        datasets[number] = replace(datasets[number], run=failed)
    score_table = ScoreTable(list(dict(run_comparison(datasets, inline, inline)).values()))
    assert (score_table.ranked, score_table.contenders) == ([0, 1, 2], 1)
    (said,) = score_table.left_out
    assert "Undersampling failed on “set1”: Out of memory." in said


def test_resuming_runs_only_what_is_left_or_has_changed(tmp_path, inline):
    folder, path = write_benchmarks(tmp_path), tmp_path / "p.rarefind"
    planned = plan_comparison(asked(folder, inline), inline)
    whole = [each.scores for each in dict(run_comparison(planned, inline, inline)).values()]
    with Project.create(path, Source.at(folder)) as project:
        list(islice(run_and_save(project, 0, planned, inline, inline), 1 + 3))

    def resumed():
        with Project(path) as project:
            again = plan_comparison(load_comparison(project, 0), inline)
            steps = len(list(run_and_save(project, 0, again, inline, inline))) - 1
            return steps, [each.scores for each in load_comparison(project, 0)]

    assert resumed() == (3, whole)
    write(folder, set2=benchmark(9))
    steps, scores = resumed()
    assert steps == 2 and scores[::2] == whole[::2] and scores[1] != whole[1]


def test_the_command_resumes_from_its_project(tmp_path, command):
    words = "compare", write_benchmarks(tmp_path), "--resume", tmp_path / "p.rarefind"
    assert command(*words) == command(*words)  # down to the seconds that each took
    assert main([*map(str, words), *METHODS]) == 0  # needs no probabilities, but takes these
    with Project(tmp_path / "p.rarefind") as project:
        assert len(saved_comparisons(project)) == 1


def test_a_table_of_many_methods_continues_in_latex_with_every_score_once():
    scores = tuple(number / 100 for number in range(19))
    sheet = Sheet("T", ("Data set", *"abcdefghijklmnopqrs"), (("iris", *scores),))
    lines = [line for line in as_latex(sheet).splitlines() if line.startswith("iris")]
    assert len(lines) == 3
    assert tuple(map(float, re.findall(r"[\d.]+", "".join(lines)))) == scores


def test_texts_are_compared_too_and_a_table_among_them_is_left_out(tmp_path, inline):
    copy = shutil.copytree(SAMPLES / "newspaper", tmp_path / "copy")
    source = Source.at(SAMPLES / "newspaper", copy, SAMPLES / "accents.csv")
    recipe = Recipe(source, "obit", models=("crf",), balances=("positive",), folds=2)
    planned = plan_comparison(datasets_in(recipe, inline), inline)
    assert [bool(each.problem) for each in planned] == [False, False, True]


def test_the_report_states_the_tuning_and_the_costs(tmp_path, command):
    choices = "--set", "tree.depth=1,2", "--cost", "rare", "usual", "7"
    folder = write(tmp_path / "two", one=benchmark(1), other=benchmark(2, 4))
    command("compare", folder, *choices, "--report", tmp_path / "r.html")
    report = (tmp_path / "r.html").read_text("utf-8").partition("<h2>Method</h2>")[2]
    methods = report.partition("</p>")[0]
    assert "depth of Decision tree from 1 or 2" in methods
    assert "taking “rare” for “usual” cost 7" in methods


def test_each_data_set_may_have_its_own_class_and_group(tmp_path, command, monkeypatch, inline):
    monkeypatch.setattr(api, "ProcessExecutor", lambda: nullcontext(inline))
    odd = benchmark(1).assign(owner=["yes", "no"] * 40, site=np.repeat(list("abcd"), 20))
    folder = write(tmp_path / "own", plain=benchmark(0, 5), odd=odd)
    alone = command("run", folder / "odd.csv", "--label", "owner", "--group", "site")
    scores = sorted(each["average_recall"] for each in alone["results"])

    choices = {"models": ["naive-bayes", "tree"], "balances": ["none", "under"], "folds": 2}
    found = rarefind.compare(folder, label={"odd": "owner"}, group={"odd": "site"}, **choices)
    assert sorted(found.scores.loc["odd"]) == pytest.approx(scores)
    assert set(found.results["plain"].predictions.label) == {"rare", "usual"}
    own = ["--label-of", "odd", "owner", "--group-of", "odd", "site"]
    assert command("compare", folder, *own)["ranks"] == found.summary["ranks"]
    assert "“plain”" in command("compare", folder, "--label-of", "even", "x", status=2)
