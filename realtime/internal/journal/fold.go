package journal

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

const (
	// FoldEvery is how often [Journal.Fold] should run.
	FoldEvery = time.Minute
	// foldAfter leaves time for a rematch, which is the last fact of most races.
	foldAfter = 2 * time.Minute

	// A transaction ends at either of these, since on SQLite moves wait behind it.
	foldStepGames = 20
	foldStepRows  = 500

	// A game with more facts keeps a checkpoint, so that its page need not unpack them.
	checkpointedFacts = 300
)

// A fold holds a finished game's first batches, which are usually all, in place of their rows.
type fold struct {
	GameID    string `gorm:"primaryKey"`
	NextBatch int
	Version   int
	Facts     []byte // a JSON array, in gzip
}

// folding is a game that is ready to be stored folded. The fold is nil if the game is damaged.
type folding struct {
	gameID     string
	fold       *fold
	checkpoint *checkpoint
}

// Fold packs each finished game into one record. A game is folded in one transaction,
// so it is whole wherever this stops. It rests as long as it works.
func (j *Journal) Fold(ctx context.Context) error {
	cutoff := j.db.Now().Add(-foldAfter).UnixMilli()
	packer := gzip.NewWriter(nil)
	for {
		began := time.Now()
		step, err := j.nextFoldings(j.db.Read(ctx), cutoff, packer)
		if err != nil || len(step) == 0 {
			return err
		}
		if err := j.db.Transact(ctx, func(tx *gorm.DB) error { return storeFoldings(tx, step) }); err != nil {
			return fmt.Errorf("fold finished games: %w", err)
		}
		time.Sleep(min(time.Since(began), time.Second))
	}
}

func (j *Journal) nextFoldings(conn *gorm.DB, cutoff int64, packer *gzip.Writer) ([]folding, error) {
	ids, err := db.All[string](conn.Raw("SELECT id FROM games WHERE ended_at < ? AND NOT folded ORDER BY ended_at LIMIT "+strconv.Itoa(foldStepGames), cutoff))
	if err != nil {
		return nil, fmt.Errorf("list the games to fold: %w", err)
	}
	var step []folding
	for total := 0; len(ids) > 0 && total < foldStepRows; ids = ids[1:] {
		rows, err := readRows(conn, ids[0], 0)
		if err != nil {
			return nil, err
		}
		f, err := foldRows(ids[0], rows, packer)
		if err != nil {
			j.log.Warn("a damaged game is left unfolded", "error", err)
		}
		step, total = append(step, f), total+len(rows)
	}
	return step, nil
}

// foldRows keeps the facts as they were written, and does not encode them anew.
func foldRows(gameID string, rows []journalRow, packer *gzip.Writer) (folding, error) {
	f := folding{gameID: gameID}
	var stored hub.Stored
	var joined []byte
	version := 0
	for _, row := range rows {
		if err := addRow(&stored, row); err != nil {
			return f, err
		}
		if strings.HasPrefix(row.Facts, "[") { // or it is null
			joined = appendFacts(joined, []byte(row.Facts))
		}
		version = max(version, row.Version)
	}
	g, err := game.Skim(stored.Journal)
	if err != nil {
		return f, err
	}
	if !json.Valid(joined) {
		return f, errors.New("its batches do not join")
	}

	var packed bytes.Buffer
	packer.Reset(&packed)
	if _, err := packer.Write(joined); err != nil {
		return f, err
	}
	if err := packer.Close(); err != nil {
		return f, err
	}
	f.fold = &fold{gameID, stored.NextBatch, version, packed.Bytes()}
	if len(stored.Journal) > checkpointedFacts {
		f.checkpoint = &checkpoint{gameID, stored.NextBatch, game.JournalVersion, g.Checkpoint()}
	}
	return f, nil
}

func storeFoldings(tx *gorm.DB, step []folding) error {
	for _, f := range step {
		if err := f.store(tx); err != nil {
			return err
		}
	}
	return nil
}

func (f folding) store(tx *gorm.DB) error {
	marked := tx.Exec("UPDATE games SET folded = TRUE WHERE id = ? AND NOT folded", f.gameID)
	if marked.Error != nil || marked.RowsAffected == 0 || f.fold == nil { // it may have been pruned or folded meanwhile
		return marked.Error
	}
	if err := tx.Create(f.fold).Error; err != nil {
		return err
	}
	err := db.ExecAll(tx, db.Args{"game": f.gameID, "next": f.fold.NextBatch},
		"DELETE FROM journal WHERE game_id = @game AND batch < @next", "DELETE FROM checkpoints WHERE game_id = @game")
	if err != nil || f.checkpoint == nil {
		return err
	}
	return db.Upsert(tx, f.checkpoint)
}

// unfold returns the fold's facts as one row.
func (f fold) unfold() (journalRow, error) {
	reader, err := gzip.NewReader(bytes.NewReader(f.Facts))
	if err != nil {
		return journalRow{}, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	facts, err := io.ReadAll(reader)
	if err != nil {
		return journalRow{}, fmt.Errorf("%w: %w", hub.ErrUnreadable, err)
	}
	return journalRow{Version: f.Version, Facts: string(facts)}, nil
}

// fenceFolded flags the batches whose number was taken by a row that has since been
// folded away. It must follow their insert, which waits for a fold that is under way.
func fenceFolded(conn *gorm.DB, group []*pendingBatch) error {
	ids := make([]string, len(group))
	for i, p := range group {
		ids[i] = p.GameID
	}
	folds, err := db.All[fold](conn.Select("game_id", "next_batch").Where("game_id IN ?", ids))
	for _, f := range folds {
		for _, p := range group {
			p.fenced = p.fenced || p.GameID == f.GameID && p.Batch < f.NextBatch
		}
	}
	return err
}
