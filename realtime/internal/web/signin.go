package web

import (
	"errors"
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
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
	var p *fault.Error
	switch _, isName := errors.AsType[auth.NameError](err); {
	case err == nil:
		c.Redirect(http.StatusSeeOther, next)
		return nil
	case isName:
		p = badName(err)
	case errors.Is(err, auth.ErrNoProvider):
		p = fault.New(fault.NoProvider, "%v", err)
	case errors.Is(err, auth.ErrDenied):
		p = fault.New(fault.SignInDenied, "%v", err)
	case errors.Is(err, auth.ErrExpired):
		p = fault.New(fault.SignInExpired, "%v", err)
	case errors.Is(err, auth.ErrProvider):
		s.Log.Warn("sign-in failed", "provider", c.Param("provider"), "error", err)
		p = fault.New(fault.SignInFailed, "%v", auth.ErrProvider)
	default:
		return err
	}
	return s.signInFailedPage(c, p, returnTo)
}
