"""How a decision holds on to its place in a text: by offsets, borne out by its quotation."""

import math
import zlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.decisions import ON_FIELDS, Action, Decision
from rarefind.data.document_anchors import (
    CONTEXT,
    anchor_document,
    could_be,
    has_unread_passage,
    sharing_a_phrase,
    with_blocks,
)
from rarefind.data.edited_passages import (
    LEAST_QUOTE,
    EditedPassage,
    edited_passages,
    occurrences,
)
from rarefind.data.tokens import letters_of, to_codes, to_text

LONGEST_QUOTE = 300
# Less than this on one side says too little about where a quotation stood.
LEAST_CONTEXT = 12
NEARBY = 2000  # letters by which an edit may shift a decision from where its neighbour puts it
PROBES = 5  # decisions by which a renamed document is sought

_WHITE_SPACE = [code for code in range(ord("\u3000") + 1) if chr(code).isspace()]
_NUMBERS: WeakKeyDictionary[Corpus, dict[str, int]] = WeakKeyDictionary()


def decide(
    corpus: Corpus, action: Action, label: str, first: int, stop: int = -1, **details: Any
) -> Decision:
    """A decision about tokens `first` up to `stop`; -1 means that the end is not known."""
    document = int(corpus.document_of(first))
    begins, ends = corpus.text_bounds[document : document + 2].tolist()
    start, end = int(corpus.tokens.starts[first]), int(corpus.tokens.ends[max(first, stop - 1)])
    letters = letters_of(corpus.text(start, end))
    anchor = anchor_document(corpus, document)
    if action is Action.CHECK and end - start > LONGEST_QUOTE:
        anchor = with_blocks(anchor, letters)
    return Decision(
        action,
        label,
        corpus.ids[document],
        start - begins,
        end - begins,
        end_known=bool(stop > first),
        quote=corpus.text(start, min(end, start + LONGEST_QUOTE)),
        before=corpus.text(max(begins, start - CONTEXT), start),
        after=corpus.text(end, min(ends, end + CONTEXT)),
        letters=len(letters),
        digest=_digest(letters),
        anchor=anchor,
        **details,
    )


def locate(corpus: Corpus, decisions: Sequence[Decision]) -> tuple[np.ndarray, np.ndarray]:
    """Each decision's start and end in the corpus now, or -1; and which have had to move.

    A decision moves only to a place that its quotation and context single out.
    """
    by_item: dict[str, list[int]] = defaultdict(list)
    for index, decision in enumerate(decisions):
        if decision.about_text and decision.action not in ON_FIELDS:
            by_item[decision.item].append(index)
    for indices in by_item.values():
        indices.sort(key=lambda index: decisions[index].start)
    probes = {
        item: [decisions[index] for index in indices[:: math.ceil(len(indices) / PROBES)]]
        for item, indices in by_item.items()
    }
    bounds, moved = np.full((len(decisions), 2), -1), np.zeros(len(decisions), bool)
    for item, document in _documents_now(corpus, probes).items():
        text, drift, renamed = _DocumentSearch(corpus, document), 0, corpus.ids[document] != item
        for index in by_item[item]:
            decision = decisions[index]
            # An edit shifts all that follows it alike, so most decisions need no search.
            if found := text.find(decision, decision.start + drift):
                drift = found[0] - decision.start
                bounds[index] = text.begins + found[0], text.begins + found[1]
                moved[index] = renamed or found != (decision.start, decision.end)
    return bounds, moved


def document_numbers(corpus: Corpus) -> dict[str, int]:
    """By id. Kept for as long as the corpus is, since every decision asks."""
    if corpus not in _NUMBERS:
        _NUMBERS[corpus] = {name: number for number, name in enumerate(corpus.ids)}
    return _NUMBERS[corpus]


def _digest(letters: str) -> int:
    return zlib.crc32(to_codes(letters).data)


