package match_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/glicko"
	"github.com/nurikabe-race/nurikabe/realtime/internal/match"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

func waiting(seconds, others int) match.Search {
	return match.Search{Status: match.Waiting, Waited: seconds, Others: others}
}

func ratedAt(c *Site, name string, value float64) Member {
	p := c.Account(name)
	c.OK(db.Upsert(c.Writer(), &result.Rating{PlayerID: p.ID, Rating: glicko.Rating{Value: value, Deviation: 60, Volatility: 0.06}}))
	return p
}

func TestTheWindowWidensAndTheNearestIsChosen(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		low, high := ratedAt(c, "Low", 1200), ratedAt(c, "High", 1800)
		c.Equal("alone", c.Seek(c.All, low), waiting(0, 0))
		c.Equal("too far apart", c.Seek(c.All, high), waiting(0, 1))
		for waited := 1; waited < 20; waited++ {
			c.Pass(time.Second)
			c.Equal("still too far apart", []match.Search{c.Seek(c.All, low), c.Seek(c.All, high)}, []match.Search{waiting(waited, 1), waiting(waited, 1)})
		}
		id := c.Seek(c.Nodes[1], ratedAt(c, "Middle", 1550)).Game
		if id == "" || c.Seek(c.All, high).Game != id {
			t.Error("the newcomer was not given the nearer of the two")
		}
		c.Pass(time.Second)
		c.Equal("left over", c.Seek(c.All, low), waiting(20, 0))
		if c.Seek(c.All, ratedAt(c, "Higher", 1800)).Game == "" {
			t.Error("600 points are out of reach after 20 s")
		}
	})
}

func TestNobodyIsPairedWithOneWhoLeft(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		cancelled, silent, ana := c.Guest("Cancelled"), c.Guest("Silent"), c.Guest("Ana")
		c.Seek(c.All, silent)
		c.Pass(match.Presence)
		c.Seek(c.All, cancelled)
		// The cancel arrives between the choice of a rival and the pairing.
		looks := 0
		c.OK(c.Reader().Callback().Query().After("gorm:query").Register("cancel", func(tx *gorm.DB) {
			if strings.Contains(tx.Statement.SQL.String(), "ORDER BY entered_at") {
				if looks++; looks == 2 {
					_, err := c.Nodes[1].Matches.Cancel(t.Context(), &cancelled.Player)
					c.OK(err)
				}
			}
		}))
		c.Equal("the search", []match.Search{c.Seek(c.All, ana), c.Seek(c.All, ana)}, []match.Search{waiting(0, 1), waiting(0, 0)})
		c.Equal("games", c.Rows("games"), 0)
	})
}

func TestAMatchIsRatedOnlyBetweenAccountsAndLastsUntilItIsDecided(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Account("Ana")
		for _, rival := range []Member{c.Guest("Guest"), c.Account("Ben")} {
			c.Equal("a new search", c.Seek(c.All, ana).Game, "")
			id := c.Seek(c.All, rival).Game
			c.Pass(time.Minute)
			tooLate, err := c.Matches.Cancel(t.Context(), &ana.Player)
			c.OK(err)
			c.Equal("the game on cancelling", tooLate.Game, id)
			c.Equal("the game on each poll", []string{c.Seek(c.All, ana).Game, c.Seek(c.All, rival).Game}, []string{id, id})
			stored, err := c.Games.Journal.Load(c.Reader(), id)
			if err != nil {
				t.Fatal(err)
			}
			c.Equal("the settings", *stored.Journal[0].Settings, game.Settings{Mode: game.Race, Match: true, Rated: rival.SignedIn})
			c.End(c.All, &Table{ID: id}, game.Result{Seat: 1, State: game.StateGaveUp})
		}
	})
}

func TestNodesPairEachPlayerOnce(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		const players = 12
		var wg sync.WaitGroup
		for i := range players {
			p := c.Guest(fmt.Sprint(i))
			for _, node := range c.Nodes {
				wg.Go(func() {
					for range players {
						c.Seek(node, p)
					}
				})
			}
		}
		wg.Wait()
		c.Equal("games, seats and players seated",
			[]int{c.Rows("games"), c.Rows("seats"), c.Rows("(SELECT DISTINCT player_id FROM seats) seated")}, []int{players / 2, players, players})
	})
}

func TestARatingChangesOnce(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben := c.Account("Ana"), c.Account("Ben")
		g := c.Begin(game.Settings{Mode: game.Race, Match: true, Rated: true}, ana, ben)
		g.Winner, g.Loser = 1, 2
		var wg sync.WaitGroup
		for _, node := range c.Nodes {
			wg.Go(func() { c.End(node, g, game.Result{Seat: 2, State: game.StateLeft}) })
		}
		wg.Wait()
		c.Shows(result.RatingLeaderboard, "Ana 1662", "Ben 1338")
		c.Equal("the loser's change", c.Report(g.ID, ben).Rating, &result.RatingChange{GameID: g.ID, Seat: 2, PlayerID: ben.ID, Before: 1500, After: 1338})

		c.RatedMatch(ben, ana)
		page, err := c.Results.Ratings(t.Context(), &ben.Player, 1)
		if err != nil || page.You == nil {
			t.Fatal(page, err)
		}
		c.Equal("rank, games and wins", []int{page.You.Rank, page.You.Games, page.You.Wins}, []int{1, 2, 1})

		fresh, err := result.RatingAt(c.Reader(), ben.ID, c.Now())
		c.OK(err)
		rusty, err := result.RatingAt(c.Reader(), ben.ID, c.Now().Add(52*7*Day))
		c.OK(err)
		c.Equal("the rating after a year away", rusty.Rating, fresh.Idle(52))
	})
}
