package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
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
func (s *Store) SaveCheckpoint(gameID string, nextBatch int, facts []game.Fact) {
	q := &s.checkpoints
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.waiting == nil {
		q.waiting = map[string]checkpoint{}
		time.AfterFunc(saveCheckpointsEvery, s.saveCheckpoints)
	}
	q.waiting[gameID] = checkpoint{gameID, nextBatch, game.JournalVersion, facts}
}

func (s *Store) saveCheckpoints() {
	q := &s.checkpoints
	q.mu.Lock()
	rows := slices.Collect(maps.Values(q.waiting))
	q.waiting = nil
	q.mu.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	for some := range slices.Chunk(rows, 50) { // on SQLite the journal waits behind each
		if err := upsert(s.db.WithContext(ctx), &some); err != nil {
			s.log.Debug("cannot save checkpoints", "error", err)
		}
	}
}

// SkimGame is [Store.LoadGame] with a checkpoint, if there is one, in place of the
// first part of the journal. Only [game.Skim] can read that.
func (s *Store) SkimGame(ctx context.Context, id string) (hub.Stored, error) {
	var c checkpoint
	if err := s.read.WithContext(ctx).Where("game_id = ? AND version = ?", id, game.JournalVersion).Find(&c).Error; err != nil {
		return hub.Stored{}, fmt.Errorf("read a checkpoint: %w", err)
	}
	stored, err := s.loadFrom(ctx, id, c.NextBatch)
	stored.Journal = append(c.Facts, stored.Journal...)
	return stored, err
}
