package engine

import (
	"fmt"
	"slices"
)

// Difficulty grades a puzzle by the hardest deduction that it needs.
type Difficulty string

// The difficulties. A puzzle of one grade cannot be solved with the deductions
// of the grade below.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
	Expert Difficulty = "expert"
)

// BeyondExpert grades a puzzle with a step that is too long to follow in one's
// head. No such board is generated, so it is not one of [Difficulties].
const BeyondExpert Difficulty = "beyond-expert"

// Difficulties returns the difficulties that a player can choose, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Expert} }

// Validate reports whether d is one of [Difficulties].
func (d Difficulty) Validate() error {
	if !slices.Contains(Difficulties(), d) {
		return fmt.Errorf("unknown difficulty %.20q: use easy, medium or hard, or expert", string(d))
	}
	return nil
}
