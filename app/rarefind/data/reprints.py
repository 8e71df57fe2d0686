"""Finds that are copies of one another, through OCR's errors and small edits.

Two notices written to one formula may differ in fewer letters than two scans of one notice. What
tells them apart is where: misread letters are scattered, and another name is a run of them.

Runs of words nominate a few earlier finds. A find is then aligned, letter by letter, with the
cleanest of each nominee's group. So the time is linear, and near misses form no chain.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise
from math import log
from typing import TYPE_CHECKING

import numpy as np
from rapidfuzz.distance import Levenshtein

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.data.ranges import lengths, members, union
from rarefind.data.tokens import PARAGRAPH_START, PUNCTUATION, ngram_hashes, normalise_character

if TYPE_CHECKING:
    from scipy.sparse import csr_array

SHORTEST = 20  # letters; a name or a heading recurs without being reprinted
LONGEST = 250  # tokens compared
# Without a sure end, a find runs to a paragraph's end or to the guess, whichever comes first.
_SHORTEST_GUESS, _LONGEST_OPEN = 25, 60  # tokens
_LONGEST_HEADING = 7  # words; a shorter paragraph is taken with the next
_TELLING = 150  # letters; what follows so many may be added or left out, as a verse or a date is
_MOST_MISREAD = 0.2  # of the letters, in the two copies together
_CHANCE = 0.01  # a run of differences is a change of wording if noise would make it more rarely
_MISREAD_AS_WORD = 0.02  # the chance that such noise leaves a real word in both copies
_LONGEST_MISREADING = 2  # letters; OCR reads "m" as "rn", however clean the rest
_UNEDITED, _EDITED_SHARE = 40, 0.05  # so much of what follows the first letters may be reworded
_ADDITION_WEIGHT, _NAME_WEIGHT = 0.4, 10  # of a letter, against one that is replaced

# The tokens in a shingle, and how many of its earlier holders it nominates. Short ones survive
# noise, and long ones see past a formula.
_SHINGLES = {1: 12, 2: 3, 4: 1, 10: 1}
_RARE = 40  # finds; a shingle that more have nominates only the first and the last of them
_NOMINATING = 100  # tokens
_OPENING, _SHARED_PAIRS = 25, 0.2  # tokens, and the share of their pairs that any copy keeps
_PULL = 0.7  # letters by which a group e times as large seems closer, lest a stray copy split it
_NOMINEES, _ALIGNED = 20, 2  # for each find


@dataclass(frozen=True, slots=True)
class _Wording:
    letters: str  # as models see them, without spaces or punctuation
    words: str  # the same, with spaces and capitals
    length: int  # how many of them are taken to be the find's
    end_known: bool

    def word_at(self, letter: int) -> str:
        words = self.words.split()
        return words[bisect_right(list(accumulate(map(len, words[:-1]))), letter)]


def reprint_groups(corpus: Corpus, labels: Labels) -> np.ndarray:
    """For each of the starts, the index of the first find of which it is a copy, or its own."""
    groups = list(range(len(labels.starts)))
    if len(groups) < 2:
        return np.array(groups, np.int64)
    extents = _extents(corpus, labels)
    wordings = _wordings(corpus, extents)
    uses = _uses(wordings)
    # A misread word is a rare one. So in this order each group is led by its cleanest copy.
    rarity = [sum([1 / uses[word] for word in each.words.split()]) for each in wordings]
    order = np.argsort(np.array(rarity) / [len(each.words) + 1 for each in wordings], kind="stable")
    wordings = [wordings[find] for find in order.tolist()]
    nominees, real = _nominees(corpus, extents[order, :2]), _real_words(uses)
    sizes = [1] * len(groups)
    for find, earlier in enumerate(nominees):
        own, close = wordings[find], []
        for leader in {groups[each] for each in earlier}:
            share, compared = _distance(own, wordings[leader])
            if share <= _MOST_MISREAD:
                close.append((share - _PULL * log(sizes[leader]) / compared, leader, compared))
        for _, leader, compared in sorted(close)[:_ALIGNED]:
            if not _is_reworded(own, wordings[leader], compared, real):
                groups[find] = leader
                sizes[leader] += 1
                break
    leaders = np.array(groups)[np.argsort(order)]
    _, firsts, group_of = np.unique(leaders, return_index=True, return_inverse=True)
    return firsts[group_of]


def copies_of(corpus: Corpus, labels: Labels, find: int) -> np.ndarray:
    """The indices of the other finds that are copies of one. Quick enough to ask at every key."""
    openings = corpus.tokens.ids.take(labels.starts[:, None] + np.arange(_OPENING), mode="clip")
    pairs = ngram_hashes(openings.ravel(), 2)
    pairs = np.append(pairs, pairs[-1]).reshape(openings.shape)[:, :-1]
    alike = np.flatnonzero(np.isin(pairs, pairs[find]).mean(1) >= _SHARED_PAIRS)
    wordings = dict(
        zip(alike.tolist(), _wordings(corpus, _extents(corpus, labels)[alike]), strict=True)
    )
    real, own, copies = _real_words(_uses(wordings.values())), wordings.pop(find), []
    for index, other in wordings.items():
        share, compared = _distance(own, other)
        if share <= _MOST_MISREAD and not _is_reworded(own, other, compared, real):
            copies.append(index)
    return np.array(copies, np.int64)


def _uses(wordings: Iterable[_Wording]) -> Counter[str]:
    """How many finds have each word."""
    return Counter(chain.from_iterable(set(each.words.split()) for each in wordings))


def _real_words(uses: Counter[str]) -> set[str]:
    """A misreading seldom recurs."""
    return {word for word, count in uses.items() if count > 1}


def _extents(corpus: Corpus, labels: Labels) -> np.ndarray:
    """For each find: its start, where it is taken to stop, how far it may run, and whether its
    end is known."""
    starts, known = labels.starts, labels.stops >= 0
    furthest = np.minimum(corpus.document_stop(starts), starts + LONGEST)
    following = np.append(starts[1:], furthest[-1]).clip(starts + _SHORTEST_GUESS)
    stops = np.minimum(np.where(known, labels.stops, following), furthest)
    shapes = corpus.tokens.shapes.take(starts[:, None] + np.arange(_LONGEST_OPEN), mode="clip")
    past_heading = np.cumsum((shapes[:, :-1] & PUNCTUATION) == 0, 1, np.uint8) > _LONGEST_HEADING
    breaks = past_heading & (shapes[:, 1:] & PARAGRAPH_START > 0)
    likely = starts + np.where(breaks.any(1), breaks.argmax(1) + 1, _LONGEST_OPEN)
    guessed = np.where(labels.extents < 0, likely, labels.extents).clip(starts + _SHORTEST_GUESS)
    believed = np.where(known, stops, np.minimum(np.minimum(likely, guessed), stops))
    return np.column_stack([starts, believed, stops, known])


class _Letters(dict[int, str]):
    """For `str.translate`: a character's plain form in its own case, or a space."""

    def __missing__(self, code: int) -> str:
        plain = normalise_character(chr(code))
        plain = plain.upper() if chr(code).isupper() and len(plain.upper()) == 1 else plain
        self[code] = plain if plain.isalnum() or not plain else " "
        return self[code]


