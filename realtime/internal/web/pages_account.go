package web

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

func (s *server) accountPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	moderator, err := s.App.IsModerator(c.Request.Context(), player)
	data := gin.H{"Player": player, "Moderator": moderator}
	return site.Page{Name: "account", Title: l.T("nav.account"), Data: data}, err
}

func (s *server) unfinishedPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	games, err := s.App.Unfinished(c.Request.Context(), player)
	return site.Page{Name: "unfinished", Title: l.T("unfinished.title"), Data: games}, err
}

type signInForm struct {
	Providers      []auth.Provider
	Demo           bool
	Origin, Return string
	Name           string // as typed into the demo form
	BadName        string // the reason for which it was refused
}

func (s *server) signInPage(c *gin.Context) error {
	player, err := s.currentPlayer(c)
	if err != nil {
		return err
	}
	if player != nil && player.SignedIn {
		c.Redirect(http.StatusSeeOther, "/account")
		return nil
	}
	return s.renderSignIn(c, http.StatusOK, signInForm{Return: auth.ReturnPath(c.Query("return"))})
}

func (s *server) renderSignIn(c *gin.Context, status int, form signInForm) error {
	form.Providers, form.Demo, form.Origin = s.Auth.Providers(), s.Auth.OffersDemo(c.Request), s.siteURL(c.Request)
	title := s.site.Locale(c.Request).T("sign-in.title")
	return s.render(c, site.Page{Name: "sign-in", Status: status, Title: title, Data: form, Viewer: s.viewerIfKnown(c)})
}

// signInFailedPage shows p, with a way to try again and a way back to returnTo.
func (s *server) signInFailedPage(c *gin.Context, p *fault.Error, returnTo string) error {
	returnTo = auth.ReturnPath(returnTo)
	if p.Code == fault.BadName {
		return s.renderSignIn(c, p.Code.Status(), signInForm{Return: returnTo, Name: c.PostForm("name"), BadName: p.Reason})
	}
	s.renderError(c, p, errorPage{Kind: string(p.Code), Retry: "/sign-in?return=" + url.QueryEscape(returnTo), Back: returnTo})
	return nil
}

type shownProfile struct {
	app.Profile
	Pager  pager        // of the history
	Charts []shownChart // the most played board first
}

type shownChart struct {
	site.Chart
	Size       int
	Difficulty engine.Difficulty
}

func (s *server) profilePage(c *gin.Context, player *account.Player, _ *site.Locale) (site.Page, error) {
	view, err := s.readProfile(c, player)
	var charts []shownChart
	for _, series := range view.Times {
		var solves []site.Solve
		for _, solve := range series.Solves {
			solves = append(solves, site.Solve(solve))
		}
		charts = append(charts, shownChart{site.NewChart(solves), series.Size, series.Difficulty})
	}
	slices.SortStableFunc(charts, func(a, b shownChart) int { return len(b.Dots) - len(a.Dots) })
	shown := shownProfile{view, pager{view.History.Paging, links{c.Request.URL, "#history"}}, charts}
	return site.Page{Name: "profile", Title: view.Player.Name, Data: shown}, err
}
