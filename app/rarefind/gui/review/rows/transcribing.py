"""A word seen and heard, with a key for each tone and break, and tiers that can be edited."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout

from rarefind.data.decisions import Action
from rarefind.data.recordings import Tier
from rarefind.gui.review import keys
from rarefind.gui.review.keys import K, Key, KeyButton, in_lines
from rarefind.gui.review.pane import END_OF_LIST, Pane
from rarefind.gui.review.session import Session
from rarefind.gui.speech.inventory import InventoryDialog
from rarefind.gui.speech.listening import ListeningView
from rarefind.gui.speech.tier_lanes import TierHit
from rarefind.gui.widgets.basics import (
    STRETCH,
    Choice,
    ElidedLabel,
    Placeholder,
    button,
    card,
    column,
    label,
    panel,
    row,
    tip,
)
from rarefind.gui.widgets.rows import Field, RowsView
from rarefind.project import review_records
from rarefind.review.queues import QueueKind
from rarefind.review.rows.transcribing import ANNOTATE, FURTHEST, TranscriptionReview
from rarefind.speech.inventory import SCHEMES, Symbol, SymbolKind, inventory_of
from rarefind.speech.word_labels import WordLabels

TAKE = replace(keys.ACCEPT, name="Take it", about="Label the word as shown, and go on (also Enter)")
NO_ACCENT = Key("N", "No accent", "The word has none", (K.Key_N,))
NO_EDGE = Key("S", "None", "The word has no edge tone", (K.Key_S,))
DEFER = replace(keys.DEFER, about="Leave the word unknown, to come back to")
DELETE = replace(keys.CLEAR, name="Delete the tone")
PROPOSED_LANE = "proposed"
_KEYS_WIDTH = 740  # pixels
_HINT = (
    "An accent’s key stays on the word, and an edge tone’s or a break’s goes on. Click in the "
    "sound first to place an accent there. Drag a tone or a word’s boundary to move it; click a "
    "tone and press Del to delete it."
)
_ROWS = {SymbolKind.ACCENT: "Accents", SymbolKind.EDGE: "Edge tones", SymbolKind.BREAK: "Breaks"}
_NONE_LISTED = "No words are in this list", "Choose another, above it."


class TranscriptionPane(Pane):
    list_share = 0.25

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.review, TranscriptionReview)
        self._review = review = session.review
        self._items, inventory = review.items, review.inventory
        self.sound = ListeningView(session.workspace, self._items)
        self.sound.canvas.tier_clicked.connect(self._follow_click)
        self.sound.canvas.tier_dragged.connect(self._follow_drag)
        self.offer = ElidedLabel(role="heading")
        self.own_keys = {DELETE: self._delete}
        self._keys = QFormLayout(verticalSpacing=4)
        for kind, name in _ROWS.items():
            self._add_keys(name, inventory.of(kind))
        palette = card("", self.offer, self._keys, label(_HINT, "muted", wrap=True))
        self.setLayout(column((card("", self.sound), 1), palette))

        tones = [each.label for each in inventory.symbols if each.kind is not SymbolKind.BREAK]
        self.tone = Choice("Likeliest cases of", [("a tone…", ""), *((t, t) for t in tones)], 8)
        self.tone.setToolTip(tip("List the unlabelled words that are likeliest to have it"))
        self.tone.activated.connect(self._seek)
        self.scheme = button("Tones and keys…", self._edit_inventory, about="Use your own scheme")
        seeking = label("Likeliest cases of", "muted"), self.tone
        self.toolbar = panel(row(*seeking, STRETCH, self.scheme, self.sound.export))
        self.empty = Placeholder(*END_OF_LIST)
        self.verdicts = {
            TAKE: partial(session.do, review.accept),
            NO_ACCENT: partial(session.do, review.give_no_accent),
            DEFER: partial(session.do, review.defer),
        }

    def _add_keys(self, name: str, symbols: list[Symbol]) -> None:
        actions = {_key(each): partial(self._give, each) for each in symbols}
        if symbols and symbols[0].kind is SymbolKind.EDGE:
            actions[NO_EDGE] = partial(self.session.do, self._review.give_no_edge)
        self.own_keys = {**self.own_keys, **actions}
        buttons = [KeyButton(key, action) for key, action in actions.items()]
        for at, line in enumerate(in_lines(buttons, _KEYS_WIDTH)):
            self._keys.addRow(label(name * (not at), "muted"), line)

    def fields(self) -> list[Field]:
        review, places, rows = self._review, self._items.places, self.session.queue.listed.starts

        def labels(at: int) -> str:
            if rows[at] >= len(self._items.data):
                return ""
            verdict = review.annotations.verdict(review.name, rows[at])
            said = review.word(int(rows[at])).labels.brief
            if verdict and verdict.action is Action.DEFER:
                return f"{said} deferred".strip()
            return (
                f"{'✓' if verdict else ''} {said}".strip() if review.is_complete(rows[at]) else said
            )

        return [
            Field("Word", lambda at: places[rows[at]][1].text),
            Field("Labels", labels, longest="✓ L+H* L-L% 4"),
            Field("Recording", lambda at: places[rows[at]][0]),
            Field("Note", lambda at: review.annotations.note(review.name, rows[at])),
        ]

    def fit_list(self, rows: RowsView) -> None:
        rows.setColumnWidth(0, min(rows.columnWidth(0), 95))

    def redraw(self) -> None:
        review, item = self._review, self._review.current
        self.tone.choose(review.tone if review.queue.kind is QueueKind.PROPOSED else "")
        if item is None:
            self.empty.say(*END_OF_LIST if len(review.queue) else _NONE_LISTED)
            return
        at = review.in_hand
        start, end, _ = self._items.places[item.start][1] if at is None else review.word(at)
        self.sound.show_item(item.start, (start, end), lanes=self._lanes)
        self.sound.canvas.editable = self._tier_names()[:2]
        self.offer.setText("" if at is None else self._offered(at))

    def _offered(self, at: int) -> str:
        review = self._review
        shown, has = review.proposal(at, placed=False), review.so_far(at)
        if shown == has:
            return f"Labelled: {_in_words(shown)}"
        if has.edge is None and review.inventory.tones_at(has.index):
            return f"Break {has.index} needs an edge tone. Enter gives: {_in_words(shown)}"
        by = "The model proposes" if review.transcriber and has == WordLabels() else "Enter gives"
        return f"{by}: {_in_words(shown)}"

    def _tier_names(self) -> tuple[str, str, str]:
        roles = self._items.dataset.roles[self.sound.index]
        return roles.words or "words", roles.tones or "tones", roles.breaks or "breaks"

    def _lanes(self, start: float, end: float) -> tuple[list[Tier], set[float]]:
        review, items = self._review, self._items
        file = items.dataset.recordings.recordings[self.sound.index].name
        lanes: list[list[tuple[float, float, str]]] = [[], [], [], []]
        words, tones, breaks, proposed = lanes
        for at in items.rows_between(file, start - FURTHEST, end + FURTHEST):
            first, last, labels = review.word(at)
            words.append((first, last, items.places[at][1].text))
            tones += [(time, time, text) for text, time in labels.accents or ()]
            tones += [(last, last, labels.edge)] if labels.edge else []
            breaks += [(last, last, labels.index)] if labels.index else []
            if not review.is_complete(at):
                guess = review.transcriber and review.proposal(at, placed=False).brief
                proposed.append((first, last, "?" if guess is None else guess or "–"))
        names = *self._tier_names(), PROPOSED_LANE
        return [
            Tier(name, lane is tones or lane is breaks, (start, end), *zip(*lane, strict=True))
            for name, lane in zip(names, lanes, strict=True)
            if lane or lane is not breaks or review.inventory.of(SymbolKind.BREAK)
        ], set()

    def _cursor(self) -> float | None:
        selection = self.sound.canvas.selection
        return selection[0] if selection and selection[0] == selection[1] else None

    def _give(self, symbol: Symbol) -> None:
        at = self._cursor() if symbol.kind is SymbolKind.ACCENT else None
        if at is not None:
            self._take_up(self._review.row_at(at))
        self._edit(self._review.give, symbol, at)

    def _delete(self) -> None:
        review, at = self._review, self._cursor()
        self._edit(review.withdraw if at is None else partial(review.delete_tone, at))

    def _follow_click(self, hit: TierHit) -> None:
        selection, on_a_point = self.sound.canvas.selection, hit.span and hit.span[0] == hit.span[1]
        time = hit.span[0] if hit.span and on_a_point else hit.time
        self._take_up(self._review.row_at(time))
        self.sound.canvas.select(selection if on_a_point or not hit.span else None)

    def _follow_drag(self, hit: TierHit, to: float) -> None:
        is_word = hit.tier == self._tier_names()[0]
        self._edit(
            self._review.move_boundary if is_word else self._review.move_tone, hit.handle, to
        )

    def _edit(self, action: Any, *arguments: object) -> None:
        self.sound.canvas.select(None)
        self.session.do(action, *arguments)

    def _take_up(self, at: int | None) -> None:
        if at is not None and at != self._review.in_hand:
            self.session.do(self._review.take_up, at)

    def _seek(self) -> None:
        try:
            self.session.do(self._review.seek, self.tone.value())
        finally:
            self.session.desk_wanted.emit()

    def _edit_inventory(self) -> None:
        workspace, in_files = self.session.workspace, inventory_of(self._items.as_read)
        schemes = SCHEMES | ({"The labels in your files": in_files} if in_files.symbols else {})
        self.dialog = dialog = InventoryDialog(self, self._review.inventory, schemes)

        def keep() -> None:
            review_records.keep_inventory(workspace.project, dialog.inventory())
            workspace.open_review(ANNOTATE)

        dialog.accepted.connect(keep)
        dialog.open()


def _key(symbol: Symbol) -> Key:
    codes = (K(ord(symbol.key)),) if symbol.key else ()
    about = f"{symbol.kind} {symbol.label}" + f", with break {symbol.index}" * bool(symbol.index)
    return Key(symbol.key or "·", symbol.label, about, codes)


def _in_words(labels: WordLabels) -> str:
    accents = " ".join(each.label for each in labels.accents or ())
    said = (
        accents or "no accent" * (labels.accents is not None),
        labels.edge or "no edge tone" * (labels.edge == "" and not labels.index),
        f"break {labels.index}" * bool(labels.index),
    )
    return ", ".join(filter(None, said))
