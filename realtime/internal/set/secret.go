package set

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// maxCompared is how many contests' puzzles of its size a pasted puzzle is compared with, the
// newest first. An older one is still known by its solution.
const maxCompared = 2000

// givesAwayContest guards the puzzles of every contest that has not closed. A saved puzzle shows no
// solution, and the owner knows the answers, so those are let through.
func (s *Sets) givesAwayContest(ctx context.Context, pasted play.Pasted) (bool, error) {
	if pasted.Purpose == play.ToSave {
		return false, nil
	}
	// SQLite keeps the order of a CROSS JOIN, and so passes over the sets that have closed.
	sealed, err := db.All[storedPuzzle](s.DB.Read(ctx).Raw(`SELECT solution_key, board FROM sets CROSS JOIN set_puzzles
		WHERE closes_at > @now AND player_id <> @asker AND set_id = id AND cells = @cells
		ORDER BY solution_key = @key DESC, created_at DESC LIMIT @most`, db.Args{
		"now": s.Now().UnixMilli(), "asker": pasted.PlayerID, "cells": len(pasted.Puzzle.Clues), "key": pasted.SolutionKey, "most": maxCompared,
	}))
	return slices.ContainsFunc(sealed, func(p storedPuzzle) bool {
		return p.SolutionKey == pasted.SolutionKey || pasted.Disguise.Resembles(p.Board.Puzzle)
	}), err
}

// maySeeAnswer says who is shown the board and the solution of a contest's game: its owner, and after
// the close all who may see the set, unless the puzzle is in play elsewhere.
func (s *Sets) maySeeAnswer(ctx context.Context, playerID string, g *game.Game) (bool, error) {
	set, err := open(s.DB.Read(ctx), &player.Player{ID: playerID}, g.Settings.Entry.Set)
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Removed) || fault.Is(err, fault.Banned) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if set.own || set.sealed(s.Now()) {
		return set.own, nil
	}
	live, err := s.isLive(ctx, playerID, g.Board)
	return !live, err
}

// isLive reports whether a board's solution must be kept from a player because it is in play elsewhere, as in a later contest.
func (s *Sets) isLive(ctx context.Context, playerID string, board game.Board) (bool, error) {
	err := s.Work.Run(ctx, func(context.Context) error { // it may compare thousands of boards
		return s.games.CheckNotLive(ctx, play.Asker{PlayerID: playerID, Purpose: play.ToPlay}, board)
	})
	return err != nil, fault.Replace(err, fault.LivePuzzle, nil)
}

// Sheet is a set's puzzles, to print or to study.
type Sheet struct {
	Title   string        `json:"title"`
	Puzzles []SheetPuzzle `json:"puzzles"`
}

// SheetPuzzle is a puzzle with its answer.
type SheetPuzzle struct {
	Puzzle     engine.Puzzle     `json:"puzzle"`
	Link       string            `json:"link"` // its puzz.link address
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Solution   engine.Marks      `json:"solution,omitempty"` // absent while the puzzle is in live play elsewhere
}

// Sheet returns a set's puzzles. Until a contest closes, only its owner may have them.
func (s *Sets) Sheet(ctx context.Context, caller *player.Player, id string) (Sheet, error) {
	set, err := open(s.DB.Read(ctx), caller, id)
	if err != nil {
		return Sheet{}, err
	}
	if !set.seesAnswers(s.Now()) {
		return Sheet{}, errSealed
	}
	puzzles, err := puzzlesOf(s.DB.Read(ctx), id)
	if err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{Title: set.Title}
	for _, p := range puzzles {
		shown := SheetPuzzle{p.Board.Puzzle, format.URL(p.Board.Puzzle), p.Board.Difficulty, p.Board.Solution}
		live, err := s.isLive(ctx, player.IDOf(caller), p.Board)
		if err != nil {
			return Sheet{}, err
		}
		if live {
			shown.Solution = nil
		}
		sheet.Puzzles = append(sheet.Puzzles, shown)
	}
	return sheet, nil
}
