package set

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

const (
	reviewJob = "review attempt"
	// A shorter pause is ordinary thought. A longer one counts as this long, since the player may have walked away.
	shortestStall = game.Millis(10_000)
	longestStall  = game.Millis(120_000)
)

// A stall is a long pause in an attempt, with the easiest step that was open then.
type stall struct {
	Technique solver.Technique `json:"technique"` // no drill has it if the board held a wrong mark
	Cells     []int            `json:"cells"`
	Millis    game.Millis      `json:"millis"`
}

// stallsOf leaves out the pause before the first move, in which a solver reads the board.
func stallsOf(review coach.Review, moves int) []stall {
	stalls := []stall{}
	for _, pause := range review.Stalls {
		if pause.Step != nil && pause.Millis >= shortestStall && (pause.N > 1 || moves == 0) {
			stalls = append(stalls, stall{pause.Step.Technique, pause.Step.Cells, min(pause.Millis, longestStall)})
		}
	}
	return stalls
}

// reviewAttempt finds an attempt's stalls once its game is over, so that a report reads no journal.
func (s *Sets) reviewAttempt(ctx context.Context, gameID string) error {
	g, err := s.games.Load(ctx, gameID)
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Unreadable) {
		return nil
	}
	if err != nil {
		return err
	}
	var stalls []stall
	err = s.games.WithHistory(work.InBackground(ctx), gameID, false, func(turn context.Context, h game.History) error {
		stalls = stallsOf(coach.NewReview(turn, g.State.Board, g.State.Seat(1), nil, h.Moves[1]), len(h.Moves[1]))
		return ctx.Err()
	})
	if err != nil || len(stalls) == 0 {
		return err
	}
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if err := tx.Select("stalls").Where("game_id = ?", gameID).Updates(&attempt{Stalls: stalls}).Error; err != nil {
			return err
		}
		return s.Feed.Hint(tx, reportTopic+g.State.Settings.Entry.Set)
	})
}

// hasDrill reports whether the trainer has a lesson on a technique.
func hasDrill(t solver.Technique) bool {
	return slices.Contains(solver.Techniques(), t) && t.Difficulty() != engine.BeyondExpert
}

// lacks returns the technique on which a player has stalled longest, or "" if there is none.
func (p progress) lacks() (longest solver.Technique) {
	lost := map[solver.Technique]game.Millis{}
	for _, a := range p {
		for _, s := range a.Stalls {
			if !hasDrill(s.Technique) {
				continue
			}
			if lost[s.Technique] += s.Millis; lost[s.Technique] > lost[longest] {
				longest = s.Technique
			}
		}
	}
	return longest
}
