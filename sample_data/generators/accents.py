"""A synthetic table of pitch accents: six skewed classes, twelve speakers, no real speech.

Classes overlap, speakers differ, some pitch values are missing, and a few labels are wrong.

    python -m sample_data.generators.accents
"""

from pathlib import Path

import numpy as np
import pandas as pd

ROWS, SPEAKERS = 2400, 12
# Each class's share, then its height, rise, fall, peak delay and step from the last accent.
ACCENTS = {
    "H*": (0.56, 1.0, 0.5, 0.4, 0.0, 0.0),
    "!H*": (0.20, 0.1, 0.1, 0.5, -0.2, -1.5),
    "L+H*": (0.13, 1.6, 2.0, 0.9, 0.6, 0.5),
    "L*": (0.06, -1.3, -0.2, -0.3, 0.0, -1.0),
    "H+!H*": (0.03, 0.2, -0.6, 1.7, -1.3, -1.1),
    "L*+H": (0.02, -0.2, 1.7, -0.4, 1.8, -0.2),
}


def table() -> pd.DataFrame:
    random = np.random.default_rng(2012)
    shares, *traits = np.array(list(ACCENTS.values())).T
    accent = random.choice(len(ACCENTS), ROWS, p=shares)
    speaker = np.sort(random.integers(SPEAKERS, size=ROWS))
    habits = random.normal(0, 0.3, (5, SPEAKERS))[:, speaker]
    shape = np.array(traits)[:, accent] + habits + random.normal(0, 0.75, (5, ROWS))
    height, rise, fall, delay, step = shape
    final = random.random(ROWS) < 0.3
    register = random.uniform(100, 220, SPEAKERS)[speaker]
    frame = pd.DataFrame(
        {
            "speaker": [f"S{number + 1:02}" for number in speaker],
            "pitch_hz": register * 2 ** (height / 6),
            "height_st": 2 * height,
            "rise_st": 1.8 * rise,
            "fall_st": 1.8 * fall + 2.5 * final,
            "peak_delay_ms": 45 * delay * np.where(final, 0.4, 1),
            "step_st": 1.5 * step,
            "loudness_db": 66 + 1.5 * height + random.normal(0, 3, ROWS),
            "duration_ms": random.lognormal(5.5 + 0.07 * rise + 0.3 * final, 0.25),
            "spectral_tilt": random.normal(-12, 3, ROWS),
            "position": np.where(final, "final", random.choice(["first", "middle"], ROWS)),
        }
    ).round(1)
    creaky = random.random(ROWS) < np.where(height < -1, 0.2, 0.02)
    frame.loc[creaky, ["pitch_hz", "rise_st", "peak_delay_ms"]] = np.nan
    slips = random.random(ROWS) < 0.015
    accent[slips] = random.choice(len(ACCENTS), slips.sum(), p=shares)
    return frame.assign(label=np.array(list(ACCENTS))[accent])


if __name__ == "__main__":
    table().to_csv(Path(__file__).parents[1] / "accents.csv", index=False, lineterminator="\n")
