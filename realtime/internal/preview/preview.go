// Package preview draws a puzzle's clues as the picture of a link preview.
package preview

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Sizes, in pixels. The board lies in the middle, since some apps crop the picture to a square.
const (
	width, height = 1200, 630
	margin        = 40
	frame         = 8
	largestCell   = 110
)

// The colours of the site's light theme.
var (
	deep   = image.NewUniform(color.RGBA{0x0f, 0x3b, 0x50, 0xff})
	rule   = image.NewUniform(color.RGBA{0xb3, 0xa3, 0x7c, 0xff})
	paper  = image.NewUniform(color.RGBA{0xff, 0xfc, 0xf5, 0xff})
	island = image.NewUniform(color.RGBA{0xf5, 0xdc, 0x9f, 0xff})
)

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// PNG draws a well-formed puzzle, 1200 pixels wide and 630 high.
func PNG(p engine.Puzzle) ([]byte, error) {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	fill := func(area image.Rectangle, with image.Image) { draw.Draw(picture, area, with, image.Point{}, draw.Src) }
	board, side := layOut(p)
	fill(picture.Bounds(), deep)
	fill(board.Inset(-frame), rule)
	for cell, clue := range p.Clues {
		area := cellArea(board, side, p, cell)
		if clue == 0 {
			fill(area, paper)
			continue
		}
		fill(area, island)
		if err := writeClue(picture, area, clue); err != nil {
			return nil, err
		}
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}

func layOut(p engine.Puzzle) (board image.Rectangle, side int) {
	side = min((width-2*margin)/p.Width, (height-2*margin)/p.Height, largestCell)
	corner := image.Pt(width-side*p.Width, height-side*p.Height).Div(2)
	return image.Rect(0, 0, side*p.Width, side*p.Height).Add(corner), side
}

// cellArea leaves room for the lines between cells.
func cellArea(board image.Rectangle, side int, p engine.Puzzle, cell int) image.Rectangle {
	line := 1 + side/40
	return image.Rect(line/2, line/2, side-(line+1)/2, side-(line+1)/2).Add(board.Min).Add(image.Pt(cell%p.Width, cell/p.Width).Mul(side))
}

func writeClue(picture draw.Image, area image.Rectangle, clue int) error {
	text := strconv.Itoa(clue)
	if clue == engine.AnySize {
		text = "?"
	}
	parsed, err := typeface()
	if err != nil {
		return err
	}
	size := float64(area.Dx()) * min(0.66, 1.6/float64(len(text)))
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		return err
	}
	ink, _ := font.BoundString(face, text)
	middle := fixed.P(area.Min.X+area.Max.X, area.Min.Y+area.Max.Y).Sub(ink.Min.Add(ink.Max)).Div(fixed.I(2))
	(&font.Drawer{Dst: picture, Src: deep, Face: face, Dot: middle}).DrawString(text)
	return nil
}
