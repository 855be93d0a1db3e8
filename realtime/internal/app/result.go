package app

import (
	"cmp"
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Result is how one player's game ended.
type Result struct {
	Game       string            `json:"game"`
	Player     string            `json:"player"` // the seat, such as "p1"
	Mode       game.Mode         `json:"mode"`
	Day        string            `json:"day,omitempty"`
	Size       int               `json:"size"` // the width, which only a pasted puzzle's height differs from
	Height     int               `json:"height"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	State      game.State        `json:"state"`
	Place      int               `json:"place,omitempty"`
	Score      int               `json:"score"`
	Seconds    int               `json:"seconds"`
	Mistakes   int               `json:"mistakes"`
	At         time.Time         `json:"at"`
	Ranked     bool              `json:"ranked"`
	Unranked   unranked.Reason   `json:"unranked,omitempty"`
}

func resultOf(r ranking.Result, p account.Player) Result {
	reason := r.Unranked(p)
	return Result{
		Game: r.GameID, Player: wire.PlayerID(r.Seat), Mode: r.Mode, Day: r.Day, Size: r.Width, Height: r.Height,
		Difficulty: r.Difficulty, State: r.State, Place: r.Place, Score: r.Score, Seconds: r.Millis.Seconds(),
		Mistakes: r.Mistakes, At: utc(r.FinishedAt), Ranked: reason == "", Unranked: reason,
	}
}

func resultsOf(results []ranking.Result, p account.Player) []Result {
	return mapAll(results, func(r ranking.Result) Result { return resultOf(r, p) })
}

func utc(unixMilli int64) time.Time { return time.UnixMilli(unixMilli).UTC() }

// Report is what a result came to.
type Report struct {
	Result
	PersonalBest bool                  `json:"personalBest"`
	Rank         int                   `json:"rank,omitempty"`
	Leaderboard  string                `json:"leaderboard,omitempty"` // the one that Rank is on
	Streak       int                   `json:"streak,omitempty"`
	Rating       *ranking.RatingChange `json:"rating,omitempty"`
	Unrated      ranking.Unrated       `json:"unrated,omitempty"`
}

var errNoResult = fault.New(fault.NotFound, "you have no result in this game")

// Report returns the player's own result in a game, once they have one.
func (a *App) Report(ctx context.Context, player *account.Player, gameID string) (Report, error) {
	if player == nil {
		return Report{}, errNoResult
	}
	r, err := a.store.Report(ctx, gameID, player.ID)
	if err != nil {
		return Report{}, fault.Replace(err, fault.NotFound, errNoResult)
	}
	report := Report{Result: resultOf(r.Result, *player), PersonalBest: r.PersonalBest, Rank: r.Rank, Rating: r.Rating, Unrated: r.Unrated}
	if r.Rank > 0 {
		report.Leaderboard = cmp.Or(string(r.Period), "daily")
	}
	if r.Day == "" || r.State != game.StateSolved || r.NeverRanked == unranked.Archive {
		return report, nil
	}
	streak, err := a.streak(ctx, player.ID)
	report.Streak = streak.Current
	return report, err
}
