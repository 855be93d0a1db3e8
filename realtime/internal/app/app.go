// Package app holds the use cases: what a player can ask of the site, apart from
// the moves of a live game. Each takes a context and a player, who is nil for a
// visitor without a login. It is the only place that creates a game.
//
// Each file declares the part of the store that it needs.
package app

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// Store is the database. Where a row is missing, its error has the code "not-found".
type Store interface {
	gameStore
	liveStore
	viewStore
	dailyStore
	matchStore
	tableStore
	playerStore
	computerStore
	followStore
	puzzleStore
	partyStore
}

// Hub runs a command in a live game, wherever that is.
type Hub interface {
	Do(ctx context.Context, c hub.Call) (hub.Reply, error)
}

// Boards makes boards that nobody has seen.
type Boards interface {
	Take(ctx context.Context, k boards.Kind) (game.Board, error)
	// TakeOffline returns a board that no game will ever get.
	TakeOffline(ctx context.Context, k boards.Kind) (game.Board, error)
	// Put gives back a board that was not needed.
	Put(k boards.Kind, board game.Board)
}

// Config is what the use cases work with.
type Config struct {
	Store    Store
	Hub      Hub
	Boards   Boards
	Importer *boards.Importer
	Filter   account.Filter
	Workers  int // how many replays, reviews and scripts are worked out at once
	Now      func() time.Time
	Announce func(partyID string) // tells the sockets of a party that has changed
}

// App runs the use cases. It is safe for concurrent use.
type App struct {
	store    Store
	hub      Hub
	boards   Boards
	importer *boards.Importer
	filter   account.Filter
	workers  *semaphore.Weighted
	now      func() time.Time
	announce func(partyID string)

	pairing *semaphore.Weighted // held by the one search that is making a quick match
}

// New returns an app.
func New(c Config) *App {
	return &App{
		store: c.Store, hub: c.Hub, boards: c.Boards, importer: c.Importer, filter: c.Filter, announce: c.Announce,
		workers: semaphore.NewWeighted(int64(c.Workers)), now: c.Now, pairing: semaphore.NewWeighted(1),
	}
}

var errLoginChanged = fault.New(fault.LoginChanged, "your login changed during the request; try again")

// ifPlayerGone explains a missing row where only the caller's own can be missing.
func ifPlayerGone(err error) error { return fault.Replace(err, fault.NotFound, errLoginChanged) }

func badRequest(format string, args ...any) error {
	return fault.New(fault.BadRequest, format, args...)
}

// mapAll converts a list, and gives an empty one as [] and not as null.
func mapAll[T, V any](items []T, convert func(T) V) []V {
	converted := make([]V, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
