package preview

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
)

func TestOnlyCluesHaveInkAndEveryCellIsInThePicture(t *testing.T) {
	small, _ := drawn.Board("2 . ?\n. . .\n. 4 .")
	largest := engine.Puzzle{Width: engine.MaxSide, Height: engine.MaxSide, Clues: make([]int, engine.MaxSide*engine.MaxSide)}
	largest.Clues[51] = 2499
	for _, p := range []engine.Puzzle{small, largest} {
		encoded, err := PNG(p)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(encoded))
		if err != nil || picture.Bounds() != image.Rect(0, 0, 1200, 630) {
			t.Fatal(picture.Bounds(), err)
		}
		board, side := layOut(p)
		for cell, clue := range p.Clues {
			area := cellArea(board, side, p, cell)
			if !area.In(picture.Bounds()) || plain(picture, area) != (clue == 0) {
				t.Fatalf("%d×%d: cell %d, with the clue %d, is drawn wrongly at %v", p.Width, p.Height, cell, clue, area)
			}
		}
	}
}

func plain(picture image.Image, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.At(x, y) != picture.At(area.Min.X, area.Min.Y) {
				return false
			}
		}
	}
	return true
}
