"""Word boundaries that a person has moved, and the labels that move with them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise

from rarefind.data.recordings import Tier
from rarefind.speech.alignment import Word
from rarefind.speech.word_labels import HeldMark, Tone

Moves = Mapping[float, float]  # each boundary's new time, by its time in the file
_MOVE = re.compile(r"(starts|ends) at (-?\d+\.\d+) s")


def moves_text(start: float, end: float, moves: Moves) -> str:
    """As a decision about the word with these times spells them."""
    edges = ("starts", start), ("ends", end)
    return "; ".join(f"{verb} at {moves[time]:.3f} s" for verb, time in edges if time in moves)


def parse_moves(decided: Iterable[tuple[float, float, str]]) -> dict[float, float]:
    """From words' times in the file, each with its `moves_text`."""
    return {
        start if verb == "starts" else end: float(time)
        for start, end, text in decided
        for verb, time in _MOVE.findall(text)
    }


def possible(moves: Moves, words: Tier) -> dict[float, float]:
    """Without any that would pass another boundary, as after its neighbour's was taken back."""
    kept, times = dict(moves), sorted({*words.starts, *words.ends}) if moves else ()
    while crossed := [(a, b) for a, b in pairwise(times) if kept.get(a, a) >= kept.get(b, b)]:
        kept = {old: new for old, new in kept.items() if old not in crossed[0]}
    return kept


def with_boundaries_moved(tier: Tier, moves: Moves) -> Tier:
    starts, ends = (tuple(moves.get(t, t) for t in times) for times in (tier.starts, tier.ends))
    return replace(tier, starts=starts, ends=ends)


def with_marks_moved(
    tier: Tier, marks: Iterable[HeldMark], words: list[Word], moves: Moves
) -> Tier:
    """A label at a word's end moves with that, and one inside a word stays inside it."""
    if not tier.points:
        return with_boundaries_moved(tier, possible(moves, tier))
    times = list(tier.ends)
    for mark in marks:
        word = words[mark.word]
        start, end = moves.get(word.start, word.start), moves.get(word.end, word.end)
        if mark.at_end and word.end in moves:
            times[mark.member] = end
        elif (start, end) != (word.start, word.end) and not start < mark.time < end:
            times[mark.member] = end if mark.at_end else Tone("", mark.time).inside(start, end).time
    order = sorted(range(len(times)), key=times.__getitem__)
    moved = tuple(times[at] for at in order)
    return replace(tier, starts=moved, ends=moved, labels=tuple(tier.labels[at] for at in order))
