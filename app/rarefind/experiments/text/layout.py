"""How a corpus is divided for a study: pieces, the groups they belong to, and folds.

A piece is a document, or a stretch of one where there are too few documents to make folds.
"""

from dataclasses import dataclass, replace
from hashlib import sha256

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels, labels_for
from rarefind.data.ranges import between, cut, lengths, range_of, starts_in
from rarefind.evaluation.folds import DEFAULT_FOLDS, deal_groups
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.text.chunks import default_size, labels_inside, rejoin
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.split import Split
from rarefind.text.thinning import thin

NEVER_TESTED = -1
_STRETCHES = 20


@dataclass(frozen=True, eq=False)
class Layout:
    corpus: Corpus  # any test files follow the training ones
    labels: Labels
    size: int  # of a chunk
    pieces: np.ndarray  # token ranges that cover the corpus
    group_of: np.ndarray  # for each piece
    group_names: tuple[str, ...]
    group_noun: str  # in the plural
    fold_of: np.ndarray  # for each piece
    first_tested: int = 0  # the piece with which the test files begin
    notes: tuple[str, ...] = ()

    @property
    def folds(self) -> int:
        return int(self.fold_of.max()) + 1

    @property
    def shift(self) -> int:
        """From a token's number in the corpus that is scored to its number here."""
        return int(self.pieces[self.first_tested, 0])

    def labels_at(self, rate: float | None, seed: int) -> Labels:
        if rate is None:
            return self.labels
        chunks = cut(self.labels.checked, self.size)
        positive = starts_in(chunks, self.labels.starts) > 0
        pieces, kept = range_of(self.pieces, chunks[:, 0]), np.zeros(len(chunks), bool)
        for side in (pieces < self.first_tested, pieces >= self.first_tested):
            if side.any():
                kept[side] = thin(positive[side], pieces[side], rate, seed)
        checked = rejoin(chunks, kept, self.labels.checked)
        return labels_inside(replace(self.labels, checked=checked), checked)

    def split(self, labels: Labels, fold: int, seed: int) -> Split:
        training = self.fold_of != fold
        test = labels_inside(labels, self.pieces[~training]).checked
        text, name = self.pieces[training], f"fold {fold + 1}" if len(test) else "all the text"
        taught = labels_inside(labels, text)
        return Split(
            name, self.corpus, text, self.group_of[training], taught, test, self.size, seed
        )


def lay_out(recipe: Recipe, study_data: StudyData[Corpus]) -> Layout:
    """Pieces and groups, with no folds yet. The recipe's label and group must be filled in."""
    corpus = study_data.data
    labels = labels_for(corpus, recipe.label or "", study_data.decisions)
    size = RETRIEVAL.settings(recipe.parameters.get(RETRIEVAL.id))["chunk_size"]
    layout = _by_group(corpus, labels, size or default_size(corpus), recipe.group or "")
    return _joining_copies(layout)


def with_folds(layout: Layout, recipe: Recipe, test: Corpus | None) -> Layout:
    if test is not None:
        return _with_test(layout, test, recipe.group or "")
    if np.count_nonzero(_holdings(layout)[:, 0]) < 2:
        layout = _in_stretches(layout)
    holdings = _holdings(layout)
    tested = np.flatnonzero(holdings[:, 1])
    folds = DEFAULT_FOLDS if recipe.folds is None else recipe.folds
    folds = len(tested) if recipe.leave_one_group_out else folds
    if folds < 2:
        raise UserError(f"Cross-validation needs at least 2 folds, not {folds}.")
    folds = min(folds, len(tested))
    fold_of = np.full(len(holdings), NEVER_TESTED)
    fold_of[tested] = deal_groups(holdings[tested], folds, recipe.seed)
    note = f"{folds} folds over {len(tested):,} {layout.group_noun}, each of which is kept whole."
    return replace(layout, fold_of=fold_of[layout.group_of], notes=(*layout.notes, note))


def _by_group(corpus: Corpus, labels: Labels, size: int, field: str) -> Layout:
    column = corpus.grouping(field) if field else None
    values = ["" if column is None else column.text(row) for row in range(len(corpus))]
    keys = [(value, "" if value else name) for value, name in zip(values, corpus.ids, strict=True)]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    nouns = {"": "documents", "file": "files", "group": "groups"}
    return Layout(
        corpus,
        labels,
        size,
        between(corpus.token_bounds),
        np.array([numbers[key] for key in keys]),
        tuple(value or name for value, name in numbers),
        nouns.get(field, f"groups by {field}"),
        np.full(len(corpus), NEVER_TESTED),
    )


