package store

import (
	"crypto/sha256"
	"encoding/hex"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
)

// setBanned needs the player's lock. It erases nothing, so that a ban can be undone.
func (s *Store) setBanned(tx *gorm.DB, p account.Player, banned bool) error {
	p.Banned = banned
	if err := upsert(tx, &p); err != nil {
		return err
	}
	if err := tx.Exec(`DELETE FROM queue WHERE player_id = ?`, p.ID).Error; err != nil {
		return err
	}
	if err := markGamesStale(tx, p.ID); err != nil {
		return err
	}
	return s.rebuildStandings(tx, p)
}

// identityHash is stored, so the recipe must not change.
func identityHash(provider, subject string) string {
	sum := sha256.Sum256([]byte(provider + "\x00" + subject))
	return hex.EncodeToString(sum[:])
}

// keepBan remembers the identities of a banned player who is about to be deleted.
func keepBan(tx *gorm.DB, playerID string) error {
	var identities []account.Identity
	if err := tx.Where("player_id = ?", playerID).Find(&identities).Error; err != nil {
		return err
	}
	for _, identity := range identities {
		err := tx.Exec(`INSERT INTO banned_identities (hash) VALUES (?) ON CONFLICT DO NOTHING`, identityHash(identity.Provider, identity.Subject)).Error
		if err != nil {
			return err
		}
	}
	return nil
}

// takeBan reports whether [keepBan] remembered an identity, and forgets it. The
// caller bans its new account, where a moderator can see the ban and lift it.
func takeBan(tx *gorm.DB, provider, subject string) (bool, error) {
	done := tx.Exec(`DELETE FROM banned_identities WHERE hash = ?`, identityHash(provider, subject))
	return done.RowsAffected == 1, done.Error
}
