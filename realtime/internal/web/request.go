package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// readJSON decodes the request's body into target. An empty body changes nothing.
func readJSON(c *gin.Context, target any) error {
	body, err := io.ReadAll(c.Request.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return fault.New(fault.TooLarge, "the request is over the limit of %d KiB", maxBody>>10)
	}
	if err != nil {
		return badRequest("the request's body did not arrive")
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	err = json.Unmarshal(body, target)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return badRequest("the body must be a JSON object")
		}
		field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:] // without the names of Go types
		return badRequest("the field %q cannot be this %.30s", field, mismatch.Value)
	}
	if err != nil {
		return badRequest("the body is not valid JSON: %v", err)
	}
	return checkJSON(body)
}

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
	return s.Auth.Ensure(c.Writer, c.Request, s.randomName(c))
}

// nobody stands for the id of a visitor without a login.
const nobody = "nobody"

var (
	errSignedOut    = fault.New(fault.NoLogin, "this browser has been signed out since the page was loaded")
	errOtherAccount = fault.New(fault.LoginChanged, "this browser has changed to another account since the page was loaded")
)

// caller takes the player of a request's cookie, who may be nil. Tabs share that
// cookie, so a request may name the account that its page showed, and is then
// refused for any other.
func (s *server) caller(c *gin.Context, player *account.Player) (*account.Player, error) {
	meant := c.Query("account")
	switch {
	case player == nil && (meant == "" || meant == nobody):
		return nil, nil
	case player == nil:
		return nil, errSignedOut
	case meant != "" && meant != player.ID:
		return nil, errOtherAccount
	}
	s.App.TranslateName(c.Request.Context(), player, s.site.Locale(c.Request).Tag)
	return player, nil
}

func (s *server) randomName(c *gin.Context) string {
	return account.RandomName(s.site.Locale(c.Request).Tag)
}
