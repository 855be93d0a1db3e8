package journal

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func (j *Journal) SaveCheckpoints() { j.saveCheckpoints() }

func (j *Journal) AwaitNotes() { j.sole.notes.Wait() }

func (j *Journal) OutagesSince(ctx context.Context, since int64) ([]game.Outage, error) {
	return j.outagesSince(ctx, since)
}

// CutPresence closes the connection that holds the node's lock, and returns the lock's key.
func (j *Journal) CutPresence() any {
	j.presence.close()
	return j.presence.key
}

// CommitTogether commits one batch for each game, and reports which were fenced.
func (j *Journal) CommitTogether(batch int, facts string, gameIDs ...string) (fenced []bool, err error) {
	var group []*pendingBatch
	for _, id := range gameIDs {
		group = append(group, &pendingBatch{journalRow: journalRow{id, batch, 2, facts}})
	}
	err = j.commit(group)
	for _, p := range group {
		fenced = append(fenced, p.fenced)
	}
	return fenced, err
}

// TrimAfter has the log trimmed after a move, and waits for that.
func (j *Journal) TrimAfter(move func() error) error {
	j.trimming.Wait()
	j.arrivals.Load().trimmed = time.Time{}
	defer j.trimming.Wait()
	return move()
}
