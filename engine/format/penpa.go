package format

import (
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// A Penpa+ link holds deflated lines of text in base64. These are the lines that matter here.
const (
	penpaHeaderLine  = 0 // grid type, columns, rows, cell size, rotation, two reflections, …
	penpaProblemLine = 3 // what the author drew, by tool and then by cell
	penpaCellsLine   = 5 // the board's cells, each as its distance from the one before
	penpaGenresLine  = 17
)

// A link may unpack to so many bytes, and to so many times its length, which bounds the work for a text of many links.
const (
	maxPenpaBytes = 1 << 20
	maxPenpaRatio = 50
)

var (
	// penpaLink allows spaces, into which a web form turns "+". What follows the packed data does no harm.
	penpaLink = regexp.MustCompile(`\bm=(?:edit|solve)&p=([A-Za-z0-9+/ ]*)`)
	penpaRest = regexp.MustCompile(`^[A-Za-z0-9+/]+(?:=*$|=*&)`)
)

// penpaKeys undoes the abbreviations, "z" and one character, in a link's JSON. Keys that are not read here stay short.
var penpaKeys = func() *strings.Replacer {
	pairs := []string{
		"zZ", "z", "zO", "null", "zN", `"number"`, "zS", `"surface"`,
		"zR", `"command_redo"`, "zU", `"command_undo"`, "z8", `"command_replay"`,
	}
	for _, code := range "ABCDEFGHIJKLMPQTVWXY012345679_" {
		pairs = append(pairs, "z"+string(code), `"z`+string(code)+`"`)
	}
	return strings.NewReplacer(pairs...)
}()

// penpaData returns the packed data of the Penpa+ links in a line. A link that only
// wraps the address of another, as in "p=https://puzz.link/…", has none.
func penpaData(l line, limit int) (packed []string) {
	for _, match := range penpaLink.FindAllStringSubmatch(unescape(l.text), limit) {
		if !strings.HasPrefix(match[1], "http") {
			packed = append(packed, strings.ReplaceAll(match[1], " ", "+"))
		}
	}
	return packed
}

// readPenpaLinks is readLinkLine for Penpa+.
func readPenpaLinks(packed []string, below []line) (puzzles []engine.Puzzle, wrapped int, err error) {
	var last strings.Builder
	last.WriteString(packed[len(packed)-1])
	for ; wrapped < len(below) && penpaRest.MatchString(below[wrapped].text); wrapped++ {
		last.WriteString(below[wrapped].text[:strings.IndexAny(below[wrapped].text+"=", "=&")])
	}
	packed[len(packed)-1] = last.String()
	for _, data := range packed {
		p, err := readPenpa(data)
		if err != nil {
			return nil, wrapped, err
		}
		puzzles = appendNew(puzzles, p)
	}
	return puzzles, wrapped, nil
}

func readPenpa(packed string) (p engine.Puzzle, err error) {
	unpacker := flate.NewReader(base64.NewDecoder(base64.RawStdEncoding, strings.NewReader(packed)))
	limit := min(maxPenpaBytes, maxPenpaRatio*len(packed))
	text, err := io.ReadAll(io.LimitReader(unpacker, int64(limit)+1))
	lines := strings.SplitN(string(text), "\n", penpaGenresLine+2)
	header := strings.SplitN(lines[penpaHeaderLine], ",", 8)
	var genres []string
	if len(lines) > penpaGenresLine {
		_ = decodePenpa(lines[penpaGenresLine], &genres) // older links have none
	}
	switch {
	case len(text) > limit:
		return p, penpaTooLarge.with(limit >> 10)
	case err == nil && wholeNumber.MatchString(header[0]):
		return p, penpaOld.with()
	case err != nil || len(lines) <= penpaCellsLine || len(header) < 7 || !wholeNumber.MatchString(header[1]):
		return p, linkCutOff.with()
	case len(genres) > 0 && !slices.Contains(genres, "nurikabe"):
		return p, otherGenre.with(genres[0])
	case header[0] != "square":
		return p, penpaShape.with()
	}
	var steps []int
	var problem map[string]any
	if decodePenpa(lines[penpaCellsLine], &steps) != nil || decodePenpa(lines[penpaProblemLine], &problem) != nil {
		return p, linkCutOff.with()
	}
	p, cellOf, err := penpaBoard(steps, number(header[1]))
	if err != nil {
		return p, err
	}
	if err := placePenpaClues(p, cellOf, problem); err != nil {
		return p, err
	}
	p = orient(p, number(header[4])/90%4, header[5] == "-1", header[6] == "-1")
	return p, checkClues(p)
}

func decodePenpa(text string, into any) error {
	return json.Unmarshal([]byte(penpaKeys.Replace(text)), into)
}

// penpaBoard returns the blank board, and its cell for each of Penpa's points. Those count
// in row order over a canvas that has two spare cells on each side.
func penpaBoard(steps []int, columns int) (p engine.Puzzle, cellOf map[string]int, err error) {
	points, stride := slices.Clone(steps), columns+4
	for i := 1; i < len(points); i++ {
		points[i] += points[i-1]
	}
	slices.Sort(points)
	if len(points) == 0 || points[0] < 0 {
		return p, nil, penpaShape.with()
	}
	first, last := points[0], points[len(points)-1]
	width, height := last%stride-first%stride+1, last/stride-first/stride+1
	if width*height != len(points) {
		return p, nil, penpaShape.with()
	}
	if p, err = blankPuzzle(width, height); err != nil {
		return p, nil, err
	}
	cellOf = map[string]int{}
	for cell, point := range points {
		if point != first+cell/width*stride+cell%width {
			return p, nil, penpaShape.with()
		}
		cellOf[strconv.Itoa(point)] = cell
	}
	return p, cellOf, nil
}

// placePenpaClues ignores shading, like the marks of other formats, and words outside the board.
func placePenpaClues(p engine.Puzzle, cellOf map[string]int, problem map[string]any) error {
	for tool, drawn := range problem {
		byPoint, _ := drawn.(map[string]any)
		shapes, _ := drawn.([]any)
		if len(byPoint)+len(shapes) > 0 && tool != "number" && tool != "surface" && !strings.HasPrefix(tool, "command_") {
			return penpaDrawings.with()
		}
	}
	numbers, _ := problem["number"].(map[string]any)
	for _, point := range slices.Sorted(maps.Keys(numbers)) {
		entry, _ := numbers[point].([]any) // its text, colour and size
		if len(entry) == 0 {
			continue
		}
		text := strings.TrimSpace(plain(fmt.Sprint(entry[0])))
		clue, _ := readCell(text)
		switch cell, inside := cellOf[point]; {
		case inside && clue == 0 && text != "":
			return penpaNotNumber.with(text)
		case inside:
			p.Clues[cell] = clue
		case clue != 0:
			return penpaDrawings.with()
		}
	}
	return nil
}

// orient returns p as Penpa+ shows it: turned clockwise, and then mirrored.
func orient(p engine.Puzzle, quarterTurns int, leftRight, upDown bool) engine.Puzzle {
	for range quarterTurns {
		p = redraw(p, p.Height, p.Width, func(row, column int) (int, int) { return p.Height - 1 - column, row })
	}
	return redraw(p, p.Width, p.Height, func(row, column int) (int, int) {
		if leftRight {
			column = p.Width - 1 - column
		}
		if upDown {
			row = p.Height - 1 - row
		}
		return row, column
	})
}
