"""How a corpus is divided for a study: pieces, the groups they belong to, and folds.

A piece is a document, or a stretch of one where there are too few documents to make folds.
As with a table's rows, near duplicates stay in one fold. Where that would tie two groups that are
otherwise different, the duplicate of a tested piece is withheld from training instead.
"""

from dataclasses import dataclass, field, replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels, labels_for
from rarefind.data.near_duplicates import SHARED, components, near_duplicates
from rarefind.data.ranges import NO_RANGES, as_ranges, between, cut, lengths, range_of, starts_in
from rarefind.evaluation.folds import DEFAULT_FOLDS, deal_groups
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.study_type import StudyData
from rarefind.text.chunks import default_size, labels_inside, rejoin
from rarefind.text.retrieval import RETRIEVAL
from rarefind.text.split import Split
from rarefind.text.thinning import thin

NEVER_TESTED = -1
_STRETCHES = 20
_NOUNS = {"": "documents", "file": "files", "group": "groups"}


@dataclass(frozen=True, eq=False)
class Partition:
    corpus: Corpus  # any test files follow the training ones
    labels: Labels
    size: int  # of a chunk
    pieces: np.ndarray  # token ranges that cover the corpus
    group_of: np.ndarray  # for each piece
    group_names: tuple[str, ...]
    group_noun: str  # in the plural
    fold_of: np.ndarray  # for each piece
    # (n, 2) pieces: where one of a pair is tested, the other is not trained on
    overlaps: np.ndarray = field(default_factory=NO_RANGES.copy)
    first_tested: int = 0  # the piece with which the test files begin
    notes: tuple[str, ...] = ()

    @property
    def folds(self) -> int:
        return int(self.fold_of.max()) + 1

    @property
    def shift(self) -> int:
        """From a token's number in the corpus that is scored to its number here."""
        return int(self.pieces[self.first_tested, 0])

    @property
    def examples(self) -> np.ndarray:
        """How many each piece holds."""
        return starts_in(self.pieces, self.labels.starts)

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

    def overlapping(self, chosen: np.ndarray) -> np.ndarray:
        """The other pieces that overlap the chosen ones. Both are masks.

        Chains of overlap are followed only between examples: advertisements would link half a
        newspaper.
        """
        has_examples = self.examples[self.overlaps].all(axis=1)
        family = components(len(self.pieces), self.overlaps[has_examples])
        found = np.isin(family, family[chosen])
        found[self.overlaps[chosen[self.overlaps].any(axis=1)]] = True
        return found & ~chosen

    @property
    def are_labelled(self) -> np.ndarray:
        """Whether anything is known of each piece."""
        known = np.r_[self.labels.checked[:, 0], self.labels.starts, self.labels.rejected]
        return starts_in(self.pieces, np.sort(known)) > 0

    def withheld(self, tested: np.ndarray) -> np.ndarray:
        """The pieces that are not trained on. Training files may hold separate test files as
        unchecked text, as they may hold any text that the model is meant for."""
        return self.overlapping(tested) & (self.are_labelled | (self.first_tested == 0))

    def split(self, labels: Labels, fold: int, seed: int) -> Split:
        tested = self.fold_of == fold
        withheld = self.withheld(tested)
        training = ~tested & ~withheld
        text, test = self.pieces[training], labels_inside(labels, self.pieces[tested]).checked
        return Split(
            f"fold {fold + 1}" if len(test) else "all the text",
            self.corpus,
            text,
            self.group_of[training],
            labels_inside(labels, text),
            test,
            self.size,
            seed,
            labels_inside(labels, self.pieces[withheld]).checked,
        )


def into_groups(recipe: Recipe, study_data: StudyData[Corpus]) -> Partition:
    """With no folds yet. The recipe's label and group must be filled in."""
    corpus, name = study_data.data, recipe.group or ""
    size = recipe.settings(RETRIEVAL)["chunk_size"]
    partition = Partition(
        corpus,
        labels_for(corpus, recipe.label or "", study_data.decisions),
        size or default_size(corpus),
        between(corpus.token_bounds),
        *corpus.groups(name),
        group_noun(name),
        np.full(len(corpus), NEVER_TESTED),
        near_duplicates(corpus),
    )
    return _joining_duplicates(partition)


