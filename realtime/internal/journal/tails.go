package journal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Reading a log of arrivals from the database, as every node but its writer must.

// readTails returns the latest tail of each game in some rows of a node's log. Where a
// batch of that number is stored already, the batch counts and the tail does not.
func readTails(rows *gorm.DB, wanted func(gameID string) bool) (map[string]tail, error) {
	arrivals, err := db.All[struct{ Batches, Facts string }](rows.Table("arrivals").Order("number"))
	if err != nil {
		return nil, fmt.Errorf("read the log of arrivals: %w", err)
	}
	tails := map[string]tail{}
	for _, row := range arrivals {
		rest := row.Facts
		for name := range strings.FieldsSeq(row.Batches) {
			var part string
			part, rest, _ = strings.Cut(rest, "\n")
			gameID, number, _ := strings.Cut(name, "/")
			batch, err := strconv.Atoi(number)
			if err != nil || !wanted(gameID) { // a damaged name belongs to no game
				continue
			}
			t := tails[gameID]
			if batch > t.batch {
				t = tail{batch: batch}
			}
			if batch == t.batch {
				t.facts = appendFacts(t.facts, []byte(part))
				tails[gameID] = t
			}
		}
	}
	return tails, nil
}

// tailOf returns what a game has in its owner's log.
func (j *Journal) tailOf(conn *gorm.DB, gameID string) (tail, error) {
	owner, err := db.Value[string](conn.Raw("SELECT COALESCE(owner, '') FROM games WHERE id = ? AND ended_at IS NULL", gameID))
	if err != nil || owner == "" {
		return tail{}, err
	}
	if l := j.logOf(owner); l != nil {
		return l.held(gameID).tail, nil
	}
	tails, err := readTails(conn.Where("node = ? AND batches LIKE ?", owner, "%"+gameID+"/%"), func(id string) bool { return id == gameID })
	return tails[gameID], err
}

// closeLog retires a node, so that it can log no more, and stores each tail in its log as a batch.
func (j *Journal) closeLog(tx *gorm.DB, node string) error {
	if err := tx.Exec("UPDATE nodes SET retired = TRUE WHERE id = ?", node).Error; err != nil {
		return err
	}
	ids, err := db.All[string](tx.Raw("SELECT id FROM games WHERE owner = ? AND ended_at IS NULL", node))
	if err != nil {
		return err
	}
	slices.Sort(ids)
	tails, err := readTails(tx.Where("node = ?", node), func(id string) bool {
		_, live := slices.BinarySearch(ids, id)
		return live
	})
	if err != nil {
		return err
	}
	var batches []*pendingBatch
	for id, t := range tails {
		batches = append(batches, &pendingBatch{journalRow: journalRow{id, t.batch, game.JournalVersion, string(t.facts)}})
	}
	for group := range slices.Chunk(batches, maxGroup) {
		if err := j.insertBatches(tx, group); err != nil {
			return err
		}
	}
	return tx.Exec("DELETE FROM arrivals WHERE node = ?", node).Error
}
