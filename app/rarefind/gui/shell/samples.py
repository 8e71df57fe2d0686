"""The samples offered on the first screen. All of them are synthetic."""

from dataclasses import dataclass
from pathlib import Path

from rarefind.core.folders import SAMPLES


@dataclass(frozen=True)
class SampleData:
    name: str
    about: str
    icon: str
    path: Path
    label: str | None = None
    task: str | None = None  # of recordings


ALL_SAMPLES = (
    SampleData(
        "Obituaries in a newspaper",
        "Find where death notices begin, among news and advertisements in TEI.",
        "newspaper",
        SAMPLES / "newspaper",
        "obit",
    ),
    SampleData(
        "Isnads in Arabic books",
        "Find chains of transmission in OpenITI mARkdown, some of it still unread.",
        "book",
        SAMPLES / "hadith",
    ),
    SampleData(
        "A skewed table",
        "Six kinds of pitch accent from twelve speakers. Which balancing works best?",
        "data",
        SAMPLES / "accents.csv",
    ),
    SampleData(
        "Recordings with ToBI labels",
        "Predict accents and boundaries, then see and hear each error.",
        "sound",
        SAMPLES / "speech",
        task="accent-type",
    ),
)
