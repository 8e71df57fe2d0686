"""A study's cases as one more queue: the items behind a cell, bar or point."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from rarefind.data.decisions import Decision
from rarefind.data.proposals import Proposals
from rarefind.experiments.recipe import Configuration
from rarefind.review.queues import QueueKind


class StudyCases(ABC):
    """Make it in a job. A *subset* is the value by which a click on the results names cases."""

    kind = QueueKind.STUDY
    listed: Proposals  # in the order of review; deciding never moves them
    first = -1  # the item to begin on, if not the first
    name: str  # of the label that was studied, as the log has it
    model: str  # the configuration's name
    methods: list[tuple[str, Configuration]]  # all that have results, by name
    subset: object
    siblings: list[tuple[str, object]]  # the study's queues by name, with this one among them
    limits: list[str]  # whatever narrows the subset and shows nowhere else, such as a threshold
    unlimited: object  # the subset without those
    for_other_methods: object  # the subset without what holds for this configuration alone

    @abstractmethod
    def summary(self, decisions: Sequence[Decision]) -> str:
        """A line about the list. It may be slow."""
