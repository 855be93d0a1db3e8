-- +goose Up
-- How a player's result compared with the computers of one level in that race.
CREATE TABLE computer_races (
    game_id TEXT NOT NULL,
    seat    INTEGER NOT NULL,
    level   INTEGER NOT NULL,
    won     BOOLEAN NOT NULL,
    PRIMARY KEY (game_id, seat, level),
    FOREIGN KEY (game_id, seat) REFERENCES results (game_id, seat) ON DELETE CASCADE
);

-- A player has one link, or more after a guest with a link has signed in to an account with one.
CREATE TABLE follow_links (
    token      TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id    TEXT NOT NULL, -- where the player has last sat down since making the link, or empty
    created_at BIGINT NOT NULL
);
CREATE INDEX follow_links_by_player ON follow_links (player_id);

-- Puzzles that players have given a lasting link.
CREATE TABLE puzzles (
    id          TEXT PRIMARY KEY,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    title       TEXT NOT NULL,
    byline      TEXT NOT NULL,
    hidden      BOOLEAN NOT NULL DEFAULT FALSE, -- a moderator has hidden the title and byline
    board       TEXT NOT NULL, -- JSON: the puzzle, its solution and its grade
    fingerprint TEXT NOT NULL,
    created_at  BIGINT NOT NULL
);
CREATE INDEX puzzles_by_player ON puzzles (player_id, created_at);
