package db_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/admin"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// fuse is a context that ends just after it has been checked a number of times.
// That finds each gap between two checks, whatever the machine's speed.
type fuse struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

func (f *fuse) Done() <-chan struct{} {
	if f.left.Add(-1) == 0 {
		f.cancel()
		return make(chan struct{}) // this check came a moment too early to see it
	}
	return f.Context.Done()
}

// cancelAtRandom calls use repeatedly, with contexts that end at random points
// within the call or just after it. It returns the ids of the calls that succeeded.
func cancelAtRandom(t *testing.T, calls int, use func(ctx context.Context, id string) error) (succeeded []string) {
	random := rand.New(rand.NewPCG(1, 2))
	longest := int64(1)
	for i := range calls {
		f, id := new(fuse), strconv.Itoa(i)
		f.Context, f.cancel = context.WithCancel(t.Context())
		length := 1 + random.Int64N(longest)
		f.left.Store(length)
		switch err := use(f, id); {
		case err == nil:
			succeeded = append(succeeded, id)
		case f.Err() == nil:
			t.Errorf("call %s failed although its context had not ended: %v", id, err)
		default:
			longest = max(longest, 2*length)
		}
		f.cancel()
	}
	if len(succeeded) == 0 || len(succeeded) == calls {
		t.Errorf("%d of %d calls succeeded, want some of each kind", len(succeeded), calls)
	}
	return succeeded
}

func TestAWriteThatSucceedsIsStoredWheneverItsContextEnds(t *testing.T) {
	const insert = "INSERT INTO journal (game_id, batch, version, facts) VALUES (?, ?, 1, '[]')"
	for name, write := range map[string]struct {
		calls, rows int
		do          func(ctx context.Context, s *db.DB, id string) error
	}{
		"urgent": {4000, 1, func(ctx context.Context, s *db.DB, id string) error {
			return s.Urgent(ctx).Exec(insert, id, 0).Error
		}},
		"returning": {300, 1, func(ctx context.Context, s *db.DB, id string) error {
			return s.Write(ctx).Raw(insert+" RETURNING game_id", id, 0).Scan(new(string)).Error
		}},
		"transaction": {300, 2, func(ctx context.Context, s *db.DB, id string) error {
			return s.Transact(ctx, func(tx *gorm.DB) error { // which goes on after an error
				return errors.Join(tx.Exec(insert, id, 0).Error, tx.Exec(insert, id, 1).Error)
			})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c := Open(t, dbtest.SQLite(t))
			succeeded := cancelAtRandom(t, write.calls, func(ctx context.Context, id string) error {
				c.OK(c.Writer().Exec("PRAGMA synchronous = OFF").Error) // for speed, and each time since an interrupted connection is replaced
				return write.do(ctx, c.DB, id)
			})
			c.Equal("rows of the writes that succeeded", c.Rows("journal WHERE game_id IN ?", succeeded), write.rows*len(succeeded))
			c.Equal("writes stored in part", c.Rows("(SELECT 1 FROM journal GROUP BY game_id HAVING COUNT(*) <> ?)", write.rows), 0)
		})
	}
}

func TestAReadThatSucceedsIsWholeWheneverItsContextEnds(t *testing.T) {
	c := Open(t, dbtest.SQLite(t))
	const rows = 50
	for i := range rows {
		c.OK(c.Games.Journal.Append(hub.Batch{GameID: "game", Number: i}))
	}
	cancelAtRandom(t, 300, func(ctx context.Context, _ string) error {
		var found, scanned []struct{ Batch int }
		conn := c.DB.Read(ctx)
		if err := errors.Join(conn.Table("journal").Find(&found).Error, conn.Raw("SELECT * FROM journal").Scan(&scanned).Error); err != nil {
			return err
		}
		c.Equal("rows found and scanned", []int{len(found), len(scanned)}, []int{rows, rows})
		return nil
	})
}

func TestABackupIsWholeOrAbsentWheneverItsContextEnds(t *testing.T) {
	file := dbtest.SQLite(t)
	site := Open(t, file)
	site.Solve(site.Guest("Ana"), 40)
	folder, want := t.TempDir(), dbtest.Dump(t, site.DB)
	succeeded := cancelAtRandom(t, 30, func(ctx context.Context, id string) error { return admin.Backup(ctx, file, filepath.Join(folder, id)) })
	if files, err := os.ReadDir(folder); err != nil || len(files) != len(succeeded) {
		t.Errorf("the backups %q succeeded, and there are %v (%v)", succeeded, files, err)
	}
	for _, id := range succeeded {
		c := Open(t, filepath.Join(folder, id))
		c.Equal("backup "+id, dbtest.Dump(t, c.DB), want)
	}
}

func TestMigrationsSkipNothingWheneverTheirContextEnds(t *testing.T) {
	file := dbtest.EmptySQLite(t)
	cancelAtRandom(t, 100, func(ctx context.Context, _ string) error {
		s, err := db.Open(ctx, db.Options{Database: file})
		if err != nil {
			return err
		}
		return s.Close()
	})
	interrupted, fresh := Open(t, file), Open(t, dbtest.SQLite(t))
	schema := func(c *Site) (statements []string) {
		c.OK(c.Reader().Raw("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name").Scan(&statements).Error)
		return statements
	}
	fresh.Equal("the schema", schema(interrupted), schema(fresh))
}
