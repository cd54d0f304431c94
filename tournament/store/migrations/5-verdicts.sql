-- NULL unless the game provably repeats. It is then the id of the game that was really played,
-- which is its own id in that game.
ALTER TABLE games ADD COLUMN repeat_of INTEGER;

-- What the bots printed, move by move. A game with no output has no row, and nor does a repeat.
CREATE TABLE outputs (
    game    INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    printed TEXT NOT NULL
) STRICT;

-- A check that had no time for all its trials proves nothing.
UPDATE submissions SET findings = json_set(
    findings,
    '$.is_complete', json(report -> 'complete'),
    '$.entry', report ->> '$.files[0]',
    '$.slowest_move_ns', report ->> 'slowest_move_ns',
    '$.move_time_ns', report ->> '$.limits.move_time_ns'
) WHERE findings IS NOT NULL;

CREATE INDEX unproven_submissions ON submissions (group_id)
    WHERE NOT findings ->> 'is_complete' AND findings ->> 'failure' IS NULL;
