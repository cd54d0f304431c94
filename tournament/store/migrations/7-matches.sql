-- A match lists its entrants, and owns the ids of its games. Its format adds it once it is known.
CREATE TABLE matches (
    first_game INTEGER PRIMARY KEY,
    game_count INTEGER NOT NULL,
    tournament INTEGER NOT NULL REFERENCES tournaments,
    entrants   TEXT NOT NULL -- their numbers, in the seats of the first game
) STRICT;

CREATE INDEX matches_of_tournament ON matches (tournament);

-- These now hold a message in JSON. A string there is shown as it is.
ALTER TABLE runs RENAME COLUMN trouble TO stopped_because;
UPDATE runs SET stopped_because = json_quote(stopped_because) WHERE stopped_because IS NOT NULL;
UPDATE set_aside SET reason = json_quote(reason);

-- C++ and JavaScript used to count as "other", so a contest that accepted that accepts them.
UPDATE contests SET terms = json_set(terms, '$.languages', json((
    SELECT json_group_array(value ORDER BY key)
    FROM json_each('["python", "rust", "c", "cpp", "js", "other"]')
    WHERE value IN ('cpp', 'js') OR value IN (SELECT value FROM json_each(terms, '$.languages'))
))) WHERE 'other' IN (SELECT value FROM json_each(terms, '$.languages'));
