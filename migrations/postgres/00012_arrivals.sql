-- +goose Up
-- Each node's latest moves, in order of arrival: one row for a commit, whatever its games.
CREATE TABLE arrivals (
    node    TEXT NOT NULL,
    number  BIGINT NOT NULL,
    batches TEXT NOT NULL, -- "GAME/BATCH" on each line
    facts   TEXT NOT NULL, -- on the same line, a JSON array of the next facts of that batch
    PRIMARY KEY (node, number)
);
-- These rows live for seconds, so compressing them would be wasted.
ALTER TABLE arrivals ALTER COLUMN batches SET STORAGE EXTERNAL, ALTER COLUMN facts SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);

-- How often a node has taken the game, so that a late release cannot undo a newer claim.
ALTER TABLE games ADD COLUMN claims INTEGER NOT NULL DEFAULT 0;

-- A finished game's batches before next_batch, in place of their rows in the journal.
CREATE TABLE folds (
    game_id    TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    next_batch INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    facts      BYTEA NOT NULL -- a JSON array, in gzip
);
ALTER TABLE games ADD COLUMN folded BOOLEAN NOT NULL DEFAULT FALSE; -- or found too damaged to fold
CREATE INDEX games_to_fold ON games (ended_at) WHERE ended_at IS NOT NULL AND NOT folded;
