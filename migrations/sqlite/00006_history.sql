-- +goose Up
-- Why a rated match changed no rating.
CREATE TABLE unrated_matches (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    reason  TEXT NOT NULL
);

-- The rest keeps a player's pages from growing with their history. Triggers keep
-- the derived data, so that it holds for what a node of an earlier release writes.
CREATE INDEX results_best_first ON results (player_id, width, difficulty, score DESC, millis, finished_at, game_id) WHERE flaw = '';
CREATE INDEX results_newest_first ON results (player_id, width, difficulty, finished_at DESC, game_id) WHERE flaw = '';
CREATE INDEX results_for_streak ON results (player_id, day, flaw) WHERE day <> '';

-- A row goes with the last result that it counts, and so with its player.
CREATE TABLE result_counts (
    player_id  TEXT NOT NULL,
    width      INTEGER NOT NULL,
    difficulty TEXT NOT NULL,
    flaw       TEXT NOT NULL,
    review     TEXT NOT NULL,
    results    INTEGER NOT NULL,
    PRIMARY KEY (player_id, width, difficulty, flaw, review)
);
INSERT INTO result_counts SELECT player_id, width, difficulty, flaw, review, COUNT(*) FROM results GROUP BY 1, 2, 3, 4, 5;

ALTER TABLE seats ADD COLUMN solo_at BIGINT; -- when the game was created, if its mode is solo
ALTER TABLE seats ADD COLUMN open BOOLEAN NOT NULL DEFAULT FALSE; -- the game has not ended
UPDATE seats SET solo_at = CASE mode WHEN 'solo' THEN created_at END, open = ended_at IS NULL
    FROM games WHERE id = game_id AND (mode = 'solo' OR ended_at IS NULL);
CREATE INDEX seats_solo ON seats (player_id, solo_at DESC, game_id) WHERE solo_at IS NOT NULL;
CREATE INDEX seats_open ON seats (player_id) WHERE open;

-- +goose StatementBegin
CREATE TRIGGER result_added AFTER INSERT ON results BEGIN
    INSERT INTO result_counts VALUES (NEW.player_id, NEW.width, NEW.difficulty, NEW.flaw, NEW.review, 1)
        ON CONFLICT (player_id, width, difficulty, flaw, review) DO UPDATE SET results = results + 1;
END;
CREATE TRIGGER result_changed AFTER UPDATE OF player_id, width, difficulty, flaw, review ON results BEGIN
    INSERT INTO result_counts VALUES (NEW.player_id, NEW.width, NEW.difficulty, NEW.flaw, NEW.review, 1)
        ON CONFLICT (player_id, width, difficulty, flaw, review) DO UPDATE SET results = results + 1;
    UPDATE result_counts SET results = results - 1
        WHERE (player_id, width, difficulty, flaw, review) = (OLD.player_id, OLD.width, OLD.difficulty, OLD.flaw, OLD.review);
    DELETE FROM result_counts WHERE player_id = OLD.player_id AND results = 0;
END;
CREATE TRIGGER result_removed AFTER DELETE ON results BEGIN
    UPDATE result_counts SET results = results - 1
        WHERE (player_id, width, difficulty, flaw, review) = (OLD.player_id, OLD.width, OLD.difficulty, OLD.flaw, OLD.review);
    DELETE FROM result_counts WHERE player_id = OLD.player_id AND results = 0;
END;

CREATE TRIGGER seat_added AFTER INSERT ON seats BEGIN
    UPDATE seats SET solo_at = CASE mode WHEN 'solo' THEN created_at END, open = ended_at IS NULL
        FROM games WHERE id = NEW.game_id AND game_id = NEW.game_id AND seat = NEW.seat;
END;
CREATE TRIGGER game_ended AFTER UPDATE OF ended_at ON games BEGIN
    UPDATE seats SET open = NEW.ended_at IS NULL WHERE game_id = NEW.id;
END;
-- +goose StatementEnd

ALTER TABLE nodes ADD COLUMN lock_key BIGINT; -- used on Postgres only
