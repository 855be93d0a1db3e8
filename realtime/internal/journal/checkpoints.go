package journal

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// saveCheckpointsEvery lets the checkpoints of many games share a transaction.
const saveCheckpointsEvery = 250 * time.Millisecond

// A checkpoint stands for a game's first batches, so that looking at a game costs
// the same however long it is. It is only a cache: losing one loses nothing.
type checkpoint struct {
	GameID    string `gorm:"primaryKey"`
	NextBatch int
	Version   int
	Facts     []game.Fact `gorm:"serializer:json"`
}

// checkpointQueue holds the checkpoints that wait to be saved.
type checkpointQueue struct {
	mu      sync.Mutex
	waiting map[string]checkpoint // by game
}

// SaveCheckpoint implements [hub.Store].
func (j *Journal) SaveCheckpoint(gameID string, nextBatch int, facts []game.Fact) {
	q := &j.checkpoints
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == nil {
		q.waiting = map[string]checkpoint{}
		time.AfterFunc(saveCheckpointsEvery, j.saveCheckpoints)
	}
	q.waiting[gameID] = checkpoint{gameID, nextBatch, game.JournalVersion, facts}
}

func (j *Journal) saveCheckpoints() {
	q := &j.checkpoints
	q.mu.Lock()
	rows := slices.Collect(maps.Values(q.waiting))
	q.waiting = nil
	q.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	for some := range slices.Chunk(rows, 50) { // on SQLite the journal waits behind each
		if err := db.Upsert(j.db.Write(ctx), &some); err != nil {
			j.log.Debug("cannot save checkpoints", "error", err)
		}
	}
}
