package account

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Delete erases a player with all that is theirs. Their seats stay in other people's
// games, without a name, and a ban stays too. A server on SQLite then wipes their bytes
// from the disk, in the background.
func (s *Accounts) Delete(ctx context.Context, p player.Player) error {
	if err := s.Players.PrepareDelete(ctx, p); err != nil {
		return err
	}
	defer s.DB.WipeSoon()
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		p, err := player.Find(db.Locking(tx, db.ToDelete), p.ID)
		if err != nil {
			return fault.Replace(err, fault.NotFound, nil)
		}
		if err := s.Players.Changed(tx, p, player.Deleting); err != nil {
			return err
		}
		for _, table := range s.Players.Tables() {
			if table.Erase == nil {
				continue
			}
			if err := table.Erase(tx, p); err != nil {
				return fmt.Errorf("erase from %s: %w", table.Name, err)
			}
		}
		return tx.Exec(`DELETE FROM players WHERE id = ?`, p.ID).Error
	})
}

const (
	// idleGuestLifetime is how long a guest is kept whom no table keeps.
	idleGuestLifetime = 30 * day
	// guestsAtOnce bounds one deletion, since on SQLite moves wait behind it.
	guestsAtOnce = 50
)

func (s *Accounts) prune(ctx context.Context) error {
	now := s.Now().UnixMilli()
	return errors.Join(
		s.DB.DeleteInSteps(ctx, "logins", "token_hash", "expires_at <= ?", now),
		s.DB.DeleteInSteps(ctx, "sign_ins", "state", "expires_at <= ?", now),
		s.DB.DeleteInSteps(ctx, "codes", "hash", "expires_at <= ?", now),
		s.DB.DeleteInSteps(ctx, "passkey_challenges", "hash", "expires_at <= ?", now),
		s.pruneGuests(ctx),
	)
}

// pruneGuests searches outside the writer, and asks again as it deletes.
func (s *Accounts) pruneGuests(ctx context.Context) error {
	idle := `NOT signed_in AND created_at <= @cutoff`
	for _, table := range s.Players.Tables() {
		if table.Keeps != "" {
			idle += ` AND NOT (` + table.Keeps + `)`
		}
	}
	cutoff := s.Now().Add(-idleGuestLifetime).UnixMilli()
	ids, err := db.All[string](s.DB.Read(ctx).Raw(`SELECT id FROM players WHERE `+idle, db.Args{"cutoff": cutoff}))
	if err != nil {
		return err
	}
	for some := range slices.Chunk(ids, guestsAtOnce) {
		if err := s.DB.Write(ctx).Exec(`DELETE FROM players WHERE id IN @ids AND `+idle, db.Args{"ids": some, "cutoff": cutoff}).Error; err != nil {
			return err
		}
	}
	return nil
}
