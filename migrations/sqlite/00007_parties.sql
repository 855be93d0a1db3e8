-- +goose Up
CREATE TABLE parties (
    id       TEXT PRIMARY KEY, -- what a round's journal knows, so that a game never gives the code away
    code     TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL, -- JSON
    series   INTEGER NOT NULL,
    joined   INTEGER NOT NULL, -- how many ever have, so that no member's number is used twice
    used_at  BIGINT NOT NULL
);
CREATE INDEX parties_by_use ON parties (used_at);

CREATE TABLE party_members (
    party_id  TEXT NOT NULL REFERENCES parties (id) ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    player_id TEXT REFERENCES players (id) ON DELETE CASCADE, -- NULL for a computer
    computer  INTEGER NOT NULL, -- its level, or 0
    alias     TEXT NOT NULL, -- the name that the host gave them, or empty
    playing   BOOLEAN NOT NULL,
    host      BOOLEAN NOT NULL,
    removed   BOOLEAN NOT NULL,
    PRIMARY KEY (party_id, number)
);
CREATE UNIQUE INDEX party_members_by_player ON party_members (player_id, party_id);

-- The rounds of the present series. The primary key has each created once.
CREATE TABLE party_rounds (
    party_id TEXT NOT NULL REFERENCES parties (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    game_id  TEXT REFERENCES games (id) ON DELETE SET NULL,
    counted  BOOLEAN NOT NULL, -- its scores are stored
    PRIMARY KEY (party_id, number)
);
CREATE INDEX party_rounds_by_game ON party_rounds (game_id);

-- Scores outlive a pruned game. The primary key has each counted once.
CREATE TABLE party_scores (
    party_id TEXT NOT NULL,
    round    INTEGER NOT NULL,
    member   INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    place    INTEGER NOT NULL, -- 0 unless solved
    seconds  INTEGER NOT NULL, -- 0 unless solved
    PRIMARY KEY (party_id, round, member),
    FOREIGN KEY (party_id, round) REFERENCES party_rounds (party_id, number) ON DELETE CASCADE,
    FOREIGN KEY (party_id, member) REFERENCES party_members (party_id, number) ON DELETE CASCADE
);
