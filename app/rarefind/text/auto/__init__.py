"""`auto`, our own detector of span starts. `model` is light; the rest needs Numba."""
