"""A feature set at work, a speaker at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.executor import Executor, Task
from rarefind.core.progress import report
from rarefind.data.recordings import Recording
from rarefind.data.repairs import RepairKind
from rarefind.data.source import SpeechOptions
from rarefind.speech import encodings, feature_sets, silence
from rarefind.speech.context import ITEM, SpeakerItems
from rarefind.speech.feature_sets import FEATURE_SETS, NORMALISATIONS, RecordingFeatures
from rarefind.speech.sound import Sound
from rarefind.speech.timeline import standardised

T = TypeVar("T")
FEWEST_TO_STANDARDISE = 5  # recordings of each speaker
MAX_ENCODED_ITEMS = 50_000  # their table takes about a gigabyte


@dataclass(frozen=True, eq=False)
class FeatureRows:
    names: tuple[str, ...]
    values: np.ndarray  # a row for each item, all NaN if the item could not be measured


def choose_features(
    options: SpeechOptions, spoken: Sequence[tuple[str, str]]
) -> tuple[SpeechOptions, str]:
    """With the set and normalisation filled in, and a note. `spoken`: (speaker, class) pairs."""
    whole = options.labels is not None
    method = FEATURE_SETS[options.features or feature_sets.DEFAULT]
    if options.normalise not in (None, *NORMALISATIONS):
        choices = ", ".join(NORMALISATIONS)
        raise UserError(f"There is no normalisation “{options.normalise}”. Choose from {choices}.")
    if not whole and (words := method.hook.words):
        normalise = (options.normalise or words.normalise) if words.normalised else "none"
        about, how = words.about, f"{words.normalised} each {normalise}"
    elif whole and (recordings := method.hook.recordings):
        normalise, about = _of_whole_recordings(options.normalise, spoken), recordings.about
        how = "Each is normalised within its speaker, from sound alone, never from labels"
    else:
        choices = ", ".join(each.id for each in feature_sets.offered(whole))
        kind = "whole recordings" if whole else "words"
        raise UserError(f"The feature set “{method.id}” is not for {kind}. Choose from {choices}.")
    note = f"Features: {about}. {'They are raw' if normalise == 'none' else how}."
    encoder = _encoder(options, len(spoken)) if method.hook.encoder else None
    return replace(options, features=method.id, normalise=normalise, encoder=encoder), note


def check_features(options: SpeechOptions, recordings: Sequence[Recording]) -> None:
    """Whatever can be refused before any sound is measured."""
    method = FEATURE_SETS[options.features or feature_sets.DEFAULT]
    method.require()
    if method.hook.encoder:
        encodings.check_length(recordings)


def _encoder(options: SpeechOptions, items: int) -> str:
    if items > MAX_ENCODED_ITEMS:
        raise UserError(
            f"The speech encoder takes up to {MAX_ENCODED_ITEMS:,} items, and there are "
            f"{items:,}. Open fewer recordings, or choose other features."
        )
    version = encodings.encoder_version()
    if options.applying and options.encoder != version:
        raise UserError(
            "This model was trained with another speech encoder than the one in "
            f"{encodings.MODEL.folder}. Install that encoder, or train the model again."
        )
    return version


def _of_whole_recordings(normalise: str | None, spoken: Sequence[tuple[str, str]]) -> str:
    classes = defaultdict(list)
    for speaker, label in spoken:
        classes[speaker].append(label)
    speaker = min(classes, key=lambda speaker: len(classes[speaker]))
    enough = len(classes[speaker]) >= FEWEST_TO_STANDARDISE
    if normalise == "recording":
        raise UserError("Whole recordings are normalised by speaker or not at all. Choose either.")
    if normalise == "speaker" and not enough:
        raise UserError(
            f"Standardising by speaker takes at least {FEWEST_TO_STANDARDISE} recordings "
            f"of each, but “{speaker}” has {len(classes[speaker])}. Add recordings, say who "
            "speaks (--speakers), or train without it (--normalise none)."
        )
    # Where the class belongs to the speaker, as a dialect does, standardising would erase it.
    varied = sum(len(set(labels) - {""}) > 1 for labels in classes.values()) > len(classes) / 2
    return normalise or ("speaker" if enough and varied else "none")


def speaker_features(
    options: SpeechOptions, sounds: list[Sound], of_item: np.ndarray, spans: np.ndarray
) -> FeatureRows:
    """Cached by the sound and the times, so that editing labels or cancelling loses nothing."""
    settings = SpeechOptions().for_model(options), options.applying
    key = cache.make_key("features", settings, [each.identity for each in sounds], of_item, spans)
    if (cached := cache.fetch(key, FeatureRows)) is not None:
        return cached
    feature_set = FEATURE_SETS[options.features or ""].hook
    if options.labels is None and feature_set.words:
        items = SpeakerItems(sounds, of_item, spans)
        columns = dict(feature_set.words.extract(items, options))
        names, values = tuple(columns), np.stack(list(columns.values()), 1, dtype=np.float32)
        values[~silence.measured_items(items, options) | excluded(sounds, of_item, spans)] = np.nan
    else:
        assert feature_set.recordings
        blank = np.array([silence.is_silent(sound.frames()) for sound in sounds])
        blank[of_item[excluded(sounds, of_item, spans)]] = True
        names, values = _recording_rows(feature_set.recordings, sounds, blank, options)
        values = values[of_item]
    return cache.store(key, FeatureRows(names, values.astype(np.float32)))


def _recording_rows(
    features: RecordingFeatures, sounds: list[Sound], blank: np.ndarray, options: SpeechOptions
) -> tuple[tuple[str, ...], np.ndarray]:
    rows = []
    for sound in sounds:
        found = features.extract(sound, options)
        rows.append(np.fromiter(found.values(), float))
    values = np.array(rows)
    values[blank] = np.nan
    if options.normalise == "speaker":
        values = standardised(values)
    own = dict(features.of_speaker(sounds, options)) if features.of_speaker else {}
    values = np.column_stack([*own.values(), values])
    values[blank] = np.nan
    return (*own, *found), values


def excluded(sounds: Sequence[Sound], of_item: np.ndarray, spans: np.ndarray) -> np.ndarray:
    """Whether a person has excluded each item."""
    found = np.zeros(len(of_item), bool)
    for index, sound in enumerate(sounds):
        if sound.repairs:
            here = of_item == index
            found[here] = sound.lie_in(spans[here, ITEM], RepairKind.EXCLUDE)
    return found


def by_speaker(
    work: Callable[[list[Sound], np.ndarray, np.ndarray], T],
    sounds: Sequence[Sound],
    speakers: Sequence[str],
    recording: np.ndarray,
    spans: np.ndarray,
    executor: Executor,
) -> Iterator[tuple[list[int], T]]:
    """Each speaker's items, and `work(their sounds, each item's sound among them, its spans)`.

    All of a speaker's recordings are given, with items or not, so that a normalisation owes
    nothing to the labels.
    """
    spoken, items = defaultdict(list), defaultdict(list)
    for index, speaker in enumerate(speakers):
        spoken[speaker].append(index)
    for row, index in enumerate(recording.tolist()):
        items[speakers[index]].append(row)

    def task(indices: list[int], rows: list[int]) -> Task:
        of_item = np.searchsorted(indices, recording[rows])
        return Task(work, ([sounds[index] for index in indices], of_item, spans[rows]), rows)

    tasks = (task(spoken[speaker], rows) for speaker, rows in items.items())
    for done, outcome in enumerate(executor.run(tasks), 1):
        yield outcome.task.tag, outcome.result()
        report("Working out the features", done / len(items))
