package account

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

const (
	day = 24 * time.Hour
	// LoginLifetime is how long a login lasts after it was made or renewed.
	LoginLifetime = 180 * day
)

// A login is one browser's cookie.
type login struct {
	TokenHash string `gorm:"primaryKey"`
	PlayerID  string
	Device    string
	CreatedAt int64 `gorm:"autoCreateTime:false"`
	ExpiresAt int64
}

// CreateGuest stores a new guest with a login.
func (s *Accounts) CreateGuest(ctx context.Context, name, tokenHash string) (player.Player, error) {
	return s.createGuest(ctx, name, Browser{Token: tokenHash})
}

func (s *Accounts) createGuest(ctx context.Context, name string, b Browser) (player.Player, error) {
	guest := s.newPlayer(name)
	return guest, s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if err := tx.Create(&guest).Error; err != nil {
			return err
		}
		return s.createLogin(tx, guest.ID, b)
	})
}

func (s *Accounts) newPlayer(name string) player.Player {
	return player.Player{ID: game.NewID(), Name: name, CreatedAt: s.Now().UnixMilli()}
}

func (s *Accounts) createLogin(tx *gorm.DB, playerID string, b Browser) error {
	now := s.Now()
	return tx.Create(&login{TokenHash: b.Token, PlayerID: playerID, Device: b.Device, CreatedAt: now.UnixMilli(), ExpiresAt: now.Add(LoginLifetime).UnixMilli()}).Error
}

// ByLogin returns the player of a login that has not expired, or [db.ErrNotFound].
// stale says that the login is due for [Accounts.RenewLogin].
func (s *Accounts) ByLogin(ctx context.Context, tokenHash string) (p player.Player, stale bool, err error) {
	now := s.Now()
	row, err := db.One[struct {
		player.Player
		ExpiresAt int64
	}](s.DB.Read(ctx).Raw(`SELECT players.*, expires_at FROM logins JOIN players ON id = player_id
		WHERE token_hash = ? AND expires_at > ?`, tokenHash, now.UnixMilli()))
	return row.Player, row.ExpiresAt < now.Add(LoginLifetime-day).UnixMilli(), err
}

// RenewLogin gives a login its whole lifetime again, or returns [db.ErrNotFound].
func (s *Accounts) RenewLogin(ctx context.Context, tokenHash string) error {
	return db.Touched(s.DB.Write(ctx).Exec(`UPDATE logins SET expires_at = ? WHERE token_hash = ?`, s.Now().Add(LoginLifetime).UnixMilli(), tokenHash))
}

// SignOut ends one of a player's logins, or all of them if tokenHash is empty.
func (s *Accounts) SignOut(tx *gorm.DB, p player.Player, tokenHash string) error {
	condition, value := "token_hash = ?", tokenHash
	if tokenHash == "" {
		condition, value = "player_id = ?", p.ID
	}
	if err := s.deleteLogins(tx, condition, value); err != nil {
		return err
	}
	return s.Players.Changed(tx, p, player.SignedOut)
}

// loginTopic, with a login's hash, is gone once that login is.
const loginTopic = "login/"

func (s *Accounts) deleteLogins(tx *gorm.DB, condition string, values ...any) error {
	return s.Feed.HintEach(tx, `DELETE FROM logins WHERE `+condition+` RETURNING '`+loginTopic+`' || token_hash`, values...)
}

// LiveLogins returns those of some logins that have not been revoked. A login lives
// on in the one that the same person's sign-in replaced it with.
func (s *Accounts) LiveLogins(ctx context.Context, tokenHashes []string) ([]string, error) {
	return db.All[string](s.DB.Read(ctx).Raw(`SELECT token_hash FROM logins WHERE token_hash IN ?
		UNION SELECT replaced_hash FROM logins WHERE replaced_hash IN ?`, tokenHashes, tokenHashes))
}
