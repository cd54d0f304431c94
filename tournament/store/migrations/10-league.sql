-- The number of a match's first game. Two entrants that meet again go on counting.
ALTER TABLE matches ADD COLUMN first_number INTEGER NOT NULL DEFAULT 0;

-- How much of a private tournament is shown. NULL if it was never private.
ALTER TABLE runs ADD COLUMN reveal TEXT;
-- It has another schedule than its contest's, and grades do not follow it.
ALTER TABLE runs ADD COLUMN is_exhibition INTEGER NOT NULL DEFAULT 0;

-- NULL for a group of students. A boss is a row here, so that its hand-ins are like any other.
ALTER TABLE groups ADD COLUMN boss TEXT;

-- Whether the league's standings have been copied to `frozen`.
ALTER TABLE contests ADD COLUMN has_frozen_table INTEGER NOT NULL DEFAULT 0;

-- Tournaments with no end, which hold a contest's league games or its challenges.
CREATE TABLE seasons (
    tournament INTEGER PRIMARY KEY REFERENCES tournaments,
    contest    INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE
) STRICT;

CREATE VIEW contest_tournaments AS
    SELECT tournament, contest FROM runs UNION ALL SELECT tournament, contest FROM seasons;

CREATE TABLE season_entrants (
    tournament INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    group_id   INTEGER, -- NULL for a reference opponent that is no boss
    version    INTEGER, -- NULL for any reference opponent
    standing   TEXT,    -- in a league
    frozen     TEXT,    -- the standing when the public table froze
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE INDEX season_entrants_of_group ON season_entrants (group_id);

CREATE TABLE league_matches (
    first_game      INTEGER PRIMARY KEY,
    tournament      INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    -- Those of its first entrant, whose turn it was.
    group_id        INTEGER NOT NULL,
    version         INTEGER,
    opponent        INTEGER NOT NULL, -- a group or a boss
    is_boss_match   INTEGER NOT NULL,
    outcome         TEXT, -- NULL until it is over
    is_after_freeze INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX league_matches_of_season ON league_matches (tournament, is_boss_match);
CREATE INDEX league_matches_of_group ON league_matches (group_id);
CREATE INDEX league_matches_of_opponent ON league_matches (opponent);

CREATE TABLE challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    first_game INTEGER NOT NULL UNIQUE,
    tournament INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    group_id   INTEGER NOT NULL,
    opponent   INTEGER, -- a group or a boss; NULL for a reference opponent
    asked_at   INTEGER NOT NULL,
    ending     TEXT -- NULL until it is over
) STRICT;

CREATE INDEX challenges_of_group ON challenges (group_id);
CREATE INDEX challenges_of_opponent ON challenges (opponent);
CREATE INDEX unplayed_challenges ON challenges (id) WHERE ending IS NULL;
