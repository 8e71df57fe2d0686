"""The tones and breaks of a labelling scheme, with their keys and which go together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rarefind.core.errors import UserError
from rarefind.speech import tobi
from rarefind.speech.word_labels import WordLabels

FREE_KEYS = "QWERFGVBLJIMC5678901234"  # the review, the sound and the repairs have the others
MOST_SYMBOLS, LONGEST_SYMBOL = 40, 16  # as many as fit under the sound


class SymbolKind(StrEnum):
    ACCENT = "Accent"
    EDGE = "Edge tone"
    BREAK = "Break"


@dataclass(frozen=True)
class Symbol:
    label: str
    kind: SymbolKind
    key: str = ""
    index: str = ""  # the break that an edge tone goes with, if it needs one


@dataclass(frozen=True)
class Inventory:
    symbols: tuple[Symbol, ...]

    def of(self, kind: SymbolKind) -> list[Symbol]:
        return [each for each in self.symbols if each.kind is kind]

    @property
    def plain_word(self) -> WordLabels:
        """What most words have, in as much as this scheme labels."""
        ending = {each.index for each in self.of(SymbolKind.EDGE)}
        plain = [each.label for each in self.of(SymbolKind.BREAK) if each.label not in ending]
        index = "1" if "1" in plain else next(iter(plain), "")
        return WordLabels(
            () if self.of(SymbolKind.ACCENT) else None,
            "" if self.of(SymbolKind.EDGE) else None,
            index if self.of(SymbolKind.BREAK) else None,
        )

    def completes(self, labels: WordLabels) -> bool:
        return labels.over(self.plain_word) == labels

    def spells(self, labels: WordLabels) -> bool:
        """Whether a word's labels are all listed, but for signs of doubt and marks such as HiF0."""
        listed = {each.label for each in self.symbols}
        tones = (*(each.label for each in labels.accents or ()), labels.edge)
        known = (
            tone in listed or tobi.beside_targets(tone) or tobi.class_of(tone) in {"", *listed}
            for tone in filter(None, tones)
        )
        index = labels.index or "?"
        return all(known) and bool(index in {"?", *listed} or tobi.BREAK_INDEX.fullmatch(index))

    def with_edge(self, labels: WordLabels, edge: str) -> WordLabels:
        """And with a break that agrees. Empty takes the edge tone away."""
        needs = {each.label: each.index for each in self.of(SymbolKind.EDGE)}
        if needs.get(edge):
            return replace(labels, edge=edge, index=needs[edge])
        stale = not edge and self.tones_at(labels.index)
        return replace(labels, edge=edge, index=self.plain_word.index if stale else labels.index)

    def with_break(self, labels: WordLabels, index: str) -> WordLabels:
        """An edge tone that disagrees goes. If the break needs one, that is then unknown."""
        needs = {each.label: each.index for each in self.of(SymbolKind.EDGE)}
        fitting = self.tones_at(index)
        if not needs or labels.edge in fitting or needs.get(labels.edge or "") == "":
            return replace(labels, index=index)
        return replace(labels, index=index, edge=None if fitting else "")

    def tones_at(self, index: str | None) -> list[str]:
        """The edge tones that go with a break. `4-`, a doubtful 4, goes with those of 4."""
        bare = (index or "").rstrip("-?")
        return [each.label for each in self.of(SymbolKind.EDGE) if bare and each.index == bare]

    def check(self) -> None:
        if not 0 < len(self.symbols) <= MOST_SYMBOLS:
            raise UserError(f"An inventory takes from 1 to {MOST_SYMBOLS} tones and breaks.")
        labels = Counter((each.label, each.kind is SymbolKind.BREAK) for each in self.symbols)
        keys = Counter(each.key for each in self.symbols if each.key)
        for (label, _), count in labels.items():
            if count > 1:
                raise UserError(f"“{label}” is listed twice. Remove one.")
        for key, count in keys.items():
            if len(key) > 1 or key not in FREE_KEYS:
                raise UserError(f"The key “{key}” is not free. Use one of {' '.join(FREE_KEYS)}.")
            if count > 1:
                raise UserError(f"The key “{key}” is given twice. Change one.")
        for symbol in self.symbols:
            self._check(symbol)

    def _check(self, symbol: Symbol) -> None:
        label = symbol.label
        if label.split() != [label] or ";" in label or len(label) > LONGEST_SYMBOL:
            raise UserError(
                f"Spell “{label}” in 1 to {LONGEST_SYMBOL} characters, with no space or semicolon."
            )
        if symbol.index and symbol.index not in (b.label for b in self.of(SymbolKind.BREAK)):
            raise UserError(f"“{label}” goes with the break “{symbol.index}”, which is not listed.")
        parts = {part for part, _ in tobi.tone_parts(label) or ()}
        if symbol.kind is SymbolKind.ACCENT and parts - {"accent"}:
            raise UserError(
                f"“{label}” ends in - or %, so it would be read as an edge tone. "
                "List its accent and its edge tone apart."
            )
        if symbol.kind is SymbolKind.EDGE and ("accent" in parts or tobi.beside_targets(label)):
            raise UserError(f"“{label}” would be read as a tone inside a word. Make it an accent.")


