-- +goose Up
-- A paused solve now counts for its player's own bests, so one that also had a hint must say that instead.
UPDATE results SET never_ranked = 'assisted' WHERE never_ranked = 'paused'
    AND EXISTS (SELECT 1 FROM journal WHERE journal.game_id = results.game_id AND facts LIKE '%"kind":"hinted"%');
DELETE FROM result_counts WHERE never_ranked IN ('paused', 'assisted');
INSERT INTO result_counts (player_id, width, difficulty, never_ranked, review, results)
    SELECT player_id, width, difficulty, never_ranked, review, COUNT(*) FROM results
    WHERE never_ranked IN ('paused', 'assisted') GROUP BY 1, 2, 3, 4, 5;

DROP INDEX results_best_first;
DROP INDEX results_newest_first;
CREATE INDEX results_best_first ON results (player_id, width, difficulty, score DESC, millis, finished_at, game_id)
    WHERE never_ranked = '' OR never_ranked = 'paused';
CREATE INDEX results_newest_first ON results (player_id, width, difficulty, finished_at DESC, game_id)
    WHERE never_ranked = '' OR never_ranked = 'paused';
