"""Finding a decision's passage when its own words have changed, as when a reader joins a broken
word or drops a deletion. Texts and offsets here are without white space.

Any amount may have been dropped, but little added: other words in the same frame make another
notice, and nobody has read an inserted passage.
"""

from collections.abc import Iterator
from difflib import Match, SequenceMatcher
from itertools import islice, pairwise
from typing import NamedTuple

from rarefind.data.decisions import Decision
from rarefind.data.document_anchors import CONTEXT
from rarefind.data.tokens import letters_of

LEAST_QUOTE = 30  # letters of a quotation that make up for a context that is gone
LONGEST_INSERTION = 20  # letters: a few words
LONGEST_REPLACEMENT = 3  # a corrected slip, but not another name
LEAST_KEPT = 16  # letters of quotation and context, below which a likeness may be chance
BOTH_SIDES, ONE_SIDE = 0.75, 0.4  # shares of the context
_SEED = 8  # letters that must be unchanged for a place to be looked at
_MOST_SEEDS = 40  # a phrase that is commoner than this singles out nothing
_USUALLY_KEPT = 0.9  # of a long passage; if less is left, its end must have no rival further on
_RUN = 4  # shorter runs of equal letters are mostly chance


class EditedPassage(NamedTuple):
    start: int
    end: int
    framed: bool  # by its context on both sides
    shortened: bool  # it is framed, and has no new letters or digits
    kept: int  # letters of the quotation and its context


def occurrences(needle: str, text: str, first: int, last: int) -> Iterator[int]:
    at = text.find(needle, first, last) if needle else -1
    while at >= 0:
        yield at
        at = text.find(needle, at + 1, last)


def edited_passages(decision: Decision, text: str, first: int, last: int) -> list[EditedPassage]:
    """Every place within these bounds that could be the decision's, the closest first."""
    before, quote, after = map(letters_of, (decision.before, decision.quote, decision.after))
    is_whole = len(quote) == decision.letters
    old = before + quote + (after if is_whole else "")
    start, end = len(before), len(before) + len(quote)
    at_edges = len(decision.before) < CONTEXT, is_whole and len(decision.after) < CONTEXT
    least = min(len(quote) / 3, LEAST_KEPT) if is_whole else len(quote) / 3
    longest = decision.letters + LONGEST_INSERTION
    found = []
    for runs in _alignments(old, text, first, last, *at_edges):
        chain = next((c for c in _chains(runs, old, text) if c[0].a <= start < _reach(c)), None)
        if not chain or (is_whole and _reach(chain) < end):
            continue
        kept = _kept(chain, start, end)
        if kept < least or _kept(chain, 0, len(old)) < LEAST_KEPT:
            continue
        new_start, new_end = _carried_over(chain, start, end)
        context = _kept(chain, 0, len(old)) - kept
        # What was dropped between kept words is accounted for, unless it outweighs them.
        spanned = min(start - chain[0].a + max(_reach(chain) - end, 0), 2 * context)
        if not is_whole:
            # Of a long passage's end, only its distance and the words after it are known.
            ends = _ends(decision, text, new_end, new_start + 2 * decision.letters)
            lengths = range(int(_USUALLY_KEPT * decision.letters), longest + 1)
            ends = {at for at in ends if at - new_start in lengths} or ends
            if len(ends) != 1:
                continue
            new_end, context, spanned = ends.pop(), context + len(after), spanned + len(after)
        framed = spanned >= BOTH_SIDES * len(before + after)
        fits = framed or (context >= ONE_SIDE * len(before + after) and kept >= LEAST_QUOTE)
        if fits and 0 < new_end - new_start <= longest:
            shortened = framed and not any(_added(*pair, old, text) for pair in pairwise(chain))
            found.append(EditedPassage(new_start, new_end, framed, shortened, kept + context))
    distinct: list[EditedPassage] = []
    for place in sorted(found, key=lambda place: -place.kept):
        if not any(place.start < other.end and other.start < place.end for other in distinct):
            distinct.append(place)
    return distinct


