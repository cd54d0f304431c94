-- Why a tournament is in the state "stopped".
ALTER TABLE runs ADD COLUMN trouble TEXT;
