"""What spans add to the review loop: bounds to move, overlaps to settle, and text to check."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.corpus import Corpus
from rarefind.data.decisions import ON_TEXT, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.finds import NEAR
from rarefind.data.labels import Labels
from rarefind.data.proposals import Proposals
from rarefind.review.annotations import Status
from rarefind.review.items import Item
from rarefind.review.loop import Review
from rarefind.review.queues import QueueKind
from rarefind.review.spans import coding, passages
from rarefind.review.spans.accepting import Remedy, acceptance, find_at
from rarefind.review.spans.items import SpanItems

MOST_TYPES = 8  # a source with more marks nearly every word as something


class SpanReview(Review):
    items: SpanItems

    @property
    def corpus(self) -> Corpus:
        return self.items.data

    @property
    def stretch(self) -> tuple[int, int] | None:
        """The text that "nothing else here" would check."""
        item, listed = self.current, self.queue.listed
        if self.queue.of_passages and self.row >= 0:
            first, stop = int(listed.starts[self.row]), int(listed.stops[self.row])
            if item is None or first - passages.PAGE <= item.start < stop + passages.PAGE:
                return first, stop
        if item and item.offered < 0 and self._listed:  # words marked beside the listed item
            begins, ends = passages.document_range(self.corpus, self._listed.start)
            close = abs(item.start - self._listed.start) < passages.LONGEST_PARAGRAPH
            item = self._listed if close and begins <= item.start < ends else item
        return passages.paragraph_at(self.corpus, item.as_offered.start) if item else None

    @property
    def quotable(self) -> tuple[int, int] | None:
        """The offsets of the item in hand. Without an end, the rest of its paragraph is taken."""
        item, bounds = self.current, self.stretch
        if item:
            stop = item.stop if item.stop >= 0 else passages.span_end(self.corpus, item.start)
            bounds = item.start, stop
        tokens = self.corpus.tokens
        return (int(tokens.starts[bounds[0]]), int(tokens.ends[bounds[1] - 1])) if bounds else None

    def other_types(self) -> list[Labels]:
        """Those to mark in the text beside this one."""
        annotations = self.annotations
        few = len(annotations.names) <= MOST_TYPES
        names = annotations.names if few else annotations.reviewed_names
        return [annotations.state(name).labels for name in names if name != self.name]

    def show(self, kind: QueueKind, token: int | None = None) -> None:
        """Reading opens at `token`, or else at the place in hand."""
        if token is None:
            token = self.stretch[0] if self.stretch else 0
        super().show(kind)
        if kind is QueueKind.PAGES:
            self.go_to(int(np.searchsorted(self.queue.listed.stops, token, "right")))

    def go_to(self, row: int) -> None:
        super().go_to(row)
        if self._listed and self.queue.kind is QueueKind.HITS and self.queue.trainer().description:
            self._listed = self._passage_of(self._listed)

    def _passage_of(self, hit: Item) -> Item:
        """A subject's words come many to a paragraph, which must be one find and quoted whole."""
        state = self.queue.state
        if state.status_of(hit.start) in (Status.ACCEPTED, Status.REJECTED, Status.DEFERRED):
            return hit
        labels = state.labels
        for start in labels.starts[(labels.starts < hit.start) & (hit.start < labels.extents)]:
            return find_at(self.annotations, self.name, int(start)) or hit
        [(first, stop)] = passages.whole_paragraphs(self.corpus, np.array([hit.start])).tolist()
        return replace(hit, start=first, stop=stop, guessed=stop >= 0)

    def _with_paragraph(self, item: Item) -> Item:
        """In a review of a subject, a bare start that opens a paragraph is taken to span it."""
        if item.stop >= 0 or not self.queue.trainer().description:
            return item
        [(first, stop)] = passages.whole_paragraphs(self.corpus, np.array([item.start])).tolist()
        return replace(item, stop=stop, guessed=True) if first == item.start < stop else item

    def turn_to(self, decision: Decision, placed: np.ndarray) -> None:
        if decision.about_text and decision.label != self.name:
            self.choose_label(decision.label)
        first = int(placed["first"])
        in_list = self.queue.of_passages and self.queue.row_of(first) >= 0
        if decision.action in ON_TEXT and first >= 0 and not in_list:
            self.show(QueueKind.PAGES, first)
        else:
            super().turn_to(decision, placed)

    def visit_one_of(self, spans: Proposals, index: int) -> None:
        item = Item(int(spans.starts[index]), int(spans.stops[index]))
        if not np.isnan(spans.scores[index]):  # a model's: the study's, or else the review's own
            trained = None if self.queue.kind.from_study else self.queue.trainer().trained
            model = trained.model if trained else self.queue.model
            item = replace(item, guessed=True, origin=Origin.PROPOSED, model=model)
        self.visit(item)

    # Shaping the item in hand

    def adjust(self, start: int, stop: int | None = None) -> None:
        """An end that is given is the reviewer's own. Without one, the end stays what it is."""
        if (item := self.current) is None:
            return
        if stop is not None:
            item = replace(item, stop=int(stop), guessed=False)
        begins, ends = passages.document_range(self.corpus, item.start)
        start = min(max(int(start), begins), ends - 1)
        stop = min(item.stop, ends) if item.stop > start else -1
        before, item = item, replace(item, start=start, stop=stop)
        if item.offered < 0 and start != before.start and (note := self.note):
            notes = (item, note), (before, "")
            self.annotations.record(self._decision(Action.NOTE, at, note=n) for at, n in notes)
        if self.aside:
            self.aside = item
        else:
            self._listed = item

    def move_start(self, words: int) -> None:
        if item := self.current:
            self.adjust(item.start + words)

    def move_end(self, words: int) -> None:
        """Drawing the end back past the start leaves it unknown."""
        if item := self.current:
            self.adjust(item.start, max(item.stop, item.start + (words > 0)) + words)

    def start_with_paragraph(self) -> None:
        if item := self.current:
            self.adjust(passages.paragraph_start(self.corpus, item.start))

    def end_with_paragraph(self) -> None:
        """Whatever a model guessed. An end that was set runs on to the next paragraph's end."""
        if item := self.current:
            last = passages.document_range(self.corpus, item.start)[1] - 1
            within = min(item.stop, last) if item.end_known else item.start
            self.adjust(item.start, passages.span_end(self.corpus, within))

    def leave_end_unknown(self) -> None:
        if item := self.current:
            self.adjust(item.start, -1)

    def select(self, first: int, stop: int = -1) -> None:
        """Words picked out in the text: new bounds for the item in hand if they begin near its
        start, and otherwise a span of their own. Without a stop, only a start is meant."""
        item = self.current
        if item and abs(first - item.start) <= NEAR:
            self.adjust(first, None if stop < 0 else stop)
        else:
            self.aside = self._with_paragraph(Item(first, stop))

    def begin_missed(self) -> None:
        if self.stretch:
            self.aside = Item(self.stretch[0])

    # Deciding

    def mark(self, first: int, stop: int = -1, remedy: Remedy | None = None) -> None:
        self.aside = Item(int(first), int(stop))
        self.accept(remedy)

    def accept(self, remedy: Remedy | None = None) -> None:
        """Settles the start. A guessed end stays a guess."""
        if item := self.current:
            self._accept(item, remedy)

    def accept_with_end(self, remedy: Remedy | None = None) -> None:
        if item := self.current:
            self._accept(replace(item, guessed=False), remedy)

    def code(self, field: str, typed: str, remedy: Remedy | None = None) -> None:
        """Give the item in hand a value, accepting it unless it is a find just as it stands."""
        if (item := self.current) is None:
            return
        annotations, find = self.annotations, find_at(self.annotations, self.name, item.start)
        step = coding.code(annotations, self.name, field, [item], typed)
        as_it_stands = find and find.stop == item.stop and item.offered in (-1, item.start)
        audited = self.queue.await_audit(np.array([item.start]))[0]
        if typed and (audited or not as_it_stands):
            step[:0] = acceptance(annotations, self.name, self._credited(item), remedy)
        self._settle(item, step)

    def nothing_else(self) -> None:
        """Check the stretch. An undecided item in it is deferred, so it is never a negative."""
        stretch, item = self.stretch, self.current
        if stretch is None:
            return
        if item and item.offered < 0:
            raise UserError("First accept the words that you have marked, or drop them with Esc.")
        step = [self._decision(Action.CHECK, Item(*stretch))]
        if item and self.queue.state.status_of(item.offered) is Status.OPEN:
            step.append(self._decision(Action.DEFER, item.as_offered))
        self.annotations.record(step)
        self._relist()
        if item is None and self.queue.kind is QueueKind.AUDIT:
            self.go_to(self._unread_from(self.row + 1))
        elif item is None:
            self.skip(1)

    def revise(self, index: int, action: Action, remedy: Remedy | None = None) -> None:
        old = self.annotations.decisions[index]
        if old.action is Action.CODE:
            name, item = self._revised(index)
            self.annotations.record([coding.taken_back(self.annotations, name, old, item)])
            return
        if action is not Action.ACCEPT or old.action in ON_TEXT:
            super().revise(index, action)
            return
        name, item = self._revised(index)
        find = find_at(self.annotations, name, item.start)
        if not item.end_known and find and find.stop >= 0:
            item = replace(item, stop=find.stop, guessed=find.guessed)
        self.annotations.record(acceptance(self.annotations, name, item, remedy))
        self.refresh()

    def _accept(self, item: Item, remedy: Remedy | None) -> None:
        self._settle(item, acceptance(self.annotations, self.name, self._credited(item), remedy))

    def _credited(self, item: Item) -> Item:
        """Settling a difference about a find of one's own does not change how it was found."""
        settling = self.queue.kind is QueueKind.DIFFERENCES
        if settling and (own := find_at(self.annotations, self.name, item.as_offered.start)):
            return replace(item, origin=own.origin, model=own.model, from_colleague=True)
        return super()._credited(item)

    def _as_known(self, item: Item) -> Item:
        """With the end and the origin that it already has, if it was decided before."""
        # A study lists known starts too, and confirming one does not make it a model's.
        proposed = item.model and not self.queue.kind.from_study
        if find := find_at(self.annotations, self.name, item.start):
            return replace(item, stop=find.stop, guessed=find.guessed) if proposed else find
        if not proposed and (verdict := self.annotations.verdict(self.name, item.start)):
            item = replace(item.credited_as(verdict), origin=verdict.origin)
        return self._with_paragraph(item)
