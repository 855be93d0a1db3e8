package web

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
)

func (s *server) beginSignIn(c *gin.Context) error {
	if err := s.limits.signIns.take(c); err != nil {
		return err
	}
	returnTo := auth.ReturnPath(c.Query("return"))
	address, err := s.Auth.Begin(c.Writer, c.Request, c.Param("provider"), s.siteURL(c.Request), returnTo)
	return s.afterSignInStep(c, address, returnTo, err)
}

func (s *server) finishSignIn(c *gin.Context) error {
	returnTo, err := s.Auth.Finish(c.Writer, c.Request, c.Param("provider"), s.siteURL(c.Request))
	return s.afterSignInStep(c, returnTo, returnTo, err)
}

func (s *server) demoSignIn(c *gin.Context) error {
	if err := s.limits.signIns.take(c); err != nil {
		return err
	}
	returnTo := auth.ReturnPath(c.PostForm("return"))
	return s.afterSignInStep(c, returnTo, returnTo, s.Auth.Demo(c.Writer, c.Request, c.PostForm("name")))
}

// afterSignInStep sends the browser on to next, or shows why the step failed.
func (s *server) afterSignInStep(c *gin.Context, next, returnTo string, err error) error {
	var p *problem
	switch _, isName := errors.AsType[auth.NameError](err); {
	case err == nil:
		c.Redirect(http.StatusSeeOther, next)
		return nil
	case isName:
		p = badName(err)
	case errors.Is(err, auth.ErrNoProvider):
		p = fail(http.StatusNotFound, "no-provider", "%v", err)
	case errors.Is(err, auth.ErrDenied):
		p = fail(http.StatusForbidden, "sign-in-denied", "%v", err)
	case errors.Is(err, auth.ErrExpired):
		p = fail(http.StatusBadRequest, "sign-in-expired", "%v", err)
	case errors.Is(err, auth.ErrProvider):
		s.Log.Warn("sign-in failed", "provider", c.Param("provider"), "error", err)
		p = fail(http.StatusBadGateway, "sign-in-failed", "%v", auth.ErrProvider)
	default:
		return err
	}
	return s.signInFailedPage(c, p, returnTo)
}
