package account

import (
	"crypto/sha256"
	"encoding/hex"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// SetBanned needs the player's lock. It erases nothing, so that a ban can be undone.
func (s *Accounts) SetBanned(tx *gorm.DB, p player.Player, banned bool) error {
	p.Banned = banned
	if err := tx.Exec(`UPDATE players SET banned = ? WHERE id = ?`, banned, p.ID).Error; err != nil {
		return err
	}
	return s.Players.Changed(tx, p, player.BanChanged)
}

// hash is stored, so the recipe must not change.
func (i Identity) hash() string {
	sum := sha256.Sum256([]byte(i.Provider + "\x00" + i.Subject))
	return hex.EncodeToString(sum[:])
}

// keepBan remembers the identities of a banned player who is about to be deleted.
func keepBan(tx *gorm.DB, p player.Player) error {
	if !p.Banned {
		return nil
	}
	identities, err := db.All[Identity](tx.Where("player_id = ?", p.ID))
	if err != nil {
		return err
	}
	for _, identity := range identities {
		if err := tx.Exec(`INSERT INTO banned_identities (hash) VALUES (?) ON CONFLICT DO NOTHING`, identity.hash()).Error; err != nil {
			return err
		}
	}
	return nil
}

// takeBan reports whether [keepBan] remembered an identity, and forgets it. The
// caller bans its new account, where a moderator can see the ban and lift it.
func takeBan(tx *gorm.DB, identity Identity) (bool, error) {
	done := tx.Exec(`DELETE FROM banned_identities WHERE hash = ?`, identity.hash())
	return done.RowsAffected == 1, done.Error
}
