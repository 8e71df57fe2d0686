"""Where a corpus's imported labels of one type are complete, so that no label means no example.

Most formats cannot tell a text that was read and holds nothing from one that nobody has opened.
Such text is `presumed` checked, and here the evidence or the user decides whether it is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from weakref import WeakKeyDictionary

import numpy as np

from rarefind.data.completeness import CHANCE, worked_on
from rarefind.data.corpus import Corpus
from rarefind.data.missed_examples import MissedExamples
from rarefind.data.ranges import (
    NO_RANGES,
    in_ranges,
    intersect_ranges,
    lengths,
    merge_ranges,
    range_of,
    starts_in,
    subtract_ranges,
    total_length,
)

_PASSAGE = 100  # tokens: labels so close together were made at one look
_LONG_DOCUMENT = 20 * _PASSAGE  # may have been put down half read
# A type used so seldom, and only once in so many labels or tokens, is a slip or an aside.
_STRAY_USES, _STRAY_LABELS, _STRAY_TOKENS = 4, 100, 100_000
# How many examples must seem to lack a label, for each that has one, to show that text is unread.
# Careful readers miss fewer; and documents with labels of other types were at least opened.
_MISSED_IF_UNREAD, _MISSED_IF_OPENED = 0.2, 2.0
_EXPECTED_IN_ODD_BLANK = 3  # labels, in a document of its length: then 1 in 20 is blank by chance
_FEWEST_FOR_A_RATE = 30  # labels


@dataclass(frozen=True, eq=False)
class Completeness:
    checked: np.ndarray  # (n, 2) offsets, as in `Corpus.checked`
    reason: str = ""  # why less is checked than the files let one presume


_judged: WeakKeyDictionary[Corpus, dict[str, Completeness]] = WeakKeyDictionary()


def completeness(corpus: Corpus, name: str) -> Completeness:
    known = _judged.setdefault(corpus, {})
    if name not in known:
        known[name] = _judge(corpus, name)
    return known[name]


def verdict(corpus: Corpus, name: str) -> str:
    """What was decided about a span type's labels, and why. Empty if nothing was in doubt."""
    found = completeness(corpus, name)
    if not len(corpus.checked) or not (found.reason or corpus.presumed.any()):
        return ""
    if not found.reason:
        said = corpus.understood.checked_for(name)
        how = "are complete, as you said" if said else "seem to be complete"
        if total_length(corpus.tokens_of(corpus.checked)) < len(corpus.tokens):
            return f"The labels for “{name}” {how} in the checked text. The rest is unknown."
        return f"The labels for “{name}” {how}, so text without one holds no example."
    unread = corpus.tokens_of(subtract_ranges(corpus.checked, found.checked))
    count = len(np.unique(corpus.document_of(unread[:, 0])))
    share = total_length(unread) / max(len(corpus.tokens), 1)
    return (
        f"Not taken as checked for “{name}”: {share:.0%} of the text, in {count:,} of "
        f"{len(corpus):,} documents, since {found.reason}. That text is unknown, and never scored."
    )


def explanation(corpus: Corpus, name: str) -> str:
    """A note, if less is checked for a span type than the files let one presume."""
    if completeness(corpus, name).reason and (found := verdict(corpus, name)):
        return (
            f"{found} To say otherwise, use “Labels are complete” on the Data page, or --checked."
        )
    return ""


def as_exported(corpus: Corpus, names: Sequence[str], ruled: Mapping[str, np.ndarray]) -> Corpus:
    """An export has one set of checked stretches for all its span types, `names`.

    `ruled` gives those of the types that have been reviewed. Stretches are stated outright for
    one type. For several, they are stated where a person has ruled, and the rest stays presumed,
    so that each type is judged on import as it is here.
    """
    said = [n for n in names if len(names) == 1 or corpus.understood.checked_for(n)]
    ruled = {name: completeness(corpus, name).checked for name in said} | dict(ruled)
    if not ruled:
        return corpus
    checked = reduce(intersect_ranges, ruled.values())
    if len(ruled) == len(names):
        return replace(corpus, checked=checked, presumed=np.zeros(len(corpus), bool))
    checked = intersect_ranges(checked, corpus.checked)
    unsaid = replace(corpus, understood=replace(corpus.understood, checked=()))
    agreed = reduce(intersect_ranges, (completeness(unsaid, n).checked for n in ruled), checked)
    stated = np.zeros(len(corpus), bool)
    stated[corpus.document_at(subtract_ranges(corpus.checked, agreed)[:, 0])] = True
    return replace(corpus, checked=checked, presumed=corpus.presumed & ~stated)


