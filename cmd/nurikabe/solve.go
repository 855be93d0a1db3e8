package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

type solveCommand struct {
	JSON    bool          `help:"Print a line of JSON for each puzzle."`
	Explain bool          `help:"Add the grade, the par and the deductions to the JSON."`
	Timeout time.Duration `default:"5s" help:"Time limit for each puzzle."`
	Steps   bool          `default:"true" negatable:"" help:"List the deductions that solve the puzzle."`
	Source  string        `arg:"" optional:"" default:"-" name:"FILE|LINK|-" help:"One puzzle, or many links, one a line. Standard input by default."`
}

// timeout stands in for a verdict that was not reached in time.
const timeout solver.Verdict = "timeout"

func (c *solveCommand) Validate() error {
	if c.Timeout <= 0 {
		return errors.New("--timeout must be above zero, such as 5s")
	}
	return nil
}

// Run takes one puzzle at a time, so that each has a whole core while it is timed.
func (c *solveCommand) Run(ctx context.Context, con *console) error {
	puzzles, unreadable := readPuzzles(ctx, con, c.Source)
	out := newBatch(con, "Solving", len(puzzles))
	defer out.close()
	for i, p := range puzzles {
		report, err := c.solve(ctx, p)
		if err != nil {
			return err
		}
		if i > 0 && !c.JSON {
			report = "\n" + report
		}
		if err := out.print(report); err != nil {
			return err
		}
	}
	return unreadable // one bad link does not cost the rest of a list
}

func (c *solveCommand) solve(ctx context.Context, p engine.Puzzle) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	started := time.Now()
	result, err := solver.Count(ctx, p)
	millis := float64(time.Since(started).Microseconds()) / 1000
	if errors.Is(err, context.DeadlineExceeded) {
		result.Verdict = timeout
	} else if err != nil {
		return "", err
	}
	var meantURL, advice string
	if meant, found := format.WithoutMargin(ctx, p, result.Verdict); found {
		meantURL = format.URL(meant)
		advice = fmt.Sprintf("Without its empty margin the puzzle is %d×%d and has one solution. Look for spare commas or empty rows.\n%s\n",
			meant.Width, meant.Height, meantURL)
	}
	if c.JSON {
		var steps *explanation
		if c.Explain {
			if steps, err = explainAsData(ctx, p, result); err != nil {
				return "", err
			}
		}
		return jsonLine(struct {
			URL           string         `json:"url"`
			Status        solver.Verdict `json:"status"`
			Solution      []string       `json:"solution"`
			Millis        float64        `json:"millis"`
			Differences   []int          `json:"differences,omitempty"`
			WithoutMargin string         `json:"withoutMargin,omitempty"`
			*explanation
		}{format.URL(p), result.Verdict, result.Solution.Rows(p.Width), millis, result.Differences, meantURL, steps})
	}
	report := fmt.Sprintf("%s\n\n%s\n", format.URL(p), drawBoard(p, result.Solution))
	switch result.Verdict {
	case timeout:
		return report + fmt.Sprintf("No verdict within %v. Try a longer --timeout.\n", c.Timeout), nil
	case solver.None:
		return report + fmt.Sprintf("No solution (%.1f ms).\n", millis) + advice, nil
	case solver.Multiple:
		return report + fmt.Sprintf("Multiple solutions (%.1f ms). This is one of them.\nAnother differs in %s.\n", millis, cellNames(p, result.Differences)) + advice, nil
	default:
		grade, err := explain(ctx, p, c.Steps)
		return report + fmt.Sprintf("Unique solution (%.1f ms).\n", millis) + advice + grade, err
	}
}

func jsonLine(value any) (string, error) {
	line, err := json.Marshal(value)
	return string(line) + "\n", err
}