class _DocumentSearch:
    """Searches ignore white space, since an editor may have wrapped the lines anew."""

    def __init__(self, corpus: Corpus, document: int) -> None:
        self._corpus = corpus
        self.begins, self.ends = corpus.text_bounds[document : document + 2].tolist()

    def holds(self, decision: Decision, start: int) -> bool:
        """Whether the quotation and its context are just there, unchanged."""
        start += self.begins
        end = start + decision.end - decision.start
        first, last = start - len(decision.before), end + len(decision.after)
        if first < self.begins or last > self.ends:
            return False
        text = self._corpus.text(first, last)
        if len(decision.quote) == end - start:
            return text == decision.before + decision.quote + decision.after
        return (
            text.startswith(decision.before + decision.quote)
            and text.endswith(decision.after)
            and _digest(letters_of(text[start - first : end - first])) == decision.digest
        )

    def has(self, decision: Decision) -> bool:
        """Anywhere, with its context on both sides. A few words alone must not have moved."""
        if self.holds(decision, decision.start):
            return True
        telling = len(decision.before + decision.quote + decision.after) >= CONTEXT
        return telling and bool(self._places(decision, decision.before, decision.after))

    def has_shortened(self, decision: Decision) -> bool:
        """With its context on both sides, but for something that was dropped."""
        return any(place.shortened for place in self._edited(decision))

    def find(self, decision: Decision, expected: int) -> tuple[int, int] | None:
        """With its context on both sides or, if the text in or beside it was edited, with less."""
        if self.holds(decision, expected):
            return expected, expected + decision.end - decision.start
        places = self._places(decision, decision.before, decision.after, near=expected)
        if len(places) != 1:
            places = self._places(decision, decision.before, decision.after)
        if not places:
            found = self._after_an_edit(decision, expected)
        else:
            is_single = len(places) == 1 and not self._may_be_reprint(
                decision, min(places), expected
            )
            found = [(first, first + decision.letters) for first in places if is_single]
        if len(found) != 1:
            return None
        return self._offset(found[0][0]), self._offset(found[0][1] - 1) + 1

    def _may_be_reprint(self, decision: Decision, first: int, expected: int) -> bool:
        """Whether a shortened form of the passage stands nearer to where it was."""
        letter = self._letter(expected)
        distance = abs(first - letter)
        return distance > LEAST_QUOTE and any(
            place.shortened and abs(place.start - letter) < min(distance, abs(place.start - first))
            for place in self._edited(decision, near=expected)
        )

    def _after_an_edit(self, decision: Decision, expected: int) -> list[tuple[int, int]]:
        """The places of the surest kind that has any: shortened, unchanged, framed, or alike.

        Shortened comes first, since a reprint may be unchanged, but stands among other words.
        """
        edited = self._edited(decision, near=expected)
        if not any(place.shortened for place in edited):
            edited = self._edited(decision)
        unchanged = self._with_one_side(decision)
        if shortened := [place for place in edited if place.shortened]:
            in_place = [place for place in shortened if place.start == self._letter(expected)]
            edited = in_place or shortened
            within = range(edited[0].start, edited[0].end) if len(edited) == 1 else ()
            unchanged = {first for first in unchanged if first in within}
        elif framed := [place for place in edited if place.framed]:
            edited = framed
        elif not unchanged and decision.letters >= LEAST_QUOTE:
            unchanged = self._places(decision, "", "", near=expected)
        if unchanged:
            return [(first, first + decision.letters) for first in unchanged]
        return [(place.start, place.end) for place in edited]

    def _with_one_side(self, decision: Decision) -> set[int]:
        """Where the quotation stands unchanged after its old context, or before it."""
        sides = (decision.before, ""), ("", decision.after)
        telling = (side for side in sides if len("".join(side)) >= LEAST_CONTEXT)
        return {first for side in telling for first in self._places(decision, *side)}

    def _edited(self, decision: Decision, near: int | None = None) -> list[EditedPassage]:
        places = edited_passages(decision, self._letters, *self._range(decision, near))
        return [
            p for p in places if not has_unread_passage(decision, self._letters[p.start : p.end])
        ]

    def _range(self, decision: Decision, near: int | None) -> tuple[int, int]:
        if near is None:
            return 0, len(self._letters)
        letter, quoted = self._letter(near), letters_of(decision.before + decision.quote)
        return max(letter - NEARBY, 0), letter + len(quoted) + NEARBY

    def _places(
        self, decision: Decision, before: str, after: str, near: int | None = None
    ) -> set[int]:
        """Counted in letters. At most two, which is enough to know that there is no single one."""
        before, after = letters_of(before), letters_of(after)
        needle, (first, last) = before + letters_of(decision.quote), self._range(decision, near)
        starts = (at + len(before) for at in occurrences(needle, self._letters, first, last))
        fitting = (
            start
            for start in starts
            if self._letters.startswith(after, start + decision.letters)
            and _digest(self._letters[start : start + decision.letters]) == decision.digest
        )
        return set(islice(fitting, 2))

    def _letter(self, offset: int) -> int:
        return offset - int(np.searchsorted(self._spaces, offset))

    def _offset(self, letter: int) -> int:
        return letter + int(np.searchsorted(self._letters_before_spaces, letter, "right"))

    @cached_property
    def _spaces(self) -> np.ndarray:
        codes = self._corpus.codes[self.begins : self.ends]
        return np.flatnonzero(np.isin(codes, _WHITE_SPACE))

    @cached_property
    def _letters_before_spaces(self) -> np.ndarray:
        return self._spaces - np.arange(len(self._spaces))

    @cached_property
    def _letters(self) -> str:
        return to_text(np.delete(self._corpus.codes[self.begins : self.ends], self._spaces))


