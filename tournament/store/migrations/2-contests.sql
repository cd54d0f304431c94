-- What a server keeps. Times are milliseconds since 1970. Secrets are kept as SHA-256.
-- AUTOINCREMENT, so that an old link never leads to another group's work.

CREATE TABLE contests (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT NOT NULL UNIQUE,
    terms TEXT NOT NULL,
    -- A tournament that is waiting for the checks of earlier hand-ins.
    start TEXT,
    -- The latest deadline that has started a tournament, or had passed when it was set.
    spent_deadline INTEGER
) STRICT;

CREATE TABLE groups (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    contest    INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    name       TEXT NOT NULL,
    members    TEXT NOT NULL,
    token_hash TEXT UNIQUE, -- NULL once revoked
    extension  INTEGER,     -- its own deadline
    choice     INTEGER,     -- the version that plays, if not the latest accepted
    UNIQUE (contest, name)
) STRICT;

CREATE TABLE submissions (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id     INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    version      INTEGER NOT NULL, -- from 1
    received_at  INTEGER NOT NULL,
    by_organiser INTEGER NOT NULL,
    file_name    TEXT NOT NULL,
    upload       TEXT NOT NULL REFERENCES blobs,
    file         TEXT REFERENCES blobs, -- the bot as it plays
    -- NULL until it is checked.
    accepted     INTEGER,
    findings     TEXT,
    report       TEXT,
    UNIQUE (group_id, version)
) STRICT;

CREATE INDEX unchecked_submissions ON submissions (id) WHERE accepted IS NULL;

CREATE TABLE practices (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    submission INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
    asked_at   INTEGER NOT NULL,
    plan       TEXT NOT NULL,
    ending     TEXT -- NULL until it is played
) STRICT;

CREATE INDEX practices_of_submission ON practices (submission);
CREATE INDEX unplayed_practices ON practices (id) WHERE ending IS NULL;

-- The tournaments that belong to a contest.
CREATE TABLE runs (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    contest    INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    started_at INTEGER NOT NULL,
    state      TEXT NOT NULL,
    lineup     TEXT NOT NULL, -- each entrant's group and version
    dispute    TEXT           -- set if only one group's games were played again
) STRICT;

CREATE INDEX runs_of_contest ON runs (contest);

-- A session is good only while its token is.
CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL,
    opened_at  INTEGER NOT NULL
) STRICT;

CREATE TABLE server (
    organiser_token_hash TEXT,
    -- The highest ids of erased tournaments, which are never given again.
    last_tournament INTEGER NOT NULL,
    last_game       INTEGER NOT NULL,
    -- What is left to do before erased rows are gone from the disk: 'vacuum' or 'checkpoint'.
    scrub TEXT
) STRICT;

INSERT INTO server VALUES (NULL, 0, 0, NULL);

-- With learning: the seats whose game-over was stopped by real time. NULL when there is none.
ALTER TABLE games ADD COLUMN cut_short TEXT;
