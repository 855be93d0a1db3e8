package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Text returns p as aligned rows of numbers, "?" and ".". A line with the number
// of rows and columns comes first only if the rows alone would be ambiguous.
func Text(p engine.Puzzle) string {
	width := len(clueText(slices.Max(p.Clues), "?"))
	var grid strings.Builder
	for row := range slices.Chunk(p.Clues, p.Width) {
		cells := make([]string, len(row))
		for i, clue := range row {
			cells[i] = fmt.Sprintf("%*s", width, clueText(clue, "?"))
		}
		grid.WriteString(strings.Join(cells, " ") + "\n")
	}
	if again, err := Parse(grid.String()); err != nil || !equal(p, again) {
		return fmt.Sprintf("%d %d\n%s", p.Height, p.Width, &grid)
	}
	return grid.String()
}

// readText reads text that holds no link and is no pzprv3 file.
func readText(lines []line, list bool) ([]engine.Puzzle, error) {
	text := joinLines(lines)
	if jsonObject.MatchString(text) {
		return nil, foreignJSON.with()
	}
	lines = splitSlashedRows(splitBracketedRows(lines))
	unanswered := dropTitledAnswers(lines)
	puzzles, err := readGrids(unanswered, list)
	if err == nil && puzzles == nil && len(unanswered) < len(lines) {
		puzzles, err = readGrids(lines, list) // an answer that shows its clues stands for its puzzle
	}
	if puzzles == nil {
		err = nameForeignForm(text, err)
	}
	return puzzles, err
}

func readGrids(lines []line, list bool) (puzzles []engine.Puzzle, err error) {
	if lines, err = unframe(lines); err != nil {
		return nil, err
	}
	blocks, err := splitBlocks(lines)
	if err != nil {
		return nil, err
	}
	for _, b := range blocks {
		rows := dropJoinedAnswer(trim(dropPadding(joinSides(b.rows)), row.blank))
		grids, err := splitAtGaps(rows)
		if err != nil {
			return nil, blameSpaces(b.rows, err)
		}
		for _, grid := range grids {
			bare, sized, _ := takeSize(grid)
			if puzzles != nil && (answers(bare, puzzles[len(puzzles)-1]) || onlyShading(bare)) {
				continue
			}
			p, err := readGrid(block{grid, b.titled, b.footed})
			if err != nil {
				return nil, blameSpaces(b.rows, err)
			}
			// Parse returns only the first grid, so it need not run the solver on any other.
			if !sized && (list || puzzles == nil) {
				if err := checkNoSpareCells(grid, p); err != nil {
					return nil, err
				}
			}
			puzzles = append(puzzles, p)
		}
	}
	return puzzles, nil
}

// blameSpaces names the true cause of err where rows hold nothing but clues and spaces.
func blameSpaces(rows []row, err error) error {
	words := strings.Fields(joinLines(linesOf(rows)))
	if !foreignCoordinates.caused(err) && allClues(words) && !slices.ContainsFunc(words, func(w string) bool { return len(w) > 2 }) {
		return trim(rows, row.blank)[0].refuse(spacesAsBlanks)
	}
	return err
}

func allClues(cells []string) bool {
	return len(cells) > 1 && countValid(cells) == len(cells) && !slices.ContainsFunc(cells, isBlank)
}

// splitAtGaps decides what the blank lines among rows mean: the gaps between
// grids that are square or state their size, or nothing in a grid that is
// double-spaced or square without them.
func splitAtGaps(rows []row) ([][]row, error) {
	var parts [][]row
	for i, r := range rows {
		afterSize := i > 1 && len(parts) == 1 && len(parts[0]) == 1 && sizeLine.MatchString(rows[0].text)
		switch {
		case r.blank():
		case i == 0 || rows[i-1].blank() && !afterSize:
			parts = append(parts, []row{r})
		default:
			parts[len(parts)-1] = append(parts[len(parts)-1], r)
		}
	}
	oblong := func(part []row) bool { return len(part) != usualWidth(part) }
	unbounded := func(part []row) bool {
		_, sized, _ := takeSize(part)
		return !sized && oblong(part)
	}
	if len(parts) == 1 || len(parts[0]) > 1 && !slices.ContainsFunc(parts, unbounded) {
		return parts, nil
	}
	whole := slices.Concat(parts...)
	doubleSpaced := len(whole) == len(parts) || len(whole) == len(parts)+1 && sizeLine.MatchString(rows[0].text)
	if doubleSpaced || !oblong(whole) {
		return [][]row{whole}, nil
	}
	gap := parts[0][len(parts[0])-1].number + 1
	return nil, line{number: gap}.refuse(blankLine)
}

func readGrid(b block) (engine.Puzzle, error) {
	rows, sized, err := takeSize(b.rows)
	if err == nil && !sized {
		err = checkUnambiguous(b)
	}
	if err != nil {
		return engine.Puzzle{}, err
	}
	return puzzleOf(rows)
}

func puzzleOf(rows []row) (p engine.Puzzle, err error) {
	if len(rows) == 0 {
		return p, boardEmpty.with()
	}
	width := usualWidth(rows)
	var clues []int
	for _, r := range rows {
		for i, cell := range r.cells {
			clue, ok := readCell(cell)
			if !ok {
				return p, r.refuse(badCell, i+1, cell)
			}
			clues = append(clues, clue)
		}
		if len(r.cells) != width {
			return p, r.refuse(raggedRow, len(r.cells), width)
		}
	}
	if p, err = blankPuzzle(width, len(rows)); err == nil {
		p.Clues = clues
		err = checkClues(p)
	}
	return p, rows[0].blame(err)
}

// checkUnambiguous refuses grids that would be read without fault, but perhaps
// not as their writer meant.
func checkUnambiguous(b block) error {
	const smallestGrid = 2 * 2 // fewer cells in a line cannot be rows that lost their breaks
	first, last := b.rows[0], b.rows[len(b.rows)-1]
	var firstColumn []string
	for _, r := range b.rows {
		firstColumn = append(firstColumn, r.cells[0])
	}
	switch {
	case b.titled && !first.filled():
		return first.refuse(emptyRow)
	case b.footed && !last.filled():
		return last.refuse(emptyRow)
	case listsCoordinates(b.rows) && !strings.Contains(joinLines(linesOf(b.rows)), "  "):
		return foreignCoordinates.with()
	case allClues(cellsOf(b.rows)):
		return first.refuse(spacesAsBlanks)
	case len(b.rows) == 1 && first.valid() && len(first.cells) >= smallestGrid:
		return first.refuse(oneRow)
	case len(b.rows) >= smallestGrid && !slices.ContainsFunc(b.rows, func(r row) bool { return !r.fits(1) }):
		return first.refuse(oneColumn)
	case countsUp(first.cells) || countsUp(firstColumn):
		return first.refuse(numberedGrid)
	}
	return nil
}

// countsUp reports whether cells, perhaps but for a corner, count up from 0 or 1.
func countsUp(cells []string) bool {
	if len(cells) < 4 || cells[1] != "0" && cells[1] != "1" && cells[1] != "2" {
		return false
	}
	for i, cell := range cells[1:] {
		if cell != strconv.Itoa(number(cells[1])+i) {
			return false
		}
	}
	return true
}