def _documents_now(corpus: Corpus, probes: dict[str, list[Decision]]) -> dict[str, int]:
    """The document that each item is now, where there is one, from a few of its decisions.

    Rows and columns are named by number, so after an insertion a name is another's.
    """
    numbers = document_numbers(corpus)
    documents = {item: numbers[item] for item in probes if item in numbers}
    missing = {
        item: decisions
        for item, decisions in probes.items()
        if item not in documents
        or not any(map(_DocumentSearch(corpus, documents[item]).has, decisions))
    }
    taken = {document for item, document in documents.items() if item not in missing}
    sharing = sharing_a_phrase(corpus, [d for decisions in missing.values() for d in decisions])
    for item, decisions in missing.items():
        candidates = set().union(*(sharing[decision] for decision in decisions)) - taken
        fits = {
            document: _fit(_DocumentSearch(corpus, document), decisions)
            for document in candidates
            if any(could_be(corpus, document, decision) for decision in decisions)
        }
        best = max(fits.values(), default=None)
        winners = [document for document, fit in fits.items() if fit == best]
        if not best or not best.is_convincing or len(winners) > 1:
            continue
        # A text that is read anew keeps its name, and another that has its old words is a reprint.
        own = _DocumentSearch(corpus, documents[item]) if item in documents else None
        if best.unmoved == 1 or not own or not any(map(own.has_shortened, decisions)):
            documents[item] = winners[0]
    return documents


class _DocumentFit(NamedTuple):
    """Shares of an item's probes that a document holds. The greater fit is the better."""

    in_context: float
    unmoved: float
    placed: float

    @property
    def is_convincing(self) -> bool:
        return self.in_context > 0 and self.placed >= 1 / 2


def _fit(search: _DocumentSearch, decisions: list[Decision]) -> _DocumentFit:
    return _DocumentFit(
        fmean(search.has(d) for d in decisions),
        fmean(search.holds(d, d.start) for d in decisions),
        fmean(search.find(d, d.start) is not None for d in decisions),
    )
