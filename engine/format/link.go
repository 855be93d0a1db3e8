package format

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// A link's body spells a run of 1 to maxRun cells without a clue as "g" to "z".
const maxRun = 20

// URL returns p's link on puzz.link.
func URL(p engine.Puzzle) string {
	link := fmt.Appendf(nil, "https://puzz.link/p?nurikabe/%d/%d/", p.Width, p.Height)
	for cell := 0; cell < len(p.Clues); cell++ {
		switch clue := p.Clues[cell]; {
		case clue == 0:
			run := 1
			for ; run < maxRun && cell+1 < len(p.Clues) && p.Clues[cell+1] == 0; cell++ {
				run++
			}
			link = append(link, byte('f'+run))
		case clue == engine.AnySize:
			link = append(link, '.')
		case clue < 0x10:
			link = fmt.Appendf(link, "%x", clue)
		case clue < 0x100:
			link = fmt.Appendf(link, "-%x", clue)
		default:
			link = fmt.Appendf(link, "+%x", clue)
		}
	}
	if link[len(link)-1] == '.' {
		link = append(link, '/') // or it would pass for the end of a sentence
	}
	return string(link)
}

// decodeBody reads the clues that a link's body spells, up to the given number
// of cells. Full stops past the last cell are punctuation.
func decodeBody(body string, cells int) ([]int, error) {
	var clues []int
	for body != "" {
		symbol := body[0]
		switch {
		case symbol == '.' && len(clues) == cells:
			body = body[1:]
		case symbol == '.':
			clues, body = append(clues, engine.AnySize), body[1:]
		case symbol >= 'g' && symbol <= 'z':
			clues, body = append(clues, make([]int, symbol-'f')...), body[1:]
		default:
			clue, rest, err := decodeClue(body)
			if err != nil {
				return nil, err
			}
			clues, body = append(clues, clue), rest
		}
		if len(clues) > cells {
			return nil, linkOverflow.with(cells)
		}
	}
	return clues, nil
}

// decodeClue reads one hex digit, "-" and two, or "+" and three.
func decodeClue(body string) (clue int, rest string, err error) {
	prefix := strings.IndexByte("-+", body[0]) + 1
	start, end := min(prefix, 1), min(prefix, 1)+prefix+1
	value, err := strconv.ParseUint(body[start:min(end, len(body))], 16, 16)
	if err != nil || end > len(body) {
		return 0, "", linkCutClue.with(body[:min(end, len(body))])
	}
	if value == 0 {
		return 0, "", linkZero.with()
	}
	return int(value), body[end:], nil
}
