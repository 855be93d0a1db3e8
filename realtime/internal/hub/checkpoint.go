package hub

import "github.com/nurikabe-race/nurikabe/realtime/internal/game"

const (
	// checkpointEvery is how many moves for each seat a reader of the game may have
	// to go through after its latest checkpoint.
	checkpointEvery = 50
)

// saveCheckpoint is called after a commit. A load counts as the moves it replayed.
func (r *runner) saveCheckpoint(committed []game.Fact) {
	for _, f := range committed {
		if f.Kind == game.Moved {
			r.movesSinceCheckpoint++
		}
	}
	if r.movesSinceCheckpoint >= checkpointEvery*r.game.SeatsGiven() {
		r.movesSinceCheckpoint = 0
		r.hub.config.Store.SaveCheckpoint(r.id, r.batch.Number, r.game.Checkpoint())
	}
}
