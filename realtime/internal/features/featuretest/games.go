package featuretest

import (
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// NewBoard returns a medium 8×8 that differs from all before it, and that cannot be played.
func (c *Site) NewBoard() game.Board {
	clues := make([]int, 64)
	clues[0] = int(c.boards.Add(1))
	return game.Board{Puzzle: engine.Puzzle{Width: 8, Height: 8, Clues: clues}, Solution: make(engine.Marks, 64), Difficulty: engine.Medium}
}

// Table is a stored game whose outcome a test may adjust before it is settled.
type Table struct {
	ID string
	game.Outcome
}

// Begin stores a game on a new board.
func (c *Site) Begin(settings game.Settings, players ...Member) *Table {
	c.T.Helper()
	g := &Table{game.NewID(), game.Outcome{Settings: settings, Board: c.NewBoard(), StartedAt: c.Now()}}
	c.OK(c.DB.Transact(c.T.Context(), func(tx *gorm.DB) error {
		return c.Games.Insert(tx, g.ID, play.Draft{Settings: settings, Board: g.Board}, kit.Map(players, func(m Member) string { return m.ID })...)
	}))
	return g
}

// BeginSolo stores a solo game.
func (c *Site) BeginSolo(m Member) *Table { return c.Begin(game.Settings{Mode: game.Solo}, m) }

// BeginDaily asks for a day's 8×8.
func (c *Site) BeginDaily(m Member, day string) *Table {
	c.T.Helper()
	draft, err := c.Games.Draft(c.T.Context(), nil, play.GameRequest{Mode: game.Daily, Day: day})
	c.OK(err)
	id, err := c.Games.Create(c.T.Context(), m.Player, draft)
	c.OK(err)
	g := c.Load(id)
	return &Table{id, game.Outcome{Settings: g.Settings, Board: g.Board, StartedAt: c.Now()}}
}

// Load reads a stored game.
func (c *Site) Load(gameID string) *game.Game {
	c.T.Helper()
	g, _, err := c.Games.Journal.Skim(c.Reader(), gameID)
	if err != nil {
		c.T.Fatal(err)
	}
	return g
}

// SolvedIn returns the result of a seat that won without a mistake.
func SolvedIn(seat, seconds int) game.Result {
	return game.Result{Seat: seat, State: game.StateSolved, Place: 1, Score: engine.Score(seconds, 0), Took: game.Millis(seconds * 1000)}
}

// End has a node store some results of a game, and returns its id. The journal stays as it is.
func (c *Site) End(node *features.All, g *Table, results ...game.Result) string {
	c.T.Helper()
	c.Pass(time.Millisecond)
	outcome := g.Outcome
	outcome.Results = results
	c.OK(node.DB.Transact(c.T.Context(), func(tx *gorm.DB) error { return node.Results.Settle(tx, g.ID, outcome) }))
	return g.ID
}

// Solve stores a solved solo game, and returns its id.
func (c *Site) Solve(m Member, seconds int) string {
	c.T.Helper()
	return c.End(c.All, c.BeginSolo(m), SolvedIn(1, seconds))
}

// RatedMatch stores a rated match with its winner's result.
func (c *Site) RatedMatch(winner, loser Member) *Table {
	g := c.Begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, winner, loser)
	g.Winner, g.Loser = 1, 2
	c.End(c.All, g, SolvedIn(1, 40))
	return g
}

// LeftSolo stores a solo game, and returns the batch in which its player leaves it.
func (c *Site) LeftSolo(m Member) hub.Batch {
	g := c.BeginSolo(m)
	g.Results = []game.Result{{Seat: 1, State: game.StateLeft}}
	return hub.Batch{GameID: g.ID, Number: 1, Game: c.Load(g.ID), Facts: []game.Fact{{Kind: game.Abandoned}}, Outcome: &g.Outcome, Ended: true}
}

// Report returns a player's result in a game.
func (c *Site) Report(gameID string, m Member) result.Report {
	c.T.Helper()
	now, err := player.Find(c.Reader(), m.ID)
	c.OK(err)
	report, err := c.Results.Report(c.T.Context(), &now, gameID)
	c.OK(err)
	return report
}

// Scores names the present leaderboard of the boards that [Site.Begin] deals.
func (c *Site) Scores(period result.Period) result.TableKey {
	return result.ScoreLeaderboard(8, engine.Medium, period, c.Now())
}

// Shows checks a leaderboard's first page against rows such as "Ana 9800".
func (c *Site) Shows(key result.TableKey, want ...string) {
	c.T.Helper()
	page, err := c.Results.Scores(c.T.Context(), nil, key, 1)
	c.OK(err)
	got := kit.Map(page.Entries, func(e result.ScoreEntry) string { return fmt.Sprintf("%s %d", e.Name, e.Score) })
	if !slices.Equal(got, want) || page.Total != len(want) {
		c.T.Errorf("%s shows %q of %d, want %q", key, got, page.Total, want)
	}
}
