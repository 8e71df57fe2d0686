"""Recordings in, an ordinary table out."""

from rarefind.experiments.speech.corrections import unplaced_decisions, with_corrections
from rarefind.experiments.speech.dataset import holds_sound, load_recordings

__all__ = ["holds_sound", "load_recordings", "unplaced_decisions", "with_corrections"]
