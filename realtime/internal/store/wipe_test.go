package store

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

	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
)

// servedClub has a server's store, whose eraser runs only when the test calls it.
func servedClub(t *testing.T, file string) *club {
	s := openForCopy(t, file)
	s.eraser.cancel()
	<-s.eraser.stopped
	return &club{Store: s, t: t}
}

// crowd adds so many players, and changes the length of their names so much, that
// SQLite moves rows between pages.
func (c *club) crowd() (names []string) {
	random := rand.New(rand.NewPCG(1, 2))
	padding := func() string { return strings.Repeat(".", random.IntN(800)) }
	c.ok(c.db.Transaction(func(tx *gorm.DB) error {
		for id := range 1000 {
			names = append(names, fmt.Sprintf("name%016x", random.Uint64()))
			c.ok(tx.Exec("INSERT INTO players (id, name, created_at) VALUES (?, ?, 0)", strconv.Itoa(id), names[id]+padding()).Error)
		}
		for range 2 {
			for _, id := range random.Perm(len(names)) {
				c.ok(tx.Exec("UPDATE players SET name = ? WHERE id = ?", names[id]+padding(), strconv.Itoa(id)).Error)
			}
		}
		return nil
	}))
	return names
}

func (c *club) deleteNamed(names []string) {
	c.ok(c.db.Exec("DELETE FROM players WHERE rtrim(name, '.') IN ?", names).Error)
}

func TestWipingFindsTheCopiesThatSecureDeleteMissesAndHarmsNoRow(t *testing.T) {
	file := storetest.SQLite(t)
	c := servedClub(t, file)
	names := c.crowd()
	c.ok(emptyLog(c.db))
	disk, err := os.ReadFile(file)
	c.ok(err)
	deleted := slices.DeleteFunc(names, func(name string) bool { return bytes.Count(disk, []byte(name)) == 1 })
	c.deleteNamed(deleted)
	c.ok(emptyLog(c.db))
	if len(storetest.Readable(t, file, deleted...)) == 0 {
		t.Fatal("secure_delete has left no copy, so this test shows nothing")
	}
	before := dumpRows(t, c.Store)

	c.ok(c.eraser.erase(t.Context()))
	c.equal("names on the disk", storetest.Readable(t, file, deleted...), []string{})
	c.equal("rows", dumpRows(t, c.Store), before)
	c.equal("the check of the file", c.rows("pragma_integrity_check WHERE integrity_check = 'ok'"), 1)
}

func TestWipingLeavesAPageThatHasChangedSinceItWasRead(t *testing.T) {
	c := servedClub(t, storetest.SQLite(t))
	var p treePage
	err := c.read.Raw("SELECT pgno, data FROM sqlite_schema JOIN sqlite_dbpage ON pgno = rootpage WHERE name = 'players'").Row().Scan(&p.number, &p.data)
	c.ok(err)
	c.guest("Newcomer")
	if err := c.zeroGaps(t.Context(), []treePage{p}); !errors.Is(err, errPageChanged) {
		t.Errorf("got %v", err)
	}
	c.equal("players", c.rows("players WHERE name = 'Newcomer'"), 1)
}

func TestWipingGivesWayToALongReadAndMovesGoOn(t *testing.T) {
	file := storetest.SQLite(t)
	c := servedClub(t, file)
	leaver := c.account("Leaver")
	c.ok(c.read.Connection(func(backup *gorm.DB) error {
		c.ok(backup.Exec("BEGIN; SELECT * FROM players").Error)
		c.ok(c.DeletePlayer(t.Context(), leaver.ID))
		if err := c.eraser.erase(t.Context()); !errors.Is(err, errLogInUse) {
			t.Errorf("got %v", err)
		}
		c.ok(c.Append(hub.Batch{GameID: "game"}))
		return backup.Exec("ROLLBACK").Error
	}))
	c.ok(c.eraser.erase(t.Context()))
	c.equal("names on the disk", storetest.Readable(t, file, "Leaver"), []string{})
}

func TestAStartWipesWhatAKillHasLeft(t *testing.T) {
	file, killed := storetest.SQLite(t), storetest.SQLite(t)
	c := servedClub(t, file)
	c.ok(c.DeletePlayer(t.Context(), c.account("Leaver").ID))
	for _, part := range []string{"", "-wal"} {
		content, err := os.ReadFile(file + part)
		c.ok(errors.Join(err, os.WriteFile(killed+part, content, 0o600)))
	}
	c.equal("names after the kill", storetest.Readable(t, killed, "Leaver"), []string{"Leaver"})

	openForCopy(t, killed)
	storetest.AwaitWiped(t, killed, "Leaver")
}

func TestTheFirstStartWipesWhatAnEarlierVersionDeleted(t *testing.T) {
	file := storetest.SQLite(t)
	release, err := os.ReadFile("../../testdata/releases/2/sqlite.db")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, release, 0o600); err != nil {
		t.Fatal(err)
	}
	earlier := openClub(t, file)
	earlier.ok(earlier.db.Exec("PRAGMA secure_delete = OFF").Error)
	deleted := earlier.crowd()[:500]
	earlier.deleteNamed(deleted)
	earlier.ok(errors.Join(earlier.nodes[0].Close(), earlier.nodes[1].Close()))
	if left := storetest.Readable(t, file, deleted...); len(left) < len(deleted)/2 {
		t.Fatalf("only %d names are left to wipe", len(left))
	}

	c := servedClub(t, file)
	c.ok(c.eraser.erase(t.Context()))
	c.equal("names on the disk", storetest.Readable(t, file, deleted...), []string{})
}
