"""Recordings and the tiers of labels that go with them. Times are in seconds."""

import re
from dataclasses import KW_ONLY, dataclass, field

import msgspec
import numpy as np

from rarefind.data.source import SourceFile

_PARTICIPANT = re.compile(r"(?<=.)@[^@(]*$")  # as ELAN names a tier: `words@Ann`


@dataclass(frozen=True)
class Tier:
    """Labelled intervals, or points, whose starts and ends are the same. In order of time."""

    name: str
    points: bool
    span: tuple[float, float]
    starts: tuple[float, ...] = ()
    ends: tuple[float, ...] = ()
    labels: tuple[str, ...] = ()  # exactly as in the file
    _: KW_ONLY
    speaker: str = ""  # where the file says whose tier it is
    full_name: str = ""  # as in a dialogue's file, where `name` is without the speaker

    @property
    def bare_name(self) -> str:
        return _PARTICIPANT.sub("", self.name).strip()

    @property
    def members(self) -> list[tuple[float, float, str]]:
        return list(zip(self.starts, self.ends, self.labels, strict=True))


@dataclass(frozen=True)
class Annotation:
    span: tuple[float, float] = (0.0, 0.0)
    tiers: tuple[Tier, ...] = ()
    media: tuple[tuple[str, float], ...] = ()  # files that it names, and where in each its 0 lies
    faults: tuple[str, ...] = ()  # labels that could not be placed as the file has them

    def tier(self, name: str | None) -> Tier | None:
        """The first tier of that name or, failing that, of that name in another letter case.

        Failing that too, the only one that has the name before a participant's.
        """
        if not name:
            return None
        exact = (tier for tier in self.tiers if tier.name == name)
        loose = (t for t in self.tiers if t.name.strip().casefold() == name.strip().casefold())
        in_full = (self.tier(tier.name) for tier in self.tiers if tier.full_name == name)
        if found := next(exact, None) or next(loose, None) or next(in_full, None):
            return found
        bare = [t for t in self.tiers if t.bare_name.casefold() == name.strip().casefold()]
        return bare[0] if len(bare) == 1 else None


@dataclass(frozen=True)
class DialoguePart:
    """One speaker's side of a file. Each side is a Recording, with that speaker's tiers."""

    file: str
    speaker: str
    channel: int | None  # None for the mean of them all
    muted: tuple[tuple[float, float], ...] = field(hash=False)  # when somebody else is heard
    packed_at: tuple[int, int]  # of the whole file's annotation


@dataclass(frozen=True)
class Recording:
    name: str  # relative to the folder or ZIP; in a dialogue, followed by the speaker
    path: str
    sha256: str
    seconds: float
    annotation_files: tuple[str, ...]
    packed_at: tuple[int, int]
    part: DialoguePart | None = None

    @property
    def file(self) -> str:
        return self.part.file if self.part else self.name

    @property
    def channel(self) -> int | None:
        return self.part.channel if self.part else None

    @property
    def muted(self) -> tuple[tuple[float, float], ...]:
        return self.part.muted if self.part else ()


@dataclass(frozen=True)
class Problem:
    """Something that was left out or only partly used, and where to look for it."""

    kind: str  # one of the constants below
    file: str
    detail: str
    time: float | None = None

    @property
    def text(self) -> str:
        place = self.file if self.time is None else f"{self.file} at {self.time:.2f} s"
        return f"{place} ({self.detail.rstrip('.')})" if self.detail else place


UNREADABLE = "Files that could not be read"
NO_SOUND = "Annotations with no recording"
NO_ANNOTATION = "Recordings with no annotation"
NO_TIER = "Recordings without a tier that is needed"
NO_CLASS = "Recordings that the labels file gives no class"
UNLISTED = "Names in the labels file that match no one recording"
UNALIGNED = "Labels that could not be aligned"
MISSPELT = "Labels that look misspelt, and give no class"
PAST_THE_END = "Annotations longer than their sound"
UNREAD = "Stretches that are not labelled yet"
EXCLUDED = "Items that you excluded"
DOUBTFUL_PITCH = "Doubtful pitch"
UNMEASURED = (
    "Items given no class, being silent, voiceless, spoken over or past the end of the sound"
)


@dataclass(frozen=True, eq=False)
class Recordings:
    recordings: tuple[Recording, ...]
    packed: np.ndarray  # the annotations as JSON; the window only ever unpacks one at a time
    files: tuple[SourceFile, ...] = ()
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.recordings]

    def annotation(self, index: int, whole_file: bool = False) -> Annotation:
        recording = self.recordings[index]
        first, stop = (recording.part if whole_file and recording.part else recording).packed_at
        return msgspec.json.decode(self.packed[first:stop].data, type=Annotation)

    def annotations(self) -> list[Annotation]:
        return [self.annotation(index) for index in range(len(self.recordings))]
