"""Going through two labellers' differences. Each choice is a correction like any other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action, Decision
from rarefind.data.proposals import Proposals
from rarefind.review.items import Item
from rarefind.review.labellers.comparison import LabellerComparison, LabelPair
from rarefind.review.queues import QueueKind
from rarefind.review.rows.words import WordItems, WordReview
from rarefind.speech.intervals import Interval

REOPENED = "a difference reopened"  # in place of a model's name, in the log
# Where only they have a tone or a boundary, taking it takes its type as well.
_FOLLOWING = {
    "accent": ("accent-type",),
    "intonational-boundary": ("intermediate-boundary", "phrase-accent", "boundary-tone"),
    "intermediate-boundary": ("phrase-accent",),
}


class SettlingReview(WordReview):
    items: WordItems
    comparison: LabellerComparison
    pairs: dict[int, LabelPair]  # those that are listed, by position

    def show_pairs(
        self, comparison: LabellerComparison, target: str, pairs: Sequence[LabelPair]
    ) -> None:
        """Beginning with the first that is not settled."""
        self.comparison, self.queue.name = comparison, target
        self.pairs = {self._position(pair): pair for pair in pairs}
        credit = f"settled with {comparison.theirs.name}"
        self.show_list(QueueKind.DIFFERENCES, Proposals.of(list(self.pairs)), credit)
        listed = self.queue.listed.starts.tolist()
        self.go_to(next((row for row, at in enumerate(listed) if not self.settled(at)), 0))

    @property
    def pair(self) -> LabelPair | None:
        """None for an item that undoing has led to, if it is not in this list."""
        return self.pairs.get(self.current.start) if self.current else None

    def settled(self, position: int, target: str = "") -> Decision | None:
        verdict = self.annotations.verdict(target or self.name, position)
        return verdict if verdict and verdict.from_colleague and verdict.model != REOPENED else None

    def count_open(self, target: str, pairs: Sequence[LabelPair]) -> int:
        return sum(not self.settled(self._position(pair), target) for pair in pairs)

    def keep_ours(self) -> None:
        item, _ = self._in_hand()
        self._settle(item, [self._as_before(self.name, item, Action.ACCEPT), *self._undoing(item)])

    def relabel(self, new_class: str) -> None:
        item, pair = self._in_hand()
        if not new_class.strip():
            raise UserError("Choose the class to give it.")
        if new_class == pair.ours.label:
            self.keep_ours()
            return
        classes = {self.name: new_class}
        if new_class == pair.theirs.label:
            classes |= self._their_types(pair)
        step = [self._under(name, Action.RELABEL, item, text) for name, text in classes.items()]
        self._settle(item, step + [d for d in self._undoing(item) if d.label not in classes])

    def defer(self) -> None:
        """A correction of ours stands, which a verdict of ambiguous would replace."""
        item, _ = self._in_hand()
        self._settle(item, [self._as_before(self.name, item, Action.DEFER), *self._undoing(item)])

    def withdraw(self) -> None:
        item, _ = self._in_hand()
        if self.settled(item.start):
            back = replace(self._as_before(self.name, item, Action.WITHDRAW), model=REOPENED)
            self.annotations.record([back, *self._undoing(item)])
            self.refresh()

    def _in_hand(self) -> tuple[Item, LabelPair]:
        if not (self.current and self.pair):
            raise UserError("This is not one of the listed differences. Choose one in the list.")
        return self.current, self.pair

    def _their_types(self, pair: LabelPair) -> dict[str, str]:
        judged = self.comparison.theirs.by_target
        return {
            task: each.label
            for task in _FOLLOWING.get(self.name, ())
            for each in judged.get(task, {}).get(pair.recording, ())
            if (each.start, each.end) == (pair.theirs.start, pair.theirs.end)
        }

    def _undoing(self, item: Item) -> Iterator[Decision]:
        """Of the types that came with their label, if that was taken before."""
        taken = self.settled(item.start)
        if taken and taken.action is Action.RELABEL:
            for task in _FOLLOWING.get(self.name, ()):
                if task in self._their_types(self.pairs[item.start]):
                    yield replace(self._as_before(task, item, Action.WITHDRAW), model=REOPENED)

    def _as_before(self, target: str, item: Item, otherwise: Action) -> Decision:
        """A verdict replaces the one before it, so a correction of our own is made again."""
        annotations = self.annotations
        about = annotations.about(target)
        here = (
            annotations.decisions[at]
            for at in about[annotations.placed["first"][about] == item.start]
        )
        own = [each for each in here if not each.from_colleague and each.action is not Action.NOTE]
        if own and own[-1].action is Action.RELABEL:
            return self._under(target, Action.RELABEL, item, own[-1].value)
        return self._under(target, otherwise, item)

    def _under(self, target: str, action: Action, item: Item, value: str = "") -> Decision:
        return self.annotations.decide(action, target, self._credited(item), value=value)

    def _position(self, pair: LabelPair) -> int:
        ours = pair.ours
        return self.items.position((pair.recording, Interval(ours.start, ours.end, ours.word)))
