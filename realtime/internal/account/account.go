// Package account says what a player is, and which names one may have.
package account

import "github.com/nurikabe-race/nurikabe/realtime/internal/fault"

// Player is a guest or, once signed in, an account. Its id is public.
type Player struct {
	ID        string
	Name      string
	Named     bool // the player chose the name
	SignedIn  bool
	Banned    bool
	CreatedAt int64 `gorm:"autoCreateTime:false"`
}

// Listed reports whether the player may stand on leaderboards.
func (p Player) Listed() bool { return p.SignedIn && !p.Banned }

// CheckNotBanned returns the fault "banned" for a player who may play only alone.
func (p Player) CheckNotBanned() error {
	if p.Banned {
		return fault.New(fault.Banned, "a moderator has banned this account from playing with others")
	}
	return nil
}

// IDOf returns the id of p, or "" if p is nil: a visitor without a login.
func IDOf(p *Player) string {
	if p == nil {
		return ""
	}
	return p.ID
}

// Identity is who someone is at a sign-in provider.
type Identity struct {
	Provider string `json:"provider" gorm:"primaryKey"`
	Subject  string `json:"subject" gorm:"primaryKey"`
	PlayerID string `json:"-"`
}

// Login is one browser's cookie.
type Login struct {
	TokenHash string `gorm:"primaryKey"`
	PlayerID  string
	CreatedAt int64 `gorm:"autoCreateTime:false"`
	ExpiresAt int64
}