def _alignments(
    old: str, text: str, first: int, last: int, at_start: bool, at_end: bool
) -> Iterator[list[Match]]:
    """The runs of letters that the two share, around each place where they share a seed."""
    aligned: set[tuple[int, int]] = set()
    seeds = range(0, len(old) - _SEED + 1, _SEED // 2 if len(old) < 2 * CONTEXT else _SEED)
    for seed in seeds:
        hits = list(islice(occurrences(old[seed : seed + _SEED], text, first, last), _MOST_SEEDS))
        for hit in hits if len(hits) < _MOST_SEEDS else ():
            if (seed, hit) in aligned:
                continue
            since = max(hit - seed - LONGEST_INSERTION, 0)
            until = hit - seed + len(old) + LONGEST_INSERTION
            runs = [
                *_shared_runs(old[: seed + _RUN - 1], text[since : hit + _RUN - 1], 0, since),
                *_shared_runs(old[seed:], text[hit:until], seed, hit),
            ]
            aligned.update(
                (s, b + s - a) for a, b, size in runs for s in seeds if 0 <= s - a < size
            )
            # A document's edge is as good as a context.
            head = [Match(0, 0, 0)] if at_start and not since else []
            tail = [Match(len(old), len(text), 0)] if at_end and until >= len(text) else []
            yield [*head, *runs, *tail]


def _shared_runs(old: str, new: str, old_offset: int, new_offset: int) -> list[Match]:
    a, b = ([each[at : at + _RUN] for at in range(len(each) - _RUN + 1)] for each in (old, new))
    blocks = SequenceMatcher(None, a, b, autojunk=False).get_matching_blocks()[:-1]
    return [Match(m.a + old_offset, m.b + new_offset, m.size + _RUN - 1) for m in blocks]


def _chains(runs: list[Match], old: str, text: str) -> list[list[Match]]:
    """The runs, parted wherever more than a small change lies between two."""
    chains = [runs[:1]]
    for left, right in pairwise(runs):
        replaces = right.a > left.a + left.size
        most = LONGEST_REPLACEMENT if replaces else LONGEST_INSERTION
        if _added(left, right, old, text) > most:
            chains.append([])
        chains[-1].append(right)
    return chains


def _added(left: Match, right: Match, old: str, text: str) -> int:
    """How many letters and digits between two runs are new, and not just left over or moved."""
    gained, lost = text[left.b + left.size : right.b], iter(old[left.a + left.size : right.a])
    is_moved = len(gained) >= _SEED and gained in old
    is_left_over = len(gained) < _SEED and all(letter in lost for letter in gained)
    if is_moved or is_left_over:
        return 0
    return sum(map(str.isalnum, gained))


def _reach(chain: list[Match]) -> int:
    return chain[-1].a + chain[-1].size


def _kept(runs: list[Match], start: int, end: int) -> int:
    return len({at for a, _, size in runs for at in range(max(a, start), min(a + size, end))})


def _carried_over(chain: list[Match], start: int, end: int) -> tuple[int, int]:
    """An edge that lies in a changed part takes in what has replaced that part."""
    starts = [b + start - a for a, b, size in chain if a <= start < a + size]
    ends = [b + end - a for a, b, size in chain if a < end <= a + size]
    earlier = [b + min(size, start - a) for a, b, size in chain if a <= start]
    later = [b + max(end - a, 0) for a, b, size in chain if a + size >= end]
    return max(starts or earlier), min(ends or later or [chain[-1].b + chain[-1].size])


def _ends(decision: Decision, text: str, first: int, last: int) -> set[int]:
    """Where the words after a long passage now begin."""
    after, at_end = letters_of(decision.after), len(decision.after) < CONTEXT
    if at_end and text.endswith(after):
        return {len(text) - len(after)}
    ends = set(occurrences(after, text, first, last + len(after)))
    for runs in _alignments(after, text, first, last + len(after), False, at_end):
        for chain in _chains(runs, after, text):
            if _kept(chain, 0, len(after)) >= max(LEAST_KEPT, len(after) / 2):
                # A broken word's first part may be too short to be a run.
                lead = "".join(filter(str.isalnum, after[: chain[0].a]))
                end = chain[0].b - len(lead) * text.endswith(lead, 0, chain[0].b)
                if all(abs(end - other) > len(after) for other in ends):
                    ends.add(end)
    return ends
