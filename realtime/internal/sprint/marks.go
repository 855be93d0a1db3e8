package sprint

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Mark answers one position.
type Mark struct {
	N    int         `json:"n"` // the position's number, from 1
	Cell int         `json:"cell"`
	Mark engine.Mark `json:"mark"` // sea or island
}

// Marked is the verdict on a mark, and how the run now stands.
type Marked struct {
	Right   bool    `json:"right"`
	Verdict Verdict `json:"verdict"`
	Seconds int     `json:"seconds"` // that the mark earned or, if negative, cost
	Sprint
}

type storedMark struct {
	SprintID string `gorm:"primaryKey"`
	N        int    `gorm:"primaryKey;autoIncrement:false"`
	Cell     int
	Mark     string
	Verdict  Verdict
	Seconds  int
}

func (storedMark) TableName() string { return "sprint_marks" }

// Mark judges the answer to the next position, by the time at which it arrives. An
// answer to an earlier one changes nothing, and gets the verdict on the first.
func (s *Sprints) Mark(ctx context.Context, caller *player.Player, id string, m Mark) (Marked, error) {
	arrived := s.Now()
	r, err := findRun(s.DB.Read(ctx), caller, id)
	switch {
	case err != nil:
		return Marked{}, err
	case m.N < 1:
		return Marked{}, fault.Invalid(`"n" counts from 1`)
	case m.Mark == engine.Empty:
		return Marked{}, fault.Invalid(`"mark" must be sea or island`)
	}
	if m.N == r.Answered+1 && !r.over(arrived) {
		if err := s.deal(ctx, r, m.N+1); err != nil {
			return Marked{}, err
		}
	}
	var judged storedMark
	err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, caller.ID); err != nil {
			return err
		}
		if r, err = findRun(tx, caller, id); err != nil {
			return err
		}
		judged, err = record(tx, &r, m, arrived)
		return err
	})
	if err != nil {
		return Marked{}, err
	}
	shown, err := s.show(ctx, r)
	return Marked{judged.Verdict == Right, judged.Verdict, judged.Seconds, shown}, err
}

// record needs the lock of the run's player.
func record(tx *gorm.DB, r *run, m Mark, now time.Time) (storedMark, error) {
	judged := storedMark{SprintID: r.ID, N: m.N, Cell: m.Cell, Mark: m.Mark.String()}
	switch {
	case m.N <= r.Answered:
		return db.One[storedMark](tx.Where("sprint_id = ? AND n = ?", r.ID, m.N))
	case r.over(now):
		return judged, errOver
	case m.N > r.Answered+1:
		return judged, fault.New(fault.OutOfOrder, "position %d is next", r.Answered+1)
	}
	asked, err := db.One[card](tx.Where("deck = ? AND n = ?", r.deck(), m.N))
	if err != nil {
		return judged, err
	}
	if judged.Verdict, err = asked.Question.judge(m.Cell, m.Mark); err != nil {
		return judged, err
	}
	judged.Seconds = int(r.answer(judged.Verdict, now).Seconds())
	if err := tx.Create(&judged).Error; err != nil {
		return judged, err
	}
	if err := tx.Save(r).Error; err != nil || judged.Verdict != Right {
		return judged, err
	}
	return judged, offerBest(tx, *r, now)
}

// Review is what a run that is over came to.
type Review struct {
	Score  int    `json:"score"`
	Misses []Miss `json:"misses"`
	Bests  Bests  `json:"bests"` // the caller's
}

// Miss is a mark that was not right, with the easiest step that was there to be taken.
type Miss struct {
	Mark
	Verdict  Verdict     `json:"verdict"`
	Position Position    `json:"position"`
	Step     solver.Step `json:"step"`
}

// Review returns the misses of one of the caller's runs, once it is over.
func (s *Sprints) Review(ctx context.Context, caller *player.Player, id string) (Review, error) {
	conn := s.DB.Read(ctx)
	r, err := findRun(conn, caller, id)
	if err != nil {
		return Review{}, err
	}
	if !r.over(s.Now()) {
		return Review{}, fault.New(fault.StillPlaying, "this sprint is not over yet")
	}
	asked, err := questions(conn, r, 1, r.Answered)
	if err != nil {
		return Review{}, err
	}
	missed, err := db.All[storedMark](conn.Where("sprint_id = ? AND verdict <> ? AND n <= ?", r.ID, Right, len(asked)).Order("n"))
	if err != nil {
		return Review{}, err
	}
	review := Review{Score: r.Score, Misses: []Miss{}}
	for _, m := range missed {
		miss := Miss{Mark{N: m.N, Cell: m.Cell}, m.Verdict, asked[m.N-1].Position, asked[m.N-1].Easiest}
		if err := miss.Mark.Mark.UnmarshalText([]byte(m.Mark)); err != nil {
			return Review{}, err
		}
		review.Misses = append(review.Misses, miss)
	}
	review.Bests, err = s.bests(ctx, r.PlayerID)
	return review, err
}
