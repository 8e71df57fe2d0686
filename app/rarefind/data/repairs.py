"""Repairs to a recording's pitch track, as the decisions that the log keeps."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from secrets import randbits

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision, Subject
from rarefind.data.recordings import Recording
from rarefind.data.spoken_rows import stretch_anchor

PITCH = "pitch"  # the label of every repair: they hold under every task and tier


class RepairKind(StrEnum):
    """Each is spelt as History says it."""

    HALVE = "Pitch halved"
    DOUBLE = "Pitch doubled"
    UNVOICE = "Pitch removed"
    EXCLUDE = "Token excluded"  # an item that lies mostly in the stretch has no features or class
    CONFIRM = "Pitch is right"  # changes nothing, but settles a doubt


@dataclass(frozen=True)
class Repair:
    kind: RepairKind
    start: float  # seconds
    end: float

    @classmethod
    def of(cls, decision: Decision) -> "Repair":
        return cls(RepairKind(decision.value), decision.start / 1000, decision.end / 1000)


def decide_repair(recording: Recording, repair: Repair, tested: bool = False) -> Decision:
    """For the log to record. `tested` says that the recording is among a study's test data."""
    start, end = max(repair.start, 0), min(repair.end, recording.seconds)
    if not end - start >= 0.001:
        raise UserError("Select a stretch of the recording first.")
    return Decision(
        Action.REPAIR,
        PITCH,
        _identity(recording),
        round(1000 * start),
        round(1000 * end),
        value=repair.kind.value,
        quote=f"{recording.name}, {start:.2f} to {end:.2f} s",
        before=recording.name,
        digest=randbits(48),  # a stretch can be halved twice, and one of the two taken back
        anchor=stretch_anchor(False, tested),
        subject=Subject.PITCH,
    )


def withdrawal(repair: Decision) -> Decision:
    """Takes back one repair, and leaves the later ones as they are."""
    return replace(repair, action=Action.WITHDRAW, who="", when="")


def standing(decisions: Sequence[Decision]) -> list[Decision]:
    """The repairs among the decisions that have not been taken back, oldest first."""
    latest = {each.digest: each for each in decisions if each.subject is Subject.PITCH}
    return [each for each in latest.values() if each.action is Action.REPAIR]


def find_recordings(recordings: Sequence[Recording], repairs: Sequence[Decision]) -> list[int]:
    """Each repair's recording, or -1. It follows a renamed sound, but never an edited one."""
    copies: dict[str, dict[str, int]] = defaultdict(dict)
    for index, recording in enumerate(recordings if repairs else ()):
        copies[_identity(recording)][recording.name] = index
    found = ((copies[each.item], each.before) for each in repairs)
    return [same.get(name, min(same.values()) if len(same) == 1 else -1) for same, name in found]


def _identity(recording: Recording) -> str:
    return f"{recording.sha256} {recording.part.speaker}" if recording.part else recording.sha256
