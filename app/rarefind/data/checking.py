"""Where a corpus's imported labels of one type are complete, so that no label means no example.

Most formats cannot tell a text that was read and holds nothing from one that nobody has opened.
Such text is `presumed` checked, and here the evidence or the user decides whether it is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from weakref import WeakKeyDictionary

import numpy as np

from rarefind.data.completeness import CHANCE, worked_on
from rarefind.data.corpus import Corpus
from rarefind.data.cues import Wording, length_of
from rarefind.data.ranges import in_ranges, intersect_ranges, merge_ranges, subtract_ranges

_GRAIN = 100  # tokens: labels in one passage were made at one look
_LONG_DOCUMENT = 20 * _GRAIN  # may have been put down half read
# A type used so seldom, and only once in so many labels or tokens, is a slip or an aside.
_STRAY_USES, _STRAY_LABELS, _STRAY_TOKENS = 4, 100, 100_000
# How many examples must seem to lack a label, for each that has one, to show that texts are
# unread. Careful readers miss fewer; and texts with labels of other types were at least opened.
_MISSED_IN_BLANK, _MISSED_IN_OTHERS = 0.18, 2.0
_ABSENT = 0.4  # of its usual density: text with less of the wording lacks examples, not labels
_SURPRISING = 3  # labels to be expected in a text of its length, for a blank one to be odd
_NONE = np.zeros((0, 2), np.int64)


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


def explanation(corpus: Corpus, name: str) -> str:
    """For the user, if less is checked for a span type than the files let one presume."""
    found = completeness(corpus, name)
    if not found.reason or not len(corpus.checked):
        return ""
    unread = subtract_ranges(corpus.checked, found.checked)
    count = len(np.unique(corpus.document_at(unread[:, 0])))
    share = length_of(unread) / len(corpus.codes)
    return (
        f"Not taken as checked for “{name}”: {share:.0%} of the text, in {count:,} of "
        f"{len(corpus):,} documents, since {found.reason}. It is neither scored nor learned from "
        "as holding no example. To say otherwise, use “Labels are complete” on the Data page, "
        "or --checked."
    )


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
    stated = _holding(corpus, corpus.document_at(subtract_ranges(corpus.checked, agreed)[:, 0]))
    return replace(corpus, checked=checked, presumed=corpus.presumed & ~stated)


def _judge(corpus: Corpus, name: str) -> Completeness:
    said = corpus.understood.checked_for(name)
    if name not in corpus.label_names and said != "all":
        return Completeness(_NONE, "the files never use it")
    if said == "all" or not corpus.presumed.any():
        return Completeness(corpus.checked)
    evidence = _Evidence(corpus, name)
    if said == "none":
        unread, reason = evidence.text, "you said that its labels are not complete"
    elif said == "labelled":
        unread = np.vstack([evidence.gaps(), evidence.documents(~evidence.holds_it)])
        reason = "you said that only the parts with its labels were read"
    else:
        unread, reason = evidence.unread()
    unread = intersect_ranges(unread, evidence.documents(corpus.presumed))
    if not len(unread):
        return Completeness(corpus.checked)
    holes = corpus.offsets_of(unread)
    return Completeness(subtract_ranges(corpus.checked, holes), reason)


class _Evidence:
    """Ranges here are of tokens, and never cross documents."""

    def __init__(self, corpus: Corpus, name: str) -> None:
        self.corpus, self.text = corpus, corpus.tokens_of(corpus.checked)
        firsts = corpus.token_at(corpus.spans["start"])
        is_ours = corpus.spans["label"] == corpus.label_names.index(name)
        ours = corpus.spans[is_ours]
        self.starts, rows = np.unique(firsts[is_ours], return_index=True)
        self.spans = np.column_stack([self.starts, corpus.token_stop(ours["end"][rows])])
        self.any_starts = firsts
        self.lengths, self.label_counts = np.diff(corpus.token_bounds), np.diff(corpus.span_bounds)
        holders = corpus.document_at(ours["start"]).clip(max=len(corpus) - 1)
        self.holds_it = _holding(corpus, holders)
        whole = ours["end"] - ours["start"] == np.diff(corpus.text_bounds)[holders]
        self.is_class = bool(whole.all())  # of whole documents, whose first words tell nothing

    def documents(self, chosen: np.ndarray) -> np.ndarray:
        return self.text[chosen[self.corpus.document_of(self.text[:, 0])]]

    def unread(self) -> tuple[np.ndarray, str]:
        uses, labels = len(self.starts), len(self.any_starts)
        room = max(labels / _STRAY_LABELS, length_of(self.text) / _STRAY_TOKENS)
        if uses <= min(_STRAY_USES, room) and not self.is_class:
            return self.text, f"the files use it only {'once' if uses == 1 else f'{uses} times'}"
        gaps = self._unread_gaps()
        if len(scattered := self._unread_documents(subtract_ranges(self.text, gaps))):
            return np.vstack([gaps, scattered]), "documents without a label seem to hold examples"
        return gaps, "it goes on without a label for too long to have been read"

    def gaps(self) -> np.ndarray:
        return np.vstack([_NONE, *self._gaps()])

    def _gaps(self) -> list[np.ndarray]:
        """Stretches too long without a label: in all the text in order, or in a long document."""
        grain = int(np.clip(np.median(self.lengths), 1, _GRAIN))
        gaps = _gaps_along(self.text, self.starts, grain, CHANCE)
        long = self.documents(self.holds_it & (self.lengths >= _LONG_DOCUMENT))
        across = np.vstack([_NONE, *gaps])
        for document in long[:, None]:
            within = _gaps_along(document, self.starts, _GRAIN, CHANCE / len(long))
            gaps += [subtract_ranges(gap, across) for gap in within]
        return [gap for gap in map(self._sparing_labelled, gaps) if len(gap)]

    def _sparing_labelled(self, gap: np.ndarray) -> np.ndarray:
        """Whoever labelled part of a document read on to its end, unless that is far off."""
        gap = subtract_ranges(gap, self.spans)
        is_short = gap[:, 1] - gap[:, 0] < _LONG_DOCUMENT / 2
        return gap[~(is_short & self.holds_it[self.corpus.document_of(gap[:, 0])])]

    def _unread_gaps(self) -> np.ndarray:
        gaps = self._gaps()
        if self.is_class:
            return intersect_ranges(
                np.vstack([_NONE, *gaps]), self.documents(self.label_counts == 0)
            )
        if not gaps:
            return _NONE
        pooled = merge_ranges(np.vstack(gaps))
        read = subtract_ranges(self.text, pooled)
        wording = Wording(self.corpus, self.spans, self.text, read)

        def is_unread(gap: np.ndarray) -> bool:
            """Unless the wording is missing from it. Other labels show that it was opened."""
            opened = length_of(gap) < length_of(read) and in_ranges(gap, self.any_starts).any()
            rates = wording.densities(read, gap) or wording.densities(read, pooled)
            if not rates:
                return not opened
            return rates[0] >= _ABSENT and (rates[1] >= _ABSENT or not opened)

        return np.vstack([_NONE, *filter(is_unread, gaps)])

    def _unread_documents(self, text: np.ndarray) -> np.ndarray:
        """Kinds of document, of which so many are unread that none can be relied on."""

        def ranges(chosen: np.ndarray) -> np.ndarray:
            return intersect_ranges(text, self.documents(chosen))

        if self.is_class or not len(ranges(~self.holds_it)):
            return _NONE
        wording = Wording(self.corpus, self.spans, self.text, text)
        read, blank = ranges(self.holds_it), self.label_counts == 0
        others = ranges(~self.holds_it & ~blank)
        if len(others) and wording.missed(read, others) >= _MISSED_IN_OTHERS:
            return ranges(~self.holds_it)
        # A reader may have skipped whole files, or documents within them.
        groups = self.corpus.fields.get(self.corpus.default_group() or "", self.corpus.ids)
        group_of = np.unique(groups, return_inverse=True)[1]
        begun = np.isin(group_of, group_of[~blank])
        unread = [_NONE]
        for kind in (blank & begun, blank & ~begun):
            if not len(doubtful := ranges(kind)):
                continue
            rates = wording.densities(read, doubtful)
            is_odd = self._are_oddly_blank(kind) and (not rates or rates[0] >= _ABSENT)
            if is_odd or wording.missed(read, doubtful) >= _MISSED_IN_BLANK:
                unread.append(doubtful)
        return np.vstack(unread)

    def _are_oddly_blank(self, blank: np.ndarray) -> bool:
        """Texts long enough for several labels have many or none, and hardly ever just one."""
        counts, lengths = self.label_counts, self.lengths
        is_long = lengths * counts.sum() >= _SURPRISING * lengths[counts > 0].sum()
        blanks, singles = np.sum(blank & is_long), np.sum((counts == 1) & is_long)
        return bool(blanks >= 3 + 3 * singles and 2 * blanks >= blank.sum() and counts.sum() >= 30)


def _gaps_along(
    text: np.ndarray, starts: np.ndarray, grain: int, chance: float
) -> list[np.ndarray]:
    """The unread gaps of some ranges laid end to end, each as the ranges that it covers."""
    starts = starts[np.searchsorted(starts, text[0, 0]) : np.searchsorted(starts, text[-1, 1])]
    starts = starts[in_ranges(text, starts)]
    before = np.r_[0, np.cumsum(text[:, 1] - text[:, 0])]
    at = np.searchsorted(text[:, 0], starts, "right") - 1
    worked = worked_on(before[at] + starts - text[at, 0], before[-1], grain, chance)
    gaps = []
    for first, stop in subtract_ranges(np.array([[0, before[-1]]]), worked):
        rows = slice(np.searchsorted(before, first, "right") - 1, np.searchsorted(before, stop))
        shifts = (text[rows, 0] - before[rows])[:, None]
        gaps.append(np.clip(text[rows] - shifts, first, stop) + shifts)
    return gaps


def _holding(corpus: Corpus, documents: np.ndarray) -> np.ndarray:
    return np.bincount(documents, minlength=len(corpus))[: len(corpus)] > 0
