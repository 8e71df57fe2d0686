"""The review's keys. Each is also a button on screen."""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from rarefind.gui.widgets.basics import STRETCH, label, row, tip
from rarefind.gui.widgets.key_names import CTRL

K = Qt.Key
_GAP = 4  # pixels between keys


@dataclass(frozen=True)
class Key:
    cap: str
    name: str
    about: str
    codes: tuple[Qt.Key, ...]
    shift: bool | None = None  # None takes the key with or without Shift
    repeats: bool = False  # a key that decides must be pressed anew each time
    control: bool = False


ACCEPT = Key("A", "Accept", "It starts here (also Enter)", (K.Key_A, K.Key_Return, K.Key_Enter))
CONFIRM = Key("C", "Confirm end", "Accept the start and the guessed end together", (K.Key_C,))
REJECT = Key("R", "Reject", "It does not", (K.Key_R,))
REPRINTS = Key("G", "Reprints…", "Decide this together with its undecided reprints", (K.Key_G,))
CLEAR = Key("Del", "Clear", "Take back this verdict", (K.Key_Delete, K.Key_Backspace))
DEFER = Key("D", "Defer", "Put it aside; it is never taken for a negative", (K.Key_D,))
MISSED = Key("M", "Missed one", "Place it with the arrows, a double click or a drag", (K.Key_M,))
CHECK = Key("N", "Nothing else", "All is marked in the text beside the bar", (K.Key_N,))
UNDO = Key("Z", "Undo", "Take back the last decision, wherever it was", (K.Key_Z,))
REDO = Key("Y", "Redo", "Make it again", (K.Key_Y,))
NOTE = Key("T", "Note", "Write a note on this item", (K.Key_T,))
WHY = Key("W", "Why?", "The words that drove this proposal", (K.Key_W,))
DROP = Key("Esc", "", "Drop what you have marked or moved", (K.Key_Escape,))
START_LEFT = Key("←", "", "Move the start a word to the left", (K.Key_Left,), False, True)
START_RIGHT = Key("→", "", "Move the start a word to the right", (K.Key_Right,), False, True)
START_PARAGRAPH = Key("B", "", "Begin with the paragraph", (K.Key_B,))
END_LEFT = Key("Shift ←", "", "Move the end a word to the left", (K.Key_Left,), True, True)
END_RIGHT = Key("Shift →", "", "Move the end a word to the right", (K.Key_Right,), True, True)
END_PARAGRAPH = Key("E", "", "End with the paragraph; again, with the next one", (K.Key_E,))
END_UNKNOWN = Key("U", "", "Leave the end unknown", (K.Key_U,))
COPY = Key(f"{CTRL} C", "Cite", "Copy the quotation with its citation", (K.Key_C,), control=True)
PREVIOUS = Key("↑", "", "Previous, without deciding", (K.Key_Up,), repeats=True)
NEXT = Key("↓", "", "Next, without deciding", (K.Key_Down,), repeats=True)
SMALLER = Key("−", "", "Smaller text", (K.Key_Minus,))
LARGER = Key("+", "", "Larger text", (K.Key_Plus, K.Key_Equal))

Actions = Mapping[Key, Callable[[], object]]

# What the same keys type on an Arabic keyboard, which is often still on after a search.
_ARABIC_LAYOUT = dict(zip(map(ord, "لشقيةىفصئغثؤعحوز"), map(ord, "GARDMNTWZYECUP,."), strict=True))
# A Mac has several Arabic layouts, which differ. But it numbers its keys by their places.
_MAC_PLACES = "ASDFHGZXCV§BQWERYT123465=97-80]OU[IP\rLJ'K;\\,/NM."
_OTHER_COMMANDS = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def _latin_code(event: QKeyEvent) -> int:
    is_arabic, place = 0x600 <= event.key() <= 0x6FF, event.nativeVirtualKey()
    if sys.platform == "darwin" and is_arabic and place < len(_MAC_PLACES):
        return ord(_MAC_PLACES[place])
    return _ARABIC_LAYOUT.get(event.key(), event.key())


class KeyButton(QPushButton):
    """Takes no focus, so that the keys go on working after a click."""

    def __init__(self, key: Key, action: Callable[[], object]) -> None:
        super().__init__()
        parts = (label(key.cap, "key"), label(key.name)) if key.name else (label(key.cap),)
        self._row = row(*parts, gap=6)
        self._row.setContentsMargins(*((6, 5, 9, 5) if key.name else (8, 3, 8, 3)))
        self.setLayout(self._row)
        self.setAccessibleName(f"{key.name or key.about} ({key.cap})")
        self.setToolTip(tip(key.about))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(lambda: action())

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    minimumSizeHint = sizeHint


def in_lines(buttons: Sequence[KeyButton], width: int) -> list[QBoxLayout]:
    """As many in each line as fit in so many pixels."""
    lines: list[list[KeyButton]] = []
    for each in buttons:
        each.ensurePolished()
        if not lines or sum(b.sizeHint().width() + _GAP for b in (*lines[-1], each)) > width:
            lines.append([])
        lines[-1].append(each)
    return [row(*line, STRETCH, gap=_GAP) for line in lines]


class Keyboard(QObject):
    # PySide rewords an error raised in an event filter; one raised in a slot arrives as it is.
    _pressed = Signal(object)

    def __init__(self, actions: Actions, *listeners: QWidget) -> None:
        super().__init__(listeners[0])
        self._actions = actions
        self.allowed: Callable[[], bool] = lambda: True
        self._pressed.connect(self._act)
        for listener in listeners:
            listener.installEventFilter(self)

    def _act(self, key: Key) -> None:
        if key is NOTE or self.allowed():
            self._actions[key]()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() & _OTHER_COMMANDS:
            return False
        code = _latin_code(event)
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        for key in self._actions:
            if code in key.codes and key.shift in (None, shift) and key.control == control:
                if key.repeats or not event.isAutoRepeat():
                    self._pressed.emit(key)
                return True
        return False
