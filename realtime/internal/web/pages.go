package web

import "github.com/gin-gonic/gin"

func (s *server) pageRoutes(_ *gin.Engine) error { return nil }

// errorPage shows a failure to a browser.
func (s *server) errorPage(c *gin.Context, p *problem) { c.String(p.status, p.Message) }
