package play

import (
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// maxUnfinished bounds the games that are read for one list.
const maxUnfinished = 20

// UnfinishedGame is a game that a player can go back to.
type UnfinishedGame struct {
	Game       string            `json:"game"`
	Mode       game.Mode         `json:"mode"`
	Kind       game.Kind         `json:"kind"`
	Phase      game.Phase        `json:"phase"`
	Day        string            `json:"day,omitempty"`
	Size       int               `json:"size"` // the width
	Height     int               `json:"height"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Marked     int               `json:"marked"`               // the caller's marked cells
	At         time.Time         `json:"at"`                   // when it was last played
	LastPlayed bool              `json:"lastPlayed,omitempty"` // the front page opens this game
}

// Unfinished returns the newest of a player's unfinished games of every kind,
// the one last played first.
func (s *Games) Unfinished(ctx context.Context, caller *player.Player) ([]UnfinishedGame, error) {
	open, err := s.openGames(ctx, player.IDOf(caller))
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(open, func(a, b *Viewed) int { return playedAt(b.State).Compare(playedAt(a.State)) })
	last, err := s.lastPlayed(ctx, player.IDOf(caller), open)
	if err != nil {
		return nil, err
	}
	return kit.Map(open, func(viewed *Viewed) UnfinishedGame {
		g := viewed.State
		return UnfinishedGame{
			Game: viewed.ID, Mode: g.Settings.Mode, Kind: g.Rules.Kind, Phase: g.Phase, Day: g.Settings.Day,
			Size: g.Board.Puzzle.Width, Height: g.Board.Puzzle.Height, Difficulty: g.Board.Difficulty,
			Marked: g.Seat(viewed.Viewer.Visibility.Seat).Grid.Marked, At: playedAt(g).UTC(), LastPlayed: viewed == last,
		}
	}), nil
}

func playedAt(g *game.Game) time.Time { return g.Wall(g.LastPlayed()) }

// lastPlayed picks the game to go back to from a list that has the latest first. It
// returns nil if there is none, or if the player has begun a solo game since.
func (s *Games) lastPlayed(ctx context.Context, playerID string, open []*Viewed) (*Viewed, error) {
	i := slices.IndexFunc(open, func(viewed *Viewed) bool { return worthResuming(viewed.State, s.Now()) })
	if i < 0 {
		return nil, nil
	}
	movedOn, err := db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM seats WHERE player_id = ? AND solo_at > ?)`,
		playerID, playedAt(open[i].State).UnixMilli()))
	if err != nil || movedOn {
		return nil, err
	}
	return open[i], nil
}

// worthResuming reports whether a player who opens the site would want this game.
func worthResuming(g *game.Game, now time.Time) bool {
	away := now.Sub(playedAt(g))
	switch {
	case g.Rules.Race:
		return false // the page links to a race that is running
	case !g.Started && g.Rules.Start == game.OnPlayersSocket:
		return false // opening it would use up the one try
	case !g.Rules.Pause:
		return away <= time.Hour // its clock has run on
	case g.Seat(1).Moves == 0 && g.Started && g.Settings.Day == "" && !g.Board.Imported:
		return g.BreakTime() == 0 && away.Milliseconds() <= int64(game.BreakAfter)
	default:
		return true
	}
}

// openGames reads the newest games in which a player still plays, as that player.
// Of two seats in one game it takes the first, as [Games.Viewer] does.
func (s *Games) openGames(ctx context.Context, playerID string) (games []*Viewed, err error) {
	seats, err := db.All[struct {
		GameID string
		Seat   int
	}](s.DB.Read(ctx).Raw(`SELECT game_id, MIN(seat) AS seat FROM seats JOIN games ON id = game_id
		WHERE player_id = ? AND open GROUP BY game_id, created_at ORDER BY created_at DESC, game_id LIMIT ?`, playerID, maxUnfinished))
	if err != nil {
		return nil, err
	}
	for _, open := range seats {
		g, err := s.loadAs(ctx, hub.Viewer{GameID: open.GameID, Player: hub.Player{ID: playerID}, Visibility: wire.Visibility{Seat: open.Seat}})
		if fault.Is(err, fault.Unreadable) {
			continue // one damaged game must not take the player's front page with it
		} else if err != nil {
			return nil, err
		}
		if seat := g.State.Seat(open.Seat); seat != nil && !seat.Done() && g.State.Phase != game.Finished {
			games = append(games, g)
		}
	}
	return games, nil
}

// Current returns the id of the player's newest solo game if it is unfinished, or "".
func (s *Games) Current(ctx context.Context, playerID string) (string, error) {
	return db.Value[string](s.DB.Read(ctx).Raw(`SELECT game_id FROM (
			SELECT game_id, open FROM seats WHERE player_id = ? AND solo_at IS NOT NULL ORDER BY solo_at DESC, game_id LIMIT 1) newest
		WHERE open`, playerID))
}
