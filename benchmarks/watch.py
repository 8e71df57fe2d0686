"""Time and peak memory of a command, with all of its workers."""

import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Watched:
    output: str
    seconds: float
    megabytes: float


def memory_of(process: psutil.Process) -> int:
    """Resident bytes of a process tree, counting the pages that they share once."""
    own, shared = 0, 0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            info = each.memory_info()
            own += info.rss - getattr(info, "shared", 0)
            shared = max(shared, getattr(info, "shared", 0))
    return own + shared


def watch(command: Sequence[object], environment: Mapping[str, str] | None = None) -> Watched:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began, peak = time.perf_counter(), 0
        process = subprocess.Popen(map(str, command), stdout=output, stderr=errors, env=environment)
        tree = psutil.Process(process.pid)
        while process.returncode is None:
            peak = max(peak, memory_of(tree))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.05)
        seconds = time.perf_counter() - began
        for file in (output, errors):
            file.seek(0)
        if process.returncode:
            raise RuntimeError(f"{command} failed:\n{errors.read().decode()}")
        return Watched(output.read().decode(), seconds, peak / 1e6)
