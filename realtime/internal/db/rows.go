package db

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

// ErrNotFound says that a query or a statement met no row.
var ErrNotFound = fault.New(fault.NotFound, "there is no such thing")

// One returns the first row of a query, or [ErrNotFound].
func One[T any](query *gorm.DB) (T, error) {
	var row T
	err := Touched(query.Limit(1).Find(&row))
	return row, err
}

// Optional returns the first row of a query, or nil.
func Optional[T any](query *gorm.DB) (*T, error) {
	row, err := One[T](query)
	if err != nil {
		return nil, fault.Replace(err, fault.NotFound, nil)
	}
	return &row, nil
}

// All returns the rows of a query. An empty list is not nil, so that it is [] in JSON.
func All[T any](query *gorm.DB) ([]T, error) {
	var rows []T
	err := query.Find(&rows).Error
	if rows == nil {
		rows = []T{}
	}
	return rows, err
}

// Value returns the single value of a query, which is zero if there is no row.
func Value[T any](query *gorm.DB) (T, error) {
	var value T
	err := query.Scan(&value).Error
	return value, err
}

// Touched returns the error of a statement, or [ErrNotFound] if it met no row.
func Touched(done *gorm.DB) error {
	if done.Error == nil && done.RowsAffected == 0 {
		return ErrNotFound
	}
	return done.Error
}

// InsertNew inserts a row unless its key is taken, and reports whether it did.
// On Postgres a plain duplicate would abort the whole transaction.
func InsertNew(tx *gorm.DB, row any) (bool, error) {
	done := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(row)
	return done.RowsAffected == 1, done.Error
}

// Upsert inserts a row, or replaces the one with its primary key.
func Upsert(tx *gorm.DB, row any) error {
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(row).Error
}

// Args gives a statement its @named values.
type Args = map[string]any

// ExecAll runs statements that share their values, and stops at the first that fails.
// Each statement must name at least one of the values.
func ExecAll(tx *gorm.DB, args Args, statements ...string) error {
	for _, statement := range statements {
		if err := tx.Exec(statement, args).Error; err != nil {
			return err
		}
	}
	return nil
}

// A Strength says what a row lock keeps out.
type Strength string

// Only ToDelete waits for, and keeps out, new rows that refer to the locked one.
const (
	ToChange Strength = "NO KEY UPDATE"
	ToDelete Strength = "UPDATE"
)

// Locking has a query hold its rows until tx ends. SQLite has one writer at a
// time, and drops the clause.
func Locking(tx *gorm.DB, strength Strength) *gorm.DB {
	return tx.Clauses(clause.Locking{Strength: string(strength)})
}

// deleteStep bounds one statement, since on SQLite moves wait behind it.
const deleteStep = 1000

// DeleteInSteps deletes the rows of a table that meet a condition. key lists the columns of its primary key.
func (d *DB) DeleteInSteps(ctx context.Context, table, key, condition string, values ...any) error {
	statement := fmt.Sprintf("DELETE FROM %[1]s WHERE (%[2]s) IN (SELECT %[2]s FROM %[1]s WHERE %[3]s LIMIT %[4]d) AND %[3]s", table, key, condition, deleteStep)
	for {
		done := d.Write(ctx).Exec(statement, slices.Concat(values, values)...)
		if done.Error != nil || done.RowsAffected < deleteStep {
			return done.Error
		}
	}
}

// Storable reports whether Postgres takes text as a parameter. A key that it
// would refuse is simply one that does not exist.
func Storable(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }

// Time returns the moment of a stored time.
func Time(unixMilli int64) time.Time { return time.UnixMilli(unixMilli).UTC() }
