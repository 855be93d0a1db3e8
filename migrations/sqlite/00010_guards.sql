-- +goose Up
-- The login that a sign-in replaced with this one, if both are one person's. A
-- socket that it opened lasts as long as this login does.
ALTER TABLE logins ADD COLUMN replaced_hash TEXT;
CREATE INDEX logins_by_replaced ON logins (replaced_hash) WHERE replaced_hash IS NOT NULL;

-- The boards whose solution must not be handed out. A row goes when its game ends.
CREATE TABLE live_boards (
    game_id    TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    cells      INTEGER NOT NULL,
    width      INTEGER NOT NULL,
    clues      TEXT NOT NULL, -- a character for each cell: its clue, counted from "0"
    pasted     BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX live_boards_by_size ON live_boards (cells, created_at);

-- Boards whose answer a player was shown without a result: by a daily's hints, or as a moderator.
CREATE TABLE seen_boards (
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    game_id     TEXT NOT NULL, -- in which
    seen_at     BIGINT NOT NULL,
    PRIMARY KEY (player_id, fingerprint, game_id)
);
