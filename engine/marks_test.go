package engine_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine"
)

func TestMarksAsJSON(t *testing.T) {
	type message struct {
		Each []engine.Mark
		All  engine.Marks
	}
	marks := engine.Marks{engine.Empty, engine.Sea, engine.Island}
	const want = `{"Each":["empty","sea","island"],"All":".#o"}`
	if text, err := json.Marshal(message{marks, marks}); string(text) != want {
		t.Errorf("wrote %s, %v", text, err)
	}
	var got message
	if err := json.Unmarshal([]byte(want), &got); err != nil || !slices.Equal(got.All, marks) || !slices.Equal(got.Each, marks) {
		t.Errorf("read %v, %v", got, err)
	}
	checkCause(t, json.Unmarshal([]byte(`{"Each":["land"]}`), &got), `unknown mark "land"`)
	checkCause(t, json.Unmarshal([]byte(`{"All":".é"}`), &got), `unknown mark 'é'`)
}

func TestAnUnknownMarkPrintsItsNumber(t *testing.T) {
	if got := engine.Mark(7).String(); got != "Mark(7)" {
		t.Errorf("got %s", got)
	}
}

func parseMarks(t *testing.T, text string) engine.Marks {
	t.Helper()
	marks, err := engine.ParseMarks(text)
	if err != nil {
		t.Fatal(err)
	}
	return marks
}

func TestRows(t *testing.T) {
	if got := parseMarks(t, "#.o##.").Rows(3); !slices.Equal(got, []string{"#.o", "##."}) {
		t.Errorf("got %q", got)
	}
}

func TestSameSeaIgnoresIslandMarks(t *testing.T) {
	for other, want := range map[string]bool{"#..": true, "#oo": true, "##.": false, "o..": false, "#.": false} {
		if got := parseMarks(t, "#.o").SameSea(parseMarks(t, other)); got != want {
			t.Errorf("#.o and %s: got %v", other, got)
		}
	}
}
