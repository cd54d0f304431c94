-- Its matches have taken over each tournament's range of ids. SQLite cannot drop a unique column.
CREATE TABLE new_tournaments (
    id         INTEGER PRIMARY KEY,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    settings   TEXT NOT NULL,
    engine     TEXT NOT NULL
) STRICT;

INSERT INTO new_tournaments SELECT id, created_at, settings, engine FROM tournaments;
DROP TABLE tournaments;
ALTER TABLE new_tournaments RENAME TO tournaments;
