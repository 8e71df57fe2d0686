"""The tables of a project file. Changing them means a new VERSION and a tested migration."""

from rarefind.core import files
from rarefind.project import decision_log

APPLICATION_ID = int.from_bytes(files.APPLICATION_ID)
VERSION = 2
# Version 2 has the tables of version 1. Its stored values have more fields, whose defaults mean
# what version 1 meant, and which an older Rarefind would drop without a word.
UPGRADE = f"PRAGMA user_version = {VERSION}"

SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};

CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- `plan` and `event` are packed by core.codec.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    started TEXT NOT NULL,
    title TEXT NOT NULL,
    plan BLOB NOT NULL
);
CREATE TABLE run_events (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs,
    failed INTEGER NOT NULL,
    event BLOB NOT NULL
);
CREATE INDEX events_by_run ON run_events (run);
{decision_log.SCHEMA}
"""
