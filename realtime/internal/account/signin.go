package account

import (
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Identity is who someone is at a sign-in provider.
type Identity struct {
	Provider string `json:"provider" gorm:"primaryKey"` // github, google, discord, demo or an issuer's address
	Subject  string `json:"subject" gorm:"primaryKey"`  // the user's id there
	PlayerID string `json:"-"`
}

// Proof is a browser whose user has proved an identity.
type Proof struct {
	Identity
	// OldToken is the hash of the browser's login, if it has one. That login
	// ends, so a cookie known from before the sign-in is worth nothing after it.
	OldToken, NewToken string
	Device             string
	// Name is for a new account. Unless it is Chosen, a guest keeps their own.
	Name   string
	Chosen bool
}

// errOvertaken rolls back a transaction that another one got in ahead of.
var errOvertaken = errors.New("another request made the same change first")

// SignIn logs a browser in to the account of an identity. A guest becomes that
// account if it is new, and is otherwise merged into it.
func (s *Accounts) SignIn(ctx context.Context, proof Proof) (player.Player, error) {
	return s.logIn(ctx, Browser{proof.OldToken, proof.Device}, proof.NewToken, func(tx *gorm.DB, guest *player.Player) (player.Player, error) {
		return s.accountOf(tx, guest, proof)
	})
}

// An opener returns the account that a browser has proved its own, locked, with the
// browser's guest merged in. guest is nil if the browser is no guest's.
type opener func(tx *gorm.DB, guest *player.Player) (player.Player, error)

// logIn replaces b's login with newToken. Every way to sign in passes through it.
func (s *Accounts) logIn(ctx context.Context, b Browser, newToken string, open opener) (p player.Player, err error) {
	signIn := func(tx *gorm.DB) error {
		guest, err := s.lockGuest(tx, b.Token)
		if err != nil {
			return err
		}
		if p, err = open(tx, guest); err != nil {
			return err
		}
		if err := s.dropIdleDevice(tx, p); err != nil {
			return err
		}
		if err := s.replaceLogin(tx, p, b, newToken); err != nil {
			return err
		}
		return s.Players.Changed(tx, p, player.SignedIn)
	}
	if err = s.DB.Transact(ctx, signIn); errors.Is(err, errOvertaken) {
		err = s.DB.Transact(ctx, signIn)
	}
	return p, err
}

// replaceLogin gives a browser its new login. If the old one is the account's by
// now, as a guest's is, its sockets go on under the new one.
func (s *Accounts) replaceLogin(tx *gorm.DB, account player.Player, b Browser, newToken string) error {
	if err := s.createLogin(tx, account.ID, Browser{newToken, b.Device}); err != nil {
		return err
	}
	former, err := db.Optional[player.Player](tx.Where("id = (SELECT player_id FROM logins WHERE token_hash = ?)", b.Token))
	if former == nil {
		return err
	}
	if former.ID == account.ID {
		if err := tx.Exec(`UPDATE logins SET replaced_hash = ? WHERE token_hash = ?`, b.Token, newToken).Error; err != nil {
			return err
		}
	}
	return s.SignOut(tx, *former, b.Token)
}

// accountOf returns the account of a sign-in, locked.
func (s *Accounts) accountOf(tx *gorm.DB, guest *player.Player, proof Proof) (player.Player, error) {
	known, err := db.Optional[Identity](tx.Where("provider = ? AND subject = ?", proof.Provider, proof.Subject))
	if err != nil {
		return player.Player{}, err
	}
	if known == nil {
		return s.openAccount(tx, guest, proof)
	}
	p, err := player.Lock(tx, known.PlayerID)
	if err != nil {
		return p, fault.Replace(err, fault.NotFound, errOvertaken) // by its deletion
	}
	return p, s.merge(tx, guest, p)
}

// lockGuest returns the guest of a login, or nil if it is no guest's.
func (s *Accounts) lockGuest(tx *gorm.DB, tokenHash string) (*player.Player, error) {
	old, err := db.Optional[login](tx.Where("token_hash = ? AND expires_at > ?", tokenHash, s.Now().UnixMilli()))
	if old == nil {
		return nil, err
	}
	return db.Optional[player.Player](db.Locking(tx, db.ToDelete).Where("id = ? AND NOT signed_in", old.PlayerID))
}

// merge gives all that a guest has to an account, and deletes the guest, who may be nil.
// It leaves a banned guest alone: a merge would either undo the ban, or pass it to
// whoever uses the browser next.
func (s *Accounts) merge(tx *gorm.DB, guest *player.Player, account player.Player) error {
	if guest == nil || guest.Banned {
		return nil
	}
	for _, table := range s.Players.Tables() {
		if table.Merge == nil {
			continue
		}
		if err := table.Merge(tx, guest.ID, account.ID); err != nil {
			return fmt.Errorf("merge %s: %w", table.Name, err)
		}
	}
	return tx.Exec(`DELETE FROM players WHERE id = ?`, guest.ID).Error
}

func (s *Accounts) openAccount(tx *gorm.DB, guest *player.Player, proof Proof) (player.Player, error) {
	p := s.newPlayer(proof.Name)
	if guest != nil {
		p = *guest
	}
	if proof.Chosen {
		p.Name, p.Named = proof.Name, true
	}
	p.SignedIn, proof.PlayerID = true, p.ID
	if err := db.Upsert(tx, &p); err != nil {
		return p, err
	}
	first, err := db.InsertNew(tx, &proof.Identity)
	if err != nil {
		return p, err
	}
	if !first {
		return p, errOvertaken
	}
	banned, err := takeBan(tx, proof.Identity)
	if !banned {
		return p, err
	}
	p.Banned = true
	return p, s.SetBanned(tx, p, true)
}
