-- +goose Up
-- The newest journal that a node reads. With no default, a node of the first
-- release can finish its lease but never begin another.
ALTER TABLE nodes ADD COLUMN journal_version INTEGER NOT NULL DEFAULT 1;
ALTER TABLE nodes ALTER COLUMN journal_version DROP DEFAULT;

-- The journal version of a node that could not read the game. Only newer nodes adopt it.
ALTER TABLE games ADD COLUMN unreadable_by INTEGER NOT NULL DEFAULT 0;
