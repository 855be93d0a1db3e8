package db_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
)

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestDailyBackupsLastAWeekAndGiveWayOnAFullDisk(t *testing.T) {
	t.Parallel()
	c, folder, now := &Site{T: t}, t.TempDir(), time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	for _, name := range []string{"test-2020-01-01.db.mine", "other-2020-01-01.db", "test-partial"} {
		c.OK(os.WriteFile(filepath.Join(folder, name), []byte("not a database"), 0o600))
	}
	file := dbtest.SQLite(t)
	d, err := db.Open(t.Context(), db.Options{Database: file, Backups: folder, Now: func() time.Time { return now }})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	holds := func(what string, days ...int) {
		t.Helper()
		want := []string{"other-2020-01-01.db", "test-2020-01-01.db.mine"}
		for _, day := range days {
			want = append(want, fmt.Sprintf("test-2027-01-%02d.db", day))
		}
		c.Equal(what, namesIn(t, folder), want)
	}
	for range 18 {
		c.OK(d.BackUpDaily(t.Context()))
		now = now.Add(12 * time.Hour)
	}
	holds("after nine days", 4, 5, 6, 7, 8, 9, 10)

	now = now.Add(Day)
	d.SetFreeBytes(1 << 20)
	c.Equal("a full disk is named", strings.Contains(fmt.Sprint(d.BackUpDaily(t.Context())), "which has 1"), true)
	holds("when deleting would not help", 4, 5, 6, 7, 8, 9, 10)

	live, err := os.Stat(file)
	c.OK(err)
	newest, err := os.Stat(filepath.Join(folder, "test-2027-01-10.db"))
	c.OK(err)
	d.SetFreeBytes(db.SpareBytes + 2*live.Size() - 3*newest.Size())
	c.OK(d.BackUpDaily(t.Context()))
	holds("when three copies are in the way", 7, 8, 9, 10, 11)

	damaged := filepath.Join(folder, newest.Name())
	content, err := os.ReadFile(damaged)
	c.OK(err)
	clear(content[3*4096 : 4*4096])
	c.OK(os.WriteFile(damaged, content, 0o600))
	c.Equal("a damaged copy passes", db.CheckCopy(t.Context(), damaged) == nil, false)
}

func TestAnUpgradeWaitsForItsBackup(t *testing.T) {
	t.Parallel()
	c, file := &Site{T: t}, dbtest.EmptySQLite(t)
	release, err := os.ReadFile("../../testdata/releases/2/sqlite.db")
	c.OK(errors.Join(err, os.WriteFile(file, release, 0o600)))
	_, err = db.Open(t.Context(), db.Options{Database: file, Exclusive: true, Backups: filepath.Join(file, "no folder")})
	c.Equal("the refusal names the way out", strings.Contains(fmt.Sprint(err), "--backups off"), true)

	folder := db.DefaultBackups(file)
	for range 2 {
		d, err := db.Open(t.Context(), db.Options{Database: file, Exclusive: true, Backups: folder, Now: func() time.Time { return time.Unix(0, 0) }})
		if err != nil {
			t.Fatal(err)
		}
		c.OK(d.Close())
	}
	c.Equal("the backups", namesIn(t, folder), []string{"test-1970-01-01-schema-9.db"})
}
