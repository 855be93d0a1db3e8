-- +goose Up
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    named      BOOLEAN NOT NULL DEFAULT FALSE, -- the player chose the name
    signed_in  BOOLEAN NOT NULL DEFAULT FALSE, -- an account, not a guest
    banned     BOOLEAN NOT NULL DEFAULT FALSE,
    created_at BIGINT NOT NULL
);

-- One browser's cookie, as a hash.
CREATE TABLE logins (
    token_hash TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX logins_by_player ON logins (player_id);
CREATE INDEX logins_by_expiry ON logins (expires_at);

-- Who an account is at a sign-in provider.
CREATE TABLE identities (
    provider  TEXT NOT NULL,
    subject   TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (provider, subject)
);
CREATE INDEX identities_by_player ON identities (player_id);

-- Sign-ins that wait for the provider's callback.
CREATE TABLE sign_ins (
    state      TEXT PRIMARY KEY,
    provider   TEXT NOT NULL,
    return_to  TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
