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
CREATE FUNCTION count_results() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO result_counts SELECT player_id, width, difficulty, flaw, review, COUNT(*) FROM added
            GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5
            ON CONFLICT (player_id, width, difficulty, flaw, review) DO UPDATE SET results = result_counts.results + excluded.results;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        UPDATE result_counts c SET results = c.results - gone.results
            FROM (SELECT player_id, width, difficulty, flaw, review, COUNT(*) AS results FROM removed GROUP BY 1, 2, 3, 4, 5) gone
            WHERE (c.player_id, c.width, c.difficulty, c.flaw, c.review)
                = (gone.player_id, gone.width, gone.difficulty, gone.flaw, gone.review);
        DELETE FROM result_counts WHERE results = 0 AND player_id IN (SELECT player_id FROM removed);
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER result_added AFTER INSERT ON results REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION count_results();
CREATE TRIGGER result_changed AFTER UPDATE ON results REFERENCING OLD TABLE AS removed NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION count_results();
CREATE TRIGGER result_removed AFTER DELETE ON results REFERENCING OLD TABLE AS removed
    FOR EACH STATEMENT EXECUTE FUNCTION count_results();

-- +goose StatementBegin
CREATE FUNCTION describe_seat() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    SELECT CASE mode WHEN 'solo' THEN created_at END, ended_at IS NULL INTO NEW.solo_at, NEW.open FROM games WHERE id = NEW.game_id;
    RETURN NEW;
END $$;
-- +goose StatementEnd
CREATE TRIGGER seat_added BEFORE INSERT ON seats FOR EACH ROW EXECUTE FUNCTION describe_seat();

-- +goose StatementBegin
CREATE FUNCTION close_seats() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE seats SET open = NEW.ended_at IS NULL WHERE game_id = NEW.id;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE TRIGGER game_ended AFTER UPDATE OF ended_at ON games FOR EACH ROW EXECUTE FUNCTION close_seats();

-- The advisory lock that the node's process holds while it lives. A node of the
-- first release has none, and is dead only once its lease is over.
ALTER TABLE nodes ADD COLUMN lock_key BIGINT;
