// Package gormsqlite runs GORM on modernc.org/sqlite, which needs no C compiler.
//
// GORM's own SQLite dialect links a driver written in C. The one by glebarez brings
// a driver that can skip a statement whose context has ended, and report success.
package gormsqlite

import (
	"strconv"

	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	_ "modernc.org/sqlite" // registers the driver "sqlite"
)

// Open takes a name as the driver does. The result's Migrator must not be used,
// since it asks for the catalogues of Postgres.
func Open(dsn string) gorm.Dialector {
	return dialect{postgres.New(postgres.Config{DriverName: "sqlite", DSN: dsn})}
}

// dialect holds the few ways in which SQLite's queries differ from those of Postgres.
type dialect struct{ gorm.Dialector }

func (dialect) Name() string { return "sqlite" }

func (dialect) BindVarTo(w clause.Writer, _ *gorm.Statement, _ any) {
	_ = w.WriteByte('?') // into a buffer
}

func (d dialect) Initialize(db *gorm.DB) error {
	// SQLite has one writer at a time, and so no row locks.
	db.ClauseBuilders["FOR"] = func(clause.Clause, clause.Builder) {}
	db.ClauseBuilders["LIMIT"] = buildLimit
	return d.Dialector.Initialize(db)
}

// buildLimit writes the numbers out, since SQLite plans a query twice if its limit
// is a parameter. An offset needs a limit, for which -1 means none.
func buildLimit(c clause.Clause, b clause.Builder) {
	limit, _ := c.Expression.(clause.Limit)
	rows := -1
	if limit.Limit != nil {
		rows = *limit.Limit
	}
	_, _ = b.WriteString("LIMIT " + strconv.Itoa(rows) + " OFFSET " + strconv.Itoa(limit.Offset)) // into a buffer
}
