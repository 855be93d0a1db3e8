-- +goose Up
CREATE TABLE clubs (
    id             TEXT PRIMARY KEY,
    name           TEXT NOT NULL,
    player_id      TEXT REFERENCES players (id) ON DELETE SET NULL, -- the organiser who answers for the name
    hidden         BOOLEAN NOT NULL DEFAULT FALSE, -- a moderator has hidden the name
    invite         TEXT NOT NULL UNIQUE,
    scored_through TEXT NOT NULL, -- the last day whose dailies are in club_points
    created_at     BIGINT NOT NULL
);
CREATE INDEX clubs_by_player ON clubs (player_id);

CREATE TABLE club_members (
    club_id   TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    number    INTEGER NOT NULL, -- in order of joining
    alias     TEXT NOT NULL, -- the name that an organiser gave them, or empty
    organiser BOOLEAN NOT NULL,
    carded    BOOLEAN NOT NULL, -- the club made the account
    removed   BOOLEAN NOT NULL,
    PRIMARY KEY (club_id, player_id)
);
CREATE INDEX club_members_by_player ON club_members (player_id);

-- Each member's points in a season, which is a month such as 2026-01.
CREATE TABLE club_points (
    club_id   TEXT NOT NULL,
    season    TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    dailies   INTEGER NOT NULL,
    contests  INTEGER NOT NULL,
    parties   INTEGER NOT NULL,
    PRIMARY KEY (club_id, season, player_id),
    FOREIGN KEY (club_id, player_id) REFERENCES club_members (club_id, player_id) ON DELETE CASCADE
);
CREATE INDEX club_points_by_player ON club_points (player_id, club_id);

-- How members did in the club's contests and party rounds.
CREATE TABLE club_places (
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    club_id   TEXT NOT NULL,
    kind      TEXT NOT NULL, -- contests or parties
    event     TEXT NOT NULL, -- a set's id, or a round's game
    place     INTEGER NOT NULL, -- 0 for a member who solved nothing
    PRIMARY KEY (player_id, club_id, kind, event),
    FOREIGN KEY (club_id, player_id) REFERENCES club_members (club_id, player_id) ON DELETE CASCADE
);

CREATE TABLE club_parties (
    party_id TEXT PRIMARY KEY REFERENCES parties (id) ON DELETE CASCADE,
    club_id  TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    on_until BIGINT NOT NULL -- until when members are told that it is on
);
CREATE INDEX club_parties_by_club ON club_parties (club_id, on_until);

CREATE TABLE sets (
    id             TEXT PRIMARY KEY,
    player_id      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    club_id        TEXT REFERENCES clubs (id) ON DELETE CASCADE,
    title          TEXT NOT NULL,
    hidden         BOOLEAN NOT NULL DEFAULT FALSE, -- a moderator has hidden the title
    puzzles        INTEGER NOT NULL,
    opens_at       BIGINT NOT NULL,
    closes_at      BIGINT NOT NULL, -- 0 for a collection
    hints          BOOLEAN NOT NULL,
    seconds        INTEGER NOT NULL, -- each solver's total time, or 0
    show_standings BOOLEAN NOT NULL, -- before the close
    scored         BOOLEAN NOT NULL, -- every game is over, and the club has its points
    created_at     BIGINT NOT NULL
);
CREATE INDEX sets_by_player ON sets (player_id, created_at);
CREATE INDEX sets_by_club ON sets (club_id, created_at);
CREATE INDEX sets_by_close ON sets (closes_at);

CREATE TABLE set_puzzles (
    set_id       TEXT NOT NULL REFERENCES sets (id) ON DELETE CASCADE,
    number       INTEGER NOT NULL, -- from 1
    points       INTEGER NOT NULL,
    cells        INTEGER NOT NULL,
    solution_key TEXT NOT NULL,
    board        TEXT NOT NULL, -- JSON: the puzzle, its solution and its grade
    PRIMARY KEY (set_id, number)
);

-- A player's game of a set's puzzle. In a collection it is their latest.
CREATE TABLE set_attempts (
    set_id     TEXT NOT NULL REFERENCES sets (id) ON DELETE CASCADE,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    game_id    TEXT NOT NULL UNIQUE, -- an attempt outlives a pruned game
    tries      INTEGER NOT NULL,
    started_at BIGINT NOT NULL,
    state      TEXT NOT NULL,
    millis     BIGINT NOT NULL,
    mistakes   INTEGER NOT NULL,
    assisted   BOOLEAN NOT NULL,
    stalls     TEXT NOT NULL, -- JSON: where the player paused longest
    PRIMARY KEY (set_id, player_id, number)
);
CREATE INDEX set_attempts_by_player ON set_attempts (player_id);

-- The set whose puzzles are a party's rounds.
CREATE TABLE set_parties (
    party_id TEXT PRIMARY KEY REFERENCES parties (id) ON DELETE CASCADE,
    set_id   TEXT NOT NULL REFERENCES sets (id) ON DELETE CASCADE
);
CREATE INDEX set_parties_by_set ON set_parties (set_id);

-- What another player has made of a player's solve, or has challenged them to.
CREATE TABLE challenges (
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, -- who is told
    rival_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    solve      TEXT NOT NULL, -- the game of the recorded solve
    outcome    TEXT NOT NULL,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    seconds    INTEGER NOT NULL, -- the rival's
    to_beat    INTEGER NOT NULL, -- the recorded solve's
    link       TEXT NOT NULL, -- a path on the site
    seen       BOOLEAN NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, rival_id, solve)
);
CREATE INDEX challenges_by_rival ON challenges (rival_id);
