package web

import (
	"cmp"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/preview"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

func (s *server) puzzleRoutes(api *gin.RouterGroup) {
	api.POST("/check", forAnyone, asJSON(s, s.checkPuzzle))
	api.POST("/puzzles", asJSON(s, s.savePuzzle))
	api.GET("/puzzles/:id", asJSON(s, byID(s.App.Puzzle)))
	api.PATCH("/puzzles/:id", asJSON(s, s.captionPuzzle))
	api.DELETE("/puzzles/:id", s.handle(s.deletePuzzle))
	api.GET("/me/puzzles", asJSON(s, s.readOwnPuzzles))
}

func (s *server) checkPuzzle(c *gin.Context, _ *account.Player) (app.Check, error) {
	var request struct{ Puzzle string }
	if err := readJSON(c, &request); err != nil {
		return app.Check{}, err
	}
	if err := s.limits.checks.take(c); err != nil {
		return app.Check{}, err
	}
	return s.App.CheckPuzzle(c.Request.Context(), request.Puzzle)
}

func (s *server) savePuzzle(c *gin.Context, _ *account.Player) (app.SavedPuzzle, error) {
	var request app.PuzzleRequest
	if err := readJSON(c, &request); err != nil {
		return app.SavedPuzzle{}, err
	}
	if err := s.limits.imports.take(c); err != nil {
		return app.SavedPuzzle{}, err
	}
	draft, err := s.App.DraftPuzzle(c.Request.Context(), request)
	if err != nil {
		return app.SavedPuzzle{}, err
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return app.SavedPuzzle{}, err
	}
	return s.App.SavePuzzle(c.Request.Context(), *player, draft)
}

func (s *server) captionPuzzle(c *gin.Context, player *account.Player) (app.SavedPuzzle, error) {
	var caption app.Caption
	if err := readJSON(c, &caption); err != nil {
		return app.SavedPuzzle{}, err
	}
	if err := s.limits.imports.take(c); err != nil {
		return app.SavedPuzzle{}, err
	}
	return s.App.CaptionPuzzle(c.Request.Context(), player, c.Param("id"), caption)
}

func (s *server) deletePuzzle(c *gin.Context) error {
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.App.DeletePuzzle(c.Request.Context(), player, c.Param("id"))
}

type puzzleList struct {
	Puzzles []app.SavedPuzzle `json:"puzzles"`
}

func (s *server) readOwnPuzzles(c *gin.Context, player *account.Player) (puzzleList, error) {
	puzzles, err := s.App.Puzzles(c.Request.Context(), player)
	return puzzleList{puzzles}, err
}

func (s *server) puzzlePage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	saved, err := s.App.Puzzle(c.Request.Context(), player, c.Param("id"))
	title := cmp.Or(saved.Title, l.T("puzzle.untitled", "width", saved.Puzzle.Width, "height", saved.Puzzle.Height))
	page := site.Page{
		Name: "puzzle", Title: title, Description: l.T("puzzle.preview", "width", saved.Puzzle.Width, "height", saved.Puzzle.Height),
		Image: "/puzzles/" + saved.ID + "/preview.png", Data: gin.H{"Title": title, "Saved": saved},
	}
	if saved.Byline != "" {
		page.Title = l.T("puzzle.title-by", "title", title, "name", saved.Byline)
	}
	return page, err
}

func (s *server) puzzlePreview(c *gin.Context) error {
	if err := s.limits.checks.take(c); err != nil {
		return err
	}
	saved, err := s.App.Puzzle(c.Request.Context(), nil, c.Param("id"))
	if err != nil {
		return err
	}
	picture, err := preview.PNG(saved.Puzzle)
	if err != nil {
		return err
	}
	c.Header("Cache-Control", "public, max-age=3600")
	c.Data(http.StatusOK, "image/png", picture)
	return nil
}
