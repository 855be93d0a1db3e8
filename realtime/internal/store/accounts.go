package store

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
)

// SignInRequest is a browser whose user has proved an identity.
type SignInRequest struct {
	Provider, Subject string
	// OldToken is the hash of the browser's login, if it has one. That login
	// ends, so a cookie known from before the sign-in is worth nothing after it.
	OldToken, NewToken string
	// Name is for a new account. Unless it is Chosen, a guest keeps their own.
	Name   string
	Chosen bool
}

// errOvertaken rolls back a transaction that another one got in ahead of.
var errOvertaken = errors.New("another request made the same change first")

// SignIn logs a browser in to the account of an identity. A guest becomes that
// account if it is new, and is otherwise merged into it.
func (s *Store) SignIn(ctx context.Context, a SignInRequest) (p account.Player, err error) {
	signIn := func(tx *gorm.DB) (err error) {
		if p, err = s.admit(tx, a); err != nil {
			return err
		}
		if err := s.replaceLogin(tx, p.ID, a); err != nil {
			return err
		}
		if err := markGamesStale(tx, p.ID); err != nil {
			return err
		}
		return s.rebuildStandings(tx, p)
	}
	if err = s.transact(ctx, signIn); errors.Is(err, errOvertaken) {
		err = s.transact(ctx, signIn)
	}
	return p, err
}

// replaceLogin gives a browser its new login. If the old one is the account's by
// now, as a guest's is, its sockets go on under the new one.
func (s *Store) replaceLogin(tx *gorm.DB, accountID string, a SignInRequest) error {
	if err := s.createLogin(tx, accountID, a.NewToken); err != nil {
		return err
	}
	err := tx.Exec(`UPDATE logins SET replaced_hash = (SELECT old.token_hash FROM logins old WHERE old.token_hash = ? AND old.player_id = ?)
		WHERE token_hash = ?`, a.OldToken, accountID, a.NewToken).Error
	if err != nil {
		return err
	}
	return revokeLogins(tx, "token_hash", a.OldToken)
}

// admit returns the account of a sign-in, locked.
func (s *Store) admit(tx *gorm.DB, a SignInRequest) (account.Player, error) {
	guest, err := s.lockGuest(tx, a.OldToken)
	if err != nil {
		return account.Player{}, err
	}
	known, err := optional[account.Identity](tx.Where("provider = ? AND subject = ?", a.Provider, a.Subject))
	if err != nil {
		return account.Player{}, err
	}
	if known == nil {
		return s.openAccount(tx, guest, a)
	}
	p, err := lockPlayer(tx, known.PlayerID, toChange)
	if errors.Is(err, ErrNotFound) {
		return p, errOvertaken // by its deletion
	}
	// A merge would either undo a guest's ban, or pass it to whoever uses the browser next.
	if err == nil && guest != nil && !guest.Banned {
		err = merge(tx, guest.ID, p.ID)
	}
	return p, err
}

// lockGuest returns the guest of a login, or nil if it is no guest's.
func (s *Store) lockGuest(tx *gorm.DB, tokenHash string) (*account.Player, error) {
	old, err := optional[account.Login](tx.Where("token_hash = ? AND expires_at > ?", tokenHash, s.now().UnixMilli()))
	if old == nil || err != nil {
		return nil, err
	}
	return optional[account.Player](locking(tx, toDelete).Where("id = ? AND NOT signed_in", old.PlayerID))
}

func (s *Store) openAccount(tx *gorm.DB, guest *account.Player, a SignInRequest) (account.Player, error) {
	p := s.newGuest(a.Name)
	if guest != nil {
		p = *guest
	}
	if a.Chosen {
		p.Name, p.Named = a.Name, true
	}
	p.SignedIn = true
	if err := upsert(tx, &p); err != nil {
		return p, err
	}
	first, err := insertNew(tx, &account.Identity{Provider: a.Provider, Subject: a.Subject, PlayerID: p.ID})
	if err == nil && !first {
		err = errOvertaken
	}
	if err != nil {
		return p, err
	}
	banned, err := takeBan(tx, a.Provider, a.Subject)
	if banned {
		p.Banned, err = true, s.setBanned(tx, p, true)
	}
	return p, err
}
