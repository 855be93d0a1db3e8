package play

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// hooks is what other features have plugged in while the server was wired.
type hooks struct {
	modes     map[game.Mode]Mode
	sources   map[string]Source
	audiences map[game.Audience]AudienceCheck
	guards    []Guard
	reviewers []Reviewer
	onSeat    []func(tx *gorm.DB, gameID, playerID string) error
	onOpen    func(ctx context.Context, gameID, playerID string) (onMove func())
	onCommit  []func(tx *gorm.DB, b hub.Batch) error
}

// A Mode lets a feature answer POST /games for one mode.
type Mode struct {
	Draft  func(ctx context.Context, caller *player.Player, r GameRequest) (Draft, error)
	Create func(ctx context.Context, caller player.Player, d Draft) (gameID string, err error)
}

// AddMode hands a mode to a feature.
func (s *Games) AddMode(mode game.Mode, m Mode) { s.hooks.modes[mode] = m }

// A Source is the feature that some games belong to. Its functions may be nil.
// Each takes the id that [game.Source.Split] gives.
type Source struct {
	// Names returns, by player id, what players are called in these games, if not by their own names.
	Names func(conn *gorm.DB, id string) (map[string]string, error)
	// Ended runs in the transaction that ends one of these games.
	Ended func(tx *gorm.DB, id, gameID string, g *game.Game) error
}

// AddSource names the owner of a feature's games.
func (s *Games) AddSource(feature string, source Source) { s.hooks.sources[feature] = source }

// An AudienceCheck reports whether a player without a seat may see a game's board.
type AudienceCheck func(ctx context.Context, playerID string, g *game.Game) (bool, error)

// AddAudience says who belongs to an audience.
func (s *Games) AddAudience(a game.Audience, check AudienceCheck) { s.hooks.audiences[a] = check }

// A Guard reports whether a pasted puzzle would give away a board that must stay secret.
type Guard func(ctx context.Context, pasted Pasted) (bool, error)

// AddGuard keeps a feature's boards from being solved through a paste.
func (s *Games) AddGuard(guard Guard) { s.hooks.guards = append(s.hooks.guards, guard) }

// A Reviewer reports whether a player may see a replay that is hidden from others.
type Reviewer func(ctx context.Context, caller *player.Player, g *Viewed) (bool, error)

// AddReviewer opens some replays to some players.
func (s *Games) AddReviewer(r Reviewer) { s.hooks.reviewers = append(s.hooks.reviewers, r) }

// OnSeat has listen called in the transaction that gives a player a seat.
func (s *Games) OnSeat(listen func(tx *gorm.DB, gameID, playerID string) error) {
	s.hooks.onSeat = append(s.hooks.onSeat, listen)
}

// OnOpen has listen called when a player opens the socket of a game in which they have a seat.
// What it returns becomes the socket's [hub.Viewer.OnMove]. There can be one listener.
func (s *Games) OnOpen(listen func(ctx context.Context, gameID, playerID string) (onMove func())) {
	s.hooks.onOpen = listen
}

// OnCommit has listen called in the transaction of each batch that has effects.
func (s *Games) OnCommit(listen func(tx *gorm.DB, b hub.Batch) error) {
	s.hooks.onCommit = append(s.hooks.onCommit, listen)
}

func (s *Games) seated(tx *gorm.DB, gameID, playerID string) error {
	for _, listen := range s.hooks.onSeat {
		if err := listen(tx, gameID, playerID); err != nil {
			return err
		}
	}
	return nil
}

func (s *Games) committing(tx *gorm.DB, b hub.Batch) error {
	if err := s.trackSecret(tx, b); err != nil {
		return err
	}
	for _, listen := range s.hooks.onCommit {
		if err := listen(tx, b); err != nil {
			return err
		}
	}
	if b.Game.Rules.Rematch && (b.Outcome != nil || b.Ended) { // the next game's lobby shows who is still solving
		if err := s.Feed.Hint(tx, summaryTopic+b.GameID); err != nil {
			return err
		}
	}
	feature, id := b.Game.Settings.Source().Split()
	if ended := s.hooks.sources[feature].Ended; b.Ended && ended != nil {
		return ended(tx, id, b.GameID, b.Game)
	}
	return nil
}

func (s *Games) names(conn *gorm.DB, source game.Source) (map[string]string, error) {
	feature, id := source.Split()
	if names := s.hooks.sources[feature].Names; names != nil {
		return names(conn, id)
	}
	return nil, nil
}
