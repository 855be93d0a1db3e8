package web

import (
	"net/http"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

func (s *server) signInRoutes(router *gin.Engine) {
	signIn := router.Group("/auth", func(c *gin.Context) { c.Header("Cache-Control", "no-store") })
	signIn.GET("/:provider", s.handle(s.beginSignIn))
	signIn.GET("/:provider/callback", s.handle(s.finishSignIn))
	signIn.POST("/demo", s.handle(s.demoSignIn))
}

func (s *server) beginSignIn(c *gin.Context) error {
	if err := s.limits.signIns.take(c); err != nil {
		return err
	}
	returnTo := auth.ReturnPath(c.Query("return"))
	address, err := s.Auth.Begin(c.Writer, c.Request, c.Param("provider"), s.siteURL(c.Request), returnTo)
	return s.afterSignInStep(c, address, returnTo, err)
}

func (s *server) finishSignIn(c *gin.Context) error {
	returnTo, err := s.Auth.Finish(c.Writer, c.Request, c.Param("provider"), s.siteURL(c.Request), s.randomName(c))
	if err == nil {
		s.App.RefreshSoon(c.Request.Context())
	}
	return s.afterSignInStep(c, returnTo, returnTo, err)
}

func (s *server) demoSignIn(c *gin.Context) error {
	if err := s.limits.signIns.take(c); err != nil {
		return err
	}
	returnTo := auth.ReturnPath(c.PostForm("return"))
	name, err := s.App.CleanName(c.PostForm("name"))
	if err == nil || !s.Auth.OffersDemo(c.Request) {
		err = s.Auth.Demo(c.Writer, c.Request, name)
	}
	if err == nil {
		s.App.RefreshSoon(c.Request.Context())
	}
	return s.afterSignInStep(c, returnTo, returnTo, err)
}

// afterSignInStep sends the browser on to next, or shows why the step failed.
func (s *server) afterSignInStep(c *gin.Context, next, returnTo string, err error) error {
	if err == nil {
		c.Redirect(http.StatusSeeOther, next)
		return nil
	}
	told := fault.From(err)
	switch told.Code {
	case fault.SignInFailed:
		s.Log.Warn("sign-in failed", "provider", c.Param("provider"), "error", err)
	case fault.BadName, fault.NoProvider, fault.SignInDenied, fault.SignInExpired:
	default:
		return err
	}
	return s.signInFailedPage(c, told, returnTo)
}
