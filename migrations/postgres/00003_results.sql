-- +goose Up
-- How each seat's game ended. A result outlives a pruned game.
CREATE TABLE results (
    game_id     TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    mode        TEXT NOT NULL,
    day         TEXT NOT NULL, -- of a daily
    width       INTEGER NOT NULL,
    height      INTEGER NOT NULL,
    difficulty  TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    state       TEXT NOT NULL,
    place       INTEGER NOT NULL,
    score       INTEGER NOT NULL,
    millis      BIGINT NOT NULL,
    mistakes    INTEGER NOT NULL,
    moves       INTEGER NOT NULL,
    flaw        TEXT NOT NULL, -- why it can never be ranked, or empty
    review      TEXT NOT NULL, -- held, hidden, released, or empty
    started_at  BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX results_by_player ON results (player_id, finished_at);
CREATE INDEX results_by_board ON results (player_id, fingerprint);
CREATE INDEX results_by_day ON results (player_id, day) WHERE day <> '';
CREATE INDEX results_in_review ON results (review, finished_at) WHERE review <> '';

-- Each player's one row on each leaderboard, derived from results and ratings.
CREATE TABLE standings (
    leaderboard TEXT COLLATE "C" NOT NULL,
    player_id   TEXT NOT NULL REFERENCES players (id),
    merit       INTEGER NOT NULL, -- the score and, roughly, the speed as one number
    score       INTEGER NOT NULL,
    millis      BIGINT NOT NULL,
    reached_at  BIGINT NOT NULL,
    mistakes    INTEGER NOT NULL,
    game_id     TEXT NOT NULL,
    seat        INTEGER NOT NULL,
    PRIMARY KEY (player_id, leaderboard)
);
CREATE INDEX standings_in_order ON standings (leaderboard, merit DESC, millis, reached_at, player_id);

-- How many standings have a merit from low to low + span - 1. A count is the sum
-- over all slots, which exist so that writers never wait for each other.
CREATE TABLE tallies (
    leaderboard TEXT COLLATE "C" NOT NULL,
    span        INTEGER NOT NULL,
    low         INTEGER NOT NULL,
    slot        BIGINT NOT NULL,
    players     INTEGER NOT NULL,
    PRIMARY KEY (leaderboard, span, low, slot)
);

CREATE TABLE ratings (
    player_id  TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    rated_at   BIGINT NOT NULL
);

CREATE TABLE rating_changes (
    game_id       TEXT NOT NULL,
    seat          INTEGER NOT NULL,
    player_id     TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    rating_before INTEGER NOT NULL,
    rating_after  INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX rating_changes_by_player ON rating_changes (player_id);

CREATE TABLE dailies (
    day   TEXT NOT NULL,
    size  INTEGER NOT NULL,
    board TEXT NOT NULL, -- JSON
    PRIMARY KEY (day, size)
);

-- A player's one game of a daily.
CREATE TABLE attempts (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    day        TEXT NOT NULL,
    size       INTEGER NOT NULL,
    game_id    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, day, size)
);
CREATE INDEX attempts_by_game ON attempts (game_id);

-- Players who wait for a quick match, or have just been given one.
CREATE TABLE queue (
    player_id  TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    rating     INTEGER NOT NULL,
    entered_at BIGINT NOT NULL,
    polled_at  BIGINT NOT NULL,
    game_id    TEXT NOT NULL -- empty while waiting
);
CREATE INDEX queue_waiting ON queue (polled_at) WHERE game_id = '';