def _wordings(corpus: Corpus, extents: np.ndarray) -> list[_Wording]:
    table, tokens, wordings = _Letters(), corpus.tokens, []
    begins, ends = tokens.starts[extents[:, 0]], tokens.ends[extents[:, 1:3] - 1]
    for begin, middle, end, known in np.column_stack([begins, ends, extents[:, 3]]).tolist():
        own = corpus.text(begin, middle).translate(table)
        words = own + corpus.text(middle, end).translate(table)
        letters = words.replace(" ", "").lower()
        wordings.append(_Wording(letters, words, len(own) - own.count(" "), bool(known)))
    return wordings


def _nominees(corpus: Corpus, finds: np.ndarray) -> list[list[int]]:
    """For each find, the earlier ones with which it shares the most and the rarest shingles."""
    count = len(finds)
    finds = np.column_stack([finds[:, 0], np.minimum(finds[:, 1], finds[:, 0] + _NOMINATING)])
    ids, owners = corpus.tokens.ids[members(finds)], np.repeat(np.arange(count), lengths(finds))
    by_size = []
    for size, reach in _SHINGLES.items():
        hashes = ngram_hashes(ids, size).astype(np.int64)
        firsts, lasts = owners[: len(hashes)], owners[size - 1 :]
        held = union((hashes * count + firsts)[firsts == lasts])
        by_size.append(_votes(*np.divmod(held, count), reach, count) / size)  # they overlap
    votes = sum(by_size[1:], by_size[0])
    voters = np.repeat(np.arange(count), np.diff(votes.indptr))
    named = votes.indices[np.argsort(voters - votes.data / (1 + votes.data))]
    return [named[first:stop][:_NOMINEES].tolist() for first, stop in pairwise(votes.indptr)]


