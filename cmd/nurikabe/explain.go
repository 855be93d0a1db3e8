package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// drawBoard draws p with numbered rows and columns, and its solution if it has one.
func drawBoard(p engine.Puzzle, solution engine.Marks) string {
	width := len(strconv.Itoa(max(p.Width, slices.Max(p.Clues))))
	var board strings.Builder
	board.WriteString("    ")
	for column := range p.Width {
		fmt.Fprintf(&board, " %*d", width, column+1)
	}
	board.WriteString("\n   +" + strings.Repeat("-", p.Width*(width+1)))
	for cell, clue := range p.Clues {
		if cell%p.Width == 0 {
			fmt.Fprintf(&board, "\n%2d |", cell/p.Width+1)
		}
		symbol := "."
		switch {
		case clue == engine.AnySize:
			symbol = "?"
		case clue != 0:
			symbol = strconv.Itoa(clue)
		case solution != nil && solution[cell] == engine.Sea:
			symbol = strings.Repeat("#", width)
		}
		fmt.Fprintf(&board, " %*s", width, symbol)
	}
	return board.String() + "\n"
}

// explanation is what --explain adds to a line of JSON.
type explanation struct {
	Grade *engine.Difficulty `json:"grade"` // nil unless the steps solve the puzzle
	Par   *int               `json:"par"`   // in seconds; nil without one solution, or if time runs out
	Steps []solver.Step      `json:"steps"`
}

// explainAsData gives no steps for a puzzle without one solution, nor if time runs out.
func explainAsData(ctx context.Context, p engine.Puzzle, counted solver.Result) (*explanation, error) {
	e := &explanation{Steps: []solver.Step{}}
	if counted.Verdict != solver.Unique {
		return e, nil
	}
	// Par comes first, since the hardest deductions can use up all the time. An error of ctx shows again below.
	if par, err := solver.Par(ctx, p, counted.Solution); err == nil {
		e.Par = &par
	}
	deduction, err := solver.Deduce(ctx, p)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return nil, err
	}
	if deduction.Solved {
		e.Grade = &deduction.Difficulty
	}
	e.Steps = append(e.Steps, deduction.Steps...)
	return e, nil
}

// explain grades a puzzle that has one solution, and may list its steps.
func explain(ctx context.Context, p engine.Puzzle, withSteps bool) (string, error) {
	deduction, err := solver.Deduce(ctx, p)
	if errors.Is(err, context.DeadlineExceeded) {
		return "Grade: unknown. Try a longer --timeout.\n", nil
	}
	if err != nil {
		return "", err
	}
	var text strings.Builder
	if deduction.Solved {
		fmt.Fprintf(&text, "Grade: %s, in %d steps.\n", deduction.Difficulty, len(deduction.Steps))
	} else {
		fmt.Fprintf(&text, "Grade: none. The deductions stop after %d steps.\n", len(deduction.Steps))
	}
	if !withSteps || len(deduction.Steps) == 0 {
		return text.String(), nil
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	var used []solver.Technique
	fmt.Fprintln(table)
	for i, step := range deduction.Steps {
		fmt.Fprintf(table, "%3d\t%s\t%s\t%s\n", i+1, step.Technique, step.Mark, cellNames(p, step.Cells))
		if !slices.Contains(used, step.Technique) {
			used = append(used, step.Technique)
		}
	}
	fmt.Fprintln(table)
	for _, technique := range used {
		fmt.Fprintf(table, "%s\t%s\n", technique, technique.Explain())
	}
	err = table.Flush()
	return text.String(), err
}

func cellNames(p engine.Puzzle, cells []int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = fmt.Sprintf("r%dc%d", cell/p.Width+1, cell%p.Width+1)
	}
	return strings.Join(names, " ")
}