def _copies(layout: Layout) -> list[tuple[int, int]]:
    """Pairs of pieces with the same words, among those that hold a start."""
    holding = np.flatnonzero(starts_in(layout.pieces, layout.labels.starts))
    ids, first_with = layout.corpus.tokens.ids, dict[bytes, int]()
    # Hashing copies nothing and frees the GIL, which the window may be waiting for.
    pairs = [
        (first_with.setdefault(sha256(ids[first:stop].data).digest(), piece), piece)
        for piece, (first, stop) in zip(holding.tolist(), layout.pieces[holding], strict=True)
    ]
    return [(original, copy) for original, copy in pairs if original != copy]


def _joining_copies(layout: Layout) -> Layout:
    group_of, joined = layout.group_of.copy(), 0
    for original, copy in _copies(layout):
        if group_of[original] != group_of[copy]:
            group_of[group_of == group_of[copy]] = group_of[original]
            joined += 1
    note = f"{joined:,} documents repeat another word for word, so each stays with its original."
    return replace(layout, group_of=group_of, notes=(note,)) if joined else layout


def _holdings(layout: Layout) -> np.ndarray:
    """Each group's checked starts and checked tokens."""
    checked = layout.labels.checked
    groups = layout.group_of[range_of(layout.pieces, checked[:, 0])]
    amounts = starts_in(checked, layout.labels.starts), lengths(checked)
    return np.column_stack([np.bincount(groups, a, len(layout.group_names)) for a in amounts])


def _in_stretches(layout: Layout) -> Layout:
    """For one book: runs of consecutive text take the place of groups."""
    if _copies(layout) and len(layout.corpus) > 1:
        original, copy = (layout.corpus.ids[piece] for piece in _copies(layout)[0])
        raise UserError(
            f"“{copy}” repeats “{original}” word for word, and no other group holds an example, "
            "so any test would be on text that was learned. Remove the copies, or add other texts."
        )
    corpus, checked = layout.corpus, layout.labels.checked
    chunks = cut(checked, layout.size)
    count = min(_STRETCHES, len(chunks))
    if count < 2:
        raise UserError("The checked text is too short to be divided into folds. Check some more.")
    edges = chunks[np.arange(1, count) * len(chunks) // count, 0]
    pieces = between(np.union1d(corpus.token_bounds, edges))
    checked = rejoin(chunks, np.ones(len(chunks), bool), np.vstack([checked, pieces]))
    note = (
        f"The examples all lie in one of the {layout.group_noun}, so the text is tested stretch by "
        "stretch. Expect lower scores on other sources."
    )
    return replace(
        layout,
        labels=replace(layout.labels, checked=checked),
        pieces=pieces,
        group_of=np.searchsorted(edges, pieces[:, 0], "right"),
        group_names=tuple(f"Stretch {number + 1}" for number in range(count)),
        group_noun="stretches",
        notes=(*layout.notes, note),
    )


def _with_test(layout: Layout, test: Corpus, field: str) -> Layout:
    parts = layout.corpus, test
    keys = [cache.key_of(part) for part in parts]
    corpus = (
        cache.cached(cache.make_key("joined", keys), Corpus, lambda: Corpus.join(parts))
        if all(keys)
        else Corpus.join(parts)
    )
    # Decisions were made on the project's own documents, whose ids the test files may share.
    given = labels_for(test, layout.labels.name)
    if not test.presumed.any():  # files that say what was checked need hold no example
        given = replace(given, checked=test.tokens_of(test.checked))
    try:
        tested = _by_group(test, given, layout.size, field)
    except UserError:  # the test files lack the field
        tested = _by_group(test, given, layout.size, test.default_group() or "")
    ours, theirs, shift = layout.labels, tested.labels, len(layout.corpus.tokens)
    joined = Layout(
        corpus,
        replace(
            ours,
            starts=np.r_[ours.starts, theirs.starts + shift],
            stops=np.r_[ours.stops, np.full(len(theirs.starts), -1)],
            origins=np.r_[ours.origins, theirs.origins],
            checked=np.vstack([ours.checked, theirs.checked + shift]),
        ),
        layout.size,
        between(corpus.token_bounds),
        np.r_[layout.group_of, tested.group_of],
        tested.group_names,
        tested.group_noun,
        np.r_[layout.fold_of, np.zeros(len(test), int)],
        first_tested=len(layout.corpus),
    )
    seen = sum(original < joined.first_tested <= copy for original, copy in _copies(joined))
    note = f"{seen:,} test documents are also among the training ones, which flatters the scores."
    return replace(joined, notes=(note,)) if seen else joined
