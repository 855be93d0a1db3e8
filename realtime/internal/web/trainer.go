package web

import (
	"encoding/json"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/trainer"
)

func (s *server) drill(c *gin.Context, _ *account.Player) (trainer.Drill, error) {
	if err := s.limits.drills.take(c); err != nil {
		return trainer.Drill{}, err
	}
	return s.App.Drill(c.Request.Context(), solver.Technique(c.Param("technique")))
}

func learnPage(_ *gin.Context, _ *account.Player, l *site.Locale) (site.Page, error) {
	return site.Page{Name: "learn", Title: l.T("nav.learn"), Description: l.T("learn.lead"), Data: trainer.Path()}, nil
}

func lessonPage(c *gin.Context, _ *account.Player, l *site.Locale) (site.Page, error) {
	technique := solver.Technique(c.Param("technique"))
	example, err := trainer.Example(c.Request.Context(), technique)
	if err != nil {
		return site.Page{}, err
	}
	encoded, err := json.Marshal(example)
	return site.Page{
		Name: "lesson", Title: l.T("technique." + string(technique)), Description: l.T("trainer.lead"),
		Data: gin.H{"Technique": technique, "Example": string(encoded), "Path": trainer.Path()},
	}, err
}
