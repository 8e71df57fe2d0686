"""Cutting a group out of a name, with a preview of the groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from rarefind.data.cuts import ALL_BUT_LAST_PART, LAST_PART, Cut, parse_cut, parts_of
from rarefind.data.table import Column
from rarefind.gui.jobs import Jobs
from rarefind.gui.widgets.basics import STRETCH, Choice, column, label, named, row

SHOWN_GROUPS, SHOWN_NAMES, SHOWN_PARTS = 200, 3, 12
_WAYS = [
    ("Parts", "parts"),
    ("Characters", "characters"),
    ("All but the last part", ALL_BUT_LAST_PART),
    ("The last part", LAST_PART),
    ("All but the last character", Cut(0, -1, True)),
    *((f"All but the last {n} characters", Cut(0, -n, True)) for n in (2, 3)),
    *((f"The last {n} characters", Cut(-n, None, True)) for n in (2, 3)),
]


@dataclass(frozen=True)
class Preview:
    example: str  # one name, with its parts numbered
    groups: int
    summary: str
    lines: tuple[tuple[str, str, str], ...]  # a group, its size and its first names


def preview(whole: Column, cut: Cut) -> Preview:
    names, groups = whole.categories()[1], whole.cut(cut)
    codes = groups.categories()[0]
    left_out, *sizes = np.bincount(codes + 1, minlength=len(groups.names) + 1).tolist()
    lines = []
    for code, name in enumerate(groups.names[:SHOWN_GROUPS]):
        members = dict.fromkeys(map(whole.text, np.flatnonzero(codes == code)[:SHOWN_NAMES]))
        lines.append((name, f"{sizes[code]:,}", ", ".join(members)))
    parts = parts_of(names[0])[:SHOWN_PARTS] if names else []
    summary = "This makes fewer than two groups."
    if len(sizes) > 1:
        each = " to ".join(f"{size:,}" for size in sorted({min(sizes), max(sizes)}))
        summary = f"{len(sizes):,} groups, of {each} each."
        summary += f" {left_out:,} with no such part make one more." * (left_out > 0)
    example = "    ".join(f"{number}: {part}" for number, part in enumerate(parts, 1))
    return Preview(example, len(sizes), summary, tuple(lines))


class CutDialog(QDialog):
    """`fetch` gives the column of each of `names`. Once accepted, `group()` is the answer."""

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        names: Sequence[str],
        fetch: Callable[[str], Column],
        group: str,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Group by part of a name")
        self._jobs, self._fetch = jobs, fetch
        cut, whole = parse_cut(group) or (Cut(0, 1), group)
        self.whole, self.way = Choice("Cut from"), Choice("Keep")
        self.whole.offer([(name, name) for name in names], whole)
        from_end = cut in dict(_WAYS).values()
        self.way.offer(_WAYS, cut if from_end else "characters" if cut.characters else "parts")
        self.first = named("From", QSpinBox(minimum=1, maximum=999, value=cut.start + 1))
        self.last = named("To", QSpinBox(minimum=1, maximum=999, value=cut.stop or 1))
        self.example, self.summary = label(wrap=True), label(role="heading", wrap=True)
        self.groups = named("Groups", QTreeWidget())
        self.groups.setHeaderLabels(["Group", "Size", "Holds, for example"])
        self.groups.setRootIsDecorated(False)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        form = QFormLayout()
        form.addRow("Cut from", self.whole)
        form.addRow("Its parts", self.example)
        form.addRow("Keep", row(self.way, self.first, label("to"), self.last, STRETCH))
        self.setLayout(column(form, self.summary, (self.groups, 1), buttons, margin=12))
        self.resize(640, 460)

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.first.valueChanged.connect(self.last.setValue)
        for choice in (self.whole, self.way):
            choice.currentIndexChanged.connect(self._look)
        self.first.valueChanged.connect(self._look)
        self.last.valueChanged.connect(self._look)
        self._look()

    def group(self) -> str:
        return self._cut().of(self.whole.value())

    def _cut(self) -> Cut:
        way = self.way.value()
        first, last = sorted((self.first.value(), self.last.value()))
        return way if isinstance(way, Cut) else Cut(first - 1, last, way == "characters")

    def _look(self) -> None:
        for box in (self.first, self.last):
            box.setEnabled(not isinstance(self.way.value(), Cut))
        self.ok.setEnabled(False)
        work = partial(_preview_of, self._fetch, self.whole.value(), self._cut())
        self._jobs.start(work, self._show, replaces=self)

    def _show(self, found: Preview) -> None:
        self.example.setText(found.example)
        self.summary.setText(found.summary)
        self.groups.clear()
        self.groups.addTopLevelItems([QTreeWidgetItem(line) for line in found.lines])
        self.ok.setEnabled(found.groups > 1)


def _preview_of(fetch: Callable[[str], Column], name: str, cut: Cut) -> Preview:
    return preview(fetch(name), cut)
