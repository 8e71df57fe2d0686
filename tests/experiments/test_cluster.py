import json

import numpy as np
import pytest

import rarefind
from rarefind.cli.main import main
from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Task
from rarefind.core.folders import SAMPLES
from rarefind.experiments.cluster import ClusterExecutor
from tests.core import jobs
from tests.experiments.benchmarks import write_benchmarks

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    """Two workers on loopback, with a cache of their own as another machine would have."""
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address=None,
        env={"RAREFIND_CACHE": str(tmp_path_factory.mktemp("remote-cache"))},
        local_directory=str(tmp_path_factory.mktemp("dask")),
    ) as cluster:
        yield cluster.scheduler_address


def without_times(results):
    return [entry | {"seconds": 0} for entry in results.scores]


def test_cached_data_is_shipped_and_failures_stay_alone(scheduler):
    shared = cache.store("shipped", jobs.Numbers(np.arange(5)))
    with ClusterExecutor(scheduler) as executor:
        tasks = [Task(jobs.refuse, tag=0), Task(jobs.total_and_key, (shared,), tag=1)]
        outcomes = {outcome.task.tag: outcome for outcome in executor.run(tasks)}
    assert isinstance(outcomes[0].error, UserError)
    assert outcomes[1].value == (10, "shipped")


@pytest.mark.parametrize(
    ("data", "choices"),
    [
        ("accents.csv", {"models": "linear-svm", "balances": ["under", "weight"]}),
        ("newspaper", {"label": "obit", "models": "crf", "balances": "retrieval"}),
    ],
)
def test_a_study_gives_the_local_results(scheduler, data, choices):
    remote = rarefind.run(SAMPLES / data, scheduler, folds=2, **choices)
    assert all("error" not in entry for entry in remote.scores)
    assert without_times(remote) == without_times(rarefind.run(SAMPLES / data, folds=2, **choices))


def test_apply_gives_the_local_predictions(scheduler, tmp_path):
    model, books = tmp_path / "model", SAMPLES / "hadith" / "unlabelled"
    rarefind.train(SAMPLES / "hadith", model, models="crf", balances="positive")
    rarefind.apply(model, books, tmp_path / "remote.jsonl", scheduler)
    rarefind.apply(model, books, tmp_path / "local.jsonl")
    assert b'"predicted":[[' in (tmp_path / "remote.jsonl").read_bytes().replace(b" ", b"")
    assert (tmp_path / "remote.jsonl").read_bytes() == (tmp_path / "local.jsonl").read_bytes()


def test_a_lost_worker_costs_only_a_retry(scheduler, tmp_path):
    with ClusterExecutor(scheduler) as executor:
        assert executor.call(jobs.die_once, tmp_path / "died") == "survived"
    assert (tmp_path / "died").exists()


def test_a_comparison_gives_the_local_ranks(scheduler, tmp_path, capsys):
    words = ["compare", str(write_benchmarks(tmp_path)), "--model", "tree", "--folds", "2"]
    found = []
    for where in (["--scheduler", scheduler], []):
        assert main([*words, "--balance", "none,under", "--json", *where]) == 0
        found.append(json.loads(capsys.readouterr().out)["ranks"])
    assert found[0] == found[1] and len(found[0]) == 2
