package wire

import (
	"encoding/json"
	"flag"
	"os"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/internal/drawn"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// fixturesFile is also what the web client's types are checked against.
const fixturesFile = "../../testdata/messages.json"

var update = flag.Bool("update", false, "rewrite the server's messages in "+fixturesFile)

type fixtures struct {
	Client map[string]json.RawMessage `json:"client"`
	Server map[string]json.RawMessage `json:"server"`
}

func readFixtures(tb testing.TB) fixtures {
	tb.Helper()
	text, err := os.ReadFile(fixturesFile)
	if err != nil {
		tb.Fatal(err)
	}
	var f fixtures
	if err := json.Unmarshal(text, &f); err != nil {
		tb.Fatal(err)
	}
	return f
}

func newGame(settings game.Settings, seats int) *game.Game {
	puzzle, solution := drawn.Board(`
		2 . # 2
		# # # .
		# 1 # #`)
	return game.New(settings, game.Board{Puzzle: puzzle, Solution: solution, Difficulty: engine.Easy}, seats, time.Unix(0, 0))
}

func viewOf(g *game.Game) View {
	return View{ID: "k5v2xq7hw3mzr6tbd4ny", State: g, Name: func(seat int) string { return []string{"Calm Otter", "Swift Heron", "Bold Crab"}[seat-1] }}
}

// play sends a client's message and returns the last move among its facts.
func play(t *testing.T, g *game.Game, seat int, now game.Millis, message string) (move game.Fact) {
	t.Helper()
	command, err := Decode([]byte(message))
	if err == nil {
		g.SetConnected(seat, true, now)
		g.Tick(now)
		err = g.Do(seat, command, now)
	}
	if err != nil {
		t.Fatalf("%s: %v", message, err)
	}
	for _, f := range g.Drain() {
		if f.Kind == game.Moved {
			move = f
		}
	}
	return move
}

const winningMove = `{"type":"move","n":1,"cells":[2,4,5,6,8,10,11],"mark":"sea"}`

func serverMessages(t *testing.T) map[string]json.RawMessage {
	t.Helper()
	g := newGame(game.Settings{Mode: game.Race}, 2)
	view, first, second := viewOf(g), g.Seat(1), g.Seat(2)
	g.SetConnected(1, true, 0)
	g.SetConnected(2, true, 0)
	m := map[string]json.RawMessage{
		"snapshot-lobby": view.Snapshot(Visibility{Seat: 1}, 0, 0),
		"watchers":       Watchers(3),
		"pong":           Pong(),
		"hint":           Hint(1, solver.Step{Technique: solver.Techniques()[0], Mark: engine.Sea, Cells: []int{5, 8, 10}, Reason: []int{9}}),
	}
	play(t, g, 1, 0, `{"type":"ready"}`)
	m["roster"] = view.Roster([]game.Verb{game.Invite, game.Join})
	play(t, g, 2, 0, `{"type":"ready"}`)
	m["snapshot-countdown"] = view.Snapshot(Visibility{Seat: 1}, 0, 0)

	move := play(t, g, 2, 3000, `{"type":"move","n":1,"cells":[1,2,5,6],"mark":"sea"}`)
	m["ack"], m["moved"], m["progress"] = Ack(g, second, game.Command{N: 1}), Moved(g, move)[0], Progress(second)
	m["error"] = Error(g.Do(2, game.Command{Verb: game.Move, N: 5}, 3000), 5, 2)
	g.Tick(4500)
	m["mistake"] = Mistake(second)
	m["snapshot-playing"] = view.Snapshot(Visibility{Seat: 2}, 4500, 1)
	m["snapshot-watching"] = view.Snapshot(Visibility{}, 4500, 1)
	play(t, g, 2, 9000, `{"type":"move","n":2,"cells":[4,7,8,10,11],"marks":"oo###"}`)
	m["ack-unsolved"] = Ack(g, second, game.Command{N: 2})

	play(t, g, 1, 44_000, winningMove)
	m["finished"] = Finished(first)
	play(t, g, 2, 50_000, `{"type":"give-up"}`)
	m["snapshot-finished"] = view.Snapshot(Visibility{Seat: 1}, 60_000, 0)

	ghost := &game.Ghost{Game: "a3f6kq2wzr7mxh5cvb4t", Seat: 1, Took: 41_000, Progress: [][2]int{{41_000, 7}}}
	challenge := newGame(game.Settings{Mode: game.Solo, Ghost: ghost}, 1)
	challenge.Open(1, 0)
	m["snapshot-ghost"] = viewOf(challenge).Snapshot(Visibility{Seat: 1}, 0, 0)

	coop := newGame(game.Settings{Mode: game.Coop}, 2)
	coop.Open(1, 0)
	play(t, coop, 1, 1000, `{"type":"move","n":1,"cells":[2,4],"mark":"sea"}`)
	play(t, coop, 2, 2000, `{"type":"move","n":1,"cells":[4],"mark":"island"}`)
	m["snapshot-coop"] = viewOf(coop).Snapshot(Visibility{Seat: 1}, 2000, 0)
	undo := game.Command{Verb: game.Move, N: 2, Cells: []int{2, 4}, Marks: make(engine.Marks, 2), Undo: true}
	if err := coop.Do(1, undo, 3000); err != nil {
		t.Fatal(err)
	}
	m["ack-undo"] = Ack(coop, coop.Seat(1), undo)
	m["pointed"], m["cursor"] = Pointed(2, game.Command{Verb: game.Point, Cells: []int{5}}), Pointed(2, game.Command{Verb: game.Cursor, Cells: []int{6}})
	m["cheered"], m["update"] = Cheered("clap"), view.Update([]int{2}, []int{1, 3}, false, 1)
	return m
}

func TestServerMessagesMatchTheFixtures(t *testing.T) {
	stored, got := readFixtures(t), serverMessages(t)
	if *update {
		stored.Server = got
		text, _ := json.MarshalIndent(stored, "", "  ")
		if err := os.WriteFile(fixturesFile, append(text, '\n'), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	decoded := cmp.Transformer("JSON", func(text json.RawMessage) (value any) {
		if err := json.Unmarshal(text, &value); err != nil {
			t.Error(err)
		}
		return value
	})
	if diff := cmp.Diff(stored.Server, got, decoded); diff != "" {
		t.Errorf("(-fixture +server)\n%s", diff)
	}
}

func TestClientFixturesDecode(t *testing.T) {
	want := map[string]game.Command{
		"move":       {Verb: game.Move, N: 1, Cells: []int{12, 13}, Marks: engine.Marks{engine.Sea, engine.Sea}},
		"move-marks": {Verb: game.Move, N: 2, Cells: []int{1, 2, 3}, Marks: engine.Marks{engine.Sea, engine.Island, engine.Empty}},
		"ready":      {Verb: game.Ready},
		"unready":    {Verb: game.Unready},
		"hint":       {Verb: game.Hint},
		"give-up":    {Verb: game.GiveUp},
		"remove":     {Verb: game.Remove, Target: 2},
		"ping":       {Verb: Ping},
		"move-late":  {Verb: game.Move, N: 3, Cells: []int{12}, Marks: engine.Marks{engine.Empty}, Ago: 4200, Undo: true},
		"pause":      {Verb: game.Pause},
		"resume":     {Verb: game.Resume},
		"end":        {Verb: game.End},
		"watchers":   {Verb: game.Watchers, Close: true},
		"lock":       {Verb: game.Lock, Close: true},
		"start":      {Verb: game.StartNow},
		"point":      {Verb: game.Point, Cells: []int{5}},
		"cursor":     {Verb: game.Cursor, Cells: []int{-1}},
		"cheer":      {Verb: game.Cheer, Cheer: "clap"},
	}
	got := map[string]game.Command{}
	for name, message := range readFixtures(t).Client {
		var err error
		if got[name], err = Decode(message); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
