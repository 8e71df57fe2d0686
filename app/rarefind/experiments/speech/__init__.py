"""Recordings in, an ordinary table out."""

from rarefind.experiments.speech.bench import holds_sound, load_recordings

__all__ = ["holds_sound", "load_recordings"]
