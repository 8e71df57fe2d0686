"""Playing sound. Opening a device can be slow, so it all happens on a job's thread."""

import time
from collections.abc import Iterator

import numpy as np

from rarefind.core.errors import UserError

SILENT_BACKEND = "Null"  # what miniaudio falls back on, and "plays" through without a word
_BUFFER = 0.05  # seconds
_TICK = 0.03
NO_DEVICE = "There is no sound device to play through. Connect speakers or headphones."


def play(samples: np.ndarray, rate: int) -> Iterator[float]:
    """Yields the seconds played so far. Closing the generator stops the sound."""
    import miniaudio

    floats = samples.astype(np.float32)
    try:
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32, 1, rate, int(1000 * _BUFFER)
        ) as device:
            if device.backend == SILENT_BACKEND:
                raise UserError(NO_DEVICE)
            device.start(miniaudio.stream_raw_pcm_memory(floats.tobytes(), 1, floats.itemsize))
            began = time.monotonic()
            while (played := time.monotonic() - began) < len(samples) / rate + 3 * _BUFFER:
                yield min(played, len(samples) / rate)
                time.sleep(_TICK)
    except miniaudio.MiniaudioError as error:
        raise UserError(NO_DEVICE) from error
