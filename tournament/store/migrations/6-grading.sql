-- The tournament that the organiser chose to grade. If NULL, it is the contest's current one.
ALTER TABLE contests ADD COLUMN graded INTEGER;

-- What is left of erased contests. It is removed a little at a time, so that nobody waits.
CREATE TABLE erased_files (digest TEXT PRIMARY KEY) STRICT;
CREATE TABLE erased_tournaments (id INTEGER PRIMARY KEY) STRICT;

-- Set by erasing, and cleared once the whole file has been written anew.
ALTER TABLE server ADD COLUMN needs_compacting INTEGER NOT NULL DEFAULT 0;
UPDATE server SET needs_compacting = scrub IS NOT NULL;

-- Removing a file looks for the rows that refer to it.
CREATE INDEX submissions_of_upload ON submissions (upload);
CREATE INDEX submissions_of_file ON submissions (file);
