package puzzle

import (
	"cmp"
	"context"
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/preview"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

func (s *Puzzles) addRoutes() {
	w := s.Web
	web.RouteWithBody(w, "POST /puzzles", s.save).Doc("savePuzzle",
		"Give a puzzle a lasting link. Makes a guest if need be. The link's page is /puzzles/{id}. Saving a puzzle again keeps its id. "+
			"Refused like a pasted puzzle in a new game, and with `bad-name` or `too-many-puzzles`.")
	web.Route(w, "GET /puzzles/:id", web.ByID(s.Get)).Doc("getPuzzle", "A saved puzzle.")
	web.RouteWithBody(w, "PATCH /puzzles/:id", s.setCaption).Doc("captionPuzzle",
		"Change the title or byline of a puzzle that the caller saved. Refused with `bad-name`.")
	web.Route(w, "DELETE /puzzles/:id", web.ByID(s.Delete)).Doc("deletePuzzle", "Delete a puzzle that the caller saved.")
	web.Route(w, "GET /me/puzzles", web.ForCaller(s.Own)).Doc("listPuzzles", "The caller's saved puzzles, the newest first.")
	w.Page("/puzzles/:id", s.page).Missing("no-puzzle")
	w.File("/puzzles/:id/preview.png", s.preview)
}

// SaveRequest asks for a lasting link.
type SaveRequest struct {
	Puzzle string `json:"puzzle"` // in any format that a game takes
	Caption
}

func (s *Puzzles) save(r *web.Request, request SaveRequest) (SavedPuzzle, error) {
	if err := s.games.Imports.Take(r); err != nil {
		return SavedPuzzle{}, err
	}
	caption, err := request.clean(s.Filter)
	if err != nil {
		return SavedPuzzle{}, err
	}
	board, err := s.games.Import(r.Ctx, play.Asker{Purpose: play.ToSave}, request.Puzzle)
	if err != nil {
		return SavedPuzzle{}, err
	}
	caller, err := r.EnsurePlayer()
	if err != nil {
		return SavedPuzzle{}, err
	}
	return s.Save(r.Ctx, caller, board, caption)
}

func (s *Puzzles) setCaption(r *web.Request, caption Caption) (SavedPuzzle, error) {
	if err := s.games.Imports.Take(r); err != nil {
		return SavedPuzzle{}, err
	}
	return s.SetCaption(r.Ctx, r.Player, r.Param("id"), caption)
}

func (s *Puzzles) page(r *web.Request) (site.Page, error) {
	saved, err := s.Get(r.Ctx, r.Player, r.Param("id"))
	size := []any{"width", saved.Puzzle.Width, "height", saved.Puzzle.Height}
	title := cmp.Or(saved.Title, r.T("puzzle.untitled", size...))
	page := site.Page{
		Name: "puzzle", Title: title, Description: r.T("puzzle.preview", size...),
		Image: "/puzzles/" + saved.ID + "/preview.png", Data: web.Data{"Title": title, "Saved": saved},
	}
	if saved.Byline != "" {
		page.Title = r.T("puzzle.title-by", "title", title, "name", saved.Byline)
	}
	return page, err
}

func (s *Puzzles) preview(r *web.Request) error {
	if err := s.games.Checks.Take(r); err != nil {
		return err
	}
	saved, err := s.Get(r.Ctx, nil, r.Param("id"))
	if err != nil {
		return err
	}
	picture, err := work.Get(r.Ctx, s.Work, func(context.Context) ([]byte, error) { return preview.PNG(saved.Puzzle) })
	if err != nil {
		return err
	}
	r.Header("Cache-Control", "public, max-age=3600")
	r.Data(http.StatusOK, "image/png", picture)
	return nil
}
