//go:build linux

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"strconv"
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
	return errors.Join(
		db.Transaction(s.readJournals, &sql.TxOptions{Isolation: sql.LevelRepeatableRead}), // a server may be folding
		db.Raw("SELECT game_id, seat, place, never_ranked FROM results").Scan(&s.results).Error,
		db.Raw("SELECT game_id, seat, games, wins FROM rating_changes JOIN ratings USING (player_id)").Scan(&s.ratingChanges).Error,
	)
}

// readJournals takes each game's fold, then its rows, then the parts of its next batch.
func (s *saved) readJournals(db *gorm.DB) error {
	var folds, rows []struct {
		GameID string
		Batch  int
		Facts  []byte
	}
	var arrivals []struct{ Batches, Facts string }
	err := errors.Join(
		db.Raw("SELECT game_id, next_batch AS batch, facts FROM folds").Scan(&folds).Error,
		db.Raw("SELECT game_id, batch, facts FROM journal ORDER BY game_id, batch").Scan(&rows).Error,
		db.Raw("SELECT batches, facts FROM arrivals ORDER BY node, number").Scan(&arrivals).Error,
	)
	next := map[string]int{}
	for _, fold := range folds {
		unpacked, err := gzip.NewReader(bytes.NewReader(fold.Facts))
		if err != nil {
			return err
		}
		if err := s.addFacts(fold.GameID, unpacked); err != nil {
			return err
		}
		next[fold.GameID] = fold.Batch
	}
	for _, row := range rows {
		if row.Batch == next[row.GameID] {
			err = errors.Join(err, s.addFacts(row.GameID, bytes.NewReader(row.Facts)))
			next[row.GameID]++
		}
	}
	for _, row := range arrivals {
		parts := strings.Split(row.Facts, "\n")
		for i, name := range strings.Fields(row.Batches) {
			if gameID, batch, _ := strings.Cut(name, "/"); batch == strconv.Itoa(next[gameID]) {
				err = errors.Join(err, s.addFacts(gameID, strings.NewReader(parts[i])))
			}
		}
	}
	return err
}

func (s *saved) addFacts(gameID string, encoded io.Reader) error {
	var facts []fact
	err := json.NewDecoder(encoded).Decode(&facts)
	s.journals[gameID] = append(s.journals[gameID], facts...)
	return err
}
