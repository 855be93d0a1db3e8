package play

import (
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// maxLiveBoards is how many boards of its size a pasted puzzle is compared with,
// the newest first. An older one is still known by its solution.
const maxLiveBoards = 2000

// Asker is who brings a puzzle, and for what.
type Asker struct {
	PlayerID string
	Purpose  Purpose
}

// Purpose is what a pasted puzzle is wanted for.
type Purpose int

// The purposes.
const (
	ToCheck Purpose = iota // which shows the solution
	ToPlay                 // alone or together, with hints and the solution on giving up
	ToRace
	ToSave
)

// Pasted is a puzzle that somebody has brought.
type Pasted struct {
	Asker
	Puzzle      engine.Puzzle
	SolutionKey string // empty if it has no solution
	Disguise    game.Disguise
}

// GivesAway reports whether the puzzle has a board's solution, or nearly its clues.
func (p Pasted) GivesAway(board game.Board) bool {
	return board.SolutionKey() == p.SolutionKey || p.Disguise.Resembles(board.Puzzle)
}

var errLivePuzzle = fault.New(fault.LivePuzzle, "this puzzle is today's daily, is in a contest or is being played just now, so it cannot be opened a second time")

// CheckNotLive refuses a board that would give away a secret one. board may have no solution.
func (s *Games) CheckNotLive(ctx context.Context, who Asker, board game.Board) error {
	pasted := Pasted{Asker: who, Puzzle: board.Puzzle, Disguise: game.DisguiseOf(board.Puzzle)}
	if board.Solution != nil {
		pasted.SolutionKey = board.SolutionKey()
	}
	for _, guard := range append([]Guard{s.guardLiveGames}, s.hooks.guards...) {
		secret, err := guard(ctx, pasted)
		if err != nil {
			return err
		}
		if secret {
			return errLivePuzzle
		}
	}
	return nil
}

// liveUse is one way in which a board is in play.
type liveUse struct {
	Pasted bool
	Kind   game.Kind
	Racing bool // the player who asks is still solving it
}

// forbids reports whether a board that is in play this way cannot serve a purpose.
// A pasted puzzle may be in many hands, so one race on it must not lock everyone
// out: it is kept from its racers, and from solo play only during a round, which
// has a time limit.
func (use liveUse) forbids(p Purpose) bool {
	round := use.Kind == game.KindRound
	switch {
	case !use.Pasted || p == ToCheck:
		return true
	case p == ToPlay:
		return round || use.Racing
	default:
		return p == ToRace && round && use.Racing
	}
}

func (s *Games) guardLiveGames(ctx context.Context, pasted Pasted) (bool, error) {
	conn := s.DB.Read(ctx)
	sameSize, err := db.All[liveBoard](conn.Where("cells = ?", len(pasted.Puzzle.Clues)).Order("created_at DESC").Limit(maxLiveBoards))
	if err != nil {
		return false, err
	}
	var alike []string
	for _, live := range sameSize {
		if pasted.Disguise.Resembles(live.puzzle()) {
			alike = append(alike, live.GameID)
		}
	}
	uses, err := db.All[liveUse](conn.Raw(`SELECT DISTINCT COALESCE(pasted, FALSE) AS pasted, kind,
			EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = @player)
				AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = id AND player_id = @player) AS racing
		FROM (SELECT id, kind FROM games WHERE id IN @games AND ended_at IS NULL
			UNION SELECT id, kind FROM games WHERE solution_key = @key AND ended_at IS NULL) live
		LEFT JOIN live_boards ON game_id = id`, db.Args{"games": alike, "key": pasted.SolutionKey, "player": pasted.PlayerID}))
	return slices.ContainsFunc(uses, func(use liveUse) bool { return use.forbids(pasted.Purpose) }), err
}

// A liveBoard is the puzzle of an unfinished game that has a [game.Secret]. The clues
// are stored as a character each, since one pasted puzzle is compared with many boards.
type liveBoard struct {
	GameID       string `gorm:"primaryKey"`
	Cells, Width int
	Clues        string
	Pasted       bool
	CreatedAt    int64 `gorm:"autoCreateTime:false"`
}

func (b liveBoard) puzzle() engine.Puzzle {
	puzzle := engine.Puzzle{Width: b.Width, Height: b.Cells / b.Width, Clues: make([]int, 0, b.Cells)}
	for _, clue := range b.Clues {
		puzzle.Clues = append(puzzle.Clues, int(clue-'0'))
	}
	return puzzle
}

func (s *Games) trackSecret(tx *gorm.DB, b hub.Batch) error {
	switch {
	case b.Ended:
		return tx.Exec("DELETE FROM live_boards WHERE game_id = ?", b.GameID).Error
	case b.CountedDown: // the lobby may have changed the board
		return s.keepSecret(tx, b.GameID, b.Game.Secret())
	default:
		return nil
	}
}

func (s *Games) keepSecret(tx *gorm.DB, gameID string, secret *game.Secret) error {
	if secret == nil {
		return nil
	}
	clues := make([]rune, len(secret.Puzzle.Clues))
	for cell, clue := range secret.Puzzle.Clues {
		clues[cell] = '0' + rune(clue)
	}
	if err := db.Upsert(tx, &liveBoard{gameID, len(clues), secret.Puzzle.Width, string(clues), secret.Pasted, s.Now().UnixMilli()}); err != nil {
		return fmt.Errorf("note a live board: %w", err)
	}
	return tx.Exec("UPDATE games SET solution_key = ? WHERE id = ?", secret.SolutionKey, gameID).Error
}
