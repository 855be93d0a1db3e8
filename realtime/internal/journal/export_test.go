package journal

import (
	"context"
	"slices"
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
		group = append(group, &pendingBatch{journalRow: journalRow{id, batch, game.JournalVersion, facts}})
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

// PlayBatch commits some moves of each game, and then their batches, in the groups of 2,000 moves a second.
func (j *Journal) PlayBatch(gameIDs []string, batch, moves int) error {
	l, move := j.arrivals.Load(), []byte(`[{"kind":"moved","at":41230,"seat":1,"n":17,"cells":[12],"marks":"#"}]`)
	for range moves {
		for some := range slices.Chunk(gameIDs, 24) {
			var group []*pendingBatch
			for _, id := range some {
				group = append(group, &pendingBatch{journalRow: journalRow{GameID: id, Batch: batch}, log: l, part: move})
			}
			if err := j.commitArrivals(group); err != nil {
				return err
			}
		}
	}
	for some := range slices.Chunk(gameIDs, 160) {
		var group []*pendingBatch
		for _, id := range some {
			group = append(group, &pendingBatch{journalRow: journalRow{id, batch, game.JournalVersion, string(l.held(id).tail.facts)}})
			l.dropTail(id)
		}
		if err := j.commit(group); err != nil {
			return err
		}
	}
	return nil
}
