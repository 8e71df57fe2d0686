"""Recordings in, an ordinary table out."""

from rarefind.experiments.speech.bench import holds_sound, load_recordings
from rarefind.experiments.speech.correcting import unplaced_decisions, with_corrections

__all__ = ["holds_sound", "load_recordings", "unplaced_decisions", "with_corrections"]
