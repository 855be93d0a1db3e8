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
	if len(stored.Journal) > 0 && stored.Journal[0].Kind == game.Created {
		c.Facts = nil // the game has been folded since the checkpoint
	}
	g, err := game.Skim(append(c.Facts, stored.Journal...))
	if err != nil {
		return nil, nil, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	return g, stored.Players, nil
}

// loadFrom reads the facts from a batch on. If that batch is folded it reads them all,
// and the journal then begins with the game's creation.
//
// Facts pass from the log to rows, and from rows to a fold. They are looked for in that
// order, so none that moves meanwhile is missed.
func (j *Journal) loadFrom(conn *gorm.DB, id string, batch int) (hub.Stored, error) {
	latest, err := j.tailOf(conn, id)
	if err != nil {
		return hub.Stored{}, err
	}
	rows, err := readRows(conn, id, batch)
	if err != nil {
		return hub.Stored{}, err
	}
	stored, err := loadFold(conn, id, batch)
	if err != nil {
		return hub.Stored{}, err
	}
	for _, row := range rows {
		if row.Batch < stored.NextBatch {
			continue // it is in the fold, or was fenced by it
		}
		if err := addRow(&stored, row); err != nil {
			return hub.Stored{}, err
		}
	}
	if stored.NextBatch == 0 {
		return hub.Stored{}, hub.ErrNotFound
	}
	if latest.batch == stored.NextBatch {
		if err := addFacts(&stored, latest.facts); err != nil {
			return hub.Stored{}, err
		}
	}
	stored.Players, err = j.Seated(conn, id)
	return stored, err
}

func readRows(conn *gorm.DB, id string, batch int) ([]journalRow, error) {
	rows, err := db.All[journalRow](conn.Where("game_id = ? AND batch >= ?", id, batch).Order("batch"))
	if err != nil {
		return nil, fmt.Errorf("read the journal: %w", err)
	}
	return rows, nil
}

// loadFold returns the game's fold if that holds a batch, or else no facts.
func loadFold(conn *gorm.DB, id string, batch int) (hub.Stored, error) {
	f, err := db.Optional[fold](conn.Where("game_id = ? AND next_batch > ?", id, batch))
	if err != nil || f == nil {
		return hub.Stored{NextBatch: batch}, err
	}
	row, err := f.unfold()
	if err != nil {
		return hub.Stored{}, err
	}
	var stored hub.Stored
	err = addRow(&stored, row)
	stored.NextBatch = f.NextBatch
	return stored, err
}

func addRow(stored *hub.Stored, row journalRow) error {
	if row.Batch != stored.NextBatch {
		return fmt.Errorf("%w: batch %d is missing", hub.ErrUnreadable, stored.NextBatch)
	}
	if row.Version > game.JournalVersion {
		return fmt.Errorf("%w: its journal has version %d", hub.ErrUnreadable, row.Version)
	}
	if err := addFacts(stored, []byte(row.Facts)); err != nil {
		return err
	}
	stored.NextBatch++
	return nil
}

func addFacts(stored *hub.Stored, encoded []byte) error {
	var facts []game.Fact
	if err := json.Unmarshal(encoded, &facts); err != nil {
		return fmt.Errorf("%w: batch %d: %w", hub.ErrUnreadable, stored.NextBatch, err)
	}
	stored.Journal = append(stored.Journal, facts...)
	return nil
}
