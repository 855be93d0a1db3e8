package web

import (
	"cmp"
	"slices"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

type profileView struct {
	Player    playerView   `json:"player"`
	Own       bool         `json:"own"` // the caller is this player
	CreatedAt time.Time    `json:"createdAt"`
	Streak    store.Streak `json:"streak"`
	Bests     []resultView `json:"bests"`
	Times     []timeSeries `json:"times"` // one for each of Bests
	History   historyView  `json:"history"`
}

type historyView struct {
	store.Paging
	Results []resultView `json:"results"`
}

// timeSeries holds the latest solves of one size and difficulty, the oldest first.
type timeSeries struct {
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Solves     []solveTime       `json:"solves"`
}

type solveTime struct {
	At      time.Time `json:"at"`
	Seconds int       `json:"seconds"`
}

var errNoProfile = fault.New(fault.NotFound, "there is no such player")

// readProfile returns the profile of the player in the route's id. A guest's, or
// a banned player's, is theirs alone to see.
func (s *server) readProfile(c *gin.Context) (profileView, error) {
	ctx := c.Request.Context()
	page, err := queryPage(c)
	if err != nil {
		return profileView{}, err
	}
	viewer, err := s.viewerID(c)
	if err != nil {
		return profileView{}, err
	}
	p, err := s.Store.Player(ctx, c.Param("id"))
	if err != nil {
		return profileView{}, ifMissing(err, errNoProfile)
	}
	audience := store.Others
	if p.ID == viewer {
		audience = store.Self
	} else if !p.Listed() {
		return profileView{}, errNoProfile
	}

	player, playerErr := s.viewPlayer(c, p)
	streak, streakErr := s.Store.Streak(ctx, p.ID)
	bests, bestsErr := s.Store.Bests(ctx, p.ID, audience)
	solves, solvesErr := s.Store.RecentSolves(ctx, p.ID, audience)
	history, historyErr := s.Store.History(ctx, p.ID, audience, page)
	return profileView{
		Player: player, Own: p.ID == viewer, CreatedAt: utc(p.CreatedAt), Streak: streak,
		Bests:   viewResults(bests, p),
		Times:   viewAll(bests, func(best store.Result) timeSeries { return seriesOf(best, solves) }),
		History: historyView{history.Paging, viewResults(history.Results, p)},
	}, cmp.Or(playerErr, streakErr, bestsErr, solvesErr, historyErr)
}

func seriesOf(best store.Result, solves []store.Result) timeSeries {
	alike := slices.DeleteFunc(slices.Clone(solves), func(r store.Result) bool {
		return r.Width != best.Width || r.Difficulty != best.Difficulty
	})
	return timeSeries{best.Width, best.Difficulty, viewAll(alike, func(r store.Result) solveTime {
		return solveTime{utc(r.FinishedAt), r.Millis.Seconds()}
	})}
}