def _votes(shingles: np.ndarray, holders: np.ndarray, reach: int, count: int) -> "csr_array":
    """Of each find for earlier ones, given every shingle with each of its holders, in order."""
    from scipy.sparse import csr_array

    _, firsts, holding = np.unique(shingles, return_index=True, return_counts=True)
    firsts, holding = np.repeat(firsts, holding), np.repeat(holding, holding)
    later = np.flatnonzero(np.arange(len(firsts)) > firsts)
    nearest = np.maximum(firsts[later], later - np.where(holding[later] > _RARE, 1, reach))
    previous = np.column_stack([nearest, later])
    beyond = later[nearest > firsts[later]]
    voting = np.concatenate([np.repeat(later, lengths(previous)), beyond])
    named = np.concatenate([members(previous), firsts[beyond]])
    return csr_array((1 / holding[voting], (holders[voting], holders[named])), (count, count))


def _distance(one: _Wording, other: _Wording) -> tuple[float, int]:
    """The share of the letters that differ, and how many are compared."""
    shorter, longer = sorted((one.length, other.length))
    if shorter < SHORTEST:
        return 1, 0
    if one.end_known and other.end_known:
        compared = shorter if shorter >= _TELLING else longer
    elif one.end_known or other.end_known:
        compared = max((one if one.end_known else other).length, longer // 3)
    else:
        compared = shorter
    ours, theirs = one.letters[:compared], other.letters[:compared]
    return Levenshtein.normalized_distance(ours, theirs, score_cutoff=_MOST_MISREAD), compared


def _is_reworded(one: _Wording, other: _Wording, compared: int, real: set[str]) -> bool:
    allowed = _EDITED_SHARE * max(compared - _UNEDITED, 0)
    return any(total > allowed for total in accumulate(_changes(one, other, compared, real)))


def _changes(one: _Wording, other: _Wording, compared: int, real: set[str]) -> Iterator[float]:
    """The weight of each run of differences that the noise in the rest does not explain."""
    runs: list[list[tuple]] = []
    last = -np.inf
    for edit in Levenshtein.editops(one.letters[:compared], other.letters[:compared]).as_list():
        if edit[1] - last > 2:  # two names often have a letter in common
            runs.append([])
        runs[-1].append(edit)
        last = edit[1]
    misread = 0.5 + sum(len(run) for run in runs if len(run) <= _LONGEST_MISREADING)
    for run in (run for run in runs if len(run) > 1):
        by_chance = misread * min(2 * misread / compared, 1) ** (len(run) - 1)
        is_change = len(run) > _LONGEST_MISREADING and by_chance < _CHANCE
        replaced = [edit for edit in run if edit[0] == "replace"]
        if replaced and by_chance * _MISREAD_AS_WORD < _CHANCE:
            _, ours, theirs = replaced[len(replaced) // 2]
            words = one.word_at(ours), other.word_at(theirs)
            unlike = Levenshtein.normalized_distance(*words, processor=str.lower) >= 0.5
            if unlike and (is_change or real.issuperset(words)):
                # In a script without capitals, any word may be a name.
                is_name = not any(word[0].islower() for word in words)
                yield len(run) * (_NAME_WEIGHT if is_name else 1)
                continue
        if is_change and max(run[-1][1:]) < compared - 1:  # else it is where the longer was cut
            yield len(run) * _ADDITION_WEIGHT
