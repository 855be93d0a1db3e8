package generator

import (
	"fmt"
	"slices"
)

// Style is the look of a board. It has no bearing on the grade.
type Style string

// The styles. The zero Style is Classic.
const (
	// Classic boards have the mix of clues that published ones of their size have.
	Classic Style = "classic"
	// Symmetric boards have clues in the same cells after a half turn.
	Symmetric Style = "symmetric"
	// Large boards have an island of at least one and a half times their side.
	Large Style = "large"
)

// Styles returns the styles, Classic first.
func Styles() []Style { return []Style{Classic, Symmetric, Large} }

// Validate reports whether s is one of [Styles] or the zero Style.
func (s Style) Validate() error {
	if s != "" && !slices.Contains(Styles(), s) {
		return fmt.Errorf("unknown style %.20q: use classic, symmetric or large", string(s))
	}
	return nil
}
