package format_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

func corpusFile(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("NURIKABE_TEST_CORPUS")
	if folder == "" {
		t.Skip("set NURIKABE_TEST_CORPUS to the folder of published puzzles")
	}
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

type corpusCase struct {
	Name, Input, URL, Refuse string
	OrRefuse                 string `json:"or_refuse"`
}

func corpusCases(t *testing.T, name string) []corpusCase {
	t.Helper()
	var cases []corpusCase
	for line := range strings.Lines(corpusFile(t, name)) {
		var c corpusCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func TestCorpusCases(t *testing.T) {
	for _, c := range corpusCases(t, "formats/cases.jsonl") {
		p, err := format.Parse(c.Input)
		cause, _, _ := strings.Cut(strings.TrimPrefix(c.Refuse, "clue "), ",")
		switch {
		case c.Refuse == "" && (err != nil || format.URL(p) != c.URL):
			t.Errorf("%s: got %v, %v", c.Name, p, err)
		case c.Refuse != "" && (err == nil || !strings.Contains(err.Error(), cause)):
			t.Errorf("%s: got the error %v, want %q", c.Name, err, c.Refuse)
		}
	}
}

func TestCorpusFormsThatPeopleKeep(t *testing.T) {
	refused := map[string]string{
		"space-blanks": "spaces-as-blanks", "lettered-frame": "frame-letters", "csv-title": "empty-row",
		"python-dict": "foreign-coordinates", "coordinates": "foreign-coordinates", "letter-runs": "foreign-game-id",
		"json-tiles": "foreign-json", "json-flat": "foreign-json", "json-dataset": "foreign-json", "legup-xml": "foreign-xml",
	}
	for _, c := range corpusCases(t, "formats/more-cases.jsonl") {
		puzzles, err := format.ParseAll(c.Input)
		if want := refused[c.Name]; want != "" && c.OrRefuse != "" {
			if err == nil || causeOf(t, err) != want {
				t.Errorf("%s: got %v, %v; want %s", c.Name, puzzles, err, want)
			}
			continue
		}
		if len(puzzles) == 1 && strings.Contains(c.OrRefuse, "spare") {
			puzzles[0], _ = format.WithoutMargin(t.Context(), puzzles[0], solver.None)
		}
		if err != nil || len(puzzles) != 1 || format.URL(puzzles[0]) != c.URL {
			t.Errorf("%s: got %v, %v", c.Name, puzzles, err)
		}
	}
}

func TestCorpusAmbiguousCases(t *testing.T) {
	refused := map[string]string{
		"trailing-commas-oblong": "spare-separator", "one-line-square": "one-row", "one-cell-a-line": "one-column",
		"commented-coordinates": "foreign-coordinates",
	}
	for _, c := range corpusCases(t, "formats/ambiguous-cases.jsonl") {
		p, err := format.Parse(c.Input)
		if want := refused[c.Name]; want != "" {
			if err == nil || causeOf(t, err) != want {
				t.Errorf("%s: got %v, %v; want %s", c.Name, p, err, want)
			}
			continue
		}
		if err == nil && c.OrRefuse != "" && verdictOf(t, p) != solver.Unique {
			p, _ = format.WithoutMargin(t.Context(), p, solver.None)
		}
		if err != nil || format.URL(p) != c.URL {
			t.Errorf("%s: got %v, %v", c.Name, p, err)
		}
	}
}

func TestCorpusFiles(t *testing.T) {
	for name, want := range map[string]struct{ puzzles, width, height, clues int }{
		"bismuthsalamander-problem1.txt":       {1, 6, 8, 8},
		"janko-puzzlekit-11_10x18.problem.txt": {1, 18, 10, 21},
		"pzprv3-19x12-question.txt":            {1, 19, 12, 25},
		"pzprv3-solved-5x5.txt":                {1, 5, 5, 4},
		"sampfeiffer-level_1.csv":              {1, 6, 8, 7},
		"urls-ppbench.txt":                     {15, 10, 10, 10},
	} {
		puzzles, err := format.ParseAll(corpusFile(t, "formats/"+name))
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := want
		got.puzzles, got.width, got.height, got.clues = len(puzzles), puzzles[0].Width, puzzles[0].Height, 0
		for _, clue := range puzzles[0].Clues {
			if clue != 0 {
				got.clues++
			}
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", name, got, want)
		}
	}
}

func TestPublishedLinksAreWrittenBackUnchanged(t *testing.T) {
	for _, c := range corpusCases(t, "corpus/published.jsonl") {
		p, err := format.Parse(c.URL)
		if strings.Contains(c.URL, "/57/40/") && err != nil {
			continue // the one that is over the size limit
		}
		if err != nil || format.URL(p) != c.URL {
			t.Errorf("%s: got %v, %v", c.URL, p, err)
		}
	}
}
