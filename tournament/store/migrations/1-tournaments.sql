-- Lists and structures are JSON. A list with one item a seat is in seat order.

CREATE TABLE blobs (
    digest TEXT PRIMARY KEY, -- SHA-256, in hexadecimal
    bytes  BLOB NOT NULL
) STRICT;

CREATE TABLE tournaments (
    id            INTEGER PRIMARY KEY,
    created_at    TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    settings      TEXT NOT NULL,
    engine        TEXT NOT NULL,
    -- The ids from here are reserved, so an id never depends on which game ends first.
    first_game_id INTEGER NOT NULL UNIQUE,
    game_count    INTEGER NOT NULL
) STRICT;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    number     INTEGER NOT NULL, -- from 0
    name       TEXT NOT NULL,
    origin     TEXT NOT NULL,
    bot        TEXT NOT NULL,
    PRIMARY KEY (tournament, number),
    UNIQUE (tournament, name)
) STRICT;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    players    TEXT NOT NULL, -- entrants' numbers
    seeds      TEXT NOT NULL,
    game_seed  INTEGER NOT NULL,
    moves      TEXT NOT NULL,
    fuel       TEXT NOT NULL,
    time_ns    TEXT NOT NULL,
    result     TEXT NOT NULL,
    winner     INTEGER,
    score      TEXT,
    forfeits   TEXT -- NULL when there is none
) STRICT;

CREATE INDEX forfeited_games ON games (id) WHERE forfeits IS NOT NULL;

-- Sums over games, written in the same transaction, so that standings need no scan.
CREATE TABLE tallies (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    bot        INTEGER NOT NULL,
    opponent   INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    forfeits   INTEGER NOT NULL,
    PRIMARY KEY (tournament, bot, opponent)
) STRICT, WITHOUT ROWID;
