"""Recordings and the tiers of labels that go with them. Times are in seconds."""

from dataclasses import dataclass

from rarefind.data.source import SourceFile


@dataclass(frozen=True)
class Tier:
    """Labelled intervals, or points, whose starts and ends are the same. In order of time."""

    name: str
    points: bool
    span: tuple[float, float]
    starts: tuple[float, ...] = ()
    ends: tuple[float, ...] = ()
    labels: tuple[str, ...] = ()  # exactly as in the file


@dataclass(frozen=True)
class Annotation:
    span: tuple[float, float] = (0.0, 0.0)
    tiers: tuple[Tier, ...] = ()

    def tier(self, name: str | None) -> Tier | None:
        """The first tier of that name or, failing that, of that name in another letter case."""
        if not name:
            return None
        exact = (tier for tier in self.tiers if tier.name == name)
        loose = (t for t in self.tiers if t.name.strip().casefold() == name.strip().casefold())
        return next(exact, None) or next(loose, None)


@dataclass(frozen=True)
class Recording:
    name: str  # relative to the folder or ZIP
    path: str
    sha256: str
    seconds: float
    annotation: Annotation = Annotation()
    annotation_files: tuple[str, ...] = ()


@dataclass(frozen=True)
class Problem:
    """Something that was left out or only partly used, and where to look for it."""

    kind: str  # completes "3 files ..." or "3 labels ..."; one of the constants below
    file: str
    detail: str
    time: float | None = None


UNREADABLE = "could not be read"
NO_SOUND = "had no recording"
NO_ANNOTATION = "had no annotation"
NO_TIER = "lacked a tier that is needed"
NO_CLASS = "had no class in the labels file"
UNALIGNED = "could not be aligned"
PAST_THE_END = "ran past the end of the sound"
UNMEASURED = "had too little sound or voice to measure"


@dataclass(frozen=True, eq=False)
class Recordings:
    recordings: tuple[Recording, ...]
    files: tuple[SourceFile, ...] = ()
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
