package wire

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func TestAMalformedMessageNamesItsCause(t *testing.T) {
	for message, cause := range map[string]string{
		``:                "not valid JSON",
		`[]`:              "must be a JSON object",
		`null`:            "unknown message type",
		"{\"\xff\":1}":    "not UTF-8",
		`{"type":7}`:      `"type"`,
		`{"type":"move"}`: `"n"`,
		`{"type":"move","n":1.5,"cells":[1],"mark":"sea"}`:           `"n"`,
		`{"type":"move","n":1,"cells":[],"mark":"sea"}`:              `"cells"`,
		`{"type":"move","n":1,"cells":["1"],"mark":"sea"}`:           "whole number",
		`{"type":"move","n":1,"cells":[null],"mark":"sea"}`:          "whole number",
		`{"type":"move","n":1,"cells":[1]}`:                          `"mark"`,
		`{"type":"move","n":1,"cells":[1],"mark":"sea","marks":"#"}`: "either",
		`{"type":"move","n":1,"cells":[1],"mark":"Sea"}`:             "use sea, island or empty",
		`{"type":"move","n":1,"cells":[1,2],"marks":"#"}`:            "2 cells and 1 marks",
		// These commands exist, but only REST may send them.
		`{"type":"configure"}`: "unknown message type",
		`{"type":"rematch"}`:   "unknown message type",
	} {
		_, err := Decode([]byte(message))
		refusal, ok := errors.AsType[*fault.Error](err)
		if !ok || refusal.Code != "bad-message" || !strings.Contains(refusal.Message, cause) {
			t.Errorf("%q: got %v, want a cause with %q", message, err, cause)
		}
	}
}

func TestAMoveWithSeveralMarksIsShownAsOneMessageForEach(t *testing.T) {
	g := newGame(game.Settings{Mode: game.Solo}, 1)
	g.Open(1, 0)
	frames := Moved(g, play(t, g, 1, 0, `{"type":"move","n":1,"cells":[1,2,4],"marks":"o##"}`))
	if len(frames) != 2 || !strings.Contains(string(frames[0]), `"cells":[2,4],"mark":"sea"`) ||
		!strings.Contains(string(frames[1]), `"cells":[1],"mark":"island"`) {
		t.Errorf("got %s", frames)
	}
}

// FuzzDecode follows each message into a game, where a refusal must change nothing.
func FuzzDecode(f *testing.F) {
	for _, message := range readFixtures(f).Client {
		f.Add([]byte(message))
	}
	f.Add([]byte(winningMove))
	f.Fuzz(func(t *testing.T, frame []byte) {
		g := newGame(game.Settings{Mode: game.Solo}, 1)
		g.Open(1, 0)
		g.Drain()
		command, err := Decode(frame)
		if err == nil {
			err = g.Do(1, command, 0)
		}
		if err == nil {
			return
		}
		if _, ok := errors.AsType[*fault.Error](err); !ok || len(g.Drain()) > 0 {
			t.Errorf("%v is no refusal, or changed the game", err)
		}
		if reply := Error(err, command.N, 0); !json.Valid(reply) || len(reply) > 1000 {
			t.Errorf("bad reply %q", reply)
		}
	})
}
