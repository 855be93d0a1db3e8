package store

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// ErrNotFound says that there is no such player, login or result.
var ErrNotFound = fault.New(fault.NotFound, "there is no such thing")

func (s *Store) transact(ctx context.Context, work func(tx *gorm.DB) error) error {
	return s.db.WithContext(ctx).Transaction(work)
}

// one returns the first row of a query, or [ErrNotFound].
func one[T any](query *gorm.DB) (T, error) {
	var row T
	err := touched(query.Limit(1).Find(&row))
	return row, err
}

// optional returns the first row of a query, or nil.
func optional[T any](query *gorm.DB) (*T, error) {
	row, err := one[T](query)
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	return &row, err
}

// touched returns the error of a statement, or [ErrNotFound] if it met no row.
func touched(done *gorm.DB) error {
	if done.Error == nil && done.RowsAffected == 0 {
		return ErrNotFound
	}
	return done.Error
}

// insertNew inserts a row unless its key is taken, and reports whether it did.
// On Postgres a plain duplicate would abort the whole transaction.
func insertNew(tx *gorm.DB, row any) (bool, error) {
	done := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(row)
	return done.RowsAffected == 1, done.Error
}

// upsert inserts a row, or replaces the one with its primary key.
func upsert(tx *gorm.DB, row any) error {
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(row).Error
}

// storable reports whether Postgres takes text as a parameter. A key that it
// would refuse is simply one that does not exist.
func storable(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }
