"""Checks on the arrays of a stored model, which may have been damaged."""

import numpy as np

_LARGEST = 1e6  # far above any weight that is learned, and far below an overflow


def are_keys(keys: np.ndarray, kind: type) -> bool:
    return keys.dtype == kind and keys.shape == np.unique(keys).shape


def are_weights(weights: np.ndarray, kind: type, shape: tuple[int, ...]) -> bool:
    return (weights.dtype, weights.shape) == (kind, shape) and bool((abs(weights) < _LARGEST).all())
