"""The review loop: which item is in hand, what each key does to it, and what comes next."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from rarefind.core.errors import UserError
from rarefind.data.decisions import ON_TEXT, Action, Decision
from rarefind.data.document import Origin
from rarefind.data.log import Step
from rarefind.data.proposals import Proposals
from rarefind.review.annotations import Annotations
from rarefind.review.items import Filter, Item
from rarefind.review.queues import Order, Queue, QueueKind
from rarefind.review.training import TrainedRanker
from rarefind.text.ranker import Ranker

_TO_EMPTY = QueueKind.PROPOSED, QueueKind.DEFERRED, QueueKind.GUESSED, QueueKind.UNLABELLED


class Review:
    """`method` is the ranker to learn with. Without one, nothing is proposed."""

    tallied = "found", "rejected", "deferred"
    queue_kinds: tuple[QueueKind, ...] = ()  # that it offers, unless it is of the project's texts

    def __init__(
        self, annotations: Annotations, name: str, method: type[Ranker] | None = None
    ) -> None:
        self.annotations, self.items, self.method = annotations, annotations.items, method
        self.queue = Queue(annotations, name)
        self.row = -1  # of the listed item or passage; -1 if it has left the list
        self.aside: Item | None = None  # taken up out of turn, in front of the listed one
        self.sorted_rows: np.ndarray | None = None  # if the reviewer has sorted the list
        self._listed: Item | None = None
        self._next = 0  # the row to go on with, if `row` is -1

    @property
    def name(self) -> str:
        return self.queue.name

    @property
    def sought(self) -> str:
        """What a find is. Its audits are kept under this."""
        return self.name

    @property
    def current(self) -> Item | None:
        return self.aside or self._listed

    @property
    def is_idle(self) -> bool:
        """Whether there is neither an item nor a passage to show."""
        return self.current is None and self.row < 0

    def tally(self) -> dict[str, int]:
        state = self.queue.state
        counts = map(len, (state.labels.starts, state.rejected, state.deferred))
        return dict(zip(self.tallied, counts, strict=True))

    # Learning

    @property
    def training_due(self) -> bool:
        kind = self.queue.kind
        if self.method is None or self.queue.all_checked:
            return False
        starved = kind is QueueKind.PROPOSED and not self._listed
        return self.queue.trainer().due(at_once=starved or kind is QueueKind.HITS)

    def training_task(self) -> Callable[[], TrainedRanker]:
        assert self.method
        return self.queue.trainer().task(self.method)

    def offer(self, trained: TrainedRanker) -> None:
        """Rerank what is to come. The item in hand stays exactly as it is."""
        self.queue.trainer(trained.name).trained = trained
        if trained.name == self.name and self.queue.kind is QueueKind.PROPOSED:
            self.queue.pinned = self._listed.offered if self._listed else -1
            self._relist()
            self._next = 0
            if self.current is None:
                self.go_to(0)

    # Choosing what to look at

    def choose_label(self, name: str) -> None:
        queue = self.queue
        queue.name = name
        self.show(queue.kind if queue.has(queue.kind) else QueueKind.PROPOSED)

    def show(self, kind: QueueKind) -> None:
        self.queue.kind, self.queue.pinned, self.sorted_rows = kind, -1, None
        self.queue.update()
        self.go_to(self._unread_from(0) if kind is QueueKind.AUDIT else 0)

    def show_list(self, kind: QueueKind, listed: Proposals, model: str = "") -> None:
        self.queue.keep(kind, listed, model)
        self.show(kind)

    def arrange(self, order: Order, wanted: Filter) -> None:
        self.queue.order, self.queue.filter = order, wanted
        self.show(self.queue.kind)

    def go_to(self, row: int) -> None:
        queue = self.queue
        self._listed = self.aside = None
        self.row = row = min(max(row, 0), len(queue) - 1)
        self._next = max(row, 0)
        if row >= 0 and not queue.of_passages:
            self._listed = self._as_known(queue.item_at(row))

    def skip(self, rows: int) -> None:
        if self.row < 0:
            self.go_to(self._next)
        else:
            self.go_to(self._row_at(self.place_in_list + rows))

    @property
    def place_in_list(self) -> int:
        """Of `row`, as the list is sorted."""
        if self.sorted_rows is None or self.row < 0:
            return self.row
        return int(np.flatnonzero(self.sorted_rows == self.row)[0])

    def visit(self, item: Item) -> None:
        """Take up an item out of turn. Once it is decided, the list carries on."""
        self.aside = self._as_known(replace(item, offered=item.start))

    def turn_to(self, decision: Decision, placed: np.ndarray) -> None:
        """Go to a decision's item: in the list, if it is there."""
        self._relist()
        item = Item.decided_in(decision, placed)
        row = self.queue.row_of(item.start)
        if item.start < 0:
            self.skip(0)
        elif row >= 0 and self.queue.of_passages == (decision.action in ON_TEXT):
            self.go_to(row)
        else:
            self.visit(item)

    def put_down(self) -> None:
        """Drop what was taken up out of turn, or else any adjustment."""
        if self.aside is None or self._listed is None:
            self.skip(0)
        self.aside = None

    # Deciding

    def accept(self) -> None:
        self._decide(Action.ACCEPT)

    def reject(self) -> None:
        self._decide(Action.REJECT)

    def defer(self) -> None:
        self._decide(Action.DEFER)

    @property
    def verdict(self) -> Decision | None:
        item = self.current
        return self.annotations.verdict(self.name, item.as_offered.start) if item else None

    def withdraw(self) -> None:
        """Back to what the source says of the item in hand."""
        if (item := self.current) and self.verdict:
            self.annotations.record([self._decision(Action.WITHDRAW, item.as_offered)])
            self.refresh()

    @property
    def note(self) -> str:
        item = self.current
        return self.annotations.note(self.name, item.as_offered.start) if item else ""

    def write_note(self, note: str) -> None:
        if (item := self.current) and note != self.note:
            self.annotations.record([self._decision(Action.NOTE, item.as_offered, note=note)])

    def undo(self) -> Step:
        return self._reveal(self.annotations.log.undo())

    def redo(self) -> Step:
        return self._reveal(self.annotations.log.redo())

    def revise(self, index: int, action: Action) -> None:
        """Add a decision that overrules an earlier one, which stays in the log."""
        name, item = self._revised(index)
        old = self.annotations.decisions[index].action
        if old in ON_TEXT:
            action = Action.UNCHECK if old is Action.CHECK else Action.CHECK
        elif old is Action.NOTE and action is Action.WITHDRAW:
            action = Action.NOTE
        self.annotations.record([self.annotations.decide(action, name, item)])
        self.refresh()

    def refresh(self) -> None:
        """Follow decisions that were made by other means than the keys."""
        self.annotations.catch_up()
        self._relist()
        self.skip(0)

    def _revised(self, index: int) -> tuple[str, Item]:
        decision = self.annotations.decisions[index]
        item = Item.decided_in(decision, self.annotations.placed[index])
        if item.start < 0:
            raise UserError("What this decision was about is no longer in the data.")
        return decision.label, item

    def _decide(self, action: Action, **details: Any) -> None:
        if item := self.current:
            self._settle(item, [self._decision(action, item.as_offered, **details)])

    def _settle(self, item: Item, step: list[Decision]) -> None:
        """Record a verdict, and go on to the next item."""
        self.annotations.record(step)
        self._relist()
        queue, held = self.queue, self._listed.offered if self._listed else None
        if self.aside and held not in (item.start, item.offered):
            self.put_down()
            return
        following = self.place_in_list + 1 if self.row >= 0 else self._next
        if queue.kind is QueueKind.PROPOSED and queue.order is Order.READING:
            following = int(np.searchsorted(queue.listed.starts, item.offered, "right"))
        if following < len(queue):
            self.go_to(self._row_at(following))
        elif queue.kind in _TO_EMPTY:
            self.go_to(0)
        elif len(skipped := np.flatnonzero(queue.await_audit(queue.listed.starts))):
            self.go_to(int(skipped[0]))
        else:
            self._listed, self.aside, self.row = None, None, -1
            self._next = self._row_at(following)

    def _reveal(self, step: Step) -> Step:
        """Go to what an undo or a redo has changed."""
        if step:
            self.annotations.catch_up()
            index = -1 if step[0].action is Action.CHECK else 0
            self.turn_to(step[index], self.annotations.placing_of(step)[index])
        return step

    def _relist(self) -> None:
        if self.queue.kind.follows_decisions:
            self.queue.update()
            self.sorted_rows = None
            self.row = self.queue.row_of(self._listed.offered) if self._listed else -1

    def _row_at(self, place: int) -> int:
        return place if self.sorted_rows is None else int(self.sorted_rows.take(place, mode="clip"))

    def _unread_from(self, row: int) -> int:
        """The next passage that is unread, or else the first, or else this one."""
        unread = np.flatnonzero(~self.queue.are_read())
        return int(np.r_[unread[unread >= row], unread, row][0])

    def _as_known(self, item: Item) -> Item:
        """With whatever earlier decisions have added to it."""
        return item

    def _credited(self, item: Item) -> Item:
        """As the log is to record it: with whatever was in view when it was decided."""
        if self.queue.kind is QueueKind.AUDIT:
            return replace(item, origin=Origin.AUDIT)
        if self.queue.kind is QueueKind.DIFFERENCES:
            return item.credited_as(self.queue.credit)
        return item

    def _decision(self, action: Action, item: Item, **details: Any) -> Decision:
        return self.annotations.decide(action, self.name, self._credited(item), **details)
