// Package player says what a player is, which names one may have, and which tables
// hold a player's data.
package player

import (
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// Player is a guest or, once signed in, an account. Its id is public.
type Player struct {
	ID        string
	Name      string
	Named     bool // the player chose the name
	SignedIn  bool
	Banned    bool
	Managed   bool  // an account that somebody made for its holder, who has only its card
	Renamed   bool  // by a moderator, and has yet to acknowledge it
	CreatedAt int64 `gorm:"autoCreateTime:false"`
}

// Listed reports whether the player may stand on leaderboards and have a public profile.
func (p Player) Listed() bool { return p.SignedIn && !p.Banned && !p.Managed }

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

// Find returns the player of an id, or [db.ErrNotFound].
func Find(conn *gorm.DB, id string) (Player, error) {
	if !db.Storable(id) {
		return Player{}, db.ErrNotFound
	}
	return db.One[Player](conn.Where("id = ?", id))
}

// Lock is [Find], and holds the row until tx ends. Whoever changes a player's results,
// standings or rating holds this lock. Several players are locked in the order of their ids.
func Lock(tx *gorm.DB, id string) (Player, error) { return Find(db.Locking(tx, db.ToChange), id) }

var errGone = fault.New(fault.LoginChanged, "your login changed during the request; try again")

// LockCaller is [Lock] for the player who made the request, who may have been merged or deleted since.
func LockCaller(tx *gorm.DB, id string) (Player, error) {
	p, err := Lock(tx, id)
	return p, fault.Replace(err, fault.NotFound, errGone)
}
