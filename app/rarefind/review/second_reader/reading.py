"""The colleague's side: a review of a sample's places and nothing else."""

from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from rarefind.data.decisions import Decision
from rarefind.data.fields import FieldKind
from rarefind.data.log import Step
from rarefind.data.proposals import Proposals
from rarefind.review.annotations import Annotations
from rarefind.review.items import Item
from rarefind.review.queues import QueueKind
from rarefind.review.second_reader.files import Answers, read_sample
from rarefind.review.second_reader.verdicts import present_starts, verdicts_on
from rarefind.review.spans import coding
from rarefind.review.spans.loop import SpanReview


class SampleReview(SpanReview):
    """No model learns from it, so nothing but the text can sway the reader."""

    def __init__(self, annotations: Annotations) -> None:
        self.request, self._starts = read_sample(annotations.items.data)
        super().__init__(annotations, self.request.label)
        self._add_fields()
        self.queue.keep(QueueKind.SECOND_READING, Proposals.of(self._starts), "")
        self.go_on()

    @property
    def unjudged(self) -> list[int]:
        """Rows of the sample."""
        verdicts = verdicts_on(self.annotations, self.name, self._starts)
        return [row for row, verdict in enumerate(verdicts) if verdict is None]

    @property
    def uncoded(self) -> dict[int, str]:
        """The first field that each accepted row still lacks."""
        verdicts = verdicts_on(self.annotations, self.name, self._starts)
        return {
            row: field
            for row, verdict in enumerate(verdicts)
            for field in reversed(self.request.fields)
            if verdict and verdict.is_find and field not in verdict.values
        }

    @property
    def progress(self) -> str:
        total, unjudged, uncoded = len(self._starts), len(self.unjudged), len(self.uncoded)
        if not (unjudged or uncoded):
            return f"All {total:,} are done."
        return f"{total - unjudged:,} of {total:,} judged" + f", {uncoded:,} to code" * bool(
            uncoded
        )

    def go_on(self) -> None:
        """To the first that is unfinished."""
        self.show(QueueKind.SECOND_READING)
        self.go_to(min([*self.unjudged, *self.uncoded], default=0))

    def answers(self) -> Answers:
        verdicts = tuple(verdicts_on(self.annotations, self.name, self._starts))
        when = datetime.now(UTC).isoformat(timespec="microseconds")
        log = self.annotations.log
        serial = log.entries[0].decisions[0].serial if log.entries else ""
        return Answers(self.request.sample, log.who, serial, when, verdicts)

    def undo(self) -> Step:
        """The sender's fields are not the reader's to take back."""
        asked = self.annotations.log.steps[-1:] == self.annotations.log.steps[:1]
        return () if asked and self.request.fields else super().undo()

    def _settle(self, item: Item, step: list[Decision]) -> None:
        """An accepted find stays in hand until it is coded."""
        row = self.row
        super()._settle(item, step)
        if self.queue.kind is not QueueKind.SECOND_READING:
            return
        waiting = np.union1d(self.unjudged, list(self.uncoded)).astype(int)
        if row in self.uncoded:
            self.go_to(row)
        elif len(others := waiting[waiting != row]):
            self.go_to(int(np.r_[others[others > row], others][0]))

    def _as_known(self, item: Item) -> Item:
        start = int(present_starts(self.annotations, self.name, np.array([item.start]))[0])
        return super()._as_known(replace(item, start=start, offered=start))

    def _add_fields(self) -> None:
        annotations, name = self.annotations, self.name
        annotations.record(
            coding.add_field(annotations, name, field, FieldKind.CATEGORY, categories)
            for field, categories in self.request.fields.items()
            if field not in annotations.fields(name)
        )
