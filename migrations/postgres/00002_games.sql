-- +goose Up
-- Times are Unix milliseconds.

-- A node is one lease of one server process. It is alive while it is not
-- retired and its heartbeat is recent.
CREATE TABLE nodes (
    id      TEXT PRIMARY KEY,
    seen_at BIGINT NOT NULL,
    retired BOOLEAN NOT NULL DEFAULT FALSE
);

-- Times when no node was alive. Games are not charged for them.
CREATE TABLE outages (
    from_at BIGINT PRIMARY KEY,
    to_at   BIGINT NOT NULL
);
CREATE INDEX outages_by_end ON outages (to_at);

CREATE TABLE games (
    id         TEXT PRIMARY KEY,
    mode       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    owner      TEXT,   -- the node that has the game in memory
    due_at     BIGINT, -- when a game without an owner must be loaded to time out
    ended_at   BIGINT,
    solved     BOOLEAN NOT NULL DEFAULT FALSE -- it has ended, and somebody solved it
);
CREATE INDEX games_by_owner ON games (owner) WHERE owner IS NOT NULL;
CREATE INDEX games_by_due ON games (due_at) WHERE owner IS NULL AND ended_at IS NULL;
CREATE INDEX games_unsolved ON games (ended_at) WHERE ended_at IS NOT NULL AND NOT solved;

-- The journal names seats only. This table says whose they are.
CREATE TABLE seats (
    game_id   TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    player_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_player ON seats (player_id);

-- The primary key is the fence: of two owners that append the same batch, one
-- fails. There is no foreign key, whose check would be paid on every move.
CREATE TABLE journal (
    game_id TEXT COLLATE "C" NOT NULL,
    batch   INTEGER NOT NULL,
    version INTEGER NOT NULL,
    facts   TEXT NOT NULL, -- a JSON array
    PRIMARY KEY (game_id, batch)
);
