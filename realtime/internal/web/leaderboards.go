package web

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// tableView is a page of a leaderboard whose rows are E.
type tableView[E any] struct {
	store.Paging
	Entries []E `json:"entries"`
	You     *E  `json:"you,omitempty"` // on whichever page it is
}

type placeView struct {
	Rank int    `json:"rank"`
	Page int    `json:"page"`
	ID   string `json:"id"`
	Name string `json:"name"`
}

func viewPlace(e store.Entry) placeView { return placeView{e.Rank, e.Page(), e.PlayerID, e.Name} }

type scoreEntry struct {
	placeView
	Score    int       `json:"score"`
	Seconds  int       `json:"seconds"`
	Mistakes int       `json:"mistakes"`
	At       time.Time `json:"at"`
	Game     string    `json:"game"`
	Player   string    `json:"player"` // the seat in that game
}

func viewScore(e store.Entry) scoreEntry {
	return scoreEntry{viewPlace(e), e.Score, e.Millis.Seconds(), e.Mistakes, utc(e.ReachedAt), e.GameID, wire.PlayerID(e.Seat)}
}

type ratingEntry struct {
	placeView
	Rating      int  `json:"rating"`
	Deviation   int  `json:"deviation"`
	Provisional bool `json:"provisional"`
	Games       int  `json:"games"`
	Wins        int  `json:"wins"`
}

func viewRating(e store.Entry) ratingEntry {
	return ratingEntry{viewPlace(e), e.Score, int(math.Round(e.Deviation)), store.Provisional(e.Deviation), e.Games, e.Wins}
}

// readTable returns the page that the query asks for.
func readTable[E any](s *server, c *gin.Context, l store.Leaderboard, view func(store.Entry) E) (tableView[E], error) {
	page, err := queryPage(c)
	if err != nil {
		return tableView[E]{}, err
	}
	viewer, err := s.viewerID(c)
	if err != nil {
		return tableView[E]{}, err
	}
	found, err := s.Store.Leaderboard(c.Request.Context(), l, page, viewer)
	table := tableView[E]{Paging: found.Paging, Entries: viewAll(found.Entries, view)}
	if found.You != nil {
		table.You = new(view(*found.You))
	}
	return table, err
}

// querySize returns the size asked for, which must be one of sizes.
func querySize(c *gin.Context, sizes []int) (int, error) {
	size, err := strconv.Atoi(cmp.Or(c.Query("size"), strconv.Itoa(defaultSize)))
	if err != nil || !slices.Contains(sizes, size) {
		return 0, badRequest("size must be one of %v", sizes)
	}
	return size, nil
}

type leaderboardView struct {
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Period     store.Period      `json:"period"`
	tableView[scoreEntry]
}

func (s *server) readLeaderboard(c *gin.Context) (view leaderboardView, err error) {
	if view.Size, err = querySize(c, generator.Sizes()); err != nil {
		return view, err
	}
	view.Difficulty = cmp.Or(engine.Difficulty(c.Query("difficulty")), defaultDifficulty)
	if err := view.Difficulty.Validate(); err != nil {
		return view, badRequest("%v", err)
	}
	if view.Period = cmp.Or(store.Period(c.Query("period")), store.AllTime); !view.Period.Valid() {
		return view, badRequest("period must be today, week or all")
	}
	view.tableView, err = readTable(s, c, store.ScoreLeaderboard(view.Size, view.Difficulty, view.Period, s.Now()), viewScore)
	return view, err
}

func (s *server) readRatings(c *gin.Context) (tableView[ratingEntry], error) {
	return readTable(s, c, store.RatingLeaderboard, viewRating)
}
