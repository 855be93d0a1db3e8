package daily

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// An attempt is a player's one game of a daily.
type attempt struct {
	PlayerID  string `gorm:"primaryKey"`
	Day       string `gorm:"primaryKey"`
	Size      int    `gorm:"primaryKey;autoIncrement:false"`
	GameID    string
	StartedAt int64
}

func findAttempt(conn *gorm.DB, playerID, day string, size int) (*attempt, error) {
	return db.Optional[attempt](conn.Where("player_id = ? AND day = ? AND size = ?", playerID, day, size))
}

// start returns the player's one game of a daily. One that ended before it
// was ever opened showed them nothing, so they get another.
func (s *Dailies) start(ctx context.Context, caller player.Player, d play.Draft) (gameID string, err error) {
	err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, caller.ID); err != nil {
			return err
		}
		begun, err := findAttempt(tx, caller.ID, d.Settings.Day, d.Board.Puzzle.Width)
		if err != nil {
			return err
		}
		if begun != nil {
			gameID = begun.GameID
			if g, _, err := s.games.Journal.Skim(tx, gameID); err != nil || g.Started || g.Phase != game.Finished {
				return err
			}
		}
		gameID = game.NewID()
		if err := s.games.Insert(tx, gameID, d, caller.ID); err != nil {
			return err
		}
		return db.Upsert(tx, &attempt{caller.ID, d.Settings.Day, d.Board.Puzzle.Width, gameID, s.Now().UnixMilli()})
	})
	return gameID, err
}

// isSecondTry finds a game that a sign-in has left beside the attempt that counts, which need not have ended.
func isSecondTry(tx *gorm.DB, r result.Record) (bool, error) {
	if r.Day == "" {
		return false, nil
	}
	counts, err := findAttempt(tx, r.PlayerID, r.Day, r.Width)
	return counts != nil && counts.GameID != r.GameID, err
}

// mergeAttempts leaves the account one attempt at each daily.
func (s *Dailies) mergeAttempts(tx *gorm.DB, guestID, accountID string) error {
	clashes, err := db.All[struct{ GuestGame, AccountGame string }](tx.Raw(`SELECT guest.game_id AS guest_game, own.game_id AS account_game
		FROM attempts guest JOIN attempts own USING (day, size) WHERE guest.player_id = ? AND own.player_id = ?`, guestID, accountID))
	if err != nil {
		return err
	}
	for _, clash := range clashes {
		guest, err := s.readTry(tx, clash.GuestGame)
		if err != nil {
			return err
		}
		own, err := s.readTry(tx, clash.AccountGame)
		if err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM attempts WHERE game_id = ?`, Superseded(guest, own).GameID).Error; err != nil {
			return err
		}
	}
	return player.HandOver("attempts")(tx, guestID, accountID)
}

func (s *Dailies) readTry(tx *gorm.DB, gameID string) (Try, error) {
	record, err := result.Find(tx, gameID, 1)
	if !fault.Is(err, fault.NotFound) {
		return Try{GameID: gameID, OpenedAt: record.StartedAt, Ranked: record.NeverRanked == ""}, err
	}
	g, _, err := s.games.Journal.Skim(tx, gameID)
	if err != nil || !g.Started {
		return Try{GameID: gameID}, err
	}
	return Try{GameID: gameID, OpenedAt: g.Wall(g.StartAt).UnixMilli()}, nil
}
