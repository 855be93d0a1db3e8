package store

import (
	"context"
	"encoding/json"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

const selectPuzzles = `SELECT puzzles.id, player_id, title, byline, board, puzzles.created_at, hidden OR banned AS hidden
	FROM puzzles JOIN players ON players.id = player_id `

// SavePuzzle stores a puzzle and returns its id. If its player has saved that
// board before, it changes nothing and returns that one's id. The id
// is "" if the player already has limit others.
func (s *Store) SavePuzzle(ctx context.Context, p app.StoredPuzzle, limit int) (id string, err error) {
	board, err := json.Marshal(p.Board)
	if err != nil {
		return "", err
	}
	err = s.transact(ctx, func(tx *gorm.DB) error {
		if _, err := lockPlayer(tx, p.PlayerID, toChange); err != nil {
			return err
		}
		var own []struct{ ID, Fingerprint string }
		if err := tx.Raw(`SELECT id, fingerprint FROM puzzles WHERE player_id = ?`, p.PlayerID).Scan(&own).Error; err != nil {
			return err
		}
		fingerprint := p.Board.Fingerprint()
		for _, earlier := range own {
			if earlier.Fingerprint == fingerprint {
				id = earlier.ID
				return nil
			}
		}
		if len(own) >= limit {
			return nil
		}
		id = p.ID
		return tx.Exec(`INSERT INTO puzzles (id, player_id, title, byline, board, fingerprint, created_at) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			id, p.PlayerID, p.Title, p.Byline, string(board), fingerprint, p.CreatedAt).Error
	})
	return id, err
}

// CaptionPuzzle returns [ErrNotFound] unless the player has a puzzle of that id.
func (s *Store) CaptionPuzzle(ctx context.Context, playerID, id string, c app.Caption) error {
	if !storable(id) {
		return ErrNotFound
	}
	return touched(s.db.WithContext(ctx).Exec(
		`UPDATE puzzles SET title = COALESCE(?, title), byline = COALESCE(?, byline) WHERE id = ? AND player_id = ?`,
		c.Title, c.Byline, id, playerID))
}

// Puzzle returns a saved puzzle, or [ErrNotFound].
func (s *Store) Puzzle(ctx context.Context, id string) (app.StoredPuzzle, error) {
	if !storable(id) {
		return app.StoredPuzzle{}, ErrNotFound
	}
	return one[app.StoredPuzzle](s.read.WithContext(ctx).Raw(selectPuzzles+`WHERE puzzles.id = ?`, id))
}

// Puzzles returns a player's saved puzzles, the newest first.
func (s *Store) Puzzles(ctx context.Context, playerID string) (puzzles []app.StoredPuzzle, err error) {
	err = s.read.WithContext(ctx).Raw(selectPuzzles+`WHERE player_id = ? ORDER BY puzzles.created_at DESC, puzzles.id`, playerID).Scan(&puzzles).Error
	return puzzles, err
}

// DeletePuzzle returns [ErrNotFound] unless the player has a puzzle of that id.
func (s *Store) DeletePuzzle(ctx context.Context, playerID, id string) error {
	if !storable(id) {
		return ErrNotFound
	}
	return touched(s.db.WithContext(ctx).Exec(`DELETE FROM puzzles WHERE id = ? AND player_id = ?`, id, playerID))
}
