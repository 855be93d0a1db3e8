-- +goose Up
CREATE TABLE moderators (
    player_id    TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    appointed_at BIGINT NOT NULL
);

-- Reports that no moderator has dealt with yet.
CREATE TABLE reports (
    reporter_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    player_id   TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, -- whose name, title or result it is
    kind        TEXT NOT NULL,
    item        TEXT NOT NULL, -- the id of a result or a puzzle; empty for a name
    wording     TEXT NOT NULL, -- the name or title as the reporter saw it
    created_at  BIGINT NOT NULL,
    PRIMARY KEY (reporter_id, player_id, kind, item)
);
CREATE INDEX reports_by_player ON reports (player_id);

CREATE TABLE moderation_log (
    id           TEXT PRIMARY KEY,
    created_at   BIGINT NOT NULL,
    by_host      BOOLEAN NOT NULL, -- from the command line
    moderator_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    verb         TEXT NOT NULL,
    player_id    TEXT REFERENCES players (id) ON DELETE SET NULL,
    kind         TEXT NOT NULL,
    item         TEXT NOT NULL,
    wording      TEXT NOT NULL -- the name or title at the time; emptied when its player is deleted
);
CREATE INDEX moderation_log_by_time ON moderation_log (created_at);
CREATE INDEX moderation_log_by_moderator ON moderation_log (moderator_id);
CREATE INDEX moderation_log_by_player ON moderation_log (player_id);

-- All that is left of an account that was deleted while banned.
CREATE TABLE banned_identities (
    hash TEXT PRIMARY KEY
);
CREATE INDEX players_banned ON players (created_at) WHERE banned;

-- Games that must read their players again. Any node passes that on, so a
-- change needs only the database to reach a live game.
CREATE TABLE stale_games (
    game_id   TEXT NOT NULL,
    change_id TEXT NOT NULL,
    PRIMARY KEY (game_id, change_id)
);
