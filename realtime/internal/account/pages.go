package account

import (
	"net/http"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) addPages() {
	s.Web.Page("/account", s.accountPage).Unlisted()
	s.Web.Page("/privacy", s.privacyPage).EvenIfDown()
	s.Web.File("/sign-in", func(r *web.Request) error {
		return s.showSignIn(r, http.StatusOK, signInForm{Return: ReturnPath(r.Query("return"))})
	}).Unlisted()
	s.Web.File("/login", s.showLogin).Unlisted()
}

func (s *Accounts) accountPage(r *web.Request) (site.Page, error) {
	data := web.Data{"Player": r.Player, "SignUp": s.SignUpOpen(), "CanSignIn": r.CanSignIn(), "Providers": s.providers}
	page := site.Page{Name: "account", Title: r.T("nav.account"), Data: data}
	if r.Player == nil || !r.Player.SignedIn {
		return page, nil
	}
	access, err := s.Access(r.Ctx, r.Player.ID, browserOf(r.Request))
	hasRecovery := slices.ContainsFunc(access.Ways, func(w Way) bool { return w.Kind == string(recoveryCode) })
	data["Access"], data["HasRecovery"], data["OnlyRecovery"] = access, hasRecovery, hasRecovery && len(access.Ways) == 1
	return page, err
}

type signInForm struct {
	Player       *player.Player
	Providers    []Provider
	SignUp, Demo bool
	Return       string
	Name         string // as typed into the demo form
	BadName      string // the reason for which it was refused
}

func (s *Accounts) showSignIn(r *web.Request, status int, form signInForm) error {
	if err := r.Identify(); err != nil {
		return err
	}
	if status == http.StatusOK && r.Player != nil && r.Player.SignedIn {
		r.Redirect(http.StatusSeeOther, "/account")
		return nil
	}
	form.Player, form.Providers, form.SignUp, form.Demo = r.Player, s.providers, s.SignUpOpen(), s.OffersDemo(r.Request)
	return r.Show(site.Page{Name: "sign-in", Status: status, Title: r.T("sign-in.title"), Data: form})
}

// showLogin also serves a browser that is signed in, since a class shares its computers.
func (s *Accounts) showLogin(r *web.Request) error {
	if err := r.Identify(); err != nil {
		return err
	}
	return r.Show(site.Page{Name: "login", Title: r.T("sign-in.title"), Data: signInForm{Player: r.Player, Return: ReturnPath(r.Query("return"))}})
}
