package audit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/engine/solver"
)

const repository = "../../.."

// otherTest names a test outside this package, by its file and some of its title.
type otherTest struct{ file, title string }

var (
	revealTest     = otherTest{"realtime/internal/coach/coach_test.go", "TestACellIsRevealedWhereNothingFollows"}
	reviewTest     = otherTest{"realtime/internal/coach/review_test.go", "TestAllThatAReviewSaysIsTrueOfThePlayersBoard"}
	shareTest      = otherTest{"webclient/tests/replay.spec.ts", "with each person's share"}
	drillTest      = otherTest{"realtime/internal/trainer/trainer_test.go", "TestADrillsTechniqueIsTheEasiestAndAllItsAnswersAreRight"}
	otherStepsTest = otherTest{"realtime/internal/trainer/trainer_test.go", "TestADrillThatIsNotTheEasiestHasOtherSteps"}
	judgingTest    = otherTest{"webclient/tests/trainer.spec.ts", "a drill tells a wrong mark from a right one that it does not ask for"}
)

// heldElsewhere has the sentences that rest on a solution or on a player's moves,
// which the server knows and a step does not.
var heldElsewhere = map[string]struct {
	english string
	by      otherTest
}{
	"hint.reveal-look":    {"No deduction was found here. This cell would get you going.", revealTest},
	"hint.reveal-why":     {"In the solution, this is {{.mark}}.", revealTest},
	"hint.wrong-mark-why": {"This mark is wrong: the cell is {{.mark}}.", reviewTest},
	"replay.available":    {"There to be found: {{.why}}", reviewTest},
	"replay.first-wrong":  {"First wrong mark: {{.mark}} at {{.place}}", reviewTest},
	"replay.flawless":     {"No wrong mark and no long pause.", reviewTest},
	"replay.no-wrong":     {"Not one wrong mark.", reviewTest},
	"replay.stall":        {"Stuck for {{.time}}", reviewTest},
	"replay.wrong-marks":  {"{{.count}} wrong marks were on the board.", reviewTest},
	"replay.share":        {"{{.count}} marks", shareTest},
	"trainer.find":        {"Mark one cell that this technique proves.", drillTest},
	"trainer.right":       {"Right!", drillTest},
	"trainer.find-among":  {"Mark one cell that this technique proves. This board has other steps too.", otherStepsTest},
	"trainer.other":       {"That is not one of this drill’s answers. Try another cell.", judgingTest},
	"trainer.wrong":       {"That mark is wrong. Try again.", judgingTest},
}

// labels say nothing of a position. The two "hint.other" stand in for a technique
// that is newer than the page, so no step of this version shows them.
var labels = []string{
	"explanation.back", "explanation.on",
	"hint.other-look", "hint.other-why",
	"replay.back", "replay.back-to-game", "replay.chart", "replay.chart-about", "replay.controls", "replay.forward",
	"replay.keep", "replay.pause", "replay.play", "replay.review", "replay.speed", "replay.thinking", "replay.together",
	"replay.whose",
	"technique.practise", "trainer.intro", "trainer.title",
	"trainer.all", "trainer.another", "trainer.answer", "trainer.board", "trainer.example", "trainer.found",
	"trainer.go-on", "trainer.lead", "trainer.learnt", "trainer.path-done", "trainer.path-next", "trainer.path-weakest",
	"trainer.where", "trainer.your-turn",
}

// englishMessages returns the groups that can speak of a position. Of a message with
// plural forms it takes the general one.
func englishMessages(t *testing.T) map[string]string {
	english := map[string]string{}
	for _, group := range []string{"hint", "explanation", "technique", "trainer", "replay"} {
		var messages map[string]any
		readJSON(t, filepath.Join(repository, "webclient/locales/en", group+".json"), &messages)
		for key, message := range messages {
			if forms, ok := message.(map[string]any); ok {
				message = forms["other"]
			}
			english[key], _ = message.(string)
		}
	}
	return english
}

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, into); err != nil {
		t.Fatal(err)
	}
}

func TestEveryMessageHasACheck(t *testing.T) {
	checked := map[string]string{}
	for key, s := range sentences {
		checked[key] = s.english
	}
	for key, s := range heldElsewhere {
		checked[key] = s.english
		if source, err := os.ReadFile(filepath.Join(repository, s.by.file)); err != nil || !strings.Contains(string(source), s.by.title) {
			t.Errorf("%s: there is no test %v (%v)", key, s.by, err)
		}
	}
	english := englishMessages(t)
	for key, text := range checked {
		if english[key] != text {
			t.Errorf("%s says %q, but its check is of %q", key, english[key], text)
		}
	}
	for key, text := range english {
		// A technique's name is shown only with a step of it, whose claim is checked.
		name, isName := strings.CutPrefix(key, "technique.")
		isName = isName && slices.Contains(solver.Techniques(), solver.Technique(name))
		if checked[key] == "" && !isName && !slices.Contains(labels, key) {
			t.Errorf("nothing checks %s, %q: add it to sentences, or to labels if it says nothing of a position", key, text)
		}
	}
}
