"""What the review desk keeps besides decisions: audits, starting models and colleagues' work."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from rarefind.core import codec
from rarefind.project.project import Project

T = TypeVar("T")


@dataclass(frozen=True)
class Records(Generic[T]):
    """Values of one type, by name."""

    project: Project
    kind: str
    type: type[T]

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
            return {name: codec.unpack(value, self.type) for name, value in rows}
        except ValueError as error:
            raise self.project.damaged(f"a stored {self.kind}: {error}") from error
