"""The documents, with a review's finds and checked text written into them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rarefind.data import verdicts
from rarefind.data.checking import as_exported, completeness
from rarefind.data.corpus import SPAN, Corpus
from rarefind.data.decisions import Decision
from rarefind.data.labels import corrected, source_labels
from rarefind.data.ranges import merge_ranges, subtract_ranges
from rarefind.review.spans import signatures


def reviewed(corpus: Corpus, decisions: Sequence[Decision], names: Sequence[str] = ()) -> Corpus:
    """The corpus with the decisions written into it, for some span types or for all.

    Text counts as checked only where it was checked for each of those types.
    """
    decided = {decision.label for decision in decisions if decision.about_text}
    names = names or sorted({*corpus.label_names, *decided})
    numbers = {name: n for n, name in enumerate(names) if name not in decided}
    untouched = corpus.spans.copy()
    renumbered = np.array([numbers.get(name, -1) for name in corpus.label_names])
    untouched["label"] = renumbered[untouched["label"]]
    parts = [untouched[untouched["label"] >= 0]]
    ranges = {}
    fields = dict(corpus.fields)
    for name in sorted(decided.intersection(names)):
        own = [decision for decision in decisions if decision.label == name]
        placed = verdicts.place(corpus, own)
        fields[signatures.FIELD + name] = signatures.field(corpus, name, own, placed)
        parts.append(_spans(corpus, name, placed))
        parts[-1]["label"] = names.index(name)
        ranges[name] = _checked(corpus, name, placed)
    spans = np.sort(np.concatenate(parts), order=["start", "end", "label"])
    bounds = np.searchsorted(spans["start"], corpus.text_bounds)
    bounds[-1] = len(spans)
    corpus = replace(as_exported(corpus, names, ranges), fields=fields)
    return replace(corpus, spans=spans, span_bounds=bounds, label_names=tuple(names))


def _spans(corpus: Corpus, name: str, placed: np.ndarray) -> np.ndarray:
    """A span that nobody has ruled on keeps the very offsets that the source gave it."""
    given = corpus.spans_of(name)
    before = source_labels(corpus, name)
    now = corrected(before, placed)
    ruled = placed["first"][verdicts.in_force(placed)]
    unchanged = np.isin(before.starts, now.starts) & ~np.isin(before.starts, ruled)
    at = np.searchsorted(now.starts, before.starts[unchanged])
    unchanged[unchanged] = now.extents[at] == before.extents[unchanged]
    new = ~np.isin(now.starts, before.starts[unchanged])
    added = np.zeros(new.sum(), SPAN)
    added["start"] = corpus.tokens.starts[now.starts[new]]
    added["end"] = corpus.tokens.ends[np.maximum(now.starts, now.extents - 1)[new]]
    added["end_known"], added["origin"] = now.stops[new] >= 0, now.origins[new]
    changed = np.isin(corpus.token_at(given["start"]), before.starts[~unchanged])
    return np.concatenate([given[~changed], added])


def _checked(corpus: Corpus, name: str, placed: np.ndarray) -> np.ndarray:
    given = source_labels(corpus, name)
    now = corrected(given, placed).checked
    gained = corpus.offsets_of(subtract_ranges(now, given.checked))
    lost = corpus.offsets_of(subtract_ranges(given.checked, now))
    source = completeness(corpus, name).checked
    return subtract_ranges(merge_ranges(np.vstack([source, gained])), lost)
