"""What rows add to the review loop: a class to give them."""

from rarefind.core.errors import UserError
from rarefind.data.decisions import Action
from rarefind.review.loop import Review
from rarefind.review.rows.items import RowItems


class RowReview(Review):
    items: RowItems

    def relabel(self, new_class: str) -> None:
        if not new_class.strip():
            raise UserError("Choose or type the class to give this row.")
        self._decide(Action.RELABEL, value=new_class.strip())

    def correction(self, row: int) -> str | None:
        verdict = self.annotations.verdict(self.name, row)
        return verdict.value if verdict and verdict.action is Action.RELABEL else None

    def tally(self) -> dict[str, int]:
        state = self.queue.state
        counts = map(len, (state.rejected, state.labels.starts, state.deferred))
        return dict(zip(("corrected", "confirmed", "ambiguous"), counts, strict=True))
