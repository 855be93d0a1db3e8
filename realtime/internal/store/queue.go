package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// queuePresence is how long after a poll a player still counts as waiting.
	queuePresence = 5 * time.Second
	// queueMemory is how long a player who stopped polling keeps their waiting time.
	queueMemory = 30 * time.Second

	// Two players are paired when their ratings differ by no more than a window
	// that grows while the one who came first waits.
	windowAtFirst   = 100
	windowPerSecond = 25
)

// ticket is a player's place in the queue for a quick match.
type ticket struct {
	PlayerID  string `gorm:"primaryKey"`
	Rating    int
	EnteredAt int64
	PolledAt  int64
	GameID    string
}

func (ticket) TableName() string { return "queue" }

// Wait is how a player's search for a quick match stands.
type Wait struct {
	GameID string // set once paired
	Waited time.Duration
	Others int // how many more are waiting
}

// SeekMatch puts a player in the queue, or keeps them there, and pairs them with
// the nearest in rating within reach. A paired player gets the same game until
// their part in it is over. newBoard is called only when there is a rival.
func (s *Store) SeekMatch(ctx context.Context, playerID string, newBoard func() (game.Board, error)) (Wait, error) {
	now := s.now()
	own, err := s.renewTicket(ctx, playerID, now)
	if err != nil {
		return Wait{}, err
	}
	wait := Wait{GameID: own.GameID, Waited: max(0, now.Sub(time.UnixMilli(own.EnteredAt)))}
	if own.GameID != "" {
		return wait, nil
	}
	var others []ticket
	err = s.read.WithContext(ctx).Where("game_id = '' AND polled_at > ? AND player_id <> ?", now.Add(-queuePresence).UnixMilli(), playerID).
		Order("entered_at, player_id").Find(&others).Error
	wait.Others = len(others)
	rivals := slices.DeleteFunc(others, func(t ticket) bool { return !own.reaches(t, now) })
	if err != nil || len(rivals) == 0 {
		return wait, err
	}
	rival := slices.MinFunc(rivals, func(a, b ticket) int { return own.gap(a) - own.gap(b) })
	board, err := newBoard()
	if err != nil {
		return wait, err
	}
	gameID := game.NewID()
	err = s.transact(ctx, func(tx *gorm.DB) error { return pair(tx, gameID, board, []string{playerID, rival.PlayerID}, s.now()) })
	if errors.Is(err, ErrNotFound) {
		return wait, nil // one of the two was paired or left meanwhile; the next poll will tell
	}
	wait.GameID = gameID
	return wait, err
}

func (t ticket) gap(other ticket) int { return max(t.Rating-other.Rating, other.Rating-t.Rating) }

func (t ticket) reaches(other ticket, now time.Time) bool {
	waited := now.Sub(time.UnixMilli(min(t.EnteredAt, other.EnteredAt)))
	return t.gap(other) <= windowAtFirst+windowPerSecond*int(waited.Seconds())
}

func (s *Store) renewTicket(ctx context.Context, playerID string, now time.Time) (t ticket, err error) {
	err = s.transact(ctx, func(tx *gorm.DB) error {
		found, err := lockTicket(tx, playerID, now)
		if err != nil {
			return err
		}
		if found != nil {
			t = *found
		} else {
			r, err := ratingAt(tx, playerID, now)
			if err != nil {
				return err
			}
			t = ticket{PlayerID: playerID, Rating: r.Points(), EnteredAt: now.UnixMilli()}
		}
		t.PolledAt = now.UnixMilli()
		return upsert(tx, &t)
	})
	return t, err
}

// lockTicket returns the ticket of a player who is waiting or in a match, or nil.
func lockTicket(tx *gorm.DB, playerID string, now time.Time) (*ticket, error) {
	if _, err := lockPlayer(tx, playerID, toChange); err != nil {
		return nil, err
	}
	return optional[ticket](tx.Where(`player_id = ? AND (game_id = '' AND polled_at > ? OR
		EXISTS (SELECT 1 FROM games WHERE id = queue.game_id AND ended_at IS NULL) AND
		NOT EXISTS (SELECT 1 FROM results WHERE results.game_id = queue.game_id AND results.player_id = queue.player_id))`,
		playerID, now.Add(-queueMemory).UnixMilli()))
}

// pair makes the game of two players, or returns [ErrNotFound] unless both still wait.
func pair(tx *gorm.DB, gameID string, board game.Board, players []string, now time.Time) error {
	slices.Sort(players) // the order of all locks on two players
	settings := game.Settings{Mode: game.Race, Match: true, Rated: true}
	for _, id := range players {
		p, err := lockPlayer(tx, id, toChange)
		if err != nil {
			return err
		}
		settings.Rated = settings.Rated && p.Listed()
		if err := touched(tx.Exec(`UPDATE queue SET game_id = ? WHERE player_id = ? AND game_id = ''`, gameID, id)); err != nil {
			return err
		}
	}
	return createGame(tx, gameID, game.New(settings, board, len(players), now), players)
}

// LeaveQueue ends a player's search. If it is too late for that, it returns the
// game that they have been given.
func (s *Store) LeaveQueue(ctx context.Context, playerID string) (gameID string, err error) {
	err = s.transact(ctx, func(tx *gorm.DB) error {
		t, err := lockTicket(tx, playerID, s.now())
		if t == nil || err != nil {
			return err
		}
		if gameID = t.GameID; gameID != "" {
			return nil
		}
		return tx.Exec(`DELETE FROM queue WHERE player_id = ?`, playerID).Error
	})
	return gameID, err
}
