package hub

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// maxHintsWaiting bounds the hints that are being worked out for one socket.
const maxHintsWaiting = 4

// foundHint is the coach's answer to a member.
type foundHint struct {
	step solver.Step
	err  error
}

// askHint has a hint worked out away from the game's goroutine. The game counts
// as assisted only once there is one to give.
func (r *runner) askHint(m *member) error {
	if err := r.game.CheckHint(m.seat()); err != nil {
		return err
	}
	if m.hintsWaiting == maxHintsWaiting {
		return work.ErrBusy
	}
	m.hintsWaiting++
	h, board, marks := r.hub, r.game.Board, slices.Clone(r.game.Seat(m.seat()).Grid.Marks)
	h.background.Go(func() {
		step, err := h.config.Coach.Hint(work.ForClient(h.stopping, r.id), board, marks)
		r.inbox.put(input{kind: hintInput, member: m, hint: &foundHint{step, err}}, h.config.Now())
	})
	return nil
}

func (r *runner) giveHint(m *member, hint *foundHint) {
	if m.hintsWaiting--; !m.present {
		return
	}
	err := hint.err
	if err == nil {
		err = r.game.Do(m.seat(), game.Command{Verb: game.Hint}, r.now)
	}
	switch {
	case err != nil:
		r.stage(m, wire.Error(err, 0, 0))
	case r.game.Rules.Shared:
		r.broadcastIf(wire.Hint(m.seat(), hint.step), func(other *member) bool { return other.seat() != 0 })
	default:
		r.stage(m, wire.Hint(m.seat(), hint.step))
	}
	r.announce()
}