def keyed(
    accents: Sequence[str], edges: Sequence[tuple[str, str]], breaks: Sequence[str]
) -> Inventory:
    """With keys handed out in order. Each edge tone comes with its break."""
    own = [label for label in breaks if len(label) == 1 and label in FREE_KEYS]
    free = (key for key in FREE_KEYS if key not in own)
    symbols = [Symbol(label, SymbolKind.ACCENT, next(free, "")) for label in accents]
    symbols += [Symbol(label, SymbolKind.EDGE, next(free, ""), index) for label, index in edges]
    symbols += [Symbol(b, SymbolKind.BREAK, b if b in own else next(free, "")) for b in breaks]
    return Inventory(tuple(symbols[:MOST_SYMBOLS]))


TOBI = keyed(
    tobi.ACCENTS,
    [*((pair, "4") for pair in tobi.PAIRS), *((tone, "3") for tone in tobi.PHRASE_ACCENTS)],
    "01234",
)
IVIE = keyed(
    ("H*L", "H*", "!H*L", "!H*", "L*H", "L*", "L*HL", "H*LH", "%H", "%L"),
    [("L%", ""), ("H%", ""), ("%", "")],
    (),
)
SCHEMES = {"ToBI, for English": TOBI, "IViE": IVIE}


def inventory_of(words: Iterable[WordLabels]) -> Inventory:
    """The labels that some words have, the commonest first."""
    accents, edges, breaks = Counter[str](), Counter[str](), set[str]()
    after: dict[str, set[str]] = {}
    for each in words:
        accents.update(tone.label for tone in each.accents or ())
        breaks.update(filter(None, [each.index]))
        if each.edge:
            edges[each.edge] += 1
            after.setdefault(each.edge, set()).add(each.index or "")

    def usable(labels: Iterable[str]) -> list[str]:
        return [x for x in labels if not set(x) & set(" ;") and len(x) <= LONGEST_SYMBOL]

    indices, most = usable(sorted(breaks))[: MOST_SYMBOLS // 4], MOST_SYMBOLS // 3
    paired = {
        edge: min(own) for edge, own in after.items() if len(own) == 1 and min(own) in indices
    }
    return keyed(
        usable(label for label, _ in accents.most_common())[:most],
        [(x, paired.get(x, "")) for x in usable(label for label, _ in edges.most_common())[:most]],
        indices,
    )


def proposed_inventory(words: Sequence[WordLabels]) -> Inventory:
    """ToBI, unless most of the accents that the words have are of another scheme."""
    known = [each.accent in tobi.INVENTORY for each in words if each.accent]
    return inventory_of(words) if sum(known) < len(known) / 2 else TOBI
