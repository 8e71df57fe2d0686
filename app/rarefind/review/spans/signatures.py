"""How a decision is known again in a copy: in another project, or in a field of an export."""

import re
from collections.abc import Iterator, Sequence
from hashlib import blake2b

import numpy as np

from rarefind.data import verdicts
from rarefind.data.anchors import decide
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import Action, Decision

FIELD = "decisions on "  # and then the span type
_ENTRY = re.compile(rf"({'|'.join(Action)}):([0-9]{{1,10}})-([0-9]{{1,10}}):(\w+)(:settled)?")


def signature(decision: Decision) -> str:
    d = decision
    facts = d.action.value, d.item, d.start, d.end, d.who, d.when
    return d.serial or blake2b(ascii(facts).encode(), digest_size=6).hexdigest()


def field(
    corpus: Corpus, name: str, decisions: Sequence[Decision], placed: np.ndarray
) -> tuple[str, ...]:
    """For each document, the decisions on it in brief, after any that came with it."""
    entries = [[earlier] * bool(earlier) for earlier in corpus.fields.get(FIELD + name, ())]
    entries = entries or [[] for _ in corpus.ids]
    rows = np.flatnonzero(verdicts.having(placed, *set(Action) - {Action.NOTE, Action.CODE}))
    firsts, stops = placed["first"][rows], placed["stop"][rows]
    documents = corpus.document_of(firsts)
    starts = corpus.tokens.starts[firsts] - corpus.text_bounds[documents]
    ends = corpus.tokens.ends[np.maximum(firsts, stops - 1)] - corpus.text_bounds[documents]
    for row, document, start, end in np.column_stack([rows, documents, starts, ends]).tolist():
        if not (d := decisions[row]).in_bulk:
            entry = f"{d.action}:{start}-{end}:{signature(d)}" + ":settled" * d.from_colleague
            entries[document].append(entry)
    return tuple(map(" ".join, entries))


def read_field(corpus: Corpus, name: str) -> Iterator[tuple[int, int, Decision]]:
    """The decisions that an export lists, each after its first token and its stop."""
    for document, entries in enumerate(corpus.fields.get(FIELD + name, ())):
        begins, ends = corpus.text_bounds[document : document + 2].tolist()
        for action, start, end, serial, settled in _ENTRY.findall(entries):
            first = int(corpus.token_at(min(begins + int(start), ends)))
            stop = int(corpus.token_stop(min(begins + int(end), ends)))
            if first < stop:
                extent = stop if action in (Action.CHECK, Action.UNCHECK) else -1
                told = {"serial": serial, "from_colleague": bool(settled)}
                yield first, stop, decide(corpus, Action(action), name, first, extent, **told)
