"""The first layers of Whisper's encoder. Only workers import this, since it needs the add-on."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import safe_open
from transformers import WhisperConfig, WhisperFeatureExtractor
from transformers.models.whisper.modeling_whisper import WhisperEncoder

from rarefind.speech.contours import RATE

LAYERS = (2, 4, 6)  # later ones are about the words, and cost time without telling more of prosody
_HALF_FLOAT = 65_000  # about the most that the cache's numbers can hold


def encode(folder: Path, version: str, samples: np.ndarray) -> np.ndarray:
    """(frames, layers, width), a frame for each 20 ms of at most 30 s.

    The library's own call pads every sound to 30 s, which for short ones is nearly all the work.
    """
    extractor, encoder = _load(folder, version)
    mels = extractor(samples, sampling_rate=RATE, padding="longest", return_tensors="pt")
    gelu, found = torch.nn.functional.gelu, []
    with torch.inference_mode():
        states = gelu(encoder.conv1(mels.input_features.to(encoder.dtype)))
        states = gelu(encoder.conv2(states)).permute(0, 2, 1)
        states = states + encoder.embed_positions.weight[: states.shape[1]]
        for depth, layer in enumerate(encoder.layers, 1):
            states = layer(states, None)
            if depth in LAYERS or depth == len(encoder.layers):
                found.append(states[0])
    return torch.stack(found, 1).float().clamp(-_HALF_FLOAT, _HALF_FLOAT).numpy()


@lru_cache(maxsize=1)
def _load(folder: Path, _version: str) -> tuple[Any, Any]:
    """Reads only the weights that are used, which are a fifth of the file."""
    config = WhisperConfig.from_pretrained(folder)
    config.encoder_layers = min(config.encoder_layers, LAYERS[-1])
    with torch.device("meta"):
        encoder = WhisperEncoder(config)
    with safe_open(folder / "model.safetensors", "pt") as file:
        stored = {name.removeprefix("model."): name for name in file.keys()}  # noqa: SIM118
        weights = {n: file.get_tensor(stored[f"encoder.{n}"]) for n in encoder.state_dict()}
    encoder.load_state_dict(weights, assign=True)
    # Twice as fast where the processor has it, and far slower where it would be emulated.
    native = torch.cpu.get_capabilities().get("avx512_bf16")
    encoder.to(torch.bfloat16 if native else torch.float32)
    return WhisperFeatureExtractor.from_pretrained(folder), encoder.eval()
