"""A corpus's documents, and the text of one with its labels marked."""

from dataclasses import replace

import numpy as np

from rarefind.data.corpus import Corpus
from rarefind.data.labels import Labels
from rarefind.gui.views import View
from rarefind.gui.widgets import dialogs
from rarefind.gui.widgets.basics import ElidedLabel, button, card, column, row
from rarefind.gui.widgets.marked_text import MarkedText, TextMark
from rarefind.gui.widgets.rows import Field, RowsView, text_field
from rarefind.gui.workspace import Workspace

SHOWN, LEAD = 3000, 300  # characters in view, and before the first label


class TextPreview(View):
    def __init__(self, workspace: Workspace, corpus: Corpus) -> None:
        super().__init__(workspace)
        self._corpus = corpus
        self._labels: Labels | None = None
        self._document, self._range = 0, (0, 0)
        self.documents = RowsView("Documents", workspace.jobs)
        self.text = MarkedText("The document's text")
        self.citation = ElidedLabel(role="muted")
        self.earlier = button("Earlier", self._turn_back)
        self.later = button("Later", self._turn_on)
        self.leave_out = button(
            "Leave out this file…", self._leave_out, about="Such as your notes, or a second copy"
        )
        self.documents.current_changed.connect(self._open)
        turning = row((self.citation, 1), self.leave_out, self.earlier, self.later)
        self.setLayout(column(card("Documents", (self.documents, 2), turning, (self.text, 3))))
        self.leave_out.setVisible(len(set(corpus.fields.get("file", ()))) > 1)

    def show_labels(self, labels: Labels | None, words: np.ndarray) -> None:
        corpus, self._labels = self._corpus, labels
        fields = [
            Field("Document", self._name, lambda rows: rows, stretch=True),
            _count_field("Words", words),
        ]
        if dates := corpus.fields.get("date"):
            fields.insert(1, text_field("Date", dates))
        first = 0
        if labels is not None:
            firsts, stops = labels.checked.T
            checked = np.bincount(corpus.document_of(firsts), stops - firsts, len(corpus))
            shares = checked / np.maximum(np.diff(corpus.token_bounds), 1)
            found = np.diff(np.searchsorted(labels.starts, corpus.token_bounds))
            fields += [
                Field("Checked", lambda d: f"{shares[d]:.0%}", shares.take, right=True),
                _count_field(labels.name, found),
            ]
            first = int(np.argmax(found > 0))
        self.documents.show_rows(fields, len(corpus))
        self.documents.select_item(first)

    def _name(self, document: int) -> str:
        corpus = self._corpus
        title, name = corpus.field_of(document, "title"), corpus.ids[document]
        is_column = "#" in name and title
        return corpus.where(corpus.text_bounds[document]) if is_column else title or name

    def _open(self, document: int) -> None:
        corpus, self._document = self._corpus, document
        start = int(corpus.text_bounds[document])
        if self._labels is not None:
            first, stop = np.searchsorted(self._labels.starts, corpus.token_bounds[document:][:2])
            if first < stop:
                start = int(corpus.tokens.starts[self._labels.starts[first]]) - LEAD
        self._show(start)

    def _leave_out(self) -> None:
        source, name = self.workspace.source, self._corpus.field_of(self._document, "file")
        question = (
            f"Leave out {name}? Its words and any finds in it will not count, and any audit "
            "must be drawn anew. The file is not changed, and “Add more” puts it back."
        )
        if dialogs.confirm(self, question, "Leave it out"):
            options = replace(source.options, left_out=(*source.options.left_out, name))
            self.workspace.reread(replace(source, options=options))

    def _turn_back(self) -> None:
        self._show(self._range[0] - SHOWN)

    def _turn_on(self) -> None:
        self._show(self._range[1])

    def _show(self, start: int) -> None:
        corpus, document = self._corpus, self._document
        begins, ends = corpus.text_bounds[document : document + 2].tolist()
        start = begins if start <= begins else self._word_start(start, ends)
        end = self._word_start(start + SHOWN, ends)
        self._range = start, end
        right_to_left = bool(corpus.right_to_left[document])
        self.text.show_text(corpus.text(start, end), self._marks(), right_to_left, start)
        self.citation.setText(corpus.where(start) if start < ends else "")
        self.earlier.setEnabled(start > begins)
        self.later.setEnabled(end < ends)

    def _word_start(self, offset: int, limit: int) -> int:
        starts = self._corpus.tokens.starts
        token = int(self._corpus.token_stop(offset))
        following = int(starts[token]) if token < len(starts) else limit
        return min(following, offset + LEAD, limit)

    def _marks(self) -> list[TextMark]:
        if self._labels is None:
            return []
        corpus, labels = self._corpus, self._labels
        first, stop = corpus.token_at(np.array(self._range))
        stops = np.maximum(labels.stops, labels.starts + 1)
        inside = (labels.starts < stop) & (stops > first)
        starts, ends = corpus.tokens.starts, corpus.tokens.ends
        pairs = list(zip(labels.starts[inside], stops[inside], strict=True))
        return [
            *(TextMark(starts[a], ends[b - 1], "good") for a, b in pairs),
            *(TextMark(starts[a], ends[a], "good", strong=True) for a, _ in pairs),
        ]


def _count_field(name: str, counts: np.ndarray) -> Field:
    return Field(name, lambda document: f"{counts[document]:,}", counts.take, right=True)
