"""The feature sets on offer. To add one, write its functions in a new file and list it here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rarefind.core.addon import WHISPER_SMALL, Needs
from rarefind.core.methods import Catalogue, Method
from rarefind.data.source import SpeechOptions
from rarefind.speech.context import Features, SpeakerItems
from rarefind.speech.feature_sets import autobi, is09, neural, prosody, tune
from rarefind.speech.sound import Sound


@dataclass(frozen=True)
class WordFeatures:
    """Given all of one speaker's sound, it yields each feature's name and its value for each
    item, normalised as `SpeechOptions.normalise` says."""

    extract: Callable[[SpeakerItems, SpeechOptions], Features]
    about: str  # for the methods of a paper
    normalised: str = ""  # how, before "each speaker" or "each recording"; empty if never
    normalise: str = "speaker"  # by default


@dataclass(frozen=True)
class RecordingFeatures:
    """The features of one whole recording, which are then standardised by speaker or not."""

    extract: Callable[[Sound, SpeechOptions], dict[str, float]]
    about: str
    # More of them, for all of one speaker's sounds at once. These normalise for themselves.
    of_speaker: Callable[[Sequence[Sound], SpeechOptions], Features] | None = None


@dataclass(frozen=True)
class FeatureSet:
    """Either may be left out. They run in workers, and give NaN for what they cannot measure."""

    words: WordFeatures | None = None
    recordings: RecordingFeatures | None = None
    encoder: bool = False  # they read `speech.encodings`, which are then made first


FEATURE_SETS = Catalogue(
    "feature set",
    Method(
        "rich",
        "Rarefind's own",
        "Adds contour shape, peak alignment and context to the usual features.",
        FeatureSet(
            WordFeatures(
                prosody.word_features,
                "contour shape, peak alignment and context",
                "Pitch and loudness are measured from the median of",
            ),
            RecordingFeatures(
                is09.extended_features,
                "contour shape, and IS09-style features with percentiles",
                tune.shape_features,
            ),
        ),
    ),
    Method(
        "paper",
        "As in AuToBI or IS09",
        "The kinds of features that Rosenberg (2012) uses: AuToBI's for words, else IS09's.",
        FeatureSet(
            WordFeatures(
                autobi.word_features,
                "AuToBI's kinds",
                "Pitch and loudness are standardised within",
                normalise="recording",
            ),
            RecordingFeatures(is09.features, "the 384 IS09-style features"),
        ),
    ),
    Method(
        "neural",
        "Speech encoder",
        "Adds what a pretrained network hears to Rarefind's own. It is slower, and often better.",
        FeatureSet(
            WordFeatures(
                neural.word_features,
                f"contour shape, peak alignment, context and the encoder of {WHISPER_SMALL.name}",
                "They are measured from what is usual for",
            ),
            RecordingFeatures(
                neural.recording_features,
                f"contour shape, IS09-style features and the encoder of {WHISPER_SMALL.name}",
                tune.shape_features,
            ),
            encoder=True,
        ),
        needs=Needs(("torch", "transformers"), WHISPER_SMALL),
    ),
)
DEFAULT = "rich"
NORMALISATIONS = {"speaker": "By speaker", "recording": "By recording", "none": "Not at all"}


def offered(whole_recordings: bool) -> list[Method[FeatureSet]]:
    return [m for m in FEATURE_SETS if (m.hook.recordings if whole_recordings else m.hook.words)]
