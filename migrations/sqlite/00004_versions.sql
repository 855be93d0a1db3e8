-- +goose Up
-- The newest journal that a node reads.
ALTER TABLE nodes ADD COLUMN journal_version INTEGER NOT NULL DEFAULT 1;

-- The journal version of a node that could not read the game. Only newer nodes adopt it.
ALTER TABLE games ADD COLUMN unreadable_by INTEGER NOT NULL DEFAULT 0;
