"""A separate test corpus, kept apart from the training text in its wording and its groups."""

from dataclasses import replace

import numpy as np

from rarefind.core import cache
from rarefind.core.errors import UserError
from rarefind.core.wording import listed
from rarefind.data.corpus import Corpus
from rarefind.data.labels import labels_for
from rarefind.data.near_duplicates import near_duplicates
from rarefind.data.ranges import NO_RANGES, as_ranges, between
from rarefind.data.table import FILE_NAME
from rarefind.experiments.recipe import Recipe
from rarefind.experiments.text.partition import Partition, group_noun
from rarefind.text.chunks import labels_inside

_LOCAL_NAMES = ("", "id", "file", FILE_NAME)  # two collections may well number these alike


def with_test(partition: Partition, recipe: Recipe, test: Corpus) -> Partition:
    """One fold, of the test documents, which follow the training ones."""
    return _without_overlap(_joined(partition, test, recipe.group or ""), recipe)


def _joined(partition: Partition, test: Corpus, group: str) -> Partition:
    parts = partition.corpus, test
    keys = [cache.key_of(part) for part in parts]
    corpus = (
        cache.cached(cache.make_key("joined", keys), Corpus, lambda: Corpus.join(parts))
        if all(keys)
        else Corpus.join(parts)
    )
    # Decisions were made on the project's own documents, whose ids the test files may share.
    ours, shift, first = partition.labels, len(partition.corpus.tokens), len(partition.corpus)
    theirs = labels_for(test, ours.name)
    checked = theirs.checked + shift
    if ours.name not in test.label_names:  # only the training labels can show if it was read
        checked = labels_for(corpus, ours.name).checked
        checked = checked[checked[:, 0] >= shift]
    overlaps = [near_duplicates(corpus)]
    if group and test.find_grouping(group) is None:
        group = test.default_group() or ""
    elif group not in _LOCAL_NAMES:
        overlaps.append(_in_shared_groups(corpus, group, first))
    group_of, names = test.groups(group)
    return Partition(
        corpus,
        replace(
            ours,
            starts=np.r_[ours.starts, theirs.starts + shift],
            stops=np.r_[ours.stops, np.full(len(theirs.starts), -1)],
            origins=np.r_[ours.origins, theirs.origins],
            checked=np.vstack([ours.checked, checked]),
        ),
        partition.size,
        between(corpus.token_bounds),
        np.r_[partition.group_of, group_of],
        names,
        group_noun(group),
        np.r_[partition.fold_of, np.zeros(len(test), int)],
        np.vstack(overlaps),
        first,
    )


def _in_shared_groups(corpus: Corpus, group: str, first_tested: int) -> np.ndarray:
    """Each document whose group lies on the other side too, paired with one from there."""
    names = corpus.grouping(group)
    keys = [names.text(document).casefold() for document in range(len(corpus))]
    sides = range(first_tested), range(first_tested, len(corpus))
    pairs = []
    for side, other in (sides, sides[::-1]):
        there = {keys[document]: document for document in other if keys[document]}
        pairs += [(document, there[keys[document]]) for document in side if keys[document] in there]
    return as_ranges(pairs)


def _without_overlap(partition: Partition, recipe: Recipe) -> Partition:
    """What both sides hold leaves the training side or, if that takes over half, the test side."""
    assert recipe.test
    tested, examples = partition.fold_of == 0, partition.examples
    withheld = partition.withheld(tested)
    repeated = partition.overlapping(~tested & partition.are_labelled) & tested
    if unchecked := np.count_nonzero(partition.overlapping(tested) & ~withheld):
        note = (
            f"{unchecked:,} training documents with no labels share text or a group with test "
            "ones. A model may read their words, so its score is for text that it has met."
        )
        partition = replace(partition, notes=(note,))
    if not withheld.any():
        return partition
    shared = "the same text" + " or group" * (recipe.group not in _LOCAL_NAMES)
    left_to_learn = examples[~tested & ~withheld].sum()
    if 2 * left_to_learn < examples[~tested].sum() and examples[tested & ~repeated].any():
        note = f"{repeated.sum():,} test documents are not scored: training ones have {shared}."
        labels = labels_inside(partition.labels, partition.pieces[~repeated])
        return replace(partition, labels=labels, overlaps=NO_RANGES, notes=(*partition.notes, note))
    if not left_to_learn:
        names = [partition.corpus.ids[piece] for piece in np.flatnonzero(repeated)]
        raise UserError(
            f"{recipe.test.name} has {shared} as every training document with an example (in "
            f"{listed(names)}), so it would be scored on what was learned. Test by folds, or on "
            "other texts. To test on the same groups on purpose, choose no group (--group none)."
        )
    note = f"{withheld.sum():,} documents are not trained on: test ones have {shared}."
    return replace(partition, notes=(*partition.notes, note))
