package features_test

import (
	"errors"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/puzzle"
)

func TestEveryTableThatNamesAPlayerIsDeclared(t *testing.T) {
	t.Parallel()
	c := Open(t, dbtest.SQLite(t))
	references, err := db.All[struct{ Name, Field, OnDelete string }](c.Reader().Raw(`SELECT t.name, c.name AS field, COALESCE(k.on_delete, '') AS on_delete
		FROM sqlite_schema t JOIN pragma_table_info(t.name) c LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name AND k."table" = 'players'
		WHERE t.type = 'table' AND (k."table" IS NOT NULL OR c.name LIKE '%player_id')`))
	if len(references) < 10 {
		t.Fatalf("found only %v (%v)", references, err)
	}
	declared := map[string]player.Table{}
	for _, table := range c.Players.Tables() {
		declared[table.Name] = table
	}
	for _, r := range references {
		switch table, found := declared[r.Name]; {
		case !found:
			t.Errorf("no feature declares the table %s", r.Name)
		case len(table.Export) == 0 && table.NotExported == "":
			t.Errorf("the export leaves out the table %s, and gives no reason", r.Name)
		case r.OnDelete != "CASCADE" && r.OnDelete != "SET NULL" && table.Erase == nil:
			t.Errorf("nothing erases %s.%s", r.Name, r.Field)
		}
	}
}

func TestAGuestWithALinkIsNotPruned(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		_, err := c.Puzzles.Save(t.Context(), c.Guest("Author").Player, c.NewBoard(), puzzle.Caption{})
		c.OK(err)
		_, err = c.Follow.Renew(t.Context(), c.Guest("Followed").Player)
		c.OK(err)
		c.Guest("Idle")
		c.Pass(31 * Day)
		c.Prune()
		c.Equal("players, puzzles and links", []int{c.Rows("players"), c.Rows("puzzles"), c.Rows("follow_links")}, []int{2, 1, 1})
	})
}

func TestMigratedGamesHaveTheKindAndSourceOfTheirJournals(t *testing.T) {
	t.Parallel()
	file := dbtest.EmptySQLite(t)
	release, err := os.ReadFile("../../testdata/releases/2/sqlite.db")
	if err := errors.Join(err, os.WriteFile(file, release, 0o600)); err != nil {
		t.Fatal(err)
	}
	c := Open(t, file)
	games, err := db.All[struct{ ID, Kind, Source string }](c.Reader().Table("games"))
	c.OK(err)
	kinds := map[string]bool{}
	for _, g := range games {
		loaded := c.Load(g.ID)
		c.Equal("a game's kind and source", []string{g.Kind, g.Source}, []string{string(loaded.Rules.Kind), string(loaded.Settings.Source())})
		kinds[g.Kind] = true
	}
	c.Equal("kinds", slices.Sorted(maps.Keys(kinds)), []string{"challenge", "coop", "daily", "race", "rated", "round", "solo"})
	c.Equal("results that differ from their games", c.Rows("results r JOIN games g ON id = game_id WHERE r.kind <> g.kind OR r.source <> g.source"), 0)
}
