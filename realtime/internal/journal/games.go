package journal

import (
	"encoding/json"
	"fmt"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// Create stores a game fresh from [game.New], with the ids of its players in seat
// order. If the id is taken, it does nothing and reports false.
func (j *Journal) Create(tx *gorm.DB, id string, g *game.Game, playerIDs []string) (bool, error) {
	created := tx.Exec("INSERT INTO games (id, mode, kind, source, created_at, due_at) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
		id, g.Settings.Mode, g.Rules.Kind, g.Settings.Source(), g.Wall(0).UnixMilli(), g.Wall(g.Deadline()).UnixMilli())
	if created.Error != nil || created.RowsAffected == 0 {
		return false, created.Error
	}
	for i, playerID := range playerIDs {
		if err := j.insertSeat(tx, id, g, i+1, playerID); err != nil {
			return false, err
		}
	}
	facts, err := json.Marshal(g.Drain())
	if err != nil {
		return false, fmt.Errorf("encode facts: %w", err)
	}
	return true, tx.Create(&journalRow{GameID: id, Version: game.JournalVersion, Facts: string(facts)}).Error
}

// Load reads a game without taking it from its owner. It returns [hub.ErrNotFound] if there is none.
func (j *Journal) Load(conn *gorm.DB, id string) (hub.Stored, error) { return j.loadFrom(conn, id, 0) }

// Skim reads a game's state and its players, from its checkpoint if it has one. That
// costs the same however many moves were made.
func (j *Journal) Skim(conn *gorm.DB, id string) (*game.Game, map[int]hub.Player, error) {
	var c checkpoint
	if err := conn.Where("game_id = ? AND version = ?", id, game.JournalVersion).Find(&c).Error; err != nil {
		return nil, nil, fmt.Errorf("read a checkpoint: %w", err)
	}
	stored, err := j.loadFrom(conn, id, c.NextBatch)
	if err != nil {
		return nil, nil, err
	}
	g, err := game.Skim(append(c.Facts, stored.Journal...))
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	return g, stored.Players, nil
}

func (j *Journal) loadFrom(conn *gorm.DB, id string, batch int) (hub.Stored, error) {
	rows, err := db.All[journalRow](conn.Where("game_id = ? AND batch >= ?", id, batch).Order("batch"))
	if err != nil {
		return hub.Stored{}, fmt.Errorf("read the journal: %w", err)
	}
	if batch+len(rows) == 0 {
		return hub.Stored{}, hub.ErrNotFound
	}
	stored := hub.Stored{NextBatch: batch}
	for _, row := range rows {
		var facts []game.Fact
		switch err := json.Unmarshal([]byte(row.Facts), &facts); {
		case row.Batch != stored.NextBatch:
			return hub.Stored{}, fmt.Errorf("%w: batch %d is missing", hub.ErrUnreadable, stored.NextBatch)
		case row.Version > game.JournalVersion:
			return hub.Stored{}, fmt.Errorf("%w: its journal has version %d", hub.ErrUnreadable, row.Version)
		case err != nil:
			return hub.Stored{}, fmt.Errorf("%w: batch %d: %w", hub.ErrUnreadable, row.Batch, err)
		}
		stored.Journal = append(stored.Journal, facts...)
		stored.NextBatch++
	}
	stored.Players, err = j.Seated(conn, id)
	return stored, err
}
