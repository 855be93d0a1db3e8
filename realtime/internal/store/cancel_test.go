package store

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

	"github.com/nurikabe-race/nurikabe/realtime/internal/store/storetest"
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
		do          func(ctx context.Context, s *Store, id string) error
	}{
		"append": {4000, 1, func(ctx context.Context, s *Store, id string) error {
			return s.insertBatches(s.urgent.WithContext(ctx), []*pendingBatch{{journalRow: journalRow{id, 0, 1, "[]"}}})
		}},
		"returning": {300, 1, func(ctx context.Context, s *Store, id string) error {
			return s.db.WithContext(ctx).Raw(insert+" RETURNING game_id", id, 0).Scan(new(string)).Error
		}},
		"transaction": {300, 2, func(ctx context.Context, s *Store, id string) error {
			return s.transact(ctx, func(tx *gorm.DB) error { // which goes on after an error
				return errors.Join(tx.Exec(insert, id, 0).Error, tx.Exec(insert, id, 1).Error)
			})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c := openClub(t, storetest.SQLite(t))
			succeeded := cancelAtRandom(t, write.calls, func(ctx context.Context, id string) error {
				c.ok(c.db.Exec("PRAGMA synchronous = OFF").Error) // for speed, and each time since an interrupted connection is replaced
				return write.do(ctx, c.Store, id)
			})
			c.equal("rows of the writes that succeeded", c.rows("journal WHERE game_id IN ?", succeeded), write.rows*len(succeeded))
			c.equal("writes stored in part", c.rows("(SELECT 1 FROM journal GROUP BY game_id HAVING COUNT(*) <> ?)", write.rows), 0)
		})
	}
}

func TestAReadThatSucceedsIsWholeWheneverItsContextEnds(t *testing.T) {
	c := openClub(t, storetest.SQLite(t))
	group := make([]*pendingBatch, 50)
	for i := range group {
		group[i] = &pendingBatch{journalRow: journalRow{"game", i, 1, "[]"}}
	}
	c.ok(c.commit(group))
	cancelAtRandom(t, 300, func(ctx context.Context, _ string) error {
		var found, scanned []journalRow
		db := c.read.WithContext(ctx)
		if err := errors.Join(db.Find(&found).Error, db.Raw("SELECT * FROM journal").Scan(&scanned).Error); err != nil {
			return err
		}
		c.equal("rows found and scanned", []int{len(found), len(scanned)}, []int{len(group), len(group)})
		return nil
	})
}

func TestABackupIsWholeOrAbsentWheneverItsContextEnds(t *testing.T) {
	s, file := serveFile(t)
	folder, want := t.TempDir(), dumpRows(t, s)
	succeeded := cancelAtRandom(t, 30, func(ctx context.Context, id string) error { return Backup(ctx, file, filepath.Join(folder, id)) })
	if files, err := os.ReadDir(folder); err != nil || len(files) != len(succeeded) {
		t.Errorf("the backups %q succeeded, and there are %v (%v)", succeeded, files, err)
	}
	for _, id := range succeeded {
		c := openClub(t, filepath.Join(folder, id))
		c.equal("backup "+id, dumpRows(t, c.Store), want)
	}
}

func TestMigrationsSkipNothingWheneverTheirContextEnds(t *testing.T) {
	file := storetest.SQLite(t)
	cancelAtRandom(t, 100, func(ctx context.Context, _ string) error {
		s, err := Open(ctx, Options{Database: file})
		if err != nil {
			return err
		}
		return s.Close()
	})
	interrupted, fresh := openClub(t, file), openClub(t, storetest.SQLite(t))
	schema := func(c *club) (statements []string) {
		c.ok(c.read.Raw("SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name").Scan(&statements).Error)
		return statements
	}
	fresh.equal("the schema", schema(interrupted), schema(fresh))
}
