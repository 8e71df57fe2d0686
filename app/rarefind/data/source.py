"""Where data comes from, and how it is to be read."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

# Where a missing label means that there is nothing to label: everywhere, only in the documents
# and stretches that hold labels, or nowhere. What a file states outright always stands.
Checked = Literal["all", "labelled", "none"]
NAME_TYPES = ("persName", "placeName", "orgName")
EVERY_ANNOTATOR = "*"  # keeps each one's copy of a document, to compare them
EACH_FILE = "*"  # takes the tables of a folder for different data sets, however alike
EVERY_SPEAKER = ""  # in place of a name, for a pitch range


@dataclass(frozen=True)
class ReadOptions:
    """Corrections to what the readers work out for themselves. None leaves it to them."""

    separator: str | None = None
    decimal: str | None = None
    header_row: int | None = None  # counted from 1; 0 means that there is no header
    sheet: str | None = None
    encoding: str | None = None
    text_column: str | None = None  # reads a table as a corpus; "" keeps it a table
    categorical: tuple[str, ...] = ()  # columns of numbers that stand for categories
    identifiers: tuple[str, ...] = ()  # columns that name rows, and are never features
    checked: tuple[tuple[str, Checked], ...] = ()  # by label; "" stands for every other label
    format: str | None = None  # a key of formats.registry.FORMATS
    labels_from: str | None = None  # the feature, column or control of an annotation export
    annotator: str | None = None  # whose labels to take, where an export has several people's
    names: bool = False  # read TEI's NAME_TYPES as spans: they may be most of its tags
    prose: tuple[str, ...] = ()  # columns to learn from by their words, whatever they look like
    new_column: str | None = None  # an empty one to add to a table, for classes yet to be given
    dataset: str | None = None  # one file or subfolder to read, or EACH_FILE; "" joins them all
    left_out: tuple[str, ...] = ()  # the names of files that are no part of the data

    def checked_for(self, label: str) -> Checked | None:
        """What the user says of a label's completeness. None leaves it to the evidence."""
        said = {name.casefold(): choice for name, choice in self.checked}
        return said.get(label.casefold(), said.get(""))

    def with_checked(self, label: str, choice: Checked | None) -> "ReadOptions":
        others = tuple(pair for pair in self.checked if pair[0].casefold() != label.casefold())
        return replace(self, checked=(*others, (label, choice)) if choice else others)


@dataclass(frozen=True)
class SpeechOptions:
    """How recordings become a table. Whatever is None is proposed, and stated in a note."""

    task: str | None = None  # one of `task`, `tier` and `labels` names the target
    tier: str | None = None
    labels: str | None = None  # a table with a class for each recording; "" looks for one
    labels_column: str | None = None
    commonest: int | None = None  # keep only so many classes
    words: str | None = None  # the names of three tiers; "" says that there is no such tier
    tones: str | None = None
    breaks: str | None = None
    speakers: str | None = None  # a rule of speech.speakers
    speaker_of: tuple[tuple[str, str], ...] = ()  # (recording, speaker), overriding the rule
    pairs: tuple[tuple[str, str], ...] = ()  # (recording, annotation) whose names differ
    features: str | None = None  # an id of speech.feature_sets.FEATURE_SETS
    normalise: str | None = None  # "speaker", "recording" or "none"
    applying: bool = False  # the recordings are for a trained model, and need no labels
    needs_pitch: bool | None = None  # the classes are tones, so an item without pitch has none
    file_column: str | None = None  # these two are of the labels file, like `labels_column`
    speaker_column: str | None = None
    pitch: str | None = None  # "fitted" to each speaker, or "fixed": one pass, the same for all
    pitch_ranges: tuple[tuple[str, float, float], ...] = ()  # (speaker, floor, ceiling), in Hz
    encoder: str | None = None  # a hash of the pretrained model, if the features use one

    @property
    def target(self) -> str:
        """Tells apart the tables that one folder can give; empty if none is named."""
        if self.labels is not None:
            return f"{self.labels_column or 'class'} of each recording"
        return f"tier {self.tier}" if self.tier else self.task or ""

    def aimed_at(self, target: str) -> "SpeechOptions":
        """The same tiers and speakers for another task, or for `tier NAME`."""
        cleared = replace(self, task=None, tier=None, labels=None, commonest=None, needs_pitch=None)
        cleared = replace(cleared, file_column=None, speaker_column=None)
        if self.labels is not None:  # whole recordings have features of their own
            cleared = replace(cleared, labels_column=None, features=None, normalise=None)
        if (tier := tier_in(target)) is not None:
            return replace(cleared, tier=tier)
        return replace(cleared, task=target)

    def with_pitch_range(self, speaker: str, hertz: tuple[float, float] | None) -> "SpeechOptions":
        """None goes back to the fitted range."""
        others = tuple(each for each in self.pitch_ranges if each[0] != speaker)
        return replace(self, pitch_ranges=(*others, (speaker, *hertz)) if hertz else others)

    def for_model(self, trained: "SpeechOptions") -> "SpeechOptions":
        """These tiers and speakers, with the target and features that a model was trained on."""
        inherited = None if self.speakers else trained.speaker_column
        # A name may be somebody else's here, so only a range for every speaker is inherited.
        ranges = (each for each in trained.pitch_ranges if each[0] == EVERY_SPEAKER)
        return replace(
            self,
            task=trained.task,
            tier=trained.tier,
            labels=None if trained.labels is None else self.labels or "",
            labels_column=self.labels_column or trained.labels_column,
            file_column=self.file_column or trained.file_column,
            speaker_column=self.speaker_column or inherited,
            commonest=None,
            features=trained.features,
            normalise=trained.normalise,
            encoder=trained.encoder,
            needs_pitch=trained.needs_pitch,
            pitch=trained.pitch or "fixed",  # which is all that older models know
            pitch_ranges=tuple({r[0]: r for r in (*ranges, *self.pitch_ranges)}.values()),
            applying=True,
        )


def tier_in(target: str) -> str | None:
    """The tier that a `SpeechOptions.target` names, if it names one."""
    return target.removeprefix("tier ") if target.startswith("tier ") else None


@dataclass(frozen=True)
class Source:
    paths: tuple[str, ...]  # files, folders or ZIPs
    options: ReadOptions = field(default_factory=ReadOptions)
    speech: SpeechOptions = field(default_factory=SpeechOptions)

    @classmethod
    def at(cls, *paths: str | Path) -> "Source":
        return cls(tuple(str(Path(path).absolute()) for path in paths))

    @property
    def inputs(self) -> tuple[str, ...]:
        """Everything that is read, and so must never be written."""
        return (*self.paths, *filter(None, [self.speech.labels]))

    @property
    def name(self) -> str:
        first = Path(self.paths[0]).name
        return first if len(self.paths) == 1 else f"{first} and {len(self.paths) - 1} more"


@dataclass(frozen=True)
class SourceFile:
    name: str  # relative to the folder or ZIP, so that it survives a move
    sha256: str
