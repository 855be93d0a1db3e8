package web

import (
	"cmp"
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Tabs share one cookie, so a request may name the account that its page showed,
// and is then refused for any other. These may stand in place of a player's id.
const (
	nobody   = "nobody" // a visitor without a login
	anyGuest = "guest"  // the same, or the guest that they have since become
)

// accountHeader tells a page that named [anyGuest] which guest it has become.
const accountHeader = "Nurikabe-Account"

var (
	errNoLogin      = fault.New(fault.NoLogin, "you have not played or signed in with this browser")
	errSignedOut    = fault.New(fault.NoLogin, "this browser has been signed out since the page was loaded")
	errOtherAccount = fault.New(fault.LoginChanged, "this browser has changed to another account since the page was loaded")
)

// Logins is how the feature that keeps logins says who is asking.
type Logins struct {
	// Current returns the player of the request's cookie, or nil.
	Current func(*Request) (*player.Player, error)
	// Renew is like Current, and keeps the login from expiring.
	Renew func(*Request) (*player.Player, error)
	// NewGuest makes a guest and sets their cookie.
	NewGuest func(*Request) (player.Player, error)
	// ID returns what the database calls the request's login.
	ID func(*http.Request) string
	// CanSignIn reports whether the site offers the sender any way to sign in.
	CanSignIn func(*http.Request) bool
}

// UseLogins must be called once, before the server serves.
func (s *Server) UseLogins(logins Logins) { s.logins = logins }

// LoginID returns what the database calls the request's login.
func (r *Request) LoginID() string { return r.server.logins.ID(r.Request) }

// CanSignIn reports whether the site offers the visitor any way to sign in.
func (r *Request) CanSignIn() bool { return r.server.logins.CanSignIn(r.Request) }

// Identify sets r.Player. It refuses a player whom the request did not mean.
func (r *Request) Identify() error { return r.identify(r.server.logins.Current) }

func (r *Request) identify(lookUp func(*Request) (*player.Player, error)) error {
	found, err := lookUp(r)
	if err != nil {
		return err
	}
	meant := r.Query("account")
	switch {
	case r.forAnyone || meant == "":
	case found == nil && (meant == nobody || meant == anyGuest):
	case found == nil:
		return errSignedOut
	case meant == anyGuest && !found.SignedIn:
		r.Header(accountHeader, found.ID)
	case meant != found.ID:
		return errOtherAccount
	}
	r.Player = found
	return nil
}

// RequirePlayer returns the caller, or the fault "no-login".
func (r *Request) RequirePlayer() (player.Player, error) {
	if r.Player == nil {
		return player.Player{}, errNoLogin
	}
	return *r.Player, nil
}

// RequireAccount is like [Request.RequirePlayer], and refuses a guest with the fault "no-account".
func (r *Request) RequireAccount() (player.Player, error) {
	if r.Player != nil && !r.Player.SignedIn {
		return player.Player{}, fault.New(fault.NoAccount, "this needs an account, and you are a guest")
	}
	return r.RequirePlayer()
}

// EnsurePlayer returns the caller, who becomes a guest if need be. Check the request
// first, so that a visitor who is refused stays without a login.
func (r *Request) EnsurePlayer() (player.Player, error) {
	if err := r.identify(r.server.logins.Renew); err != nil {
		return player.Player{}, err
	}
	if r.Player != nil {
		return *r.Player, nil
	}
	if err := r.server.guests.Take(r); err != nil {
		return player.Player{}, err
	}
	guest, err := r.server.logins.NewGuest(r)
	if err != nil {
		return player.Player{}, err
	}
	r.Header(accountHeader, guest.ID)
	r.Player = &guest
	return guest, nil
}

// viewer is what a page is told of its visitor.
func (r *Request) viewer() string { return cmp.Or(player.IDOf(r.Player), nobody) }
