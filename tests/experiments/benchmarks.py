"""Small synthetic data sets to compare."""

import numpy as np
import pandas as pd


def benchmark(seed, width=3, rows=80):
    random = np.random.default_rng(seed)
    rare = random.permutation(rows) < rows // 5
    x = random.normal(size=(rows, width)) + rare[:, None]
    frame = pd.DataFrame(x.round(4), columns=[f"{letter}{width}" for letter in "abcdefg"[:width]])
    return frame.assign(label=np.where(rare, "rare", "usual"))


def write(folder, **frames):
    folder.mkdir(parents=True, exist_ok=True)
    for name, frame in frames.items():
        frame.to_csv(folder / f"{name}.csv", index=False)
    return folder


def write_benchmarks(parent):
    return write(parent / "many", **{f"set{n}": benchmark(n, n + 1) for n in (1, 2, 3)})
