//go:build linux

package main

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/gormsqlite"
)

// saved is what the database holds. It is read with plain SQL and none of the
// server's code, which could hide its own faults.
type saved struct {
	journals      map[string][]fact
	results       []result
	ratingChanges []ratingChange
}

type fact struct {
	Kind    string
	Seat, N int
	Cells   []int
	Marks   engine.Marks
}

type result struct {
	GameID      string
	Seat, Place int
	NeverRanked string
}

// ratingChange is a stored change, beside the player's present rating.
type ratingChange struct {
	GameID            string
	Seat, Games, Wins int
}

// useDatabase calls use with a connection of its own.
func useDatabase(ctx context.Context, database string, use func(*gorm.DB) error) error {
	dialector := gormsqlite.Open(database + "?_txlock=immediate&_pragma=busy_timeout(5000)")
	if strings.HasPrefix(database, "postgres://") {
		dialector = postgres.Open(database)
	}
	db, err := gorm.Open(dialector, &gorm.Config{Logger: logger.Discard})
	if err != nil {
		return err
	}
	pool, err := db.DB()
	if err != nil {
		return err
	}
	defer pool.Close()
	return use(db.WithContext(ctx))
}

func readDatabase(ctx context.Context, database string) (saved, error) {
	s := saved{journals: map[string][]fact{}}
	err := useDatabase(ctx, database, s.read)
	return s, err
}

func (s *saved) read(db *gorm.DB) error {
	var batches []struct{ GameID, Facts string }
	err := errors.Join(
		db.Raw("SELECT game_id, facts FROM journal ORDER BY game_id, batch").Scan(&batches).Error,
		db.Raw("SELECT game_id, seat, place, never_ranked FROM results").Scan(&s.results).Error,
		db.Raw("SELECT game_id, seat, games, wins FROM rating_changes JOIN ratings USING (player_id)").Scan(&s.ratingChanges).Error,
	)
	for _, batch := range batches {
		var facts []fact
		err = errors.Join(err, json.Unmarshal([]byte(batch.Facts), &facts))
		s.journals[batch.GameID] = append(s.journals[batch.GameID], facts...)
	}
	return err
}
