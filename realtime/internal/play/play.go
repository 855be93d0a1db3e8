// Package play creates, joins, shows and replays games. It is the only place that creates
// one, and the features that have games of their own plug into it: see hooks.go.
package play

import (
	"context"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/journal"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Games runs the use cases. Each takes its caller, who is nil for a visitor without a login.
type Games struct {
	kit.Kit
	Journal *journal.Journal
	Boards  *boards.Pool

	importer *boards.Importer
	hub      *hub.Hub
	hooks    hooks

	// NewGames is also charged for whatever else costs a row, such as a party.
	NewGames, Imports, Checks *web.Limit
	offline                   *web.Limit
}

// New adds the feature. The caller must call [Games.UseHub] before serving, and close the journal.
func New(k kit.Kit, pool *boards.Pool) *Games {
	s := &Games{
		Kit: k, Boards: pool, importer: &boards.Importer{Queue: k.Work},
		hooks:    hooks{modes: map[game.Mode]Mode{}, sources: map[string]Source{}, audiences: map[game.Audience]AudienceCheck{}},
		NewGames: k.Web.Limit("new games", 5, 4*web.School),
		Imports:  k.Web.Limit("pasted puzzles", 1, web.School),
		Checks:   k.Web.Limit("checks of puzzles", 5, 2*web.School),
		offline:  k.Web.Limit("offline boards", 2, 10*web.School),
	}
	s.Journal = journal.New(k.DB, journal.Hooks{Seated: s.seated, Committing: s.committing, Names: s.names}, k.Log)
	k.Jobs.Every("prune games", time.Hour, s.Journal.Prune)
	k.Jobs.Every("fold games", journal.FoldEvery, s.Journal.Fold)
	s.declare()
	s.addRoutes()
	s.addPages()
	return s
}

// UseHub gives the feature the node's live games.
func (s *Games) UseHub(h *hub.Hub) {
	s.hub = h
	s.Feed.Listen(func(hint string) {
		if gameID, found := strings.CutPrefix(hint, playersHint); found {
			h.Refresh(gameID)
		} else if hint == feed.Everything {
			h.RefreshAll()
		}
	})
}

// Do runs a command in a live game, wherever that is.
func (s *Games) Do(ctx context.Context, c hub.Call) (hub.Reply, error) { return s.hub.Do(ctx, c) }

// Wake has this node load a game, unless a node has it already, so that its timers run.
func (s *Games) Wake(ctx context.Context, gameID string) { s.hub.Wake(ctx, gameID) }
