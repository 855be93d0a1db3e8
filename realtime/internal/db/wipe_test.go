package db_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// served is a site with a server's database, whose eraser runs only when the test calls it.
func served(t *testing.T, file string) (*Site, *db.DB) {
	server := dbtest.Serve(t, file)
	server.HoldEraser()
	return Open(t, file), server
}

// crowd adds so many players, and changes the length of their names so much, that
// SQLite moves rows between pages.
func crowd(c *Site) (names []string) {
	random := rand.New(rand.NewPCG(1, 2))
	padding := func() string { return strings.Repeat(".", random.IntN(800)) }
	c.OK(c.Writer().Transaction(func(tx *gorm.DB) error {
		for id := range 1000 {
			names = append(names, fmt.Sprintf("name%016x", random.Uint64()))
			c.OK(tx.Exec("INSERT INTO players (id, name, created_at) VALUES (?, ?, 0)", strconv.Itoa(id), names[id]+padding()).Error)
		}
		for range 2 {
			for _, id := range random.Perm(len(names)) {
				c.OK(tx.Exec("UPDATE players SET name = ? WHERE id = ?", names[id]+padding(), strconv.Itoa(id)).Error)
			}
		}
		return nil
	}))
	return names
}

func deleteNamed(c *Site, names []string) {
	c.OK(c.Writer().Exec("DELETE FROM players WHERE rtrim(name, '.') IN ?", names).Error)
}

func TestWipingFindsTheCopiesThatSecureDeleteMissesAndHarmsNoRow(t *testing.T) {
	file := dbtest.SQLite(t)
	c, server := served(t, file)
	names := crowd(c)
	c.OK(db.EmptyLog(c.Writer()))
	disk, err := os.ReadFile(file)
	c.OK(err)
	deleted := slices.DeleteFunc(names, func(name string) bool { return bytes.Count(disk, []byte(name)) == 1 })
	deleteNamed(c, deleted)
	c.OK(db.EmptyLog(c.Writer()))
	if len(dbtest.Readable(t, file, deleted...)) == 0 {
		t.Fatal("secure_delete has left no copy, so this test shows nothing")
	}
	before := dbtest.Dump(t, c.DB)

	c.OK(server.Erase(t.Context()))
	c.Equal("names on the disk", dbtest.Readable(t, file, deleted...), []string{})
	c.Equal("rows", dbtest.Dump(t, c.DB), before)
	c.Equal("the check of the file", c.Rows("pragma_integrity_check WHERE integrity_check = 'ok'"), 1)
}

func TestWipingLeavesAPageThatHasChangedSinceItWasRead(t *testing.T) {
	c, server := served(t, dbtest.SQLite(t))
	var number int
	var data []byte
	err := c.Reader().Raw("SELECT pgno, data FROM sqlite_schema JOIN sqlite_dbpage ON pgno = rootpage WHERE name = 'players'").Row().Scan(&number, &data)
	c.OK(err)
	c.Guest("Newcomer")
	if err := server.ZeroGaps(t.Context(), number, data); !errors.Is(err, db.ErrPageChanged) {
		t.Errorf("got %v", err)
	}
	c.Equal("players", c.Rows("players WHERE name = 'Newcomer'"), 1)
}

func TestWipingGivesWayToALongReadAndMovesGoOn(t *testing.T) {
	file := dbtest.SQLite(t)
	c, server := served(t, file)
	leaver := c.Account("Leaver")
	c.OK(c.Reader().Connection(func(backup *gorm.DB) error {
		c.OK(backup.Exec("BEGIN; SELECT * FROM players").Error)
		c.Delete(leaver)
		if err := server.Erase(t.Context()); !errors.Is(err, db.ErrLogInUse) {
			t.Errorf("got %v", err)
		}
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: "game"}))
		return backup.Exec("ROLLBACK").Error
	}))
	c.OK(server.Erase(t.Context()))
	c.Equal("names on the disk", dbtest.Readable(t, file, "Leaver"), []string{})
}

func TestAStartWipesWhatAKillHasLeft(t *testing.T) {
	file, killed := dbtest.SQLite(t), dbtest.SQLite(t)
	c, _ := served(t, file)
	c.Delete(c.Account("Leaver"))
	for _, part := range []string{"", "-wal"} {
		content, err := os.ReadFile(file + part)
		c.OK(errors.Join(err, os.WriteFile(killed+part, content, 0o600)))
	}
	c.Equal("names after the kill", dbtest.Readable(t, killed, "Leaver"), []string{"Leaver"})

	dbtest.Serve(t, killed)
	dbtest.AwaitWiped(t, killed, "Leaver")
}

func TestTheFirstStartWipesWhatAnEarlierVersionDeleted(t *testing.T) {
	file := dbtest.SQLite(t)
	release, err := os.ReadFile("../../testdata/releases/2/sqlite.db")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, release, 0o600); err != nil {
		t.Fatal(err)
	}
	earlier := Open(t, file)
	earlier.OK(earlier.Writer().Exec("PRAGMA secure_delete = OFF").Error)
	deleted := crowd(earlier)[:500]
	deleteNamed(earlier, deleted)
	earlier.OK(errors.Join(earlier.Nodes[0].DB.Close(), earlier.Nodes[1].DB.Close()))
	if left := dbtest.Readable(t, file, deleted...); len(left) < len(deleted)/2 {
		t.Fatalf("only %d names are left to wipe", len(left))
	}

	c, server := served(t, file)
	c.OK(server.Erase(t.Context()))
	c.Equal("names on the disk", dbtest.Readable(t, file, deleted...), []string{})
}
