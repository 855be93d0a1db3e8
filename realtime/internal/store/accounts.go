package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
)

// Identity is who someone is at a sign-in provider.
type Identity struct {
	Provider string `json:"provider" gorm:"primaryKey"`
	Subject  string `json:"subject" gorm:"primaryKey"`
	PlayerID string `json:"-"`
}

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
func (s *Store) SignIn(ctx context.Context, a SignInRequest) (account Player, err error) {
	signIn := func(tx *gorm.DB) (err error) {
		if account, err = s.admit(tx, a); err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM logins WHERE token_hash = ?`, a.OldToken).Error; err != nil {
			return err
		}
		if err := s.createLogin(tx, account.ID, a.NewToken); err != nil {
			return err
		}
		return s.rebuildStandings(tx, account)
	}
	if err = s.transact(ctx, signIn); errors.Is(err, errOvertaken) {
		err = s.transact(ctx, signIn)
	}
	return account, err
}

// admit returns the account of an signIn, locked.
func (s *Store) admit(tx *gorm.DB, a SignInRequest) (Player, error) {
	guest, err := s.lockGuest(tx, a.OldToken)
	if err != nil {
		return Player{}, err
	}
	known, err := optional[Identity](tx.Where("provider = ? AND subject = ?", a.Provider, a.Subject))
	if err != nil {
		return Player{}, err
	}
	if known == nil {
		return s.openAccount(tx, guest, a)
	}
	account, err := lockPlayer(tx, known.PlayerID, toChange)
	if errors.Is(err, ErrNotFound) {
		return account, errOvertaken // by its deletion
	}
	if err == nil && guest != nil {
		err = merge(tx, guest.ID, account.ID)
	}
	return account, err
}

// lockGuest returns the guest of a login, or nil if it is no guest's.
func (s *Store) lockGuest(tx *gorm.DB, tokenHash string) (*Player, error) {
	old, err := optional[Login](tx.Where("token_hash = ? AND expires_at > ?", tokenHash, s.now().UnixMilli()))
	if old == nil || err != nil {
		return nil, err
	}
	return optional[Player](locking(tx, toDelete).Where("id = ? AND NOT signed_in", old.PlayerID))
}

func (s *Store) openAccount(tx *gorm.DB, guest *Player, a SignInRequest) (Player, error) {
	account := s.newGuest(a.Name)
	if guest != nil {
		account = *guest
	}
	if a.Chosen {
		account.Name, account.Named = a.Name, true
	}
	account.SignedIn = true
	if err := upsert(tx, &account); err != nil {
		return account, err
	}
	first, err := insertNew(tx, &Identity{a.Provider, a.Subject, account.ID})
	if err == nil && !first {
		err = errOvertaken
	}
	return account, err
}

// merge gives all that a guest has to an account, and deletes the guest. The
// caller holds both their locks and rebuilds the account's standings.
func merge(tx *gorm.DB, guest, account string) error {
	for _, statement := range []string{
		`UPDATE seats SET player_id = @account WHERE player_id = @guest`,
		`UPDATE results SET player_id = @account WHERE player_id = @guest`,

		// Of two attempts at a daily, the earlier counts.
		`DELETE FROM attempts WHERE player_id IN (@guest, @account) AND EXISTS (
			SELECT 1 FROM attempts earlier WHERE earlier.player_id IN (@guest, @account)
			AND earlier.day = attempts.day AND earlier.size = attempts.size
			AND (earlier.started_at, earlier.game_id) < (attempts.started_at, attempts.game_id))`,
		`UPDATE attempts SET player_id = @account WHERE player_id = @guest`,
		`UPDATE results SET flaw = 'seen' WHERE player_id = @account AND ` + seenBefore,

		`DELETE FROM players WHERE id = @guest`,
	} {
		if err := tx.Exec(statement, map[string]any{"guest": guest, "account": account}).Error; err != nil {
			return err
		}
	}
	return nil
}
