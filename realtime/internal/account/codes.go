package account

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// deviceCodeLifetime is how long a device code waits to be used.
const deviceCodeLifetime = 10 * time.Minute

var errWrongCode = fault.New(fault.WrongCode, "that code is wrong, or has expired, been used or been replaced")

// A code signs a browser in to an account. Only its hash is kept.
type code struct {
	Hash      string `gorm:"primaryKey"`
	PlayerID  string
	Kind      codeKind
	CreatedAt int64 `gorm:"autoCreateTime:false"`
	ExpiresAt *int64
	LoginHash *string
}

// issue stores c with a new secret, which it returns.
func (s *Accounts) issue(tx *gorm.DB, c code) (string, error) {
	secret := c.Kind.random()
	c.Hash, c.CreatedAt = hashCode(secret), s.Now().UnixMilli()
	return secret, tx.Create(&c).Error
}

// replaceCode ends the account's code of a kind, and returns a new one. It needs the player's lock.
func (s *Accounts) replaceCode(tx *gorm.DB, playerID string, kind codeKind) (string, error) {
	if err := tx.Exec(`DELETE FROM codes WHERE player_id = ? AND kind = ?`, playerID, kind).Error; err != nil {
		return "", err
	}
	return s.issue(tx, code{PlayerID: playerID, Kind: kind})
}

// NewRecoveryCode gives an account a recovery code, in place of any that it had.
func (s *Accounts) NewRecoveryCode(ctx context.Context, b Browser) (secret string, err error) {
	err = s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		if err := s.checkOwnWays(tx, p); err != nil {
			return err
		}
		if secret, err = s.replaceCode(tx, p.ID, recoveryCode); err != nil {
			return err
		}
		return s.takeOver(tx, p, b)
	})
	return secret, err
}

// NewDeviceCode returns a code that signs one more browser in to b's account.
func (s *Accounts) NewDeviceCode(ctx context.Context, b Browser) (secret string, err error) {
	err = s.changeAccount(ctx, b, func(tx *gorm.DB, p player.Player) error {
		secret, err = s.issue(tx, code{PlayerID: p.ID, Kind: deviceCode, ExpiresAt: new(s.Now().Add(deviceCodeLifetime).UnixMilli()), LoginHash: &b.Token})
		return err
	})
	return secret, err
}

func (s *Accounts) findCode(conn *gorm.DB, typed string) (code, error) {
	c, err := db.One[code](conn.Where("hash = ? AND (expires_at IS NULL OR expires_at > ?)", hashCode(typed), s.Now().UnixMilli()))
	return c, fault.Replace(err, fault.NotFound, errWrongCode)
}

// holderOf returns the account that a code opens, and leaves the code as it is.
func (s *Accounts) holderOf(ctx context.Context, typed string) (player.Player, error) {
	c, err := s.findCode(s.DB.Read(ctx), typed)
	if err != nil {
		return player.Player{}, err
	}
	p, err := player.Find(s.DB.Read(ctx), c.PlayerID)
	return p, fault.Replace(err, fault.NotFound, errWrongCode)
}

// SignInByCode logs a browser in to the account of a code, under newToken. A guest is merged into it.
func (s *Accounts) SignInByCode(ctx context.Context, b Browser, newToken, typed string) (player.Player, error) {
	return s.logIn(ctx, b, newToken, func(tx *gorm.DB, guest *player.Player) (player.Player, error) {
		c, err := s.findCode(tx, typed)
		if err != nil {
			return player.Player{}, err
		}
		p, err := player.Lock(tx, c.PlayerID)
		if err != nil {
			return p, fault.Replace(err, fault.NotFound, errWrongCode)
		}
		// The code may have been used or replaced during the wait for the lock.
		if _, err := s.findCode(tx, typed); err != nil {
			return p, err
		}
		if err := tx.Exec(`DELETE FROM codes WHERE hash = ? AND kind = ?`, c.Hash, deviceCode).Error; err != nil {
			return p, err
		}
		return p, s.merge(tx, guest, p)
	})
}
