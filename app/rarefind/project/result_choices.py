"""What the user last chose to see of one span type's finds. Exports and the report follow it."""

from dataclasses import dataclass, field

from rarefind.project.project import Project
from rarefind.review.spans.find_table import ColumnKey
from rarefind.review.spans.rates import RateOptions


@dataclass(frozen=True)
class ResultChoices:
    columns: tuple[ColumnKey, ...] | None = None  # beside the user's fields; None for the usual
    rates: RateOptions = field(default_factory=RateOptions)

    @classmethod
    def recalled(cls, project: Project, name: str) -> "ResultChoices":
        return project.recall(f"results of {name}", cls, cls())

    def keep(self, project: Project, name: str) -> None:
        project.remember(f"results of {name}", self)