def _judge(corpus: Corpus, name: str) -> Completeness:
    said = corpus.understood.checked_for(name)
    if name not in corpus.label_names and said != "all":
        return Completeness(NO_RANGES, "the files never use it")
    if said == "all" or not corpus.presumed.any() or not len(corpus.tokens_of(corpus.checked)):
        return Completeness(corpus.checked)
    evidence = _Evidence(corpus, name)
    if said == "none":
        unread, reason = evidence.text, "you said that its labels are not complete"
    elif said == "labelled":
        unread = np.vstack([*evidence.gaps(), evidence.text_of(~evidence.holds_it)])
        reason = "you said that only the parts with its labels were read"
    else:
        unread, reason = evidence.unread()
    unread = intersect_ranges(unread, evidence.text_of(corpus.presumed))
    if not len(unread):
        return Completeness(corpus.checked)
    return Completeness(subtract_ranges(corpus.checked, corpus.offsets_of(unread)), reason)


class _Evidence:
    """What shows that text is unread. Ranges here are of tokens, and never cross documents."""

    def __init__(self, corpus: Corpus, name: str) -> None:
        self.corpus, self.text = corpus, corpus.tokens_of(corpus.checked)
        ours = corpus.spans_of(name)
        ours = ours[corpus.token_at(ours["start"]) < corpus.token_stop(ours["end"])]
        self.starts, rows = np.unique(corpus.token_at(ours["start"]), return_index=True)
        self.spans = np.column_stack([self.starts, corpus.token_stop(ours["end"][rows])])
        self.sizes, self.label_counts = np.diff(corpus.token_bounds), np.diff(corpus.span_bounds)
        self.holds_it = np.diff(np.searchsorted(ours["start"], corpus.text_bounds)) > 0
        self.is_blank = self.label_counts == 0
        # A class of whole documents: another class on a document settles that it is not of this.
        self.is_class = total_length(self.spans) >= self.sizes[self.holds_it].sum()

    @cached_property
    def missed(self) -> MissedExamples:
        return MissedExamples(self.corpus, self.spans, self.text)

    def text_of(self, documents: np.ndarray) -> np.ndarray:
        return self.text[documents[self.corpus.document_of(self.text[:, 0])]]

    def unread(self) -> tuple[np.ndarray, str]:
        """The unread text, and the reason to think so."""
        uses, labels = len(self.starts), len(self.corpus.spans)
        room = max(labels / _STRAY_LABELS, total_length(self.text) / _STRAY_TOKENS)
        if not uses or (uses <= min(_STRAY_USES, room) and not self.is_class):
            return self.text, f"the files use it only {'once' if uses == 1 else f'{uses} times'}"
        gaps = self._unread_gaps()
        scattered = self._unread_documents(subtract_ranges(self.text, gaps))
        unread = np.vstack([gaps, scattered])
        reason = "it goes on without a label for too long to have been read"
        if len(scattered):
            reason = "documents without a label seem to hold examples"
        if self.is_class and len(unread):
            others = subtract_ranges(self.text_of(~self.holds_it), unread)
            if not len(others):  # on examples alone, any method would score well
                return self.text, reason
        return unread, reason

    def gaps(self) -> list[np.ndarray]:
        """Stretches too long without a label: in all the text in order, or in a long document."""
        grain = int(np.clip(np.median(self.sizes), 1, _PASSAGE))
        gaps = _gaps_along(self.text, self.starts, grain, CHANCE)
        across = np.vstack([NO_RANGES, *gaps])
        long = self.text_of(self.holds_it & (self.sizes >= _LONG_DOCUMENT))
        for document in long[:, None]:
            within = _gaps_along(document, self.starts, _PASSAGE, CHANCE / len(long))
            gaps += [subtract_ranges(gap, across) for gap in within]
        return [gap for gap in map(self._fitted_to_documents, gaps) if len(gap)]

    def _fitted_to_documents(self, gap: np.ndarray) -> np.ndarray:
        """Whoever labelled part of a document read on to its end, unless that is far off."""
        gap = subtract_ranges(gap, self.spans)
        is_labelled = self.holds_it[self.corpus.document_of(gap[:, 0])]
        whole = self.text[range_of(self.text, gap[~is_labelled, 0])]
        far_off = gap[is_labelled & (lengths(gap) >= _LONG_DOCUMENT / 2)]
        return merge_ranges(np.vstack([whole, far_off]))

    def _unread_gaps(self) -> np.ndarray:
        """A gap is unread unless it plainly lacks examples, as when documents are sorted by topic.

        One with labels of other types was opened, so it must plainly hold examples.
        """
        gaps = self.gaps()
        if self.is_class:
            gaps = [intersect_ranges(gap, self.text_of(self.is_blank)) for gap in gaps]
        any_starts = self.corpus.token_at(self.corpus.spans["start"])
        every_gap = np.vstack([NO_RANGES, *gaps])
        blank = np.vstack([NO_RANGES, *(g for g in gaps if not starts_in(g, any_starts).any())])
        opened, read = subtract_ranges(every_gap, blank), subtract_ranges(self.text, every_gap)
        unread = [NO_RANGES]
        if len(blank) and self.missed.at_most(blank) >= _missed_in(blank, read):
            unread.append(blank)
        if len(opened) and self.missed.at_least(opened, read) >= _missed_in(opened, read):
            unread.append(opened)
        return np.vstack(unread)

    def _unread_documents(self, text: np.ndarray) -> np.ndarray:
        """A kind of document of which so many are unread that none can be relied on."""
        read = intersect_ranges(text, self.text_of(self.holds_it))
        groups = self.corpus.groups(self.corpus.default_group())[0]
        is_begun = np.isin(groups, groups[~self.is_blank])
        is_opened = ~self.is_blank & ~self.holds_it & (not self.is_class)
        documents = np.arange(len(groups))
        # Where to look, how much it must hold, what is then unread, and what a reader takes up.
        for searched, limit, unread, units in (
            (is_opened, _MISSED_IF_OPENED, ~self.holds_it, documents),
            (self.is_blank & is_begun, _MISSED_IF_UNREAD, self.is_blank, documents),
            (~is_begun, _MISSED_IF_UNREAD, ~is_begun, groups),
            (self.is_blank, _MISSED_IF_UNREAD, self.is_blank, documents),
        ):
            doubtful = intersect_ranges(text, self.text_of(searched))
            if len(doubtful) and (
                self.missed.at_least(doubtful, read) >= limit
                or (
                    self._are_oddly_blank(searched, units)
                    and self.missed.at_most(doubtful) >= _missed_in(doubtful, read)
                )
            ):
                return intersect_ranges(text, self.text_of(unread))
        return NO_RANGES

    def _are_oddly_blank(self, searched: np.ndarray, units: np.ndarray) -> bool:
        """Units long enough for several labels have many or none, and hardly ever just one."""
        counts = np.bincount(units, self.label_counts)
        if counts.sum() < _FEWEST_FOR_A_RATE:
            return False
        sizes = np.bincount(
            units[self.corpus.document_of(self.text[:, 0])], lengths(self.text), len(counts)
        )
        is_blank = (np.bincount(units, searched) > 0) & (counts == 0) & (sizes > 0)
        is_long = sizes * counts.sum() >= _EXPECTED_IN_ODD_BLANK * sizes[counts > 0].sum()
        blanks, singles = np.sum(is_blank & is_long), np.sum((counts == 1) & is_long)
        return bool(blanks >= 3 * (singles + 1) and 2 * blanks >= is_blank.sum())


def _missed_in(doubtful: np.ndarray, read: np.ndarray) -> float:
    """What unread text would hold at the least: less, if there is less of it than was read."""
    return _MISSED_IF_UNREAD * min(1, total_length(doubtful) / max(total_length(read), 1))


def _gaps_along(
    text: np.ndarray, starts: np.ndarray, grain: int, chance: float
) -> list[np.ndarray]:
    """The unread gaps of some ranges laid end to end, each as the ranges that it covers."""
    starts = starts[np.searchsorted(starts, text[0, 0]) : np.searchsorted(starts, text[-1, 1])]
    starts = starts[in_ranges(text, starts)]
    before = np.r_[0, np.cumsum(lengths(text))]
    at = range_of(text, starts)
    worked = worked_on(before[at] + starts - text[at, 0], before[-1], grain, chance)
    gaps = []
    for first, stop in subtract_ranges(np.array([[0, before[-1]]]), worked):
        rows = slice(np.searchsorted(before, first, "right") - 1, np.searchsorted(before, stop))
        shifts = (text[rows, 0] - before[rows])[:, None]
        gaps.append(np.clip(text[rows] - shifts, first, stop) + shifts)
    return gaps
