"""The searches that were made, kept in the project so that a report can list them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from rarefind.project.project import Project
from rarefind.review.spans.concordance import Concordance
from rarefind.review.spans.search import SearchMode

_KEY = "searches"
_SPELLINGS_KEPT = 20


@dataclass(frozen=True)
class KeptSearch:
    label: str  # what was being looked for
    query: str
    mode: str  # the name of a SearchMode
    when: str
    hits: int
    spellings: tuple[str, ...] = ()  # the commonest of those that were kept
    left_out: tuple[str, ...] = ()

    @property
    def how(self) -> SearchMode:
        return SearchMode.__members__.get(self.mode, SearchMode.WORDS)


def kept(project: Project) -> tuple[KeptSearch, ...]:
    """The oldest first."""
    return project.recall(_KEY, tuple[KeptSearch, ...], ())


def left_out_before(project: Project, label: str, found: Concordance) -> tuple[str, ...]:
    return next((each.left_out for each in kept(project) if _is_same(each, label, found)), ())


def keep(project: Project, label: str, found: Concordance, left_out: Collection[str]) -> None:
    """In the place of the same search, if it was made before."""
    made = KeptSearch(
        label,
        found.query,
        found.mode.name,
        datetime.now(UTC).isoformat(timespec="seconds"),
        len(found.hits) - sum(found.spellings.get(each, 0) for each in left_out),
        tuple(each for each in found.spellings if each not in left_out)[:_SPELLINGS_KEPT],
        tuple(left_out),
    )
    others = [each for each in kept(project) if not _is_same(each, label, found)]
    project.remember(_KEY, [*others, made])


def _is_same(search: KeptSearch, label: str, found: Concordance) -> bool:
    return (search.label, search.query, search.how) == (label, found.query, found.mode)