def into_folds(partition: Partition, recipe: Recipe) -> Partition:
    if np.count_nonzero(_group_sizes(partition)[:, 0]) < 2:
        partition = _into_stretches(partition)
    sizes = _group_sizes(partition)
    tested = np.flatnonzero(sizes[:, 1])
    folds = DEFAULT_FOLDS if recipe.folds is None else recipe.folds
    folds = len(tested) if recipe.leave_one_group_out else folds
    if folds < 2:
        raise UserError(f"Cross-validation needs at least 2 folds, not {folds}.")
    folds = min(folds, len(tested))
    fold_of = np.full(len(sizes), NEVER_TESTED)
    fold_of[tested] = deal_groups(sizes[tested], folds, recipe.seed)
    fold_of = fold_of[partition.group_of]
    notes = [
        f"{folds} folds over {len(tested):,} {partition.group_noun}, each of which is kept whole."
    ]
    ones, others = fold_of[partition.overlaps].T
    if apart := len(np.unique(partition.overlaps[ones != others])):
        notes.append(
            f"{apart:,} documents have a near duplicate in another fold, and are not trained on "
            "when that fold is tested."
        )
    return replace(partition, fold_of=fold_of, notes=(*partition.notes, *notes))


def group_noun(group: str) -> str:
    return _NOUNS.get(group, f"groups by {group}")


def _joining_duplicates(partition: Partition) -> Partition:
    """A group that mostly repeats another becomes part of it."""
    group_of, sizes = partition.group_of, lengths(partition.pieces)
    duplicates, originals = partition.overlaps.T
    # A document counts once for each group that it repeats.
    duplicates, repeated = np.unique(np.vstack([duplicates, group_of[originals]]), axis=1)
    links, link_of = np.unique(
        np.column_stack([group_of[duplicates], repeated]), axis=0, return_inverse=True
    )
    shared = np.bincount(link_of, sizes[duplicates], len(links))
    links = links[shared >= SHARED * np.bincount(group_of, sizes)[links[:, 0]]]
    merged = components(len(partition.group_names), links)
    if not (count := np.count_nonzero(merged != np.arange(len(merged)))):
        return partition
    note = (
        f"Copies and near copies stay with their originals, which joins {count:,} of the "
        f"{partition.group_noun} to others."
    )
    return replace(partition, group_of=merged[group_of], notes=(note,))


def _group_sizes(partition: Partition) -> np.ndarray:
    """Each group's checked starts and checked tokens."""
    checked, count = partition.labels.checked, len(partition.group_names)
    groups = partition.group_of[range_of(partition.pieces, checked[:, 0])]
    amounts = starts_in(checked, partition.labels.starts), lengths(checked)
    return np.column_stack([np.bincount(groups, amount, count) for amount in amounts])


def _into_stretches(partition: Partition) -> Partition:
    """For one book: runs of consecutive text take the place of groups."""
    corpus, checked = partition.corpus, partition.labels.checked
    chunks = cut(checked, partition.size)
    count = min(_STRETCHES, len(chunks))
    if count < 2:
        raise UserError("The checked text is too short to be divided into folds. Check some more.")
    edges = chunks[np.arange(1, count) * len(chunks) // count, 0]
    pieces = between(np.union1d(corpus.token_bounds, edges))
    checked = rejoin(chunks, np.ones(len(chunks), bool), np.vstack([checked, pieces]))
    note = (
        f"The examples all lie in one of the {partition.group_noun}, so the text is tested stretch "
        "by stretch. Expect lower scores on other sources."
    )
    # Every piece of a document overlaps every piece of its near duplicate.
    pieces_of = between(np.searchsorted(pieces[:, 0], corpus.token_bounds)).tolist()
    overlaps = [
        (one, other)
        for duplicate, original in partition.overlaps.tolist()
        for one in range(*pieces_of[duplicate])
        for other in range(*pieces_of[original])
    ]
    _require_an_original(partition)
    return replace(
        partition,
        labels=replace(partition.labels, checked=checked),
        pieces=pieces,
        group_of=np.searchsorted(edges, pieces[:, 0], "right"),
        group_names=tuple(f"Stretch {number + 1}" for number in range(count)),
        group_noun="stretches",
        overlaps=as_ranges(overlaps),
        notes=(*partition.notes, note),
    )


def _require_an_original(partition: Partition) -> None:
    """Refuses a corpus whose examples all lie in versions of one text."""
    holding = np.flatnonzero(partition.examples)
    family = components(len(partition.pieces), partition.overlaps)[holding]
    if len(holding) > 1 and (family == family[0]).all():
        original, duplicate = (partition.corpus.ids[piece] for piece in holding[:2])
        raise UserError(
            f"“{duplicate}” repeats “{original}”, word for word or nearly, and no other text holds "
            "an example, so any test would be on text that was learned. Remove the copies, or add "
            "other texts."
        )
