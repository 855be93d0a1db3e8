package hub

import (
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// checkpointEvery is how many moves for each seat a reader of the game may have
	// to go through after its latest checkpoint.
	checkpointEvery = 50

	// A batch gathers moves for between gatherSeconds and twice as long. Longer would
	// save little, and other nodes search all the parts of that time to show a game.
	gatherSeconds = 10
)

// commit saves the turn's facts. After an error the game in memory may be ahead
// of the journal, so the runner must close.
func (r *runner) commit() error {
	h := r.hub
	if (len(r.batch.Facts) > 0 || r.completeAt <= r.now) && h.leased(r.node) {
		if err := r.appendBatch(); err != nil {
			return err
		}
	}
	// A node that was frozen must say nothing: the game may have moved on elsewhere.
	if len(r.batch.Facts) > 0 || !h.leased(r.node) {
		return ErrLeaseLost
	}
	return nil
}

func (r *runner) appendBatch() error {
	h, b := r.hub, r.batch
	b.Game, b.Outcome = r.game, r.game.Outcome(b.Facts)
	b.Partial = !b.HasEffects() && r.now < r.completeAt
	for _, f := range b.Facts {
		if f.Kind == game.Moved {
			r.movesSinceCheckpoint++ // a load counts as the moves it replayed
		} else if f.Kind != game.Erred {
			b.Partial = false
		}
	}
	checkpointDue := r.movesSinceCheckpoint >= checkpointEvery*r.game.SeatsGiven()
	b.Partial = b.Partial && !checkpointDue

	start := h.config.Now()
	err := h.config.Store.Append(b)
	if h.config.OnCommit != nil {
		h.config.OnCommit(b.Facts, h.config.Now().Sub(start), err)
	}
	if err != nil {
		return err
	}

	r.batch = Batch{GameID: r.id, Node: r.node, Number: b.Number}
	switch {
	case !b.Partial:
		r.batch.Number++
		r.completeAt = game.Never
	case r.completeAt == game.Never:
		r.completeAt = r.timeToComplete()
	}
	if checkpointDue {
		r.movesSinceCheckpoint = 0
		h.config.Store.SaveCheckpoint(r.id, r.batch.Number, r.game.Checkpoint())
	}
	return nil
}

// timeToComplete returns a whole second of the wall clock, so that games share the
// commit, and a random one, so that those which began together do not all share it.
func (r *runner) timeToComplete() game.Millis {
	due := r.now + 1000*game.Millis(gatherSeconds+1+rand.N(gatherSeconds))
	return due - game.Millis(r.game.Wall(due).UnixMilli()%1000)
}
