"""The tables of a project file. Changing them means a new VERSION and a tested migration."""

from rarefind.project import decision_log

APPLICATION_ID = int.from_bytes(b"RARE")
VERSION = 1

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
