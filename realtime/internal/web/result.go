package web

import (
	"cmp"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type resultView struct {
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
	Unranked   store.Reason      `json:"unranked,omitempty"`
}

func viewResult(r store.Result, p store.Player) resultView {
	reason := r.Unranked(p)
	return resultView{
		Game: r.GameID, Player: wire.PlayerID(r.Seat), Mode: r.Mode, Day: r.Day, Size: r.Width, Height: r.Height,
		Difficulty: r.Difficulty, State: r.State, Place: r.Place, Score: r.Score, Seconds: r.Millis.Seconds(),
		Mistakes: r.Mistakes, At: utc(r.FinishedAt), Ranked: reason == "", Unranked: reason,
	}
}

func viewResults(results []store.Result, p store.Player) []resultView {
	return viewAll(results, func(r store.Result) resultView { return viewResult(r, p) })
}

func utc(unixMilli int64) time.Time { return time.UnixMilli(unixMilli).UTC() }

type verdictView struct {
	resultView
	PersonalBest bool                `json:"personalBest"`
	Rank         int                 `json:"rank,omitempty"`
	Leaderboard  string              `json:"leaderboard,omitempty"` // the one that Rank is on
	Streak       int                 `json:"streak,omitempty"`
	Rating       *store.RatingChange `json:"rating,omitempty"`
}

var errNoResult = fault.New(fault.NotFound, "you have no result in this game")

func (s *server) readVerdict(c *gin.Context) (verdictView, error) {
	player, err := s.currentPlayer(c)
	if player == nil {
		return verdictView{}, cmp.Or(err, error(errNoResult))
	}
	v, err := s.Store.Verdict(c.Request.Context(), c.Param("id"), player.ID)
	if err != nil {
		return verdictView{}, ifMissing(err, errNoResult)
	}
	view := verdictView{resultView: viewResult(v.Result, *player), PersonalBest: v.PersonalBest, Rank: v.Rank, Rating: v.Rating}
	if v.Rank > 0 {
		view.Leaderboard = cmp.Or(string(v.Period), "daily")
	}
	if v.Mode == game.Daily && v.State == game.StateSolved && v.Flaw != store.Archive {
		streak, err := s.Store.Streak(c.Request.Context(), player.ID)
		view.Streak = streak.Current
		return view, err
	}
	return view, nil
}
