package store

import (
	"context"
	"encoding/json"
	"fmt"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// CreateGame stores a game fresh from [game.New], with the ids of its players
// in seat order. If the id is taken, it does nothing.
func (s *Store) CreateGame(ctx context.Context, id string, g *game.Game, players ...string) error {
	return s.db.WithContext(ctx).Transaction(func(tx *gorm.DB) error { return createGame(tx, id, g, players) })
}

func createGame(tx *gorm.DB, id string, g *game.Game, players []string) error {
	var ghostGame string
	if ghost := g.Settings.Ghost; ghost != nil {
		ghostGame = ghost.Game
	}
	created := tx.Exec("INSERT INTO games (id, mode, created_at, due_at, ghost_game) VALUES (?, ?, ?, ?, NULLIF(?, '')) ON CONFLICT DO NOTHING",
		id, string(g.Settings.Mode), g.Wall(0).UnixMilli(), g.Wall(g.Deadline()).UnixMilli(), ghostGame)
	if created.Error != nil {
		return fmt.Errorf("create a game: %w", created.Error)
	}
	if created.RowsAffected == 0 {
		return nil
	}
	if err := keepSecret(tx, id, g.Secret(), g.Wall(0)); err != nil {
		return err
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
	return moveFollowers(tx, player, gameID)
}

// LoadGame reads a game without taking it from its owner. It returns
// [hub.ErrNotFound] if there is none.
func (s *Store) LoadGame(ctx context.Context, id string) (hub.Stored, error) {
	return s.loadFrom(ctx, id, 0)
}

// skimWithin reads a game inside a transaction, for which a second connection could wait.
func skimWithin(tx *gorm.DB, id string) (*game.Game, error) {
	within := Store{read: tx}
	stored, err := within.SkimGame(tx.Statement.Context, id)
	if err != nil {
		return nil, err
	}
	g, err := game.Skim(stored.Journal)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	return g, nil
}

func (s *Store) loadFrom(ctx context.Context, id string, batch int) (hub.Stored, error) {
	var rows []journalRow
	if err := s.read.WithContext(ctx).Where("game_id = ? AND batch >= ?", id, batch).Order("batch").Find(&rows).Error; err != nil {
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
	var err error
	stored.Players, err = s.Players(ctx, id)
	return stored, err
}

// WatchID returns a game's second id, which it makes if need be.
func (s *Store) WatchID(ctx context.Context, gameID string) (id string, err error) {
	err = s.read.WithContext(ctx).Raw("SELECT COALESCE(watch_id, '') FROM games WHERE id = ?", gameID).Scan(&id).Error
	if err == nil && id == "" {
		err = touched(s.db.WithContext(ctx).Raw("UPDATE games SET watch_id = COALESCE(watch_id, ?) WHERE id = ? RETURNING watch_id", game.NewID(), gameID).Scan(&id))
	}
	return id, err
}

// WatchedGame is the inverse of [Store.WatchID]. It returns [hub.ErrNotFound] for any other id.
func (s *Store) WatchedGame(ctx context.Context, watchID string) (gameID string, err error) {
	err = touched(s.read.WithContext(ctx).Raw("SELECT id FROM games WHERE watch_id = ?", watchID).Scan(&gameID))
	return gameID, fault.Replace(err, fault.NotFound, hub.ErrNotFound)
}
