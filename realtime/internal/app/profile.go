package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// Profile is a player's page.
type Profile struct {
	Player    Player       `json:"player"`
	Own       bool         `json:"own"` // the caller is this player
	CreatedAt time.Time    `json:"createdAt"`
	Streak    daily.Streak `json:"streak"`
	Bests     []Result     `json:"bests"`
	Times     []TimeSeries `json:"times"` // one for each of Bests
	History   History      `json:"history"`
}

// History is a page of results, the newest first.
type History struct {
	ranking.Paging
	Results []PastResult `json:"results"`
}

// TimeSeries holds the latest solves of one size and difficulty, the oldest first.
type TimeSeries struct {
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Solves     []SolveTime       `json:"solves"`
}

// SolveTime is a point of a [TimeSeries].
type SolveTime struct {
	At      time.Time `json:"at"`
	Seconds int       `json:"seconds"`
}

var errNoProfile = fault.New(fault.NotFound, "there is no such player")

// Profile returns a player's profile with a page of their history. A guest's, or
// a banned player's, is theirs alone to see.
func (a *App) Profile(ctx context.Context, caller *account.Player, playerID string, page int) (Profile, error) {
	p, err := a.store.Player(ctx, playerID)
	if err != nil {
		return Profile{}, fault.Replace(err, fault.NotFound, errNoProfile)
	}
	viewer := account.IDOf(caller)
	audience := ranking.Others
	if p.ID == viewer {
		audience = ranking.Self
	} else if !p.Listed() {
		return Profile{}, errNoProfile
	}

	player, playerErr := a.describe(ctx, p)
	streak, streakErr := a.streak(ctx, p.ID)
	bests, bestsErr := a.store.Bests(ctx, p.ID, audience)
	solves, solvesErr := a.store.RecentSolves(ctx, p.ID, audience)
	history, historyErr := a.store.History(ctx, p.ID, audience, page)
	results, resultsErr := a.pastResults(ctx, p, history.Results)
	return Profile{
		Player: player, Own: p.ID == viewer, CreatedAt: utc(p.CreatedAt), Streak: streak,
		Bests:   resultsOf(bests, p),
		Times:   mapAll(bests, func(best ranking.Result) TimeSeries { return seriesOf(best, solves) }),
		History: History{history.Paging, results},
	}, cmp.Or(playerErr, streakErr, bestsErr, solvesErr, historyErr, resultsErr)
}

func seriesOf(best ranking.Result, solves []ranking.Result) TimeSeries {
	alike := slices.DeleteFunc(slices.Clone(solves), func(r ranking.Result) bool {
		return r.Width != best.Width || r.Difficulty != best.Difficulty
	})
	return TimeSeries{best.Width, best.Difficulty, mapAll(alike, func(r ranking.Result) SolveTime {
		return SolveTime{utc(r.FinishedAt), r.Millis.Seconds()}
	})}
}
