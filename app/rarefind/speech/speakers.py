"""Who speaks in each recording, told from its folder, its name or a table."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePosixPath

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.cuts import LAST_PART, Cut, parse_cut, parts_of
from rarefind.speech import contours
from rarefind.speech.pairing import shared_parts

RULES = {
    "folder": "the folder",
    "name": "the first part of the file name",
    **{f"first-{n}": f"the first {n} characters of the file name" for n in range(2, 7)},
    "file": "each recording on its own",
    "one": "one speaker throughout",
}
# The rule of models saved in format 1: the folder, else the first part, else the file.
PLAINEST = "plainest"
_FIRST_PART = re.compile(r"[^-_. ]+(?=[-_. ])|\d+|\D+")
_NAME_WORDS = ("file", "name", "file name", "recording")
_MOST_PARTS = 8
# Emotions and sentences explain some of the voices' variance too, so a later way of telling
# speakers must explain twice as much as the first, and this much more.
_CLEARER_PART, _CLEARER_COLUMN = 0.05, 0.2
_FEWEST_IN_A_COLUMN = 3  # a column of two values that follows the voices is their sex

Voices = Callable[[], np.ndarray]  # see voice_prints, which is slow and so asked for at need


def describe(rule: str) -> str:
    return RULES.get(rule) or _cut(rule).of("the file name")


def cut_rules(names: Sequence[str]) -> list[str]:
    """One for each part of these names."""
    parts = max((len(parts_of(PurePosixPath(name).stem)) for name in names), default=0)
    cuts = [*(Cut(index, index + 1) for index in range(min(parts, _MOST_PARTS))), LAST_PART]
    return [cut.of("file") for cut in cuts] if parts > 1 else []


def propose_rule(
    names: Sequence[str], classes: Sequence[str] = (), voices: Voices | None = None
) -> str:
    """The first way of telling speakers that gives each several recordings and is not merely
    their `classes`, unless the voices clearly follow another.

    Without evidence each recording stands alone, which mixes no two voices.
    """
    ways: dict[str, Sequence[str]] = {}
    for rule in ("folder", "name", *cut_rules(names)):
        speakers = _told(rule, names)
        several = len(set(speakers)) > 1 if rule == "folder" else _shared(speakers)
        if several and not any(_alike(speakers, other) for other in ways.values()):
            ways[rule] = speakers
    # Where each speaker has a class of their own, as a dialect, the class is all there is to go by.
    ways = {rule: way for rule, way in ways.items() if not _alike(way, classes)} or {
        rule: way for rule, way in ways.items() if rule in RULES
    }
    ways = ways or {"file": _told("file", names)}
    # With a recording or two of each speaker, only the voices can vouch for their names.
    first_parts = _told("name", names)
    if len(names) / 2 < len(set(first_parts)) < len(names) and not _alike(first_parts, classes):
        ways["name"] = first_parts
    return _clearest(ways, voices, _CLEARER_PART)


def clearer_column(
    speakers: Sequence[str], columns: Mapping[str, Sequence[str]], voices: Voices
) -> str | None:
    """The column of a labels file that the voices follow better than `speakers`, if any."""
    ways = {
        name: values
        for name, values in columns.items()
        if name and _shared(values) and len(set(values)) >= _FEWEST_IN_A_COLUMN
    }
    return _clearest({"": speakers, **ways}, voices, _CLEARER_COLUMN) or None


def voice_prints(recordings: Iterable[np.ndarray], classes: Sequence[str]) -> np.ndarray:
    """Each recording's usual pitch and spectrum, less what is usual for its class."""
    prints = np.array([_voice_print(frames) for frames in recordings])
    heard = ~np.isnan(prints).any(axis=1)
    for name in set(classes) - {""}:
        if (alike := heard & (np.array(classes) == name)).any():
            prints[alike] -= prints[alike].mean(axis=0)
    named = np.array([bool(name) for name in classes], bool)
    if named.any():
        prints[~named] = np.nan
    return prints


