"""Dialogues, made into a recording for each speaker. All else then knows one speaker at a time."""

import re
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.recordings import UNALIGNED, DialoguePart, Problem, Recordings
from rarefind.formats.names import unique_names
from rarefind.speech.channels import separate
from rarefind.speech.dialogues import voices_of


def split_dialogues(whole: Recordings) -> Recordings:
    recordings, problems, packed = [], list(whole.problems), bytearray(whole.packed.data)
    for index, recording in enumerate(whole.recordings):
        if not (voices := voices_of(whole.annotation(index))):
            recordings.append(recording)
            continue
        try:
            heard = separate(Path(recording.path), [voice.speech for voice in voices])
        except UserError:  # measuring it will say so
            heard = [(None, [])] * len(voices)
        # With no dot or slash in the speaker, the name keeps the file's stem.
        names = unique_names([re.sub(r"[./\\]", "_", voice.name) for voice in voices])
        for name, voice, (channel, muted) in zip(names, voices, heard, strict=True):
            part = DialoguePart(recording.name, voice.name, channel, (*muted,), recording.packed_at)
            first = len(packed)
            packed += msgspec.json.encode(voice.annotation)
            name, place = f"{recording.name} ({name})", (first, len(packed))
            recordings.append(replace(recording, name=name, packed_at=place, part=part))
        problems += (Problem(UNALIGNED, name, fault) for fault in voices[0].annotation.faults)
    parts = [each.part for each in recordings if each.part]
    if not parts:
        return whole
    note = (
        f"Dialogues: {len({part.file for part in parts}):,}, with a set of tiers for each speaker. "
        f"Of their {len(parts):,} sides, {sum(part.channel is not None for part in parts):,} are "
        "measured on a channel of their own. Where two speak at once on one channel, neither is."
    )
    return Recordings(
        tuple(recordings),
        np.frombuffer(packed, np.uint8),
        whole.files,
        tuple(problems),
        (*whole.notes, note),
    )
