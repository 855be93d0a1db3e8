package account

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) addWayRoutes() {
	w := s.Web
	web.Route(w, "GET /me/access", s.readAccess).Doc("getAccess", "The caller's ways to sign in, and the devices that are signed in.")
	web.Route(w, "DELETE /me/ways/:id", forAccount(s.RemoveWay)).Doc("removeWay", "Remove a way to sign in, unless it is the last.")
	web.Route(w, "DELETE /me/devices/:id", forAccount(s.SignOutDevice)).Doc("signOutDevice", "Sign one device out.")
	web.Route(w, "POST /me/providers/:id", s.beginAdding).Doc("addProvider",
		"Begin to add github, google, discord or oidc to the caller's account. The same browser must then open the answer's `url`.")
}

// forAccount makes a handler of a use case that changes the caller's account, given the id in the route.
func forAccount(useCase func(context.Context, Browser, string) error) func(*web.Request) (web.None, error) {
	return func(r *web.Request) (web.None, error) {
		if _, err := r.RequireAccount(); err != nil {
			return web.Done(err)
		}
		return web.Done(useCase(r.Ctx, browserOf(r.Request), r.Param("id")))
	}
}

func (s *Accounts) readAccess(r *web.Request) (Access, error) {
	caller, err := r.RequireAccount()
	if err != nil {
		return Access{}, err
	}
	return s.Access(r.Ctx, caller.ID, browserOf(r.Request))
}

// Consent is a provider's page that asks the player.
type Consent struct {
	URL string `json:"url"`
}

func (s *Accounts) beginAdding(r *web.Request) (Consent, error) {
	if err := s.allowChange(r); err != nil {
		return Consent{}, err
	}
	address, err := s.begin(r.Writer, r.Request, r.SiteURL(), signIn{Provider: r.Param("id"), ReturnTo: "/account#ways", AddsTo: r.LoginID()})
	return Consent{address}, err
}
