-- +goose Up
-- A cache of each long game's state, which stands for the batches before next_batch.
CREATE TABLE checkpoints (
    game_id    TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    next_batch INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    facts      TEXT NOT NULL -- a JSON array
);

-- A hash of the solution, which nobody may be handed while the game goes on.
ALTER TABLE games ADD COLUMN solution_key TEXT;
CREATE INDEX games_by_solution ON games (solution_key) WHERE solution_key IS NOT NULL AND ended_at IS NULL;

-- A second id, by which the game can be watched and not joined.
ALTER TABLE games ADD COLUMN watch_id TEXT;
CREATE UNIQUE INDEX games_by_watch_id ON games (watch_id) WHERE watch_id IS NOT NULL;
