package generator

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestChangesKeepALayoutValid(t *testing.T) {
	for size, style := range map[int]Style{6: Classic, 15: Symmetric, 20: Classic} {
		s := newSearch(Options{Size: size, Difficulty: engine.Easy, Style: style})
		l := s.draw(size)
		for changes := 0; changes < 1000; {
			next := l
			if !s.change(&next, l.at(s.random.IntN(size*size))) {
				continue
			}
			l, changes = next, changes+1
			s.write(&l, s.board)
			if broken := s.board.Puzzle.Check(s.board.Solution); len(broken) > 0 {
				t.Fatalf("%+v breaks %v", s.board, broken)
			}
			tally, unpaired := l.islands, 0
			for cell, clue := range s.board.Puzzle.Clues {
				if clue > 0 {
					if s.symmetric && s.board.Puzzle.Clues[size*size-1-cell] == 0 {
						unpaired++
					}
					tally[min(clue, len(tally)-1)]--
				}
			}
			if unpaired != l.unpaired {
				t.Fatalf("%v has %d unpaired clues, not %d", s.board.Puzzle, unpaired, l.unpaired)
			}
			if tally != [len(tally)]int16{} {
				t.Fatalf("the tally of %v is out by %v", s.board.Puzzle, tally)
			}
		}
	}
}

// A shuffled layout should resemble its own start no more than another's.
func TestShuffleLeavesNoTraceOfTheStart(t *testing.T) {
	const size, boards = 10, 100
	s := newSearch(Options{Size: size, Difficulty: engine.Medium})
	var alikeOwn, alikeOther int
	for range boards {
		start, other := s.draw(size), s.draw(size)
		s.mix, s.layout = drawMix(s.random, s.options), start
		if _, err := s.shuffle(t.Context()); err != nil {
			t.Fatal(err)
		}
		for cell := range size * size {
			at := start.at(cell)
			if s.layout.isLand(at) == start.isLand(at) {
				alikeOwn++
			}
			if s.layout.isLand(at) == other.isLand(at) {
				alikeOther++
			}
		}
	}
	t.Logf("of %d cells, %d are as in their own start and %d as in another", size*size*boards, alikeOwn, alikeOther)
	if alikeOwn-alikeOther > 3*boards {
		t.Error("the start shows in more than 3 cells a board")
	}
}
