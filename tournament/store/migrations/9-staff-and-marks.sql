-- The formula for marks, with its ladder. NULL until the organiser keeps one.
ALTER TABLE contests ADD COLUMN marking TEXT;

-- By how much it was late, and whether it may play. NULL if it was on time.
ALTER TABLE submissions ADD COLUMN lateness TEXT;

CREATE TABLE assistants (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    contest    INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    name       TEXT NOT NULL,
    token_hash TEXT UNIQUE -- NULL once revoked
) STRICT;

-- Who changed what. Rows are only ever added, until their contest is erased.
CREATE TABLE changes (
    id      INTEGER PRIMARY KEY,
    contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    author  TEXT NOT NULL,
    what    TEXT NOT NULL -- a message
) STRICT;

CREATE INDEX changes_of_contest ON changes (contest);
