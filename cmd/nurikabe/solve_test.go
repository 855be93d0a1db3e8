package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const uniqueLink = "https://puzz.link/p?nurikabe/3/3/j1j"

func TestSolveGivesEachVerdict(t *testing.T) {
	got := reports(t, invoke(t, "nurikabe/3/3/j1\nnurikabe/2/2/2\nnurikabe/2/2/11\n", "solve", "--json", "-"))
	if len(got) != 3 {
		t.Fatalf("got %+v", got)
	}
	want := report{URL: uniqueLink, Status: "unique", Solution: []string{"###", "#.#", "###"}, Millis: got[0].Millis}
	if diff := cmp.Diff(want, got[0]); diff != "" || got[0].Millis == nil {
		t.Errorf("got %+v\n%s", got[0], diff)
	}
	if got[1].Status != "multiple" || len(got[1].Solution) != 2 || got[2].Status != "none" || got[2].Solution != nil {
		t.Errorf("got %+v", got[1:])
	}
}

func TestTimeoutIsAStatus(t *testing.T) {
	got := reports(t, invoke(t, "", "solve", "--json", "--timeout=1ns", "nurikabe/30/30/-c8zzzzzzzzzzzzzzzzzzzzzzp-c8"))
	if len(got) != 1 || got[0].Status != "timeout" || got[0].Solution != nil {
		t.Errorf("got %+v", got)
	}
}

func TestSolveExplainsToPeople(t *testing.T) {
	file := filepath.Join(t.TempDir(), "puzzle.csv")
	if err := os.WriteFile(file, []byte(",,\n,1,\n,,\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := invoke(t, "", "solve", file)
	for _, want := range []string{uniqueLink, " 1 | # # #\n 2 | # 1 #\n", "Unique solution", "Grade: easy", "r1c2"} {
		if got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("no %q in %+v", want, got)
		}
	}
	if got := invoke(t, "", "solve", "--no-steps", file); !strings.Contains(got.stdout, "Grade") || strings.Contains(got.stdout, "r1c2") {
		t.Errorf("with --no-steps: got %+v", got)
	}
}

func TestBadLinkDoesNotCostTheRestOfAList(t *testing.T) {
	got := invoke(t, uniqueLink+"\nnurikabe/3/3/z\noops\n"+uniqueLink, "solve", "--json")
	if got.code != exitFailure || strings.Count(got.stdout, `"unique"`) != 2 ||
		!strings.Contains(got.stderr, "line 2: the link has more cells") || !strings.Contains(got.stderr, `line 3: "oops"`) {
		t.Errorf("got %+v", got)
	}
}

func TestUnreadableInputNamesItsCause(t *testing.T) {
	for _, c := range []struct{ stdin, source, cause string }{
		{"", "-", "no puzzle found"},
		{"", "https://puzz.link/p?akari/3/3/j1j", "not Nurikabe"},
		{"2,,,1,,5,\n,,,,,,\n,,,,,,\n,2,,,,,\n", "-", "may be spare, so the puzzle could be 7×4 or 6×4"},
		{"", "4.3.1............2.........3.......2", "on one line"},
		{"", "missing.txt", "nor a readable file: open missing.txt"},
		{"", t.TempDir(), "directory"},
	} {
		got := invoke(t, c.stdin, "solve", "--json", c.source)
		if got.code != exitFailure || got.stdout != "" || !strings.Contains(got.stderr, c.cause) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestExplainAddsTheGradeAndStepsToJSON(t *testing.T) {
	got := invoke(t, uniqueLink+"\nnurikabe/2/2/2\n", "solve", "--json", "--explain")
	for _, want := range []string{
		`"grade":"easy","par":9,"steps":[{"technique":"finished-island","mark":"sea","cells":[1,3,5,7],`,
		`"grade":null,"par":null,"steps":[]}`,
	} {
		if got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("no %s in %+v", want, got)
		}
	}
	if got := invoke(t, uniqueLink, "solve", "--json"); strings.Contains(got.stdout, "grade") {
		t.Errorf("without --explain: got %+v", got)
	}
}

func TestSolveSaysWhereTwoSolutionsDiffer(t *testing.T) {
	const twoWays = "nurikabe/2/2/2" // the island goes right or down
	if got := invoke(t, "", "solve", twoWays); !strings.Contains(got.stdout, "Another differs in r1c2 r2c1.") {
		t.Errorf("got %+v", got)
	}
	if got := invoke(t, "", "solve", "--json", twoWays); !strings.Contains(got.stdout, `"differences":[1,2]`) {
		t.Errorf("got %+v", got)
	}
}

func TestSolveNoticesAnEmptyMargin(t *testing.T) {
	const spareRows = ",,\n,1,\n,,\n,,\n,,\n"
	if got := invoke(t, spareRows, "solve"); !strings.Contains(got.stdout, "is 3×3 and has one solution") || !strings.Contains(got.stdout, uniqueLink) {
		t.Errorf("got %+v", got)
	}
	if got := invoke(t, spareRows, "solve", "--json"); !strings.Contains(got.stdout, `"withoutMargin":"`+uniqueLink+`"`) {
		t.Errorf("got %+v", got)
	}
	if got := invoke(t, uniqueLink, "solve", "--json"); strings.Contains(got.stdout, "withoutMargin") {
		t.Errorf("got %+v", got)
	}
}
