package account

import (
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// A managed account is one that somebody made for another, as a teacher does for a
// pupil. Its card is its only way in, and it stays off the public tables and profiles.

var errNotManaged = fault.New(fault.NotManaged, "this account has its own way to sign in, and takes no card")

// CreateManaged makes a managed account, and returns it with the code of its card.
func (s *Accounts) CreateManaged(tx *gorm.DB, name string) (p player.Player, card string, err error) {
	if !s.SignUpOpen() {
		return p, "", errSignUpOff
	}
	if name, err = s.Filter.Name(name); err != nil {
		return p, "", err
	}
	p = s.newPlayer(name)
	p.Named, p.SignedIn, p.Managed = true, true, true
	if err := tx.Create(&p).Error; err != nil {
		return p, "", err
	}
	card, err = s.issue(tx, code{PlayerID: p.ID, Kind: cardCode})
	return p, card, err
}

// ReplaceCard locks a managed account and gives it a new card. It signs every device
// out, since whoever found the old card may have used it.
func (s *Accounts) ReplaceCard(tx *gorm.DB, playerID string) (card string, err error) {
	p, err := player.Lock(tx, playerID)
	if err != nil {
		return "", err
	}
	if !p.Managed {
		return "", errNotManaged
	}
	if err := s.SignOut(tx, p, ""); err != nil {
		return "", err
	}
	return s.replaceCode(tx, p.ID, cardCode)
}

// takeOver ends the management of an account that has gained a way in of its own. Its
// maker has seen the card, so the card ends too, with every login but b's.
func (s *Accounts) takeOver(tx *gorm.DB, p player.Player, b Browser) error {
	if !p.Managed {
		return nil
	}
	p.Managed = false
	err := db.ExecAll(tx, db.Args{"id": p.ID, "card": cardCode},
		`UPDATE players SET managed = FALSE WHERE id = @id`,
		`DELETE FROM codes WHERE player_id = @id AND kind = @card`)
	if err != nil {
		return err
	}
	if err := s.deleteLogins(tx, "player_id = ? AND token_hash <> ?", p.ID, b.Token); err != nil {
		return err
	}
	if err := s.Players.Changed(tx, p, player.SignedOut); err != nil {
		return err
	}
	return s.Players.Changed(tx, p, player.SignedIn)
}
