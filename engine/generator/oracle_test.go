package generator_test

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/generator"
)

var (
	oracleBoards = flag.Uint64("oracle-boards", 1, "how many boards of each kind to check with the oracle")
	oracleSize   = flag.Int("oracle-size", 6, "the largest size to check with the oracle")
)

// The oracle counts solutions with clingo, and shares no logic with this project.
func TestOracleFindsTheSameOneSolution(t *testing.T) {
	folder := os.Getenv("NURIKABE_TEST_CORPUS")
	if folder == "" {
		t.Skip("set NURIKABE_TEST_CORPUS to the folder that holds oracle/oracle.py")
	}
	if _, err := exec.LookPath("clingo"); err != nil {
		t.Skip("the oracle needs clingo")
	}
	var boards []generator.Board
	var links strings.Builder
	for _, kind := range kinds() {
		if kind.Size > *oracleSize {
			continue
		}
		for kind.Seed = range *oracleBoards {
			board := generateWith(t, kind)
			boards = append(boards, board)
			links.WriteString(format.URL(board.Puzzle) + "\n")
		}
	}
	oracle := exec.CommandContext(t.Context(), "python3", filepath.Join(folder, "oracle", "oracle.py"))
	oracle.Stdin, oracle.Stderr = strings.NewReader(links.String()), os.Stderr
	output, err := oracle.Output()
	answers := strings.Split(strings.TrimSpace(string(output)), "\n")
	if err != nil || len(answers) != len(boards) {
		t.Fatalf("the oracle gave %d answers for %d boards: %v", len(answers), len(boards), err)
	}
	for i, board := range boards {
		rows := strings.Join(board.Solution.Rows(board.Puzzle.Width), "/")
		if !strings.HasPrefix(answers[i], "unique ") || !strings.HasSuffix(answers[i], " "+rows) {
			t.Errorf("%s: the oracle says %q, want %s", format.URL(board.Puzzle), answers[i], rows)
		}
	}
}
