package audit

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
)

// examplesFile is also read by webclient/tests/explanation.spec.ts, which fails
// unless the client shows just what is checked here.
const examplesFile = "testdata/told.json"

var update = flag.Bool("update", false, "rewrite "+examplesFile)

// example is a step with all that a player is shown of it.
type example struct {
	Puzzle engine.Puzzle `json:"puzzle"`
	Marks  engine.Marks  `json:"marks"`
	Step   solver.Step   `json:"step"`
	Look   string        `json:"look"`
	LookAt []int         `json:"lookAt"`
	Frames []picture     `json:"frames"`
	Why    string        `json:"why"`
}

type picture struct {
	Text   string       `json:"text"`
	Marks  engine.Marks `json:"marks"`
	Spoken []string     `json:"spoken"`
}

func (s *position) example(step solver.Step) example {
	look := s.look(step)
	e := example{s.Puzzle, s.marks, step, look.text(), look.cells, []picture{}, s.why(step).text()}
	for _, f := range s.frames(step) {
		text := strings.Join(texts(f.caption), " ")
		if f.number > 0 {
			text = fmt.Sprintf("%d. %s", f.number, text)
		}
		e.Frames = append(e.Frames, picture{text, f.drawn.marks, texts(f.spoken)})
	}
	return e
}

func texts(scenes []scene) (texts []string) {
	for _, c := range scenes {
		texts = append(texts, c.text())
	}
	return texts
}

// unseen is the sentences that no example has shown yet.
type unseen map[string]sentence

// see reports whether a step shows any of them.
func (u unseen) see(s *position, step solver.Step) bool {
	before := len(u)
	for _, c := range s.scenes(step) {
		delete(u, c.key)
	}
	return len(u) < before
}

func TestTheClientsExamplesShowEverySentence(t *testing.T) {
	if *update {
		writeExamples(t)
	}
	var examples []example
	readJSON(t, examplesFile, &examples)
	left := unseen(maps.Clone(sentences))
	for _, stored := range examples {
		s := newPosition(stored.Puzzle, stored.Marks)
		if err := s.checkTold(stored.Step); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(stored, s.example(stored.Step), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("the script has changed; run this test with -update (-stored +now):\n%s", diff)
		}
		left.see(s, stored.Step)
	}
	if len(left) > 0 {
		t.Errorf("no example shows %v; run this test with -update", slices.Sorted(maps.Keys(left)))
	}
}

// writeExamples looks for short steps that together show every sentence.
func writeExamples(t *testing.T) {
	const boards, mostFrames = 2000, 16
	random := rand.New(rand.NewPCG(5, 6))
	left := unseen(maps.Clone(sentences))
	var lines [][]byte
	for tries := 0; tries < boards && len(left) > 0; tries++ {
		p, marks, _ := plantedPosition(random)
		s := newPosition(p, marks)
		for _, technique := range solver.Techniques() {
			steps, err := solver.Uses(t.Context(), p, marks, technique)
			if err != nil {
				t.Fatal(err)
			}
			for _, step := range steps {
				if len(s.frames(step)) > mostFrames || !left.see(s, step) {
					continue
				}
				line, err := json.Marshal(s.example(step))
				if err != nil {
					t.Fatal(err)
				}
				lines = append(lines, line)
			}
		}
	}
	if err := os.WriteFile(examplesFile, fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o600); err != nil {
		t.Fatal(err)
	}
}
