"""The decision log in the project file. An entry counts once it is committed, and not before."""

from typing import TYPE_CHECKING

import msgspec

from rarefind.data.log import Entry, Log
from rarefind.project.decision_format import upgraded

if TYPE_CHECKING:
    from rarefind.project.project import Project

SCHEMA = """
CREATE TABLE decision_log (position INTEGER PRIMARY KEY, entry TEXT NOT NULL);
CREATE TABLE desk_records (
    kind TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (kind, name)
);
"""


class DecisionLog(Log):
    def __init__(self, project: "Project") -> None:
        self._project = project
        rows = project.query("SELECT entry FROM decision_log ORDER BY position", ())
        try:
            super().__init__(_decoded(entry) for (entry,) in rows)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
            entry = len(self.entries) + 1
            raise project.damaged(f"its log is damaged at entry {entry:,}: {error}") from error

    def _keep(self, entry: Entry) -> None:
        with self._project.transaction() as connection:
            connection.execute(
                "INSERT INTO decision_log VALUES (?, ?)",
                (self.position + 1, msgspec.json.encode(entry).decode()),
            )


def _decoded(stored: str) -> Entry:
    fields = msgspec.json.decode(stored)
    fields["decisions"] = [upgraded(each) for each in fields.get("decisions", ())]
    return msgspec.convert(fields, Entry)
