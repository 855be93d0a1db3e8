package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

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
func (s *Store) Append(b hub.Batch) error {
	facts, err := json.Marshal(b.Facts)
	if err != nil {
		return fmt.Errorf("encode facts: %w", err)
	}
	return s.writer.append(&pendingBatch{Batch: b, facts: string(facts)})
}

// commit stores a group of batches atomically, and flags those that were fenced.
func (s *Store) commit(group []*pendingBatch) error {
	ctx, cancel := context.WithTimeout(context.Background(), commitTimeout)
	defer cancel()
	db := s.urgent.WithContext(ctx)
	if !slices.ContainsFunc(group, (*pendingBatch).hasEffects) {
		return s.insertBatches(db, group) // one statement is atomic by itself
	}
	return db.Transaction(func(tx *gorm.DB) error {
		if err := s.insertBatches(tx, group); err != nil {
			return err
		}
		for _, p := range group {
			if p.fenced {
				continue
			}
			if err := s.applyEffects(tx, p.Batch); err != nil {
				return &batchError{p, fmt.Errorf("game %s: %w", p.GameID, err)}
			}
		}
		return nil
	})
}

func (p *pendingBatch) hasEffects() bool { return len(p.Seated) > 0 || p.Outcome != nil || p.Ended }

func (s *Store) applyEffects(tx *gorm.DB, b hub.Batch) error {
	for seat, player := range b.Seated {
		if err := insertSeat(tx, b.GameID, seat, player); err != nil {
			return err
		}
	}
	if b.Outcome != nil {
		if err := settle(tx, b.GameID, *b.Outcome, s.now()); err != nil {
			return err
		}
	}
	if !b.Ended {
		return nil
	}
	return tx.Exec("UPDATE games SET ended_at = ?, solved = ? WHERE id = ?", s.now().UnixMilli(), b.Solved, b.GameID).Error
}

// insertBatches is the path of every move, so it goes around GORM's statement
// builder to the connection.
func (s *Store) insertBatches(db *gorm.DB, group []*pendingBatch) error {
	query, args := s.insertStatement(group)
	rows, err := db.Statement.ConnPool.QueryContext(db.Statement.Context,
		"INSERT INTO journal (game_id, batch, version, facts) "+query+" ON CONFLICT DO NOTHING RETURNING game_id, batch", args...)
	if err != nil {
		return fmt.Errorf("append to the journal: %w", err)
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
			return fmt.Errorf("append to the journal: %w", err)
		}
		stored[k] = true
	}
	if err := rows.Err(); err != nil {
		return fmt.Errorf("append to the journal: %w", err)
	}
	for _, p := range group {
		// Should one key be in the group twice, the first is the one stored.
		k := key{p.GameID, p.Number}
		p.fenced = !stored[k]
		delete(stored, k)
	}
	return nil
}

func (s *Store) insertStatement(group []*pendingBatch) (string, []any) {
	if s.postgres {
		games, facts := make([]string, len(group)), make([]string, len(group))
		batches, versions := make([]int, len(group)), make([]int, len(group))
		for i, p := range group {
			games[i], batches[i], versions[i], facts[i] = p.GameID, p.Number, game.VersionOf(p.Facts), p.facts
		}
		return "SELECT * FROM unnest($1::text[], $2::integer[], $3::integer[], $4::text[])", []any{games, batches, versions, facts}
	}
	args := make([]any, 0, 4*len(group))
	for _, p := range group {
		args = append(args, p.GameID, p.Number, game.VersionOf(p.Facts), p.facts)
	}
	return "VALUES (?,?,?,?)" + strings.Repeat(",(?,?,?,?)", len(group)-1), args
}
