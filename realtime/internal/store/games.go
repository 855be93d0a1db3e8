package store

import (
	"context"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// CreateGame stores a game fresh from [game.New], with the ids of its players
// in seat order. If the id is taken, it does nothing.
func (s *Store) CreateGame(ctx context.Context, id string, g *game.Game, players ...string) error {
	return s.db.WithContext(ctx).Transaction(func(tx *gorm.DB) error { return createGame(tx, id, g, players) })
}

func createGame(tx *gorm.DB, id string, g *game.Game, players []string) error {
	created := tx.Exec("INSERT INTO games (id, mode, created_at, due_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
		id, string(g.Settings.Mode), g.Wall(0).UnixMilli(), g.Wall(g.Deadline()).UnixMilli())
	if created.Error != nil {
		return fmt.Errorf("create a game: %w", created.Error)
	}
	if created.RowsAffected == 0 {
		return nil
	}
	for i, player := range players {
		if err := insertSeat(tx, id, i+1, player); err != nil {
			return err
		}
	}
	first := g.Drain()
	facts, err := json.Marshal(first)
	if err != nil {
		return fmt.Errorf("encode facts: %w", err)
	}
	if err := tx.Create(&journalRow{GameID: id, Version: game.VersionOf(first), Facts: string(facts)}).Error; err != nil {
		return fmt.Errorf("create a game: %w", err)
	}
	return nil
}

// insertSeat leaves the seat without a player if that player has just been deleted.
func insertSeat(tx *gorm.DB, gameID string, seat int, player string) error {
	existing := tx.Table("players").Select("id").Where("id = ?", player).Clauses(clause.Locking{Strength: "KEY SHARE"})
	err := tx.Exec("INSERT INTO seats (game_id, seat, player_id) VALUES (?, ?, (?)) ON CONFLICT DO NOTHING", gameID, seat, existing).Error
	if err != nil {
		return fmt.Errorf("store a seat: %w", err)
	}
	return nil
}

// LoadGame reads a game without taking it from its owner. It returns
// [hub.ErrNotFound] if there is none.
func (s *Store) LoadGame(ctx context.Context, id string) (hub.Stored, error) {
	db := s.read.WithContext(ctx)
	journal, next, err := readJournal(db, id)
	if err != nil {
		return hub.Stored{}, err
	}
	players, err := s.Players(ctx, id)
	return hub.Stored{Journal: journal, NextBatch: next, Players: players}, err
}
