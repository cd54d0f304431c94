-- The latest runtimes of each generation, since a release can build only its own.
CREATE TABLE python_runtimes (
    generation INTEGER NOT NULL,
    has_numpy  INTEGER NOT NULL,
    digest     TEXT NOT NULL REFERENCES blobs,
    PRIMARY KEY (generation, has_numpy)
) STRICT;

-- All the Python bots of a contest play on this generation.
ALTER TABLE contests ADD COLUMN python_generation INTEGER NOT NULL DEFAULT 2;

-- `FUNCTION` or `FILE.py:FUNCTION`, if the group chose one in place of `ia`.
ALTER TABLE submissions ADD COLUMN function TEXT;

-- A new check may take other files from a hand-in. Erasing its contest must find the earlier ones too.
CREATE TABLE replaced_files (
    contest INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    digest  TEXT NOT NULL
) STRICT;

CREATE TRIGGER note_replaced_file AFTER UPDATE OF file ON submissions WHEN old.file <> new.file BEGIN
    INSERT INTO replaced_files SELECT contest, old.file FROM groups WHERE id = old.group_id;
END;

-- Generation 1 had one runtime for all bots. A contest that has used it keeps it.
CREATE TEMP VIEW first_generation_bots AS
    SELECT contest, findings ->> '$.bot.runtime' AS runtime, received_at AS used_at
    FROM submissions JOIN groups ON groups.id = group_id WHERE runtime IS NOT NULL
    UNION ALL
    SELECT contest, bot ->> 'runtime' AS runtime, started_at
    FROM entrants JOIN runs USING (tournament) WHERE runtime IS NOT NULL;

UPDATE contests SET python_generation = 1 WHERE id IN (SELECT contest FROM first_generation_bots);

INSERT INTO python_runtimes
    SELECT 1, value, runtime
    FROM (SELECT runtime FROM first_generation_bots ORDER BY used_at DESC LIMIT 1), json_each('[0, 1]');

DROP VIEW first_generation_bots;
