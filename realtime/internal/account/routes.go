package account

import (
	"context"
	"net/http"
	"net/url"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/socket"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) addRoutes() {
	w := s.Web
	web.Route(w, "DELETE /me", s.deleteMe).Doc("deleteMe", "Erase the caller's account, or guest, for good.")
	web.RouteWithBody(w, "POST /logout", s.logOut).Doc("logOut", "Revoke the caller's login. A guest who logs out cannot come back.")
	w.Raw("GET "+web.APIPrefix+"/feed", s.openFeed).Replies(http.StatusSwitchingProtocols).Doc("openFeed",
		"Open a WebSocket that follows topics. See protocol.md.").Query("topic", "Up to 8 times.")

	const returnTo = "A path on this site to end at."
	w.Raw("GET /auth/:provider", s.beginSignIn).Replies(http.StatusSeeOther).Doc("beginSignIn",
		"Send a browser to a sign-in provider: github, google, discord or oidc.").Query("return", returnTo)
	w.Raw("GET /auth/:provider/callback", s.finishSignIn).Replies(http.StatusSeeOther).Doc("finishSignIn",
		"Where the provider sends the browser back to.").Query("state", "").Query("code", "").Query("error", "")
	w.Raw("POST /auth/demo", s.demoSignIn).Replies(http.StatusSeeOther).Doc("demoSignIn",
		"Sign in by name, on a server with --demo-login. The body is a form with `name` and `return`.")
}

func (s *Accounts) deleteMe(r *web.Request) (web.None, error) {
	caller, err := r.RequirePlayer()
	if err != nil {
		return web.Done(err)
	}
	if err := s.Delete(r.Ctx, caller); err != nil {
		return web.Done(err)
	}
	s.clearLogin(r)
	return web.Done(nil)
}

// LogOutRequest says which logins end.
type LogOutRequest struct {
	Everywhere bool `json:"everywhere,omitempty"` // those of all the player's browsers
}

func (s *Accounts) logOut(r *web.Request, request LogOutRequest) (web.None, error) {
	which := r.LoginID()
	if request.Everywhere {
		which = ""
	}
	if r.Player != nil {
		if err := s.DB.Transact(r.Ctx, func(tx *gorm.DB) error { return s.SignOut(tx, *r.Player, which) }); err != nil {
			return web.Done(err)
		}
	}
	s.clearLogin(r)
	return web.Done(nil)
}

const maxTopics = 8 // on one socket

// openFeed also follows the caller's login, and closes the socket when that is revoked.
func (s *Accounts) openFeed(r *web.Request) error {
	if err := r.Identify(); err != nil {
		return s.RefuseSocket(r, err)
	}
	names := r.QueryArray("topic")
	if len(names) > maxTopics {
		return fault.Invalid("a socket follows at most %d topics", maxTopics)
	}
	var topics []socket.Subscription
	for _, name := range names {
		topic, err := r.FindTopic(name)
		if fault.Is(err, fault.NotFound) {
			topic = feed.Topic{Key: "gone", Read: func(context.Context) (any, error) { return nil, db.ErrNotFound }}
		} else if err != nil {
			return err
		}
		topics = append(topics, socket.Subscription{Topic: topic, Name: name})
	}
	if r.Player != nil {
		topics = append(topics, socket.Subscription{Topic: s.topicOfLogin(r.LoginID()), Ends: hub.SignedOut})
	}
	return r.Upgrade(func(closed func()) { s.Sockets.Follow(r.Writer, r.Request, s.Feed, topics, closed) })
}

func (s *Accounts) topicOfLogin(tokenHash string) feed.Topic {
	return feed.Topic{Key: loginTopic + tokenHash, Read: func(ctx context.Context) (any, error) {
		p, _, err := s.ByLogin(ctx, tokenHash)
		return map[string]string{"type": "login", "player": p.ID}, err
	}}
}

func (s *Accounts) beginSignIn(r *web.Request) error {
	if err := s.signIns.Take(r); err != nil {
		return err
	}
	returnTo := ReturnPath(r.Query("return"))
	address, err := s.Begin(r.Writer, r.Request, r.Param("provider"), r.SiteURL(), returnTo)
	return s.afterSignInStep(r, address, returnTo, err)
}

func (s *Accounts) finishSignIn(r *web.Request) error {
	returnTo, err := s.Finish(r.Writer, r.Request, r.Param("provider"), r.SiteURL(), player.RandomName(r.Locale().Tag))
	return s.afterSignInStep(r, returnTo, returnTo, err)
}

func (s *Accounts) demoSignIn(r *web.Request) error {
	if err := s.signIns.Take(r); err != nil {
		return err
	}
	returnTo := ReturnPath(r.PostForm("return"))
	return s.afterSignInStep(r, returnTo, returnTo, s.Demo(r.Writer, r.Request, r.PostForm("name")))
}

// afterSignInStep sends the browser on to next, or shows why the step failed, with a way to try again.
func (s *Accounts) afterSignInStep(r *web.Request, next, returnTo string, err error) error {
	if err == nil {
		r.Redirect(http.StatusSeeOther, next)
		return nil
	}
	told := fault.From(err)
	switch told.Code {
	case fault.BadName:
		return s.showSignIn(r, told.Code.Status(), signInForm{Return: returnTo, Name: r.PostForm("name"), BadName: told.Reason})
	case fault.SignInFailed:
		s.Log.Warn("sign-in failed", "provider", r.Param("provider"), "error", err)
	case fault.WayTaken, fault.TooManyWays:
		r.ShowError(told, web.ErrorPage{Kind: string(told.Code), Retry: returnTo})
		return nil
	case fault.NoProvider, fault.SignInDenied, fault.SignInExpired:
	default:
		return err
	}
	r.ShowError(told, web.ErrorPage{Kind: string(told.Code), Retry: "/sign-in?return=" + url.QueryEscape(returnTo), Back: returnTo})
	return nil
}
