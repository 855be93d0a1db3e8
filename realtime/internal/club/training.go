package club

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/pace"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/sprint"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Training is a club's table of paces and sprints.
type Training struct {
	By   string        `json:"by"`
	Rows []TrainingRow `json:"rows"` // the members who have either, best first
}

// TrainingRow is one member's pace and best sprints.
type TrainingRow struct {
	Rank    int          `json:"rank"` // members with equal figures share one
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Pace    *pace.Pace   `json:"pace,omitempty"`
	Sprints sprint.Bests `json:"sprints"`
}

// trainingOrders has the figure by which each order of the table goes.
var trainingOrders = map[string]func(TrainingRow) int{
	"pace": func(r TrainingRow) int {
		if r.Pace == nil {
			return -1
		}
		return r.Pace.Rating
	},
	string(sprint.Daily):   func(r TrainingRow) int { return r.Sprints.Daily },
	string(sprint.Today):   func(r TrainingRow) int { return r.Sprints.Today },
	string(sprint.AllTime): func(r TrainingRow) int { return r.Sprints.AllTime },
}

// Training returns the table to a member, ordered by pace unless by names a contest of the sprint.
func (s *Clubs) Training(ctx context.Context, caller *player.Player, id, by string) (Training, error) {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return Training{}, err
	}
	return c.training(s.DB.Read(ctx), calendar.Day(s.Now()), by)
}

func (c *Club) training(conn *gorm.DB, day, by string) (Training, error) {
	t := Training{By: cmp.Or(by, "pace"), Rows: []TrainingRow{}}
	figure := trainingOrders[t.By]
	if figure == nil {
		return t, fault.Invalid("by must be pace, daily, today or all")
	}
	members := c.Present()
	ids := kit.Map(members, func(m Member) string { return m.ID })
	paces, err := pace.OfEach(conn, ids)
	if err != nil {
		return t, err
	}
	bests, err := sprint.BestsOf(conn, ids, day)
	if err != nil {
		return t, err
	}
	for _, m := range members {
		row := TrainingRow{ID: m.ID, Name: m.Name, Sprints: bests[m.ID]}
		if p, solved := paces[m.ID]; solved {
			row.Pace = &p
		}
		if row.Pace != nil || row.Sprints != (sprint.Bests{}) {
			t.Rows = append(t.Rows, row)
		}
	}
	slices.SortStableFunc(t.Rows, func(a, b TrainingRow) int { return figure(b) - figure(a) })
	for i := range t.Rows {
		if t.Rows[i].Rank = i + 1; i > 0 && figure(t.Rows[i]) == figure(t.Rows[i-1]) {
			t.Rows[i].Rank = t.Rows[i-1].Rank
		}
	}
	return t, nil
}

func (s *Clubs) addTraining(r *web.Request, c *Club, data web.Data, _, _ string) (err error) {
	data["Training"], err = c.training(s.DB.Read(r.Ctx), calendar.Day(s.Now()), r.Query("by"))
	return err
}
