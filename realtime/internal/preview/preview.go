// Package preview draws a puzzle's clues as the picture of a link preview.
package preview

import (
	"bytes"
	"image"
	"image/color"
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

// The picture's colours, as indexes of its palette. A byte for each pixel takes a
// quarter of the memory, and far less time to encode.
const (
	deep   = shades - 1
	island = 0 // the indexes between the two are the edges of digits
	rule   = shades
	paper  = shades + 1

	shades = 16
)

// palette has the colours of the site's light theme.
var palette = func() (p color.Palette) {
	for i := range shades {
		blend := func(from, to int) uint8 { return uint8(from + (to-from)*i/(shades-1)) }
		p = append(p, color.RGBA{blend(0xf5, 0x0f), blend(0xdc, 0x3b), blend(0x9f, 0x50), 0xff})
	}
	return append(p, color.RGBA{0xb3, 0xa3, 0x7c, 0xff}, color.RGBA{0xff, 0xfc, 0xf5, 0xff})
}()

var typeface = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(gobold.TTF) })

// PNG draws a well-formed puzzle, 1200 pixels wide and 630 high.
func PNG(p engine.Puzzle) ([]byte, error) {
	picture := image.NewPaletted(image.Rect(0, 0, width, height), palette)
	board, side := layOut(p)
	fill(picture, picture.Bounds(), deep)
	fill(picture, board.Inset(-frame), rule)
	drawn := map[int]*image.Alpha{} // by clue
	for cell, clue := range p.Clues {
		area := cellArea(board, side, p, cell)
		if clue == 0 {
			fill(picture, area, paper)
			continue
		}
		if drawn[clue] == nil {
			drawn[clue] = image.NewAlpha(image.Rectangle{Max: area.Size()})
			if err := writeClue(drawn[clue], clue); err != nil {
				return nil, err
			}
		}
		for i, ink := range drawn[clue].Pix {
			picture.SetColorIndex(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx(), island+ink/(256/shades))
		}
	}
	var encoded bytes.Buffer
	err := png.Encode(&encoded, picture)
	return encoded.Bytes(), err
}

func fill(picture *image.Paletted, area image.Rectangle, index uint8) {
	row := bytes.Repeat([]byte{index}, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(picture.Pix[picture.PixOffset(area.Min.X, y):], row)
	}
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

func writeClue(cell *image.Alpha, clue int) error {
	area := cell.Bounds()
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
	(&font.Drawer{Dst: cell, Src: image.Opaque, Face: face, Dot: middle}).DrawString(text)
	return nil
}
