-- Why a tournament is in the state "stopped".
ALTER TABLE runs ADD COLUMN trouble TEXT;

-- Games that kept killing the processes that played them. They have no result.
CREATE TABLE set_aside (
    game_id    INTEGER PRIMARY KEY,
    tournament INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    players    TEXT NOT NULL, -- names
    reason     TEXT NOT NULL
) STRICT;

-- Equal for repeats of one game, so that counting them reads an index alone. NULL in older games.
ALTER TABLE games ADD COLUMN fingerprint INTEGER;
CREATE INDEX fingerprints ON games (id, players, fingerprint);
