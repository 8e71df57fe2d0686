import os
import subprocess
import sys
import time
import weakref
from itertools import count, islice, pairwise
from pathlib import Path
from threading import Event

import numpy as np
import psutil
import pytest

from rarefind.core import cache
from rarefind.core.errors import Cancelled, UserError, WorkerError
from rarefind.core.executor import Task
from rarefind.core.processes import ProcessExecutor
from rarefind.core.progress import watching
from tests.core import jobs


def test_map_keeps_the_order_and_draws_lazily(processes):
    results = processes.map(jobs.slow_square, count())
    assert list(islice(results, 7)) == [0, 1, 4, 9, 16, 25, 36]
    results.close()
    assert list(processes.map(abs, range(-200, 0))) == list(range(200, 0, -1))


def test_each_kind_of_failure_is_one_tasks_alone(processes):
    tasks = [
        Task(os._exit, (1,), "dies"),
        Task(jobs.refuse, tag="refuses"),
        Task(int, ("x",), "breaks"),
        Task(abs, (-3,), "works"),
    ]
    outcomes = {outcome.task.tag: outcome for outcome in processes.run(tasks)}
    assert isinstance(outcomes["dies"].error, WorkerError)
    assert isinstance(outcomes["refuses"].error, UserError)
    assert "ValueError" in outcomes["breaks"].error.log
    assert outcomes["works"].result() == 3


def test_large_arrays_of_any_layout_go_and_come_back(processes):
    grid = np.arange(300_000.0).reshape(500, -1)
    records = np.ones(50_000, [("at", "i4"), ("score", "f8")])
    sent = [grid, grid.T, grid[::2, ::2], records, grid.astype("M8[s]"), grid[0]]
    back = processes.call(list, sent)
    assert all(np.array_equal(*pair) for pair in zip(sent, back, strict=True))
    assert all(each.flags.writeable for each in back)


def test_an_idle_worker_keeps_no_reply(processes):
    reply = weakref.ref(processes.call(np.zeros, 10))
    deadline = time.monotonic() + 30
    while reply() is not None and time.monotonic() < deadline:
        time.sleep(0.01)
    assert reply() is None


def test_cancelled_tasks_leave_no_process_or_file():
    left = []
    with ProcessExecutor(1) as executor:
        for _ in range(3):
            stop = Event()

            def cancel(progress, stop=stop):
                left.append(progress.stage.split(" ", 1))
                stop.set()

            with watching(cancel, stop), pytest.raises(Cancelled):
                executor.call(jobs.hang)
        assert executor.call(abs, -1) == 1
    assert len(left) == 3
    assert not any(psutil.pid_exists(int(pid)) or Path(file).exists() for pid, file in left)


def test_workers_end_with_a_killed_parent():
    script = (
        "from rarefind.core.processes import ProcessExecutor\n"
        "from rarefind.core.progress import watching\n"
        "from tests.core.jobs import hang\n"
        "with watching(lambda progress: print(progress.stage.split()[0], flush=True)):\n"
        "    ProcessExecutor(1).call(hang)"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root
    ) as parent:
        worker = psutil.Process(int(parent.stdout.readline().split()[0]))
        parent.kill()
    _, alive = psutil.wait_procs([worker], timeout=10)
    assert not alive or alive[0].status() == psutil.STATUS_ZOMBIE


def test_tasks_that_would_not_fit_in_memory_together_take_turns(processes):
    tasks = [Task(jobs.busy_between, memory=psutil.virtual_memory().total)] * 3
    times = sorted(outcome.result() for outcome in processes.run(tasks))
    assert all(end <= start for (_, end), (start, _) in pairwise(times))


def test_cached_values_reach_workers_by_key(processes):
    shared = cache.store("numbers", jobs.Numbers(np.arange(5)))
    assert processes.call(jobs.total_and_key, shared) == (10, "numbers")
    assert processes.call(jobs.total_and_key, jobs.Numbers(np.arange(4))) == (6, None)
