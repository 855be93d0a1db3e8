package account

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Rename gives a player a name of their choice, which has passed the filter.
func (s *Accounts) Rename(ctx context.Context, playerID, name string) (p player.Player, err error) {
	err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if p, err = player.LockCaller(tx, playerID); err != nil {
			return err
		}
		p.Name, p.Named, p.Renamed = name, true, false
		return s.SaveName(tx, p, player.Renamed)
	})
	return p, err
}

// SaveName stores the name that p now has. It needs the player's lock.
func (s *Accounts) SaveName(tx *gorm.DB, p player.Player, change player.Change) error {
	if err := tx.Exec(`UPDATE players SET name = ?, named = ?, renamed = ? WHERE id = ?`, p.Name, p.Named, p.Renamed, p.ID).Error; err != nil {
		return err
	}
	return s.Players.Changed(tx, p, change)
}

// translateName puts a guest's generated name into the language in which they read
// the site. If that cannot be stored, the old name serves until the next request.
func (s *Accounts) translateName(ctx context.Context, p *player.Player, language string) {
	if p.NameIn(language) == p.Name {
		return
	}
	_ = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		locked, err := player.Lock(tx, p.ID)
		if err != nil {
			return err
		}
		locked.Name = locked.NameIn(language)
		db.AfterCommit(tx, func() { *p = locked })
		return s.SaveName(tx, locked, player.Renamed)
	})
}
