package play

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Viewer says who a player is to a game, and so what they may see of it. id is
// the game's own, or its watch-only id.
func (s *Games) Viewer(ctx context.Context, caller *player.Player, id string) (hub.Viewer, error) {
	if !game.ValidID(id) {
		return hub.Viewer{}, hub.ErrNotFound
	}
	conn := s.DB.Read(ctx)
	found, err := db.One[struct {
		ID     string
		Kind   game.Kind
		Source game.Source
		Seat   int
	}](conn.Raw(`SELECT id, kind, source, COALESCE((SELECT MIN(seat) FROM seats WHERE game_id = games.id AND player_id = @player), 0) AS seat
		FROM games WHERE id = @id OR watch_id = @id`, db.Args{"player": player.IDOf(caller), "id": id}))
	if err != nil {
		return hub.Viewer{}, fault.Replace(err, fault.NotFound, hub.ErrNotFound)
	}
	v := hub.Viewer{GameID: found.ID}
	if found.ID != id {
		v.Visibility.WatchID = id
	} else if caller != nil {
		names, err := s.names(conn, found.Source)
		if err != nil {
			return v, err
		}
		v.Player = hub.Player{ID: caller.ID, Name: cmp.Or(names[caller.ID], caller.Name), Banned: caller.Banned}
		v.Visibility.Seat = found.Seat
	}
	if v.Visibility.Seat == 0 && found.Kind.MayLimitAudience() || found.Kind.Sealed() {
		v.Visibility.InAudience, err = s.inAudience(ctx, player.IDOf(caller), found.ID)
	}
	return v, err
}

func (s *Games) inAudience(ctx context.Context, playerID, gameID string) (bool, error) {
	g, err := s.Load(ctx, gameID)
	if err != nil {
		return false, err
	}
	if check := s.hooks.audiences[g.State.Rules.Clues]; check != nil {
		return check(ctx, playerID, g.State)
	}
	return false, nil
}

// WatchID returns a watch-only id: it cannot be used to join the game or its rematch.
// For a game that leads to no seat, that is its own id.
func (s *Games) WatchID(ctx context.Context, gameID string) (string, error) {
	g, err := s.Load(ctx, gameID)
	if err != nil || !g.State.Rules.Rematch && g.State.Settings.Ghost == nil {
		return gameID, err
	}
	id, err := db.Value[string](s.DB.Read(ctx).Raw("SELECT COALESCE(watch_id, '') FROM games WHERE id = ?", gameID))
	if err != nil || id != "" {
		return id, err
	}
	return db.Value[string](s.DB.Write(ctx).Raw("UPDATE games SET watch_id = COALESCE(watch_id, ?) WHERE id = ? RETURNING watch_id", game.NewID(), gameID))
}

// Viewed is a game as its journal has it, with the caller who looks at it.
type Viewed struct {
	wire.View
	Viewer hub.Viewer
	Seated map[int]hub.Player
}

// View reads a game for a player. It neither wakes the game nor starts its clock.
func (s *Games) View(ctx context.Context, caller *player.Player, id string) (*Viewed, error) {
	viewer, err := s.Viewer(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	return s.loadAs(ctx, viewer)
}

// Load reads a game for the server itself.
func (s *Games) Load(ctx context.Context, id string) (*Viewed, error) {
	return s.loadAs(ctx, hub.Viewer{GameID: id})
}

func (s *Games) loadAs(ctx context.Context, viewer hub.Viewer) (*Viewed, error) {
	state, seated, err := s.Journal.Skim(s.DB.Read(ctx), viewer.GameID)
	if err != nil {
		return nil, err
	}
	name := wire.Distinct(state, func(seat int) string { return seated[seat].ShownName() })
	return &Viewed{wire.View{ID: viewer.GameID, State: state, Name: name}.For(viewer.Visibility), viewer, seated}, nil
}

// Summary holds neither clues nor marks. Connections are not journalled, so no
// player in it is connected.
type Summary struct {
	Phase   game.Phase    `json:"phase"`
	Game    wire.Game     `json:"game"`
	Players []wire.Player `json:"players"`
	You     string        `json:"you,omitempty"` // the caller's seat
	May     []game.Verb   `json:"-"`
}

// Summary returns a game's settings and players.
func (s *Games) Summary(ctx context.Context, caller *player.Player, gameID string) (Summary, error) {
	g, err := s.View(ctx, caller, gameID)
	if err != nil {
		return Summary{}, err
	}
	seat := g.Viewer.Visibility.Seat
	summary := Summary{Phase: g.State.Phase, Game: g.Game(), Players: g.Players(), May: g.Viewer.Visibility.May(g.State)}
	if g.State.Seat(seat) != nil {
		summary.You = wire.PlayerID(seat)
	}
	return summary, nil
}

// summaryTopic, with a game's id, is sent again when somebody's part in a race or co-op ends.
const summaryTopic = "game/"

func (s *Games) findSummaryTopic(r *web.Request, id string) (feed.Topic, error) {
	viewer, err := s.Viewer(r.Ctx, nil, id)
	return feed.Topic{Key: summaryTopic + id, Hint: summaryTopic + viewer.GameID, Read: func(ctx context.Context) (any, error) {
		summary, err := s.Summary(ctx, nil, id)
		return struct {
			Type string `json:"type"`
			Summary
		}{"game", summary}, err
	}}, err
}
