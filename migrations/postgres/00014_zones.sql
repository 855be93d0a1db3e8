-- +goose Up
-- Of a daily: the seconds by which its player's clock was ahead of UTC. A streak allows for travel by it.
ALTER TABLE results ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;

-- An earlier game that the link's owner has opened again, and has yet to move in.
ALTER TABLE follow_links ADD COLUMN opened_id TEXT NOT NULL DEFAULT '';
