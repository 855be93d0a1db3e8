package dbtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
)

// Serve opens a database as a server does, until the test ends.
func Serve(tb testing.TB, database string) *db.DB {
	tb.Helper()
	opened, err := db.Open(tb.Context(), db.Options{Database: database, Exclusive: true})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = opened.Close() })
	return opened
}

// Tables lists the program's own tables.
func Tables(tb testing.TB, d *db.DB) []string {
	tb.Helper()
	list := "SELECT name FROM sqlite_schema WHERE type = 'table'"
	if d.Postgres() {
		list = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
	}
	tables, err := db.All[string](d.Read(tb.Context()).Raw(list))
	if err != nil {
		tb.Fatal(err)
	}
	return slices.DeleteFunc(tables, func(name string) bool { return strings.HasPrefix(name, "goose") || strings.HasPrefix(name, "sqlite") })
}

// Dump returns every row of every table, as text that is the same in both databases.
func Dump(tb testing.TB, d *db.DB) (all []string) {
	tb.Helper()
	for _, table := range Tables(tb, d) {
		var rows []map[string]any
		if err := d.Read(tb.Context()).Table(table).Find(&rows).Error; err != nil {
			tb.Fatal(err)
		}
		for _, row := range rows {
			all = append(all, strings.NewReplacer(":true", ":1", ":false", ":0").Replace(fmt.Sprint(table, row)))
		}
	}
	slices.Sort(all)
	return all
}
