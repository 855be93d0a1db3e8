package sprint

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// card is a question as it was dealt, so that any node can go on with a run.
type card struct {
	Deck     string `gorm:"primaryKey"`
	N        int    `gorm:"primaryKey;autoIncrement:false"`
	Day      string
	Board    string
	Question question `gorm:"serializer:json"`
}

func (card) TableName() string { return "sprint_positions" }

// deal sees to it that a run's deck has the positions that go with the nth.
func (s *Sprints) deal(ctx context.Context, r run, n int) error {
	last := min(n+ahead, lastPosition)
	used, err := s.boardsOf(ctx, r)
	if err != nil || len(used) >= last {
		return err
	}
	if r.Daily { // the first of a crowd deals for all
		if s.dealingDaily.Acquire(ctx, 1) != nil {
			return work.ErrBusy
		}
		defer s.dealingDaily.Release(1)
		if used, err = s.boardsOf(ctx, r); err != nil || len(used) >= last {
			return err
		}
	}
	var cards []card
	for len(used) < last {
		q, err := s.bank.take(ctx, stageOf(len(used)+1).grade, used, r.Daily)
		if err != nil {
			return err
		}
		used = append(used, q.board())
		cards = append(cards, card{r.deck(), len(used), r.Day, q.board(), q})
	}
	_, err = db.InsertNew(s.DB.Write(ctx), &cards) // another request may have dealt them meanwhile
	return err
}

func (s *Sprints) boardsOf(ctx context.Context, r run) ([]string, error) {
	return db.All[string](s.DB.Read(ctx).Raw(`SELECT board FROM sprint_positions WHERE deck = ?`, r.deck()))
}

// questions returns a run's questions from one number to another, as far as they have been dealt.
func questions(conn *gorm.DB, r run, from, to int) ([]question, error) {
	cards, err := db.All[card](conn.Where("deck = ? AND n BETWEEN ? AND ?", r.deck(), from, to).Order("n"))
	return kit.Map(cards, func(c card) question { return c.Question }), err
}
