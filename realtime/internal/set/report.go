package set

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Report is who did what in a set.
type Report struct {
	Summary
	Puzzles []PuzzleReport `json:"puzzles"`
	Solvers []SolverReport `json:"solvers"` // in the order of the standings, and then a club's members who have not started
}

// PuzzleReport is how one puzzle went.
type PuzzleReport struct {
	PuzzleView
	Puzzle  engine.Puzzle `json:"puzzle"`
	Started int           `json:"started"`
	Solved  int           `json:"solved"`
	Median  int           `json:"median"` // the seconds of its solves
	// Stalled counts for each cell the solvers who paused for long while it was the easiest to decide, or held their wrong mark.
	Stalled []int `json:"stalled"`
}

// SolverReport is one solver's work.
type SolverReport struct {
	Standing
	Attempts []ReportedAttempt `json:"attempts"`        // one for each puzzle
	Lacks    solver.Technique  `json:"lacks,omitempty"` // the technique on which they stalled longest; its drill is at /learn/{technique}
}

// ReportedAttempt is empty for a puzzle that the solver has not begun.
type ReportedAttempt struct {
	Attempt *Attempt `json:"attempt,omitempty"`
}

// Report returns a set's report to its owner and, unless it is a contest that has not closed, to its club's organisers.
// Its cost depends on this set alone.
func (s *Sets) Report(ctx context.Context, caller *player.Player, id string) (Report, error) {
	conn, now := s.DB.Read(ctx), s.Now()
	set, err := open(conn, caller, id)
	if err != nil {
		return Report{}, err
	}
	if !set.seesReport(now) {
		return Report{}, errNotOwner
	}
	puzzles, err := puzzlesOf(conn, id)
	if err != nil {
		return Report{}, err
	}
	rows, err := everyone(conn, set.Set)
	if err != nil {
		return Report{}, err
	}
	attempts, err := db.All[attempt](conn.Where(`set_id = @set AND player_id IN (SELECT player_id FROM set_attempts WHERE set_id = @set
		GROUP BY player_id ORDER BY MAX(started_at) DESC LIMIT @most)`, db.Args{"set": id, "most": maxSolvers + 1}).Order("player_id, number"))
	return newReport(set.summary(caller, 0, now), puzzles, rows, attempts), err
}

// everyone is [rank], followed by a club's members who have not started.
func everyone(conn *gorm.DB, set Set) ([]Standing, error) {
	rows, err := rank(conn, set)
	if err != nil || set.ClubID == "" {
		return rows, err
	}
	c, err := club.Read(conn, set.ClubID)
	if err != nil {
		return nil, err
	}
	listed := map[string]bool{set.PlayerID: true}
	for _, row := range rows {
		listed[row.PlayerID] = true
	}
	for _, m := range c.Present() {
		if !listed[m.ID] {
			rows = append(rows, Standing{PlayerID: m.ID, Name: m.Name})
		}
	}
	return rows, nil
}

func newReport(set Summary, puzzles []storedPuzzle, rows []Standing, attempts []attempt) Report {
	byPlayer := map[string]progress{}
	for _, a := range attempts {
		byPlayer[a.PlayerID] = append(byPlayer[a.PlayerID], a)
	}
	byPuzzle := make([][]attempt, len(puzzles))
	solvers := kit.Map(rows, func(row Standing) SolverReport {
		own := byPlayer[row.PlayerID]
		solver := SolverReport{row, make([]ReportedAttempt, len(puzzles)), own.lacks()}
		for _, a := range own {
			solver.Attempts[a.Number-1].Attempt, byPuzzle[a.Number-1] = a.shown(), append(byPuzzle[a.Number-1], a)
		}
		return solver
	})
	return Report{set, kit.Map(puzzles, func(p storedPuzzle) PuzzleReport { return p.report(byPuzzle[p.Number-1]) }), solvers}
}

func (p storedPuzzle) report(attempts []attempt) PuzzleReport {
	r := PuzzleReport{PuzzleView: p.view(), Puzzle: p.Board.Puzzle, Started: len(attempts), Stalled: make([]int, p.Cells)}
	var times []game.Millis
	for _, a := range attempts {
		if a.State == game.StateSolved {
			times = append(times, a.Millis)
		}
		var cells []int
		for _, s := range a.Stalls {
			cells = append(cells, s.Cells...)
		}
		slices.Sort(cells)
		for _, cell := range slices.Compact(cells) {
			r.Stalled[cell]++
		}
	}
	slices.Sort(times)
	if r.Solved = len(times); r.Solved > 0 {
		r.Median = ((times[(r.Solved-1)/2] + times[r.Solved/2]) / 2).Seconds()
	}
	return r
}

// table returns the report as a spreadsheet, with a row for each solver.
func (r Report) table() [][]string {
	head := []string{"rank", "name", "solved", "points", "seconds", "stalled on"}
	for _, p := range r.Puzzles {
		for _, column := range []string{"state", "seconds", "mistakes", "hints"} {
			head = append(head, fmt.Sprintf("puzzle %d %s", p.Number, column))
		}
	}
	rows := [][]string{head}
	for _, s := range r.Solvers {
		row := []string{"", web.CSVText(s.Name), strconv.Itoa(s.Solved), strconv.Itoa(s.Points), strconv.Itoa(s.Seconds), string(s.Lacks)}
		if s.Rank > 0 {
			row[0] = strconv.Itoa(s.Rank)
		}
		for _, cell := range s.Attempts {
			row = append(row, cell.columns()...)
		}
		rows = append(rows, row)
	}
	return rows
}

func (r ReportedAttempt) columns() []string {
	switch a := r.Attempt; {
	case a == nil:
		return []string{"", "", "", ""}
	case a.State == game.StatePlaying:
		return []string{string(a.State), "", "", ""}
	default:
		return []string{string(a.State), strconv.Itoa(a.Seconds), strconv.Itoa(a.Mistakes), strconv.FormatBool(a.Assisted)}
	}
}
