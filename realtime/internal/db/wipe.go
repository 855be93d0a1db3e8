package db

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/internal/gormsqlite"
)

// SQLite's secure_delete zeroes a row as it is deleted. This file wipes the three
// places where a copy can outlast that: the write-ahead log, the unused middle of
// a page that the row has once moved out of, and a file written without the setting.

const (
	// wipedVersion is the user_version of a file that has been rewritten with secure_delete on.
	wipedVersion = 1
	// Moves wait while the log is emptied, so the wiper gives up on a slow reader after 50 ms.
	wiperOptions = "?_pragma=busy_timeout(50)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=query_only(1)"
	wipeStep     = 32 // pages in one transaction
)

// recordsOfPlay are the tables whose pages are not searched. They grow with every
// game, and hold no name, title, token or identity.
var recordsOfPlay = []string{
	"journal", "arrivals", "folds", "checkpoints", "games", "seats", "results", "standings", "tallies",
	"rating_changes", "attempts", "computer_races", "party_scores",
}

var (
	errLogInUse    = errors.New("the write-ahead log is in use, perhaps by a backup")
	errPageChanged = errors.New("a page changed while it was being wiped")
)

// startWiping has a server wipe deleted data from its SQLite file until it closes.
func (d *DB) startWiping(ctx context.Context, path string) error {
	if err := d.rewriteOnce(ctx); err != nil {
		// A disk with no room for a copy can still serve games.
		d.log.Warn("cannot wipe what an earlier version deleted; the next start tries again", "error", err)
	}
	wiper, err := d.connect(gormsqlite.Open(sqliteURL(path)+wiperOptions), 1)
	if err != nil {
		return err
	}
	d.eraser = startEraser(func(ctx context.Context) error {
		db := wiper.WithContext(ctx)
		return errors.Join(d.wipePages(db), emptyLog(db))
	}, d.log)
	d.closers = append(d.closers, d.eraser.stop)
	return nil
}

// WipeSoon has a server on SQLite wipe what was just deleted from the disk, in the background.
func (d *DB) WipeSoon() {
	if d.eraser != nil {
		d.eraser.request()
	}
}

// rewriteOnce drops the free space of a file that an earlier version wrote. No
// move could be saved meanwhile, so it runs before the server takes any.
func (d *DB) rewriteOnce(ctx context.Context) error {
	db := d.write.WithContext(ctx)
	var version int
	if err := db.Raw("PRAGMA user_version").Scan(&version).Error; err != nil {
		return err
	}
	if version >= wipedVersion {
		return nil
	}
	if err := db.Exec("VACUUM").Error; err != nil {
		return err
	}
	return db.Exec(fmt.Sprintf("PRAGMA user_version = %d", wipedVersion)).Error
}

// emptyLog copies the write-ahead log into the file, and cuts it to nothing.
func emptyLog(wiper *gorm.DB) error {
	// This copies the bulk while moves go on, and leaves little for the step that holds them up.
	if err := wiper.Exec("PRAGMA wal_checkpoint(PASSIVE)").Error; err != nil {
		return err
	}
	var outcome struct{ Busy bool }
	if err := wiper.Raw("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&outcome).Error; err != nil {
		return err
	}
	if outcome.Busy {
		return errLogInUse
	}
	return nil
}

// wipePages zeroes the copies of rows that SQLite leaves behind when it moves them
// between pages. Its own remedy is VACUUM, which would hold up every move.
func (d *DB) wipePages(wiper *gorm.DB) error {
	rows, err := wiper.Raw(`SELECT pgno, data FROM sqlite_schema tree
		CROSS JOIN dbstat ON dbstat.name = tree.name CROSS JOIN sqlite_dbpage ON pgno = pageno
		WHERE rootpage > 0 AND tbl_name NOT IN ? AND pagetype IN ('leaf', 'internal')`, recordsOfPlay).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	var found []treePage
	for rows.Next() {
		var p treePage
		if err := rows.Scan(&p.number, &p.data); err != nil {
			return err
		}
		if p.hasLeftovers() {
			found = append(found, p)
		}
		if len(found) == wipeStep {
			if err := d.zeroGaps(wiper.Statement.Context, found); err != nil {
				return err
			}
			found = nil
		}
	}
	if err := rows.Err(); err != nil {
		return err
	}
	return d.zeroGaps(wiper.Statement.Context, found)
}

// zeroGaps replaces only pages that are still exactly as they were read, so it
// can undo no write. It returns errPageChanged if it has had to leave one.
func (d *DB) zeroGaps(ctx context.Context, pages []treePage) error {
	if len(pages) == 0 {
		return nil
	}
	var replaced int64
	err := d.Transact(ctx, func(tx *gorm.DB) error {
		for _, p := range pages {
			wiped := treePage{data: slices.Clone(p.data)}
			clear(wiped.gap())
			done := tx.Exec("UPDATE sqlite_dbpage SET data = ? WHERE pgno = ? AND data = ?", wiped.data, p.number, p.data)
			if done.Error != nil {
				return done.Error
			}
			replaced += done.RowsAffected
		}
		return nil
	})
	if err != nil {
		return err
	}
	if replaced < int64(len(pages)) {
		return errPageChanged
	}
	return nil
}
