package store

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

type seenBoard struct {
	PlayerID, Fingerprint, GameID string
	SeenAt                        int64
}

// NoteSeen records that a game has shown a player the answer to a board.
func (s *Store) NoteSeen(ctx context.Context, playerID, gameID, fingerprint string) error {
	_, err := insertNew(s.db.WithContext(ctx), &seenBoard{playerID, fingerprint, gameID, s.now().UnixMilli()})
	return err
}

// noteHint records a daily's first hint, since a sign-in can give its player a second game of that board.
func (s *Store) noteHint(tx *gorm.DB, gameID, fingerprint string) error {
	players, err := lockSeated(tx, gameID, []int{1})
	if err != nil || len(players) == 0 {
		return err
	}
	_, err = insertNew(tx, &seenBoard{players[1].ID, fingerprint, gameID, s.now().UnixMilli()})
	return err
}

// markIfSeen unranks a stored result for good if its player had met the board before.
func markIfSeen(tx *gorm.DB, r ranking.Result) (bool, error) {
	seen, err := seenBefore(tx, r)
	if err != nil || !seen {
		return false, err
	}
	return true, tx.Exec(`UPDATE results SET flaw = ? WHERE game_id = ? AND seat = ?`, unranked.Seen, r.GameID, r.Seat).Error
}

func seenBefore(tx *gorm.DB, r ranking.Result) (bool, error) {
	const onBoard = "player_id = ? AND fingerprint = ?"
	shown, err := optional[seenBoard](tx.Where(onBoard+" AND game_id <> ? AND seen_at <= ?", r.PlayerID, r.Fingerprint, r.GameID, r.FinishedAt))
	if err != nil || shown != nil {
		return shown != nil, err
	}
	var results []ranking.Result
	if err := tx.Where(onBoard, r.PlayerID, r.Fingerprint).Find(&results).Error; err != nil {
		return false, err
	}
	var attempt daily.Attempt
	if r.Day != "" {
		if err := tx.Where("player_id = ? AND day = ? AND size = ?", r.PlayerID, r.Day, r.Width).Find(&attempt).Error; err != nil {
			return false, err
		}
	}
	return r.SeenBefore(results, attempt.GameID), nil
}

// mergeSeenBoards allows for an account that has judged the guest's own game.
func mergeSeenBoards(tx *gorm.DB, guestID, accountID string) error {
	return tx.Exec(`INSERT INTO seen_boards (player_id, fingerprint, game_id, seen_at)
		SELECT ?, fingerprint, game_id, seen_at FROM seen_boards WHERE player_id = ? ON CONFLICT DO NOTHING`, accountID, guestID).Error
}