def _voice_print(frames: np.ndarray) -> np.ndarray:
    voiced = frames[~np.isnan(frames[:, contours.PITCH])]
    if not len(voiced):
        return np.full(1 + contours.CEPSTRA, np.nan)
    pitch = np.log(np.median(voiced[:, contours.PITCH]))
    return np.append(pitch, voiced[:, contours.MFCC :].mean(axis=0, dtype=float))


def _shared(speakers: Sequence[str]) -> bool:
    return all(speakers) and 1 < len(set(speakers)) <= len(speakers) / 2


def _alike(one: Iterable[str], other: Iterable[str]) -> bool:
    """Whether they divide the recordings in the same way, as far as both are known."""
    pairs = {pair for pair in zip(one, other, strict=False) if all(pair)}
    return len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs}) > 0


def _clearest(ways: Mapping[str, Sequence[str]], voices: Voices | None, margin: float) -> str:
    first = next(iter(ways))
    if voices is None or len(ways) == 1:
        return first
    prints = voices()
    shares = {name: _explained(prints, speakers) for name, speakers in ways.items()}
    best = max(shares, key=shares.__getitem__)
    return best if shares[best] > 2 * shares[first] + margin else first


def _explained(prints: np.ndarray, speakers: Sequence[str]) -> float:
    """The share of the voices' variance that lies between speakers, less two standard errors."""
    heard = ~np.isnan(prints).any(axis=1)
    _, codes, sizes = np.unique(np.array(speakers)[heard], return_inverse=True, return_counts=True)
    spare = len(codes) - len(sizes)
    if spare < 1 or not (varies := prints[heard].std(axis=0) > 1e-6).any():
        return 0
    prints = prints[heard][:, varies]
    means = np.column_stack([np.bincount(codes, values) / sizes for values in prints.T])
    within = ((prints - means[codes]) ** 2).sum(axis=0) / spare / prints.var(axis=0, ddof=1)
    error = np.sqrt(2 * (len(sizes) - 1) / spare / len(codes))
    return max(1 - within.mean() * (1 + 2 * error), 0)


def speakers_by(rule: str, names: Sequence[str]) -> list[str]:
    speakers = _told(rule, names)
    if not all(speakers):
        raise UserError(
            f"Speakers cannot be told by {describe(rule)}: {names[speakers.index('')]} has none. "
            "Choose another way."
        )
    return speakers


def plainest_rule(names: Sequence[str]) -> str:
    if len(set(_told("folder", names))) > 1:
        return "folder"
    return "name" if _shared(_told("name", names)) else "file"


def _cut(rule: str) -> Cut:
    parsed = parse_cut(rule) or parse_cut(f"{rule} of file")
    if parsed is None or parsed[1].casefold().removeprefix("the ") not in _NAME_WORDS:
        raise UserError(
            f"Speakers cannot be told by “{rule}”. Choose from {', '.join(RULES)}, or cut them "
            "out of the name, as in “part 2 of file” or “characters 3-4 of file”."
        )
    return parsed[0]


def _told(rule: str, names: Sequence[str]) -> list[str]:
    paths = [PurePosixPath(name) for name in names]
    if rule not in RULES:
        cut = _cut(rule)
        return [cut(path.stem) for path in paths]
    if rule == "folder":
        return _folders([path.parent.parts for path in paths])
    if rule == "name":
        return [_FIRST_PART.findall(path.stem)[0] for path in paths]
    if rule == "file":
        return [str(path.with_suffix("")) for path in paths]
    if rule == "one":
        return ["speaker"] * len(paths)
    return [path.stem[: int(rule.removeprefix("first-"))] for path in paths]


def _folders(folders: list[tuple[str, ...]]) -> list[str]:
    """What is left of each folder's path without the beginning and end that all share."""
    shared = shared_parts(folders)
    rests = [folder[shared:] for folder in folders]
    tail = shared_parts([rest[::-1] for rest in rests])
    return [
        "/".join(rest[: len(rest) - tail]) or (folder[-1] if folder else "speaker")
        for rest, folder in zip(rests, folders, strict=True)
    ]
