package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// club is a site's players on two nodes that share a database and a fake clock.
type club struct {
	*Store
	t      testing.TB
	nodes  [2]*Store
	clock  atomic.Int64
	boards atomic.Int64
}

// A Wednesday at noon.
var clubOpens = time.Date(2027, 1, 6, 12, 0, 0, 0, time.UTC)

func openClub(t testing.TB, database string) *club {
	c := &club{t: t}
	c.clock.Store(clubOpens.UnixMilli())
	for i := range c.nodes {
		node, err := Open(t.Context(), Options{Database: database, Now: func() time.Time { return time.UnixMilli(c.clock.Load()) }})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { c.ok(node.Close()) })
		c.nodes[i] = node
	}
	c.Store = c.nodes[0]
	return c
}

// inClub runs a test on each database, and then checks the derived tables.
func inClub(t *testing.T, test func(t *testing.T, c *club)) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		c := openClub(t, database)
		test(t, c)
		c.checkTallies()
		c.checkTriggers()
	})
}

// ok may be called from any goroutine.
func (c *club) ok(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Errorf("unexpected error: %v", err)
	}
}

func (c *club) equal(what string, got, want any) {
	c.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		c.t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func (c *club) pass(d time.Duration) { c.clock.Add(d.Milliseconds()) }

func (c *club) rows(from string, values ...any) (n int) {
	c.t.Helper()
	c.ok(c.read.Raw("SELECT COUNT(*) FROM "+from, values...).Scan(&n).Error)
	return n
}

// member is a player with one browser's login.
type member struct {
	account.Player
	token string
}

func (c *club) guest(name string) member {
	c.t.Helper()
	token := rand.Text()
	p, err := c.CreateGuest(c.t.Context(), name, token)
	c.ok(err)
	return member{p, token}
}

func (c *club) signIn(node *Store, browser member, subject string) member {
	c.t.Helper()
	token := rand.Text()
	p, err := node.SignIn(c.t.Context(), SignInRequest{Provider: "test", Subject: subject, OldToken: browser.token, NewToken: token, Name: subject})
	c.ok(err)
	return member{p, token}
}

func (c *club) account(name string) member { return c.signIn(c.Store, member{}, name) }

// newBoard returns a medium 8×8 that differs from all before it. The store never solves one.
func (c *club) newBoard() (game.Board, error) {
	clues := make([]int, 64)
	clues[0] = int(c.boards.Add(1))
	return game.Board{Puzzle: engine.Puzzle{Width: 8, Height: 8, Clues: clues}, Solution: make(engine.Marks, 64), Difficulty: engine.Medium}, nil
}

// table is a stored game whose outcome a test may adjust before it is settled.
type table struct {
	id string
	game.Outcome
}

func (c *club) begin(settings game.Settings, players ...member) *table {
	c.t.Helper()
	board, _ := c.newBoard()
	ids := make([]string, len(players))
	for i, p := range players {
		ids[i] = p.ID
	}
	g := &table{game.NewID(), game.Outcome{Settings: settings, Board: board, StartedAt: c.now()}}
	c.ok(c.CreateGame(c.t.Context(), g.id, game.New(settings, board, len(ids), c.now()), ids...))
	return g
}

func (c *club) beginSolo(p member) *table { return c.begin(game.Settings{Mode: game.Solo}, p) }

type boardsFunc func() (game.Board, error)

func (f boardsFunc) Take(context.Context, boards.Kind) (game.Board, error)        { return f() }
func (f boardsFunc) TakeOffline(context.Context, boards.Kind) (game.Board, error) { return f() }
func (boardsFunc) Put(boards.Kind, game.Board)                                    {}

// app returns the use cases on one node.
func (c *club) app(node *Store, take boardsFunc) *app.App {
	return app.New(app.Config{Store: node, Boards: take, Now: c.now})
}

func (c *club) startDaily(a *app.App, p member, day string) string {
	c.t.Helper()
	draft, err := a.DraftGame(c.t.Context(), nil, app.GameRequest{Mode: game.Daily, Day: day})
	c.ok(err)
	id, err := a.CreateGame(c.t.Context(), p.Player, draft)
	c.ok(err)
	return id
}

func (c *club) beginDaily(p member, day string) *table {
	c.t.Helper()
	id := c.startDaily(c.app(c.Store, c.newBoard), p, day)
	stored, err := c.LoadGame(c.t.Context(), id)
	c.ok(err)
	return &table{id, game.Outcome{Settings: *stored.Journal[0].Settings, Board: *stored.Journal[0].Board, StartedAt: c.now()}}
}

func solvedIn(seat, seconds int) game.Result {
	return game.Result{Seat: seat, State: game.StateSolved, Place: 1, Score: engine.Score(seconds, 0), Took: game.Millis(seconds * 1000)}
}

func (c *club) end(node *Store, g *table, results ...game.Result) string {
	c.t.Helper()
	c.pass(time.Millisecond)
	outcome := g.Outcome
	outcome.Results = results
	c.ok(node.transact(c.t.Context(), func(tx *gorm.DB) error { return settle(tx, g.id, outcome, c.now()) }))
	return g.id
}

func (c *club) solve(p member, seconds int) string {
	c.t.Helper()
	return c.end(c.Store, c.beginSolo(p), solvedIn(1, seconds))
}

func (c *club) report(gameID string, p member) ranking.Report {
	c.t.Helper()
	v, err := c.Report(c.t.Context(), gameID, p.ID)
	c.ok(err)
	return v
}

func (c *club) scores(period ranking.Period) ranking.Leaderboard {
	return ranking.ScoreLeaderboard(8, engine.Medium, period, c.now())
}

// shows checks a leaderboard's first page against rows such as "Ana 9800".
func (c *club) shows(l ranking.Leaderboard, want ...string) {
	c.t.Helper()
	page, err := c.Leaderboard(c.t.Context(), l, 1, "")
	c.ok(err)
	var got []string
	for _, e := range page.Entries {
		got = append(got, fmt.Sprintf("%s %d", e.Name, e.Score))
	}
	if !slices.Equal(got, want) || page.Total != len(want) {
		c.t.Errorf("%s shows %q of %d, want %q", l, got, page.Total, want)
	}
}

func (c *club) checkTallies() {
	c.t.Helper()
	for _, span := range tallySpans {
		wrong := c.rows(fmt.Sprintf(`(SELECT 1 FROM (
			SELECT leaderboard, low, players FROM tallies WHERE span = %[1]d
			UNION ALL SELECT leaderboard, merit - merit %% %[1]d, -1 FROM standings) counted
			GROUP BY leaderboard, low HAVING SUM(players) <> 0) wrong`, span))
		c.equal("tallies that disagree with the standings", wrong, 0)
	}
}

// checkTriggers compares what triggers keep with what it is derived from.
func (c *club) checkTriggers() {
	c.t.Helper()
	const counted = "SELECT player_id, width, difficulty, flaw, review, COUNT(*) FROM results GROUP BY 1, 2, 3, 4, 5"
	const kept = "SELECT * FROM result_counts"
	c.equal("missing counts, wrong counts and wrong seats", []int{
		c.rows("(" + counted + " EXCEPT " + kept + ") missing"), c.rows("(" + kept + " EXCEPT " + counted + ") wrong"),
		c.rows(`seats JOIN games ON id = game_id
			WHERE open <> (ended_at IS NULL) OR solo_at IS DISTINCT FROM CASE mode WHEN 'solo' THEN created_at END`),
	}, []int{0, 0, 0})
}
