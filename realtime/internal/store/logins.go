package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// LoginLifetime is how long a login lasts after it was made or renewed.
const LoginLifetime = 180 * 24 * time.Hour

// CreateGuest stores a new guest with a login.
func (s *Store) CreateGuest(ctx context.Context, name, tokenHash string) (account.Player, error) {
	guest := s.newGuest(name)
	return guest, s.transact(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(&guest).Error; err != nil {
			return err
		}
		return s.createLogin(tx, guest.ID, tokenHash)
	})
}

func (s *Store) newGuest(name string) account.Player {
	return account.Player{ID: game.NewID(), Name: name, CreatedAt: s.now().UnixMilli()}
}

func (s *Store) createLogin(tx *gorm.DB, playerID, tokenHash string) error {
	now := s.now()
	return tx.Create(&account.Login{TokenHash: tokenHash, PlayerID: playerID, CreatedAt: now.UnixMilli(), ExpiresAt: now.Add(LoginLifetime).UnixMilli()}).Error
}

// PlayerByLogin returns the player of a login that has not expired, or
// [ErrNotFound]. stale says that the login is due for [Store.RenewLogin].
func (s *Store) PlayerByLogin(ctx context.Context, tokenHash string) (p account.Player, stale bool, err error) {
	now := s.now()
	row, err := one[struct {
		account.Player
		ExpiresAt int64
	}](s.read.WithContext(ctx).Raw(`
		SELECT players.*, expires_at FROM logins JOIN players ON id = player_id
		WHERE token_hash = ? AND expires_at > ?`, tokenHash, now.UnixMilli()))
	return row.Player, row.ExpiresAt < now.Add(LoginLifetime-oneDay).UnixMilli(), err
}

// RenewLogin gives a login its whole lifetime again, or returns [ErrNotFound].
func (s *Store) RenewLogin(ctx context.Context, tokenHash string) error {
	return touched(s.db.WithContext(ctx).Exec(`UPDATE logins SET expires_at = ? WHERE token_hash = ?`, s.now().Add(LoginLifetime).UnixMilli(), tokenHash))
}

// RevokeLogin ends one login, if it exists.
func (s *Store) RevokeLogin(ctx context.Context, tokenHash string) error {
	return s.transact(ctx, func(tx *gorm.DB) error { return revokeLogins(tx, "token_hash", tokenHash) })
}

// RevokeLogins ends all of a player's logins.
func (s *Store) RevokeLogins(ctx context.Context, playerID string) error {
	return s.transact(ctx, func(tx *gorm.DB) error { return revokeLogins(tx, "player_id", playerID) })
}

// revokeLogins ends the logins of one player that have a value in a column, and
// has the player's live games close the sockets that those logins opened.
func revokeLogins(tx *gorm.DB, column, value string) error {
	var playerIDs []string
	if err := tx.Raw(`DELETE FROM logins WHERE `+column+` = ? RETURNING player_id`, value).Scan(&playerIDs).Error; err != nil {
		return err
	}
	if len(playerIDs) == 0 {
		return nil
	}
	return markGamesStale(tx, playerIDs[0])
}

// LiveLogins implements the hub's Store. A login lives on in the one that the
// same person's sign-in replaced it with.
func (s *Store) LiveLogins(ctx context.Context, tokenHashes []string) (live []string, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT token_hash FROM logins WHERE token_hash IN ?
		UNION SELECT replaced_hash FROM logins WHERE replaced_hash IN ?`, tokenHashes, tokenHashes).Scan(&live).Error
	return live, err
}

// SignInLifetime is how long a player may stay at a provider.
const SignInLifetime = 15 * time.Minute

type signIn struct {
	State     string `gorm:"primaryKey"`
	Provider  string
	ReturnTo  string
	ExpiresAt int64
}

// BeginSignIn stores a sign-in, so that any node can take its callback.
func (s *Store) BeginSignIn(ctx context.Context, state, provider, returnTo string) error {
	return s.db.WithContext(ctx).Create(&signIn{state, provider, returnTo, s.now().Add(SignInLifetime).UnixMilli()}).Error
}

// TakeSignIn uses up a sign-in and returns where it leads. It returns
// [ErrNotFound] for one that is unknown or used, and also for an expired one,
// whose returnTo may still be known.
func (s *Store) TakeSignIn(ctx context.Context, state, provider string) (returnTo string, err error) {
	var taken signIn
	err = s.db.WithContext(ctx).Raw(`DELETE FROM sign_ins WHERE state = ? AND provider = ? RETURNING *`, state, provider).Scan(&taken).Error
	if err == nil && taken.ExpiresAt <= s.now().UnixMilli() {
		err = ErrNotFound
	}
	return taken.ReturnTo, err
}
