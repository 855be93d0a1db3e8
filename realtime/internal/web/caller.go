package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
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
	errSignedOut    = fault.New(fault.NoLogin, "this browser has been signed out since the page was loaded")
	errOtherAccount = fault.New(fault.LoginChanged, "this browser has changed to another account since the page was loaded")
)

// forAnyone marks a route that acts for no player, and so goes on working in a
// page whose account has changed.
func forAnyone(c *gin.Context) { c.Set(anyoneKey{}, true) }

type anyoneKey struct{}

// currentPlayer returns the caller, or nil if the request has no valid login.
func (s *server) currentPlayer(c *gin.Context) (*account.Player, error) {
	player, err := s.Auth.Current(c.Request)
	if err != nil {
		return nil, err
	}
	return s.caller(c, player)
}

// ensurePlayer returns the caller, who becomes a guest if need be.
func (s *server) ensurePlayer(c *gin.Context) (*account.Player, error) {
	player, err := s.Auth.Renew(c.Writer, c.Request)
	if err != nil {
		return nil, err
	}
	if player, err = s.caller(c, player); player != nil || err != nil {
		return player, err
	}
	if err := s.limits.guests.take(c); err != nil {
		return nil, err
	}
	guest, err := s.Auth.Ensure(c.Writer, c.Request, s.randomName(c))
	if err != nil {
		return nil, err
	}
	c.Header(accountHeader, guest.ID)
	return guest, nil
}

// caller takes the player of a request's cookie, who may be nil, and refuses one
// that the request did not mean.
func (s *server) caller(c *gin.Context, player *account.Player) (*account.Player, error) {
	meant := c.Query("account")
	if c.GetBool(anyoneKey{}) {
		meant = ""
	}
	switch {
	case player == nil && (meant == "" || meant == nobody || meant == anyGuest):
		return nil, nil
	case player == nil:
		return nil, errSignedOut
	case meant == anyGuest && !player.SignedIn:
		c.Header(accountHeader, player.ID)
	case meant != "" && meant != player.ID:
		return nil, errOtherAccount
	}
	s.App.TranslateName(c.Request.Context(), player, s.site.Locale(c.Request).Tag)
	return player, nil
}

func (s *server) randomName(c *gin.Context) string {
	return account.RandomName(s.site.Locale(c.Request).Tag)
}

// viewerOf is what a page is told of its visitor, who may be nil.
func viewerOf(player *account.Player) string {
	if player == nil {
		return nobody
	}
	return player.ID
}

// viewerIfKnown is [viewerOf] for a page that comes even if the lookup fails. It is then "".
func (s *server) viewerIfKnown(c *gin.Context) string {
	player, err := s.Auth.Current(c.Request)
	if err != nil {
		return ""
	}
	return viewerOf(player)
}
