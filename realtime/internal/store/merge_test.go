package store

import (
	"regexp"
	"slices"
	"testing"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// statementsOf returns the SQL that work sends.
func (c *club) statementsOf(work func()) (statements []string) {
	note := func(db *gorm.DB) { statements = append(statements, db.Statement.SQL.String()) }
	for _, db := range []*gorm.DB{c.db, c.read} {
		callbacks := db.Callback()
		for _, processor := range []interface {
			Register(name string, fn func(*gorm.DB)) error
			Remove(name string) error
		}{callbacks.Query(), callbacks.Row(), callbacks.Raw(), callbacks.Create(), callbacks.Update()} {
			c.ok(processor.Register("note", note))
			defer func() { c.ok(processor.Remove("note")) }()
		}
	}
	work()
	return statements
}

// A table that a migration adds must be dealt with, or be excused here.
func TestEveryTableOfPlayersIsExportedMergedAndDeleted(t *testing.T) {
	t.Parallel()
	const derived, accountsOnly = "derived from results", "a guest has none"
	notExported := map[string]string{"standings": derived, "result_counts": derived}
	notMerged := map[string]string{
		"standings": derived, "result_counts": derived,
		"identities": accountsOnly, "ratings": accountsOnly, "rating_changes": accountsOnly, "moderators": accountsOnly,
		"queue": "the next poll makes another",
	}

	c := openClub(t, storetest.SQLite(t))
	var references []struct{ Name, Field, OnDelete string }
	c.ok(c.read.Raw(`SELECT t.name, c.name AS field, COALESCE(k.on_delete, '') AS on_delete
		FROM sqlite_schema t JOIN pragma_table_info(t.name) c LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name AND k."table" = 'players'
		WHERE t.type = 'table' AND (k."table" IS NOT NULL OR c.name LIKE '%player_id')`).Scan(&references).Error)
	if len(references) < 10 {
		t.Fatalf("found only %v", references)
	}

	ana, guest := c.account("Ana"), c.guest("Guest")
	exported := c.statementsOf(func() {
		_, err := c.Export(t.Context(), ana.ID)
		c.ok(err)
	})
	merged := c.statementsOf(func() {
		c.ok(c.transact(t.Context(), func(tx *gorm.DB) error { return merge(tx, guest.ID, ana.ID) }))
	})
	for _, r := range references {
		has := func(statements []string, verbs string) bool {
			names := regexp.MustCompile(`(` + verbs + `) \W?` + r.Name + `\b`)
			return slices.ContainsFunc(statements, func(s string) bool { return names.MatchString(s) })
		}
		if !has(exported, "FROM|JOIN") && notExported[r.Name] == "" {
			t.Errorf("the export leaves out the table %s", r.Name)
		}
		if !has(merged, "UPDATE|INTO") && notMerged[r.Name] == "" {
			t.Errorf("a guest who signs in loses their rows of the table %s", r.Name)
		}
		if r.OnDelete != "CASCADE" && r.OnDelete != "SET NULL" && notExported[r.Name] != derived {
			t.Errorf("%s.%s says nothing of what a player's deletion does to it", r.Name, r.Field)
		}
	}
}
