package engine

import "slices"

// Flaw names a broken rule.
type Flaw string

// The flaws. The first three are the live errors.
const (
	Pool           Flaw = "pool"             // a 2×2 block of sea
	JoinedClues    Flaw = "joined-clues"     // an island with two clues
	IslandTooLarge Flaw = "island-too-large" // an island larger than its clue
	IslandTooSmall Flaw = "island-too-small" // an island smaller than its clue
	IslandNoClue   Flaw = "island-no-clue"   // an island without a clue
	SeaSplit       Flaw = "sea-split"        // a part of the sea cut off from the rest
	// SeaTooSmall is a sea that cannot grow to the size that the clues leave for
	// it. Only a deduction reports it: a finished board shows another flaw.
	SeaTooSmall Flaw = "sea-too-small"
)

// Violation is one place where a rule is broken.
type Violation struct {
	Flaw  Flaw  `json:"flaw"`
	Cells []int `json:"cells"` // ascending
}

// LiveErrors returns the violations that a player is shown while solving: each
// 2×2 block of sea, and each region of island marks and clues that holds two
// clues or more cells than its clue. marks must have an entry for each cell.
func (p Puzzle) LiveErrors(marks Marks) []Violation {
	found := p.pools(marks)
	seen := make([]bool, len(marks))
	marked := func(cell int) bool { return marks[cell] == Island || p.Clues[cell] != 0 }
	region := make([]int, 0, 32)
	for cell, clue := range p.Clues {
		if clue == 0 || seen[cell] {
			continue
		}
		region = p.flood(region[:0], cell, seen, marked)
		if flaw := p.islandFlaw(region); flaw == JoinedClues || flaw == IslandTooLarge {
			found = append(found, violation(flaw, region))
		}
	}
	return found
}

// Check returns every violation of a finished board, on which each cell that is
// not sea is island. It returns none exactly when marks solves p. marks must
// have an entry for each cell.
func (p Puzzle) Check(marks Marks) []Violation {
	found := p.pools(marks)
	seen := make([]bool, len(marks))
	sea := func(cell int) bool { return marks[cell] == Sea && p.Clues[cell] == 0 }
	land := func(cell int) bool { return !sea(cell) }
	var seas [][]int
	for cell := range marks {
		switch {
		case seen[cell]:
		case sea(cell):
			seas = append(seas, p.flood(nil, cell, seen, sea))
		default:
			island := p.flood(nil, cell, seen, land)
			if flaw := p.islandFlaw(island); flaw != "" {
				found = append(found, violation(flaw, island))
			}
		}
	}
	// The largest part counts as the sea, and the others as cut off from it.
	slices.SortStableFunc(seas, func(a, b []int) int { return len(b) - len(a) })
	for i := 1; i < len(seas); i++ {
		found = append(found, violation(SeaSplit, seas[i]))
	}
	return found
}

func (p Puzzle) pools(marks Marks) []Violation {
	var found []Violation
	for a := 0; a+p.Width+1 < len(marks); a++ {
		b, c, d := a+1, a+p.Width, a+p.Width+1
		if marks[a] == Sea && marks[b] == Sea && marks[c] == Sea && marks[d] == Sea && b%p.Width != 0 {
			found = append(found, Violation{Pool, []int{a, b, c, d}})
		}
	}
	return found
}

func (p Puzzle) islandFlaw(island []int) Flaw {
	size := 0
	for _, cell := range island {
		if p.Clues[cell] == 0 {
			continue
		}
		if size != 0 {
			return JoinedClues
		}
		size = p.Clues[cell]
	}
	switch {
	case size == 0:
		return IslandNoClue
	case size == AnySize || size == len(island):
		return ""
	case size < len(island):
		return IslandTooLarge
	default:
		return IslandTooSmall
	}
}

func violation(flaw Flaw, cells []int) Violation {
	sorted := slices.Clone(cells)
	slices.Sort(sorted)
	return Violation{flaw, sorted}
}
