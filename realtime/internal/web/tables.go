package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

func (s *server) tableRoutes(api *gin.RouterGroup) {
	api.GET("/leaderboards", asJSON(s, s.readLeaderboard))
	api.GET("/ratings", asJSON(s, s.readRatings))
	api.GET("/daily", asJSON(s, s.readDaily))
	api.GET("/daily/leaderboard", asJSON(s, s.readDailyLeaderboard))
	api.GET("/daily/archive", asJSON(s, s.readArchive))
}

// queryPage returns the page asked for, from 1.
func queryPage(c *gin.Context) (int, error) {
	page, err := strconv.Atoi(cmp.Or(c.Query("page"), "1"))
	if err != nil || page < 1 || page > ranking.MaxPage {
		return 0, badRequest("page must be a number from 1 to %d", ranking.MaxPage)
	}
	return page, nil
}

// querySize returns the size asked for, which must be one of sizes.
func querySize(c *gin.Context, sizes []int) (int, error) {
	size, err := strconv.Atoi(cmp.Or(c.Query("size"), strconv.Itoa(app.DefaultSize)))
	if err != nil || !slices.Contains(sizes, size) {
		return 0, badRequest("size must be one of %v", sizes)
	}
	return size, nil
}

func (s *server) readLeaderboard(c *gin.Context, player *account.Player) (app.Leaderboard, error) {
	size, sizeErr := querySize(c, generator.Sizes())
	page, pageErr := queryPage(c)
	if err := cmp.Or(sizeErr, pageErr); err != nil {
		return app.Leaderboard{}, err
	}
	return s.App.Leaderboard(c.Request.Context(), player, app.LeaderboardChoice{
		Size: size, Difficulty: engine.Difficulty(c.Query("difficulty")), Period: ranking.Period(c.Query("period")),
	}, page)
}

func (s *server) readRatings(c *gin.Context, player *account.Player) (app.Table[app.RatingEntry], error) {
	page, err := queryPage(c)
	if err != nil {
		return app.Table[app.RatingEntry]{}, err
	}
	return s.App.Ratings(c.Request.Context(), player, page)
}

func (s *server) readDailyLeaderboard(c *gin.Context, player *account.Player) (app.DailyLeaderboard, error) {
	size, sizeErr := querySize(c, daily.Sizes())
	page, pageErr := queryPage(c)
	if err := cmp.Or(sizeErr, pageErr); err != nil {
		return app.DailyLeaderboard{}, err
	}
	return s.App.DailyLeaderboard(c.Request.Context(), player, c.Query("day"), size, page)
}

func (s *server) readDaily(c *gin.Context, player *account.Player) (app.Daily, error) {
	return s.App.Daily(c.Request.Context(), player, c.Query("day"))
}

func (s *server) readArchive(c *gin.Context, player *account.Player) (app.Archive, error) {
	return s.App.Archive(c.Request.Context(), player, c.Query("before"))
}
