package trainer

import (
	"encoding/json"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// New adds the feature.
func New(k kit.Kit) *Trainer {
	s := &Trainer{k}
	s.declare()
	web.RouteWithBody(k.Web, "PATCH /me/trainer", func(r *web.Request, changed Progress) (Progress, error) {
		caller, err := r.RequirePlayer()
		if err != nil {
			return Progress{}, err
		}
		return s.Save(r.Ctx, caller, changed)
	}).Doc("saveTrainerProgress", "Store the given standings in the trainer, and read all of the caller's. `found` never falls.")
	limit, shared := k.Web.Limit("drills", 30, 4*web.School), &drills{queue: k.Work}
	web.Route(k.Web, "POST /drills/:technique", func(r *web.Request) (Drill, error) {
		if err := limit.Take(r); err != nil {
			return Drill{}, err
		}
		return shared.next(r.Ctx, solver.Technique(r.Param("technique")))
	}).ForAnyone().Doc("makeDrill",
		"A position in which to practise a technique: one of those in techniques.md, up to expert. It needs no login, and nothing is stored.")
	k.Web.Page("/learn", web.Plain("learn", "nav.learn", "learn.lead")).EvenIfDown()
	k.Web.Page("/learn/training", trainingPage).EvenIfDown()
	k.Web.Page("/learn/:technique", lessonPage).EvenIfDown()
	return s
}

func trainingPage(r *web.Request) (site.Page, error) {
	return site.Page{Name: "training", Title: r.T("trainer.title"), Description: r.T("trainer.intro"), Data: Path()}, nil
}

func lessonPage(r *web.Request) (site.Page, error) {
	technique := solver.Technique(r.Param("technique"))
	example, err := Example(r.Ctx, technique)
	if err != nil {
		return site.Page{}, err
	}
	encoded, err := json.Marshal(example)
	return site.Page{
		Name: "lesson", Title: r.T("technique." + string(technique)), Description: r.T("trainer.lead"),
		Data: web.Data{"Technique": technique, "Example": string(encoded), "Path": Path()},
	}, err
}
