// Package journal stores games: their facts, their seats, and which node owns each.
// It is the hub's [hub.Store].
package journal

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// Hooks let the features add to a game's transactions. All must be set.
type Hooks struct {
	// Seated is told of each player who is given a seat.
	Seated func(tx *gorm.DB, gameID, playerID string) error
	// Committing is told of each batch that has effects.
	Committing func(tx *gorm.DB, b hub.Batch) error
	// Names returns, by player id, what players are called in the games of a source.
	Names func(conn *gorm.DB, source game.Source) (map[string]string, error)
}

// Journal is safe for concurrent use.
type Journal struct {
	db    *db.DB
	hooks Hooks
	log   *slog.Logger

	writer      *writer // of whole batches
	logWriter   *writer // of partial ones
	arrivals    atomic.Pointer[arrivalLog]
	trimming    sync.WaitGroup
	presence    *presence  // on Postgres
	sole        *soleLease // on SQLite, in a server
	checkpoints checkpointQueue
}

// New returns a journal, which the caller must close before the database.
func New(database *db.DB, hooks Hooks, log *slog.Logger) *Journal {
	j := &Journal{db: database, hooks: hooks, log: log}
	j.writer, j.logWriter = startWriter(j.commit), startWriter(j.commitArrivals)
	switch {
	case database.Postgres():
		j.presence = newPresence(database.Urgent(context.Background()), database.Now)
	case database.Exclusive():
		j.sole = &soleLease{}
	}
	return j
}

// Close waits for what is being written.
func (j *Journal) Close() {
	j.writer.stop()
	j.logWriter.stop()
	j.trimming.Wait()
	if j.presence != nil {
		j.presence.close()
	}
	if j.sole != nil {
		j.sole.notes.Wait()
	}
}
