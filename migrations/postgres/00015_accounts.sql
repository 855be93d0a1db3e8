-- +goose Up
ALTER TABLE players ADD COLUMN managed BOOLEAN NOT NULL DEFAULT FALSE; -- made for someone, who has only its card
ALTER TABLE players ADD COLUMN renamed BOOLEAN NOT NULL DEFAULT FALSE; -- by a moderator, and has yet to acknowledge it
ALTER TABLE logins ADD COLUMN device TEXT NOT NULL DEFAULT ''; -- such as "Firefox, Android"
ALTER TABLE sign_ins ADD COLUMN adds_to TEXT NOT NULL DEFAULT ''; -- the login whose account gains the identity
ALTER TABLE moderation_log ADD COLUMN given_name TEXT NOT NULL DEFAULT ''; -- in a rename; emptied with the wording

-- Recovery codes, cards and device codes.
CREATE TABLE codes (
    hash       TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- Only a device code has these. It ends with the login that asked for it.
    expires_at BIGINT,
    login_hash TEXT REFERENCES logins (token_hash) ON DELETE CASCADE
);
CREATE INDEX codes_by_player ON codes (player_id);
CREATE INDEX codes_by_login ON codes (login_hash);

CREATE TABLE passkeys (
    id         TEXT PRIMARY KEY, -- a hash of the credential's id
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    credential TEXT NOT NULL, -- JSON, with the public key
    device     TEXT NOT NULL, -- on which it was made
    created_at BIGINT NOT NULL
);
CREATE INDEX passkeys_by_player ON passkeys (player_id);

-- Challenges that wait for a passkey's answer.
CREATE TABLE passkey_challenges (
    hash       TEXT PRIMARY KEY,
    session    TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
