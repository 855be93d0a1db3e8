package store

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/glicko"
	"github.com/nurikabe-race/nurikabe/realtime/internal/match"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

func (c *club) seek(node *Store, p member) app.Search {
	c.t.Helper()
	wait, err := c.app(node, c.newBoard).SeekMatch(c.t.Context(), p.Player)
	c.ok(err)
	return wait
}

func (c *club) ratedAt(name string, value float64) member {
	p := c.account(name)
	c.ok(saveRating(c.db, ranking.Rating{PlayerID: p.ID, Rating: glicko.Rating{Value: value, Deviation: 60, Volatility: 0.06}}))
	return p
}

func (c *club) ratedMatch(winner, loser member) *table {
	g := c.begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, winner, loser)
	g.Winner, g.Loser = 1, 2
	c.end(c.Store, g, solvedIn(1, 40))
	return g
}

func TestTheWindowWidensAndTheNearestIsChosen(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		low, high := c.ratedAt("Low", 1200), c.ratedAt("High", 1800)
		c.equal("alone", c.seek(c.Store, low), app.Search{})
		c.equal("too far apart", c.seek(c.Store, high), app.Search{Others: 1})
		for waited := time.Second; waited < 20*time.Second; waited += time.Second {
			c.pass(time.Second)
			c.equal("still too far apart", []app.Search{c.seek(c.Store, low), c.seek(c.Store, high)}, []app.Search{{Waited: waited, Others: 1}, {Waited: waited, Others: 1}})
		}
		id := c.seek(c.nodes[1], c.ratedAt("Middle", 1550)).GameID
		if id == "" || c.seek(c.Store, high).GameID != id {
			t.Error("the newcomer was not given the nearer of the two")
		}
		c.pass(time.Second)
		c.equal("left over", c.seek(c.Store, low), app.Search{Waited: 20 * time.Second})
		if c.seek(c.Store, c.ratedAt("Higher", 1800)).GameID == "" {
			t.Error("600 points are out of reach after 20 s")
		}
	})
}

func TestNobodyIsPairedWithOneWhoLeft(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		cancelled, silent, ana := c.guest("Cancelled"), c.guest("Silent"), c.guest("Ana")
		c.seek(c.Store, silent)
		c.pass(match.Presence)
		c.seek(c.Store, cancelled)
		// The cancel arrives between the choice of a rival and the pairing.
		wait, err := c.app(c.Store, func() (game.Board, error) {
			_, err := c.nodes[1].LeaveQueue(t.Context(), cancelled.ID)
			c.ok(err)
			return c.newBoard()
		}).SeekMatch(t.Context(), ana.Player)
		c.ok(err)
		c.equal("the search", []app.Search{wait, c.seek(c.Store, ana)}, []app.Search{{Others: 1}, {}})
		c.equal("games", c.rows("games"), 0)
	})
}

func TestAMatchIsRatedOnlyBetweenAccountsAndLastsUntilItIsDecided(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana := c.account("Ana")
		for _, rival := range []member{c.guest("Guest"), c.account("Ben")} {
			c.equal("a new search", c.seek(c.Store, ana).GameID, "")
			id := c.seek(c.Store, rival).GameID
			c.pass(time.Minute)
			tooLate, err := c.LeaveQueue(t.Context(), ana.ID)
			c.ok(err)
			c.equal("the game on cancelling", tooLate, id)
			c.equal("the game on each poll", []string{c.seek(c.Store, ana).GameID, c.seek(c.Store, rival).GameID}, []string{id, id})
			stored, err := c.LoadGame(t.Context(), id)
			if err != nil {
				t.Fatal(err)
			}
			c.equal("the settings", *stored.Journal[0].Settings, game.Settings{Mode: game.Race, Match: true, Rated: rival.SignedIn})
			seat, err := c.SeatOf(t.Context(), id, rival.ID)
			c.ok(err)
			c.end(c.Store, &table{id: id}, game.Result{Seat: seat.Number, State: game.StateGaveUp})
		}
	})
}

func TestNodesPairEachPlayerOnce(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		const players = 12
		var wg sync.WaitGroup
		for i := range players {
			p := c.guest(fmt.Sprint(i))
			for _, node := range c.nodes {
				wg.Go(func() {
					for range players {
						c.seek(node, p)
					}
				})
			}
		}
		wg.Wait()
		c.equal("games, seats and players seated",
			[]int{c.rows("games"), c.rows("seats"), c.rows("(SELECT DISTINCT player_id FROM seats) seated")}, []int{players / 2, players, players})
	})
}

// countedBoards counts the boards that are taken and not given back.
type countedBoards struct {
	boardsFunc
	out atomic.Int64
}

func (b *countedBoards) Take(context.Context, boards.Kind) (game.Board, error) {
	b.out.Add(1)
	return b.boardsFunc()
}

func (b *countedBoards) Put(boards.Kind, game.Board) { b.out.Add(-1) }

func TestACrowdThatPressesQuickMatchTogetherWastesNoBoard(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		pool := &countedBoards{boardsFunc: c.newBoard}
		var apps [2]*app.App
		for i, node := range c.nodes {
			apps[i] = app.New(app.Config{Store: node, Boards: pool, Now: c.now})
		}
		var crowd sync.WaitGroup
		for i := range 40 {
			p := c.guest(fmt.Sprint(i))
			crowd.Go(func() {
				_, err := apps[i%2].SeekMatch(t.Context(), p.Player)
				c.ok(err)
			})
		}
		crowd.Wait()
		if games := c.rows("games"); games == 0 || games != int(pool.out.Load()) {
			t.Errorf("%d games used up %d boards", games, pool.out.Load())
		}
	})
}

func TestARatingChangesOnce(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.account("Ben")
		g := c.begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, ana, ben)
		g.Winner, g.Loser = 1, 2
		var wg sync.WaitGroup
		for _, node := range c.nodes {
			wg.Go(func() { c.end(node, g, game.Result{Seat: 2, State: game.StateLeft}) })
		}
		wg.Wait()
		c.shows(ranking.RatingLeaderboard, "Ana 1662", "Ben 1338")
		c.equal("the loser's change", c.report(g.id, ben).Rating, &ranking.RatingChange{GameID: g.id, Seat: 2, PlayerID: ben.ID, Before: 1500, After: 1338})

		c.ratedMatch(ben, ana)
		page, err := c.Leaderboard(t.Context(), ranking.RatingLeaderboard, 1, ben.ID)
		if err != nil || page.You == nil {
			t.Fatal(page, err)
		}
		c.equal("rank, games and wins", []int{page.You.Rank, page.You.Games, page.You.Wins}, []int{1, 2, 1})

		fresh, err := ratingAt(c.read, ben.ID, c.now())
		c.ok(err)
		rusty, err := ratingAt(c.read, ben.ID, c.now().Add(52*7*oneDay))
		c.ok(err)
		c.equal("the rating after a year away", rusty.Rating, fresh.Idle(52))
	})
}
