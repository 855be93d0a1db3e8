package engine

import "fmt"

// Difficulty grades a puzzle by the hardest deduction that it needs.
type Difficulty string

// The difficulties. A puzzle of one grade cannot be solved with the deductions
// of the grade below.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Validate reports whether d is one of the difficulties.
func (d Difficulty) Validate() error {
	if d != Easy && d != Medium && d != Hard {
		return fmt.Errorf("unknown difficulty %.20q: use easy, medium or hard", string(d))
	}
	return nil
}
