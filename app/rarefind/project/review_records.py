"""What a review keeps besides decisions: audits, starting models and colleagues' work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec

from rarefind.core import codec
from rarefind.project.decision_format import upgraded
from rarefind.project.project import Project
from rarefind.review.audit import StoredAudit
from rarefind.review.colleagues import Colleague
from rarefind.review.second_reader.sending import SentSample
from rarefind.speech.inventory import Inventory
from rarefind.text.ranker import Ranker
from rarefind.text.rankers import AUTO, RANKERS, ranker_id

T = TypeVar("T")


@dataclass(frozen=True)
class Records(Generic[T]):
    """Values of one type, by name."""

    project: Project
    kind: str
    unpack: Callable[[bytes], T]

    def keep(self, name: str, value: T) -> None:
        packed = codec.pack(value)
        with self.project.transaction() as database:
            database.execute(
                "INSERT OR REPLACE INTO desk_records VALUES (?, ?, ?)", (self.kind, name, packed)
            )

    def forget(self, name: str) -> None:
        with self.project.transaction() as database:
            database.execute(
                "DELETE FROM desk_records WHERE kind = ? AND name = ?", (self.kind, name)
            )

    def all(self) -> dict[str, T]:
        rows = self.project.query(
            "SELECT name, value FROM desk_records WHERE kind = ? ORDER BY rowid", (self.kind,)
        )
        try:
            return {name: self.unpack(value) for name, value in rows}
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise self.project.damaged(f"a stored {self.kind}: {error}") from error


def audits(project: Project) -> Records[StoredAudit]:
    """By label."""
    return Records(project, "audit", partial(codec.unpack, kind=StoredAudit))


def colleagues(project: Project) -> Records[Colleague]:
    return Records(project, "colleague", _colleague)


def sent_samples(project: Project) -> Records[SentSample]:
    """Those sent to second readers, by their random names."""
    return Records(project, "sent sample", partial(codec.unpack, kind=SentSample))


def inventory(project: Project) -> Inventory | None:
    """The user's own tones and breaks, if they have chosen any."""
    return project.recall("inventory", Inventory | None, None)


def keep_inventory(project: Project, chosen: Inventory) -> None:
    project.remember("inventory", chosen)


def priors(project: Project) -> dict[str, Ranker]:
    """For each label, the saved model from which its review started."""
    kept = (_priors_of(project, each).all() for each in RANKERS.ids)
    return {name: prior for by_name in kept for name, prior in by_name.items()}


def keep_prior(project: Project, name: str, prior: Ranker | None) -> None:
    for each in RANKERS.ids:
        if prior is not None and each == ranker_id(prior):
            _priors_of(project, each).keep(name, prior)
        else:
            _priors_of(project, each).forget(name)


def _priors_of(project: Project, ranker: str) -> Records[Ranker]:
    def checked(packed: bytes) -> Ranker:
        prior: Ranker = codec.unpack(packed, RANKERS[ranker].hook)
        prior.check()
        return prior

    return Records(project, "model" if ranker == AUTO else f"model {ranker}", checked)


def _colleague(packed: bytes) -> Colleague:
    fields = codec.unpack(packed, dict[str, Any])
    for part in ("decisions", "log"):
        fields[part] = [upgraded(each) for each in fields.get(part, ())]
    return msgspec.convert(fields, Colleague)
