"""Recordings in, an ordinary table out."""

from rarefind.experiments.speech.bench import load_recordings

__all__ = ["load_recordings"]
