"""Recordings that are ready to be drawn and played."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rarefind.data.recordings import Recordings
from rarefind.experiments.speech.extraction import Measured
from rarefind.formats.speech.sound import read_sound
from rarefind.speech.excerpt import Excerpt, make_excerpt
from rarefind.speech.tiers import Roles
from rarefind.speech.tobi import Word, words_of


@dataclass(frozen=True, eq=False)
class Sounds:
    recordings: Recordings
    measured: tuple[Measured, ...]
    roles: tuple[Roles, ...]

    def excerpt(self, index: int, start: float, end: float, tier: str | None = None) -> Excerpt:
        """With the tiers in use: the words, and `tier` or else the tones and breaks."""
        annotation, roles = self.recordings.annotation(index), self.roles[index]
        names = (roles.words, tier) if tier else (roles.words, roles.tones, roles.breaks)
        tiers = [found for name in dict.fromkeys(names) if (found := annotation.tier(name))]
        samples, rate = self.samples(index, start, end)
        return make_excerpt(start, end, samples, rate, self.measured[index].frames, tiers)

    def words(self, index: int) -> list[Word]:
        return words_of(self.recordings.annotation(index).tier(self.roles[index].words))

    def samples(self, index: int, start: float, end: float) -> tuple[np.ndarray, int]:
        return read_sound(Path(self.recordings.recordings[index].path), start, end)
