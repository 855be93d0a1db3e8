package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

type playerView struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Named    bool   `json:"named"` // false while the name is a generated one
	SignedIn bool   `json:"signedIn"`
	Banned   bool   `json:"banned,omitempty"`
	// Rating is absent before the first rated match.
	Rating      *int `json:"rating,omitempty"`
	Provisional bool `json:"provisional,omitempty"`
}

func (s *server) viewPlayer(c *gin.Context, p store.Player) (playerView, error) {
	view := playerView{ID: p.ID, Name: p.Name, Named: p.Named, SignedIn: p.SignedIn, Banned: p.Banned}
	rating, err := s.Store.Rating(c.Request.Context(), p.ID)
	if rating != nil {
		view.Rating, view.Provisional = new(rating.Points()), store.Provisional(rating.Deviation)
	}
	return view, err
}

type meView struct {
	Player  *playerView  `json:"player"`
	Bests   []resultView `json:"bests"`
	Current string       `json:"current,omitempty"`
	// CanSignIn says whether this site has any way to sign in.
	CanSignIn bool `json:"canSignIn"`
}

func (s *server) readMe(c *gin.Context) (meView, error) {
	player, err := s.currentPlayer(c)
	if err != nil {
		return meView{}, err
	}
	return s.viewMe(c, player)
}

func (s *server) viewMe(c *gin.Context, player *store.Player) (meView, error) {
	me := meView{Bests: []resultView{}, CanSignIn: len(s.Auth.Providers()) > 0 || s.Auth.OffersDemo(c.Request)}
	if player == nil {
		return me, nil
	}
	view, err := s.viewPlayer(c, *player)
	if err != nil {
		return me, err
	}
	bests, err := s.Store.Bests(c.Request.Context(), player.ID, store.Self)
	if err != nil {
		return me, err
	}
	me.Player, me.Bests = &view, viewResults(bests, *player)
	me.Current, err = s.Store.CurrentGame(c.Request.Context(), player.ID)
	return me, err
}

func badName(err error) *fault.Error { return fault.New(fault.BadName, "%v", err) }

func (s *server) rename(c *gin.Context) (meView, error) {
	var request struct{ Name string }
	if err := readJSON(c, &request); err != nil {
		return meView{}, err
	}
	name, err := auth.CleanName(request.Name)
	if err != nil {
		return meView{}, badName(err)
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return meView{}, err
	}
	if err := s.Store.Rename(c.Request.Context(), player.ID, name); err != nil {
		return meView{}, ifMissing(err, errLoginEnded)
	}
	player.Name, player.Named = name, true
	return s.viewMe(c, player)
}

func (s *server) deleteMe(c *gin.Context) error {
	player, err := s.requirePlayer(c)
	if err != nil {
		return err
	}
	if err := s.Store.DeletePlayer(c.Request.Context(), player.ID); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.Auth.SignOut(c.Writer, c.Request, false)
}

func (s *server) logOut(c *gin.Context) error {
	var request struct{ Everywhere bool }
	if err := readJSON(c, &request); err != nil {
		return err
	}
	c.Status(http.StatusNoContent)
	return s.Auth.SignOut(c.Writer, c.Request, request.Everywhere)
}
