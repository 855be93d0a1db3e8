-- +goose Up
-- The features keep their derived data themselves, and all nodes are of one version.
DROP FUNCTION count_results, describe_seat, close_seats CASCADE;
ALTER TABLE nodes DROP COLUMN journal_version;
UPDATE games SET due_at = NULL WHERE unreadable_by >= 2 AND owner IS NULL;
ALTER TABLE games DROP COLUMN unreadable_by;

-- A game's row in the table of rules, and what it belongs to, such as daily/2026-01-31.
ALTER TABLE games ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN source TEXT NOT NULL DEFAULT '';
UPDATE games SET
    kind = CASE
        WHEN facts LIKE '%"round":{%' THEN 'round'
        WHEN facts LIKE '%"rated":true%' THEN 'rated'
        WHEN facts LIKE '%"match":true%' THEN 'match'
        WHEN facts LIKE '%"archive":true%' THEN 'archive'
        WHEN facts LIKE '%"ghost":{%' THEN 'challenge'
        ELSE mode END,
    source = COALESCE(
        'party/' || substring(facts FROM '"round":\{"party":"([^"]+)"'),
        'game/' || substring(facts FROM '"ghost":\{"game":"([^"]+)"'),
        'daily/' || substring(facts FROM '"day":"([^"]+)"'), '')
    FROM journal WHERE game_id = games.id AND batch = 0;
UPDATE games SET kind = mode WHERE kind = '';
CREATE INDEX games_by_source ON games (source) WHERE source <> '';

-- A result outlives its game, so it has both too.
ALTER TABLE results RENAME COLUMN flaw TO never_ranked;
ALTER TABLE results ADD COLUMN kind TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN source TEXT NOT NULL DEFAULT '';
UPDATE results SET
    kind = COALESCE((SELECT kind FROM games WHERE id = game_id), mode),
    source = COALESCE((SELECT source FROM games WHERE id = game_id), 'daily/' || NULLIF(day, ''), '');
ALTER TABLE result_counts RENAME COLUMN flaw TO never_ranked;
ALTER TABLE result_counts ADD FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE;

-- A change that the nodes have yet to hear of. A row is deleted after a few seconds.
CREATE TABLE hints (
    id    TEXT PRIMARY KEY,
    topic TEXT NOT NULL
);
UPDATE games SET due_at = 0 WHERE id IN (SELECT game_id FROM stale_games);
DROP TABLE stale_games;

CREATE TABLE jobs (
    name   TEXT NOT NULL,
    item   TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (name, item)
);
CREATE INDEX jobs_by_due ON jobs (due_at);

-- A round is now counted as its game ends. These ended with nobody looking.
INSERT INTO jobs SELECT 'count round', game_id, 0 FROM party_rounds JOIN games ON id = game_id WHERE NOT counted AND ended_at IS NOT NULL;

-- A member's rows of party_scores as "round:points" pairs, so that reading a party costs the same in every round.
ALTER TABLE party_members ADD COLUMN points TEXT NOT NULL DEFAULT '';
UPDATE party_members SET points = COALESCE((SELECT string_agg(round || ':' || s.points, ' ') FROM party_scores s
    WHERE s.party_id = party_members.party_id AND member = number), '');
CREATE INDEX party_scores_by_member ON party_scores (party_id, member);

-- Only a person's solve keeps a guest's game from being pruned.
UPDATE games SET solved = FALSE WHERE solved AND id IN (SELECT game_id FROM computer_races)
    AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = id AND state = 'solved');
