package app

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// maxLiveBoards is how many boards of its size a pasted puzzle is compared with,
// the newest first. An older one is still known by its solution.
const maxLiveBoards = 2000

type liveStore interface {
	LiveBoards(ctx context.Context, cells, limit int) ([]LiveBoard, error)
	LiveUse(ctx context.Context, gameIDs []string, solutionKey, playerID string) ([]LiveUse, error)
}

// LiveBoard is the puzzle of a game that has a [game.Secret].
type LiveBoard struct {
	GameID string
	Puzzle engine.Puzzle
}

// LiveUse is one way in which a board is in play.
type LiveUse struct {
	Pasted bool
	Round  bool // of a party
	Racing bool // the player who asks is still solving it
}

// asker is who brings a puzzle, and for what.
type asker struct {
	playerID string
	purpose  purpose
}

type purpose int

const (
	toCheck purpose = iota // which shows the solution
	toPlay                 // alone or together, with hints and the solution on giving up
	toRace
	toSave
)

// forbids reports whether a board that is in play this way cannot serve a purpose.
// A pasted puzzle may be in many hands, so one race on it must not lock everyone
// out: it is kept from its racers, and from solo play only during a round, which
// has a time limit.
func (use LiveUse) forbids(p purpose) bool {
	switch {
	case !use.Pasted || p == toCheck:
		return true
	case p == toPlay:
		return use.Round || use.Racing
	default:
		return p == toRace && use.Round && use.Racing
	}
}

var errLivePuzzle = fault.New(fault.LivePuzzle, "this puzzle is today's daily or is being played just now, so it cannot be opened a second time")

// checkNotLive refuses a board that would give away the solution of a game in play:
// one with that solution, or with nearly that game's clues. board may have no solution.
func (a *App) checkNotLive(ctx context.Context, who asker, board game.Board) error {
	disguise := game.DisguiseOf(board.Puzzle)
	var key string
	if board.Solution != nil {
		key = board.SolutionKey()
	}
	today, err := a.store.DailyBoard(ctx, daily.Day(a.now()), board.Puzzle.Width)
	switch {
	case fault.Is(err, fault.NotFound):
	case err != nil:
		return err
	case today.SolutionKey() == key || disguise.Resembles(today.Puzzle):
		return errLivePuzzle
	}

	sameSize, err := a.store.LiveBoards(ctx, len(board.Puzzle.Clues), maxLiveBoards)
	if err != nil {
		return err
	}
	alike := slices.DeleteFunc(sameSize, func(live LiveBoard) bool { return !disguise.Resembles(live.Puzzle) })
	uses, err := a.store.LiveUse(ctx, mapAll(alike, func(live LiveBoard) string { return live.GameID }), key, who.playerID)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(uses, func(use LiveUse) bool { return use.forbids(who.purpose) }) {
		return errLivePuzzle
	}
	return nil
}
