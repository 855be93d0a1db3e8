package app

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type followStore interface {
	FollowToken(ctx context.Context, playerID string) (string, error)
	ReplaceFollowLink(ctx context.Context, playerID, token string) error
	Followed(ctx context.Context, token string) (Followed, error)
}

// Followed is the owner of a follow link, and the seat that they took last.
type Followed struct {
	PlayerID, Name string
	Banned         bool
	GameID         string // "" if they have no game
	Seat           int
}

// FollowLink is a player's own link. It has no token while following is off.
type FollowLink struct {
	Token string `json:"token,omitempty"`
}

// Following is what a follow link shows.
type Following struct {
	Name   string `json:"name"`
	Game   string `json:"game,omitempty"`
	Player string `json:"player,omitempty"`
}

var errNoFollowLink = fault.New(fault.NotFound, "there is no such follow link, or its owner has revoked it")

// FollowLink returns a player's link.
func (a *App) FollowLink(ctx context.Context, player *account.Player) (link FollowLink, err error) {
	if player != nil {
		link.Token, err = a.store.FollowToken(ctx, player.ID)
	}
	return link, err
}

// RenewFollowLink gives a player a new link, and revokes any that they had.
func (a *App) RenewFollowLink(ctx context.Context, player account.Player) (FollowLink, error) {
	if err := player.CheckNotBanned(); err != nil {
		return FollowLink{}, err
	}
	link := FollowLink{Token: game.NewID()}
	return link, ifPlayerGone(a.store.ReplaceFollowLink(ctx, player.ID, link.Token))
}

// RevokeFollowLink switches following off.
func (a *App) RevokeFollowLink(ctx context.Context, player account.Player) error {
	return ifPlayerGone(a.store.ReplaceFollowLink(ctx, player.ID, ""))
}

// Follow returns the game that a link's owner began last, by an id that gives no seat in it.
func (a *App) Follow(ctx context.Context, token string) (Following, error) {
	owner, err := a.store.Followed(ctx, token)
	switch {
	case err != nil:
		return Following{}, fault.Replace(err, fault.NotFound, errNoFollowLink)
	case owner.Banned:
		return Following{}, errNoFollowLink
	case owner.GameID == "":
		return Following{Name: owner.Name}, nil
	}
	id, err := a.watchID(ctx, owner.GameID)
	return Following{Name: owner.Name, Game: id, Player: wire.PlayerID(owner.Seat)}, err
}
