"""Functions for workers to run. They must be importable by name."""

import os
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.progress import report


@dataclass(frozen=True, eq=False)
class Numbers:
    values: np.ndarray


def slow_square(number):
    time.sleep(0.05 * (number % 3 == 0))
    print("a library that prints")
    return number * number


def refuse():
    raise UserError("Choose another file.")


def hang():
    scratch = Path(tempfile.gettempdir(), "left-behind")
    scratch.touch()
    report(f"{os.getpid()} {scratch}")
    time.sleep(600)


def total_and_key(numbers):
    return int(numbers.values.sum()), cache.key_of(numbers)


def busy_between():
    start = time.time()
    time.sleep(0.1)
    return start, time.time()


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(1)
    return "survived"
