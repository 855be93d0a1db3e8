package store

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/match"
)

// Waiting returns the tickets of all who wait for a quick match now, the oldest first.
func (s *Store) Waiting(ctx context.Context, now time.Time) (tickets []match.Ticket, err error) {
	err = s.read.WithContext(ctx).Where("game_id = '' AND polled_at > ?", now.Add(-match.Presence).UnixMilli()).
		Order("entered_at, player_id").Find(&tickets).Error
	return tickets, err
}

// RenewTicket puts a player in the queue, or keeps them there. A paired player
// keeps their ticket until that match is decided.
func (s *Store) RenewTicket(ctx context.Context, playerID string, now time.Time) (t match.Ticket, err error) {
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
			t = match.Ticket{PlayerID: playerID, Rating: r.Points(), EnteredAt: now.UnixMilli()}
		}
		t.PolledAt = now.UnixMilli()
		return upsert(tx, &t)
	})
	return t, err
}

// lockTicket returns the ticket of a player who is waiting or in a match, or nil.
func lockTicket(tx *gorm.DB, playerID string, now time.Time) (*match.Ticket, error) {
	if _, err := lockPlayer(tx, playerID, toChange); err != nil {
		return nil, err
	}
	return optional[match.Ticket](tx.Where(`player_id = ? AND (game_id = '' AND polled_at > ? OR
		EXISTS (SELECT 1 FROM games WHERE id = queue.game_id AND ended_at IS NULL) AND
		NOT EXISTS (SELECT 1 FROM results WHERE results.game_id = queue.game_id))`,
		playerID, now.Add(-match.Memory).UnixMilli()))
}

// Pair gives two players the game that newGame makes for them, with a seat for
// each in the order given. It returns [ErrNotFound] unless both still wait.
func (s *Store) Pair(ctx context.Context, gameID string, playerIDs [2]string, newGame func(a, b account.Player) *game.Game) error {
	return s.transact(ctx, func(tx *gorm.DB) (err error) {
		players := map[string]account.Player{}
		for _, id := range slices.Sorted(slices.Values(playerIDs[:])) { // the order of all locks on two players
			if players[id], err = lockPlayer(tx, id, toChange); err != nil {
				return err
			}
			if err := touched(tx.Exec(`UPDATE queue SET game_id = ? WHERE player_id = ? AND game_id = ''`, gameID, id)); err != nil {
				return err
			}
		}
		return createGame(tx, gameID, newGame(players[playerIDs[0]], players[playerIDs[1]]), playerIDs[:])
	})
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
