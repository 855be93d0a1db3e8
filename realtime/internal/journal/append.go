package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// commitTimeout is how long players wait for a silent database before they are told.
const commitTimeout = 4 * time.Second

type journalRow struct {
	GameID  string
	Batch   int
	Version int
	Facts   string
}

func (journalRow) TableName() string { return "journal" }

// Append implements [hub.Store].
func (j *Journal) Append(b hub.Batch) error {
	if b.Facts == nil {
		b.Facts = []game.Fact{}
	}
	facts, err := json.Marshal(b.Facts)
	if err != nil {
		return fmt.Errorf("encode facts: %w", err)
	}
	if b.Node == "" {
		return j.appendWhole(b, facts)
	}
	l := j.logOf(b.Node)
	switch {
	case l == nil:
		return hub.ErrLeaseLost
	case b.Partial:
		return j.logWriter.append(&pendingBatch{journalRow: journalRow{GameID: b.GameID, Batch: b.Number}, log: l, part: facts})
	}
	if g := l.held(b.GameID); g.tail.batch == b.Number {
		facts = appendFacts(g.tail.facts, facts)
	}
	if err := j.appendWhole(b, facts); err != nil {
		return err
	}
	l.dropTail(b.GameID)
	return nil
}

func (j *Journal) appendWhole(b hub.Batch, facts []byte) error {
	p := &pendingBatch{journalRow: journalRow{b.GameID, b.Number, game.JournalVersion, string(facts)}}
	if b.HasEffects() {
		return j.commitWithEffects(b, p)
	}
	return j.writer.append(p)
}

// commit stores a group of batches in one statement, and flags those that were fenced.
func (j *Journal) commit(group []*pendingBatch) error {
	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	if err := j.insertBatches(j.db.Urgent(ctx), group); err != nil {
		return err
	}
	return fenceFolded(j.db.Urgent(ctx), group)
}

// commitWithEffects stores a batch with its seats, results and ratings. These may
// wait for a player's lock, so the transaction is shared with no other game.
func (j *Journal) commitWithEffects(b hub.Batch, p *pendingBatch) error {
	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	return j.db.Transact(ctx, func(tx *gorm.DB) error {
		if err := j.applyEffects(tx, b); err != nil {
			return fmt.Errorf("store seats and results: %w", err)
		}
		// Last, because a next owner's claim of this number would wait for it, and
		// with that claim all the moves of its group.
		alone := []*pendingBatch{p}
		if err := j.insertBatches(tx, alone); err != nil {
			return err
		}
		return p.outcome(fenceFolded(tx, alone))
	})
}

func (j *Journal) applyEffects(tx *gorm.DB, b hub.Batch) error {
	for seat, playerID := range b.Seated {
		if err := j.insertSeat(tx, b.GameID, b.Game, seat, playerID); err != nil {
			return err
		}
	}
	if err := j.hooks.Committing(tx, b); err != nil || !b.Ended {
		return err
	}
	return j.markEnded(tx, b.GameID, b.Game)
}

// insertBatches flags the batches whose number is taken. It goes around GORM's
// statement builder, which is slow with many rows.
func (j *Journal) insertBatches(db *gorm.DB, group []*pendingBatch) error {
	insert := insertIntoSQLite
	if j.db.Postgres() {
		insert = insertIntoPostgres
	}
	if err := insert(db.Statement.Context, db.Statement.ConnPool, group); err != nil {
		return fmt.Errorf("append to the journal: %w", err)
	}
	return nil
}

const insertJournal = "INSERT INTO journal (game_id, batch, version, facts) "

// insertIntoSQLite passes all rows as one JSON array, since the driver takes
// quadratic time over many parameters. It does not ask which rows were stored
// unless one of them is fenced, which is rare with a single node.
func insertIntoSQLite(ctx context.Context, conn gorm.ConnPool, group []*pendingBatch) error {
	rows := make([]any, len(group))
	for i, p := range group {
		rows[i] = [...]any{p.GameID, p.Batch, p.Version, p.Facts}
	}
	text, err := json.Marshal(rows)
	if err != nil {
		return err
	}
	const insert = insertJournal + "SELECT value->>0, value->>1, value->>2, value->>3 FROM jsonb_each(?)"
	_, err = conn.ExecContext(ctx, insert, string(text))
	if refusal, ok := errors.AsType[*sqlite.Error](err); ok && refusal.Code() == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY {
		return insertUnfenced(ctx, conn, group, insert+" WHERE TRUE", string(text)) // WHERE keeps ON from reading as a join
	}
	return err
}

func insertIntoPostgres(ctx context.Context, conn gorm.ConnPool, group []*pendingBatch) error {
	games, facts := make([]string, len(group)), make([]string, len(group))
	batches, versions := make([]int, len(group)), make([]int, len(group))
	for i, p := range group {
		games[i], batches[i], versions[i], facts[i] = p.GameID, p.Batch, p.Version, p.Facts
	}
	const insert = insertJournal + "SELECT * FROM unnest($1::text[], $2::integer[], $3::integer[], $4::text[])"
	return insertUnfenced(ctx, conn, group, insert, games, batches, versions, facts)
}

// insertUnfenced runs a group's insert, which skips and flags the batches whose number is taken.
func insertUnfenced(ctx context.Context, conn gorm.ConnPool, group []*pendingBatch, insert string, values ...any) error {
	rows, err := conn.QueryContext(ctx, insert+" ON CONFLICT DO NOTHING RETURNING game_id, batch", values...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // rows.Err reports what matters

	type key struct {
		game  string
		batch int
	}
	stored := make(map[key]bool, len(group))
	for rows.Next() {
		var k key
		if err := rows.Scan(&k.game, &k.batch); err != nil {
			return err
		}
		stored[k] = true
	}
	for _, p := range group {
		// Should one key be in the group twice, the first is the one stored.
		k := key{p.GameID, p.Batch}
		p.fenced = !stored[k]
		delete(stored, k)
	}
	return rows.Err()
}
