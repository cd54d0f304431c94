-- With more than two seats: the groups at a league match's table, beside the two that it was made for.
CREATE TABLE league_guests (
    first_game INTEGER NOT NULL REFERENCES league_matches ON DELETE CASCADE,
    group_id   INTEGER NOT NULL,
    PRIMARY KEY (first_game, group_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX league_guests_of_group ON league_guests (group_id);
