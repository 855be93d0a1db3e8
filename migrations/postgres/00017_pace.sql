-- +goose Up
-- The games that a pace is made of.
CREATE TABLE pace_games (
    game_id   TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    ended_at  BIGINT NOT NULL,
    dropped   BOOLEAN NOT NULL,
    par       INTEGER NOT NULL, -- seconds; 0 if dropped
    millis    BIGINT NOT NULL,  -- 0 if dropped
    losses    TEXT NOT NULL,    -- a cache: milliseconds by technique as JSON, or empty
    PRIMARY KEY (game_id)
);
CREATE INDEX pace_games_by_player ON pace_games (player_id, ended_at, game_id);

-- Derived from pace_games.
CREATE TABLE paces (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    rating    INTEGER NOT NULL,
    solves    INTEGER NOT NULL,
    listed    BOOLEAN NOT NULL
);
CREATE INDEX paces_in_order ON paces (rating DESC, player_id) WHERE listed;

INSERT INTO jobs SELECT DISTINCT 'catch up pace', player_id, 0 FROM results WHERE kind IN ('solo', 'daily');

CREATE TABLE trainer_progress (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    technique TEXT NOT NULL,
    found     INTEGER NOT NULL,
    weakness  INTEGER NOT NULL,
    PRIMARY KEY (player_id, technique)
);

CREATE TABLE sprints (
    id         TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day        TEXT NOT NULL,    -- on which it began
    daily      BOOLEAN NOT NULL, -- it is that day's shared sprint
    started_at BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL,
    answered   INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    streak     INTEGER NOT NULL
);
CREATE INDEX sprints_by_player ON sprints (player_id, ends_at);
CREATE INDEX sprints_by_day ON sprints (day);
CREATE UNIQUE INDEX sprints_daily ON sprints (player_id, day) WHERE daily;

CREATE TABLE sprint_marks (
    sprint_id TEXT NOT NULL REFERENCES sprints (id) ON DELETE CASCADE,
    n         INTEGER NOT NULL,
    cell      INTEGER NOT NULL,
    mark      TEXT NOT NULL,
    verdict   TEXT NOT NULL,
    seconds   INTEGER NOT NULL,
    PRIMARY KEY (sprint_id, n)
);

CREATE TABLE sprint_positions (
    deck     TEXT NOT NULL, -- a sprint's id, or the day of a shared sprint
    n        INTEGER NOT NULL,
    day      TEXT NOT NULL,
    board    TEXT NOT NULL, -- its fingerprint
    question TEXT NOT NULL, -- JSON
    PRIMARY KEY (deck, n)
);
CREATE INDEX sprint_positions_by_day ON sprint_positions (day);

CREATE TABLE sprint_bests (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    contest    TEXT NOT NULL, -- all, today or daily
    day        TEXT NOT NULL, -- empty for all
    score      INTEGER NOT NULL,
    reached_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, contest, day)
);
CREATE INDEX sprint_bests_in_order ON sprint_bests (contest, day, score DESC, reached_at);
