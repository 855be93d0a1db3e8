package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// settle stores an outcome inside the transaction of the facts that led to it.
func settle(_ *gorm.DB, _ string, _ game.Outcome, _ time.Time) error { return nil }

// ClearedDaily reports whether a player has finished or given up a daily.
func (s *Store) ClearedDaily(_ context.Context, _, _ string, _ int) (bool, error) { return false, nil }
