package account

import (
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) addPages() {
	s.Web.Page("/account", accountPage).Unlisted()
	s.Web.Page("/privacy", s.privacyPage).EvenIfDown()
	s.Web.File("/sign-in", func(r *web.Request) error {
		return s.showSignIn(r, http.StatusOK, signInForm{Return: ReturnPath(r.Query("return"))})
	}).Unlisted()
}

func accountPage(r *web.Request) (site.Page, error) {
	return site.Page{Name: "account", Title: r.T("nav.account"), Data: web.Data{"Player": r.Player}}, nil
}

type signInForm struct {
	Providers      []Provider
	Demo           bool
	Origin, Return string
	Name           string // as typed into the demo form
	BadName        string // the reason for which it was refused
}

func (s *Accounts) showSignIn(r *web.Request, status int, form signInForm) error {
	if err := r.Identify(); err != nil {
		return err
	}
	if status == http.StatusOK && r.Player != nil && r.Player.SignedIn {
		r.Redirect(http.StatusSeeOther, "/account")
		return nil
	}
	form.Providers, form.Demo, form.Origin = s.providers, s.OffersDemo(r.Request), r.SiteURL()
	return r.Show(site.Page{Name: "sign-in", Status: status, Title: r.T("sign-in.title"), Data: form})
}
