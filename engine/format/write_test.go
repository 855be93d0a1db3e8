package format_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

func TestWriters(t *testing.T) {
	p, _ := drawn.Board(grid)
	got := []string{format.URL(p), format.PZPRv3(p), format.Text(p)}
	if diff := cmp.Diff([]string{link, pzprv3, grid}, got); diff != "" {
		t.Error(diff)
	}
}

func TestLinkNeverEndsInAFullStop(t *testing.T) {
	p, _ := drawn.Board("1 . ?")
	if got, want := format.URL(p), "https://puzz.link/p?nurikabe/3/1/1g./"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func checkRoundTrips(t interface{ Fatalf(string, ...any) }, p engine.Puzzle) {
	for _, text := range []string{format.URL(p), format.PZPRv3(p), format.Text(p)} {
		if got, err := format.Parse(text); err != nil || !cmp.Equal(got, p) {
			t.Fatalf("got %v, %v from\n%s", got, err, text)
		}
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.IntRange(1, 4), rapid.IntRange(1, engine.MaxSide))
		p := engine.Puzzle{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")}
		cells := p.Width * p.Height
		p.Clues = make([]int, cells)
		for cell, clue := range rapid.MapOf(rapid.IntRange(0, cells-1), rapid.IntRange(-1, cells)).Draw(t, "clues") {
			p.Clues[cell] = clue
		}
		checkRoundTrips(t, p)
	})
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings(f) {
		f.Add(text)
	}
	f.Add(playable + "\n" + solved)
	f.Add(penpaLink(f, penpaText))
	for _, c := range refusals {
		f.Add(c.text[:min(len(c.text), 200)])
	}
	f.Fuzz(func(t *testing.T, text string) {
		puzzles, err := format.ParseAll(text)
		if err == nil && len(puzzles) == 0 {
			t.Fatal("neither a puzzle nor an error")
		}
		if p, err := format.Parse(text); err == nil {
			puzzles = append(puzzles, p)
		} else {
			causeOf(t, err)
		}
		for _, p := range puzzles {
			if err := p.Validate(); err != nil {
				t.Fatal(err)
			}
			checkRoundTrips(t, p)
		}
	})
}
