"""The review loop: what is under the reviewer's eyes, and what each key does to it."""

from dataclasses import replace

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.decisions import IN_BULK, ON_TEXT, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.finds import NEAR
from rarefind.data.log import Step
from rarefind.data.proposals import Proposals
from rarefind.review import passages
from rarefind.review.accepting import Item, Remedy, acceptance, cut_short, find_at
from rarefind.review.lessons import Learned, Lesson
from rarefind.review.listing import Listing
from rarefind.review.notebook import Notebook, Status
from rarefind.review.queue import Filter, Order, Pile


class Desk:
    def __init__(self, notebook: Notebook, name: str) -> None:
        self.notebook, self.corpus = notebook, notebook.corpus
        self.listing = Listing(notebook, name)
        self.row = -1  # of the listed item or passage; -1 if it has left the list
        self.aside: Item | None = None  # taken up out of turn, in front of the listed one
        self._listed: Item | None = None
        self._next = 0  # the row to go on with, if `row` is -1

    @property
    def name(self) -> str:
        return self.listing.name

    @property
    def pile(self) -> Pile:
        return self.listing.pile

    @property
    def current(self) -> Item | None:
        return self.aside or self._listed

    @property
    def stretch(self) -> tuple[int, int] | None:
        """The text that "nothing else here" would check."""
        item, items = self.current, self.listing.items
        if self.pile.of_passages and self.row >= 0:
            first, stop = int(items.starts[self.row]), int(items.stops[self.row])
            if item is None or first - passages.PAGE <= item.start < stop + passages.PAGE:
                return first, stop
        if item and item.offered < 0:
            item = self._listed or item
        if item is None:
            return None
        return passages.around(self.corpus, item.start if item.offered < 0 else item.offered)

    # Learning

    @property
    def learning_due(self) -> bool:
        if self.listing.all_checked:
            return False
        starved = self.pile is Pile.PROPOSED and not self._listed
        return self.listing.course().due(at_once=starved or self.pile is Pile.HITS)

    def lesson(self) -> Lesson:
        return self.listing.course().lesson()

    def offer(self, learned: Learned) -> None:
        """Rerank what is to come. The item in hand stays exactly as it is."""
        self.listing.course(learned.name).learned = learned
        if learned.name == self.name and self.pile is Pile.PROPOSED:
            self.listing.pinned = self._listed.offered if self._listed else -1
            self._relist()
            self._next = 0
            if self.current is None:
                self.go_to(0)

    # Choosing what to look at

    def choose_type(self, name: str) -> None:
        self.listing.name = name
        self.show(self.pile if self.listing.has(self.pile) else Pile.PROPOSED)

    def show(self, pile: Pile, token: int | None = None) -> None:
        """Reading opens at `token`, or else at the place in hand."""
        here = self.stretch[0] if token is None and self.stretch else token or 0
        self.listing.pile, self.listing.pinned = pile, -1
        self.listing.update()
        if pile is Pile.PAGES:
            self.go_to(int(np.searchsorted(self.listing.items.stops, here, "right")))
        else:
            self.go_to(self._unread_from(0) if pile is Pile.AUDIT else 0)

    def lay_out(self, pile: Pile, items: Proposals, model: str = "") -> None:
        self.listing.keep(pile, items, model)
        self.show(pile)

    def arrange(self, order: Order, wanted: Filter) -> None:
        self.listing.order, self.listing.filter = order, wanted
        self.show(self.pile)

    def go_to(self, row: int) -> None:
        listing = self.listing
        self._listed = self.aside = None
        self.row = row = min(max(row, 0), len(listing) - 1)
        self._next = max(row, 0)
        if row >= 0 and not self.pile.of_passages:
            start, stop = int(listing.items.starts[row]), listing.stop_of(row)
            guessed = bool(listing.are_guessed(listing.items.starts[[row]])[0])
            item = Item(start, stop, start, guessed, Origin.PROPOSED, listing.model)
            self._listed = self._as_known(item)

    def skip(self, rows: int) -> None:
        self.go_to(self.row + rows if self.row >= 0 else self._next)

    def visit(self, item: Item) -> None:
        """Take up a place out of turn. Once it is decided, the list carries on."""
        self.aside = self._as_known(replace(item, offered=item.start))

    def visit_one_of(self, spans: Proposals, index: int) -> None:
        item = Item(int(spans.starts[index]), int(spans.stops[index]))
        if (learned := self.listing.course().learned) and not np.isnan(spans.scores[index]):
            item = replace(item, guessed=True, origin=Origin.PROPOSED, model=learned.model)
        self.visit(item)

    def turn_to(self, decision: Decision, placed: np.ndarray) -> None:
        """Go to a decision's place: in the list, if it is there."""
        if decision.label != self.name:
            self.choose_type(decision.label)
        self._relist()
        first, stop = int(placed["first"]), int(placed["stop"])
        row, of_passage = self.listing.row_of(first), decision.action in ON_TEXT
        if first < 0:
            self.skip(0)
        elif row >= 0 and self.pile.of_passages == of_passage:
            self.go_to(row)
        elif of_passage:
            self.show(Pile.PAGES, first)
        else:
            self.visit(
                Item(first, stop, -1, bool(placed["guessed"]), decision.origin, decision.model)
            )

    def put_down(self) -> None:
        """Drop what was taken up out of turn, or else any adjustment."""
        if self.aside is None or self._listed is None:
            self.skip(0)
        self.aside = None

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
            self.notebook.record(self._decision(Action.NOTE, *each) for each in notes)
        item = cut_short(item, self.listing.standing.labels)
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

    def toggle_end(self) -> None:
        """Leave the end unknown or, if it is, put it at the end of the paragraph."""
        if item := self.current:
            stop = -1 if item.stop >= 0 else passages.paragraph_end(self.corpus, item.start)
            self.adjust(item.start, stop)

    def select(self, first: int, stop: int = -1) -> None:
        """Words picked out in the text: new bounds for the item in hand if they begin near its
        start, and otherwise a span of their own. Without a stop, only a start is meant."""
        item = self.current
        if item and abs(first - item.start) <= NEAR:
            self.adjust(first, None if stop < 0 else stop)
        else:
            self.aside = Item(first, stop)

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

    def _accept(self, item: Item, remedy: Remedy | None) -> None:
        self._settle(item, acceptance(self.notebook, self.name, self._credited(item), remedy))

    def reject(self) -> None:
        if item := self.current:
            self._settle(item, [self._decision(Action.REJECT, item.as_offered)])

    def defer(self) -> None:
        if item := self.current:
            self._settle(item, [self._decision(Action.DEFER, item.as_offered)])

    @property
    def note(self) -> str:
        item = self.current
        return self.notebook.note(self.name, item.as_offered.start) if item else ""

    def write_note(self, note: str) -> None:
        if (item := self.current) and note != self.note:
            self.notebook.record([self._decision(Action.NOTE, item.as_offered, note)])

    def nothing_else(self) -> None:
        """Check the stretch. An undecided item in it is deferred, so it is never a negative."""
        stretch, item = self.stretch, self.current
        if stretch is None:
            return
        if item and item.offered < 0:
            raise UserError("First accept the words that you have marked, or drop them with Esc.")
        step = [self._decision(Action.CHECK, Item(*stretch))]
        if item and self.listing.standing.status(np.array([item.offered]))[0] == Status.OPEN:
            step.append(self._decision(Action.DEFER, item.as_offered))
        self.notebook.record(step)
        self._relist()
        if item is None:
            self.go_to(self._unread_from(self.row + 1) if self.pile is Pile.AUDIT else self.row + 1)

    def undo(self) -> Step:
        return self._reveal(self.notebook.log.undo())

    def redo(self) -> Step:
        return self._reveal(self.notebook.log.redo())

    def refresh(self) -> None:
        """Follow decisions that were made by other means than the keys."""
        self.notebook.catch_up()
        self._relist()
        self.skip(0)

    def _settle(self, item: Item, step: list[Decision]) -> None:
        self.notebook.record(step)
        self._relist()
        held = self._listed.offered if self._listed else None
        if self.aside and held not in (item.start, item.offered):
            self.put_down()
            return
        following = self.row + 1 if self.row >= 0 else self._next
        if self.pile is Pile.PROPOSED and self.listing.order is Order.READING:
            following = int(np.searchsorted(self.listing.items.starts, item.offered, "right"))
        if following < len(self.listing):
            self.go_to(following)
        elif self.pile in (Pile.PROPOSED, Pile.DEFERRED, Pile.GUESSED):
            self.go_to(0)
        else:
            self._listed, self.aside, self.row, self._next = None, None, -1, following

    def _reveal(self, step: Step) -> Step:
        """Go to what an undo or a redo has changed."""
        if not step:
            return step
        self.notebook.catch_up()
        index = -1 if step[0].action is Action.CHECK else 0
        self.turn_to(step[index], self.notebook.placing_of(step)[index])
        return step

    def _relist(self) -> None:
        if self.pile.follows_decisions:
            self.listing.update()
            self.row = self.listing.row_of(self._listed.offered) if self._listed else -1

    def _unread_from(self, row: int) -> int:
        unread = np.flatnonzero(~self.listing.are_read())
        return int(np.r_[unread[unread >= row], unread, row][0])

    def _as_known(self, item: Item) -> Item:
        """With the end and the origin that it already has, if it was decided before."""
        verdict = self.notebook.verdict(self.name, item.start)
        if find := find_at(self.notebook, self.name, item.start):
            ended = replace(item, stop=find.stop, guessed=find.guessed)
            return ended if item.model else find
        if verdict and not item.model:
            item = replace(item, origin=verdict.origin, model=verdict.model)
        return cut_short(item, self.listing.standing.labels)

    def _credited(self, item: Item) -> Item:
        """As the log is to record it: with whatever was in view when it was decided."""
        if self.pile is Pile.AUDIT:
            item = replace(item, origin=Origin.AUDIT)
        model = self.listing.model if self.pile is Pile.DIFFERENCES else item.model
        return replace(item, model=model.removesuffix(IN_BULK))

    def _decision(self, action: Action, item: Item, note: str = "") -> Decision:
        return self._credited(item).decision(self.notebook, self.name, action, note)
