package account

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

var (
	errSignUpOff  = fault.New(fault.SignUpOff, "this site makes accounts only through its sign-in providers")
	errHasAccount = fault.New(fault.HasAccount, "you have an account already")
)

// SignUpOpen reports whether accounts can be made with no provider.
func (s *Accounts) SignUpOpen() bool { return !s.config.SignUpOff }

// AllowSignUp charges the client for a [Accounts.MakeAccount], or refuses it. An account passes free.
func (s *Accounts) AllowSignUp(r *web.Request) error {
	if r.Player != nil && r.Player.SignedIn {
		return nil
	}
	if !s.SignUpOpen() {
		return errSignUpOff
	}
	return s.signUps.Take(r)
}

// MakeAccount locks a guest, makes them an account and returns its recovery code. A player
// who is an account already stays as they are, and the code is "".
//
// The browser keeps its login. A new one would be lost with the code if the answer were,
// and nothing would open the account then.
func (s *Accounts) MakeAccount(tx *gorm.DB, playerID string) (p player.Player, secret string, err error) {
	if p, err = player.LockCaller(tx, playerID); err != nil || p.SignedIn {
		return p, "", err
	}
	if !s.SignUpOpen() {
		return p, "", errSignUpOff
	}
	p.SignedIn = true
	if err := tx.Exec(`UPDATE players SET signed_in = TRUE WHERE id = ?`, p.ID).Error; err != nil {
		return p, "", err
	}
	if secret, err = s.replaceCode(tx, p.ID, recoveryCode); err != nil {
		return p, "", err
	}
	return p, secret, s.Players.Changed(tx, p, player.SignedIn)
}

// SignUp makes a guest an account, under a name that has passed the filter. It returns the recovery code.
func (s *Accounts) SignUp(ctx context.Context, guestID, name string) (secret string, err error) {
	err = s.DB.Transact(ctx, func(tx *gorm.DB) (err error) {
		var p player.Player
		if p, secret, err = s.MakeAccount(tx, guestID); err != nil {
			return err
		}
		if secret == "" {
			return errHasAccount
		}
		p.Name, p.Named, p.Renamed = name, true, false
		return s.SaveName(tx, p, player.Renamed)
	})
	return secret, err
}
