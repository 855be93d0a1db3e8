package wire

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/solver"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Frame is one encoded message. It is shared between sockets and never changed.
type Frame = json.RawMessage

func encode(message any) Frame {
	frame, err := json.Marshal(message)
	if err != nil {
		panic(fmt.Sprintf("wire: cannot encode %T: %v", message, err)) // no message has such a field
	}
	return frame
}

// list makes sure that no cells are encoded as [] and not as null.
func list(cells []int) []int {
	if cells == nil {
		return []int{}
	}
	return cells
}

// Ack tells a player that a move is saved. Call it before the move's facts are drained.
func Ack(g *game.Game, s *game.Seat, move game.Command) Frame {
	m := struct {
		Type     string             `json:"type"`
		N        int                `json:"n"`
		Errors   []int              `json:"errors"`
		Mistakes int                `json:"mistakes"`
		Unsolved []engine.Violation `json:"unsolved,omitempty"`
		Cells    []int              `json:"cells,omitzero"`
		Marks    *string            `json:"marks,omitempty"`
		Elapsed  *game.Millis       `json:"elapsed,omitempty"` // if the move has shortened a break
	}{Type: "ack", N: move.N, Errors: list(s.Grid.Errors), Mistakes: s.Grid.Mistakes, Unsolved: g.Unsolved(s)}
	for _, f := range g.Fresh() {
		if f.Kind == game.Rested {
			m.Elapsed = new(g.Elapsed(f.At))
		}
		if f.Kind == game.Moved && move.Undo {
			m.Cells, m.Marks = list(f.Cells), new(f.Marks.String())
		}
	}
	return encode(m)
}

// Moved shows a move to those who may see the board, in a frame for each mark.
func Moved(g *game.Game, move game.Fact) []Frame {
	s := g.Seat(move.Seat)
	var unsolved []engine.Violation
	if g.Rules.Shared { // all are told what the mover is
		unsolved = g.Unsolved(s)
	}
	var cells [engine.Island + 1][]int
	for i, mark := range move.Marks {
		cells[mark] = append(cells[mark], move.Cells[i])
	}
	var frames []Frame
	for mark := engine.Empty; mark <= engine.Island; mark++ {
		if cells[mark] == nil {
			continue
		}
		frames = append(frames, encode(struct {
			Type     string             `json:"type"`
			Player   string             `json:"player"`
			Cells    []int              `json:"cells"`
			Mark     string             `json:"mark"`
			Errors   []int              `json:"errors"`
			Marked   int                `json:"marked"`
			Sea      int                `json:"sea"`
			Mistakes int                `json:"mistakes"`
			Unsolved []engine.Violation `json:"unsolved,omitempty"`
		}{"moved", PlayerID(s.Number), cells[mark], mark.String(), list(s.Grid.Errors), s.Grid.Marked, s.Grid.Sea, s.Grid.Mistakes, unsolved}))
	}
	return frames
}

// Progress stands in for [Moved] with those who may not see the board.
func Progress(s *game.Seat) Frame {
	frame := appendNumber(make(Frame, 0, 80), `{"type":"progress","player":"p`, s.Number)
	frame = appendNumber(frame, `","marked":`, s.Grid.Marked)
	frame = appendNumber(frame, `,"sea":`, s.Grid.Sea)
	return append(appendNumber(frame, `,"mistakes":`, s.Grid.Mistakes), '}')
}

// appendNumber spares a message of every move the cost of reflection.
func appendNumber(frame Frame, before string, n int) Frame {
	return strconv.AppendInt(append(frame, before...), int64(n), 10)
}

// Mistake gives a seat's new count of mistakes.
func Mistake(s *game.Seat) Frame {
	return encode(struct {
		Type     string `json:"type"`
		Player   string `json:"player"`
		Mistakes int    `json:"mistakes"`
	}{"mistake", PlayerID(s.Number), s.Grid.Mistakes})
}

// Finished announces that a seat has solved the board.
func Finished(s *game.Seat) Frame {
	return encode(struct {
		Type   string `json:"type"`
		Player string `json:"player"`
		*Result
	}{"finished", PlayerID(s.Number), result(s)})
}

// Watchers gives the number of watchers.
func Watchers(n int) Frame {
	return encode(struct {
		Type     string `json:"type"`
		Watchers int    `json:"watchers"`
	}{"watchers", n})
}

// Hint answers a seat's request for a hint.
func Hint(seat int, step solver.Step) Frame {
	return encode(struct {
		Type   string `json:"type"`
		Player string `json:"player"`
		solver.Step
	}{"hint", PlayerID(seat), step})
}

// Pointed passes on where a seat points, or where its cursor is.
func Pointed(seat int, c game.Command) Frame {
	kind := "pointed"
	if c.Verb == game.Cursor {
		kind = "cursor"
	}
	return encode(struct {
		Type   string `json:"type"`
		Player string `json:"player"`
		Cell   int    `json:"cell"`
	}{kind, PlayerID(seat), c.Cells[0]})
}

// Cheered passes on a watcher's cheer.
func Cheered(cheer string) Frame {
	return encode(struct {
		Type  string `json:"type"`
		Cheer string `json:"cheer"`
	}{"cheered", cheer})
}

// Pong answers a ping.
func Pong() Frame { return Frame(`{"type":"pong"}`) }

// Error reports a refusal. If it concerns a move, n is its number and next the
// number expected; either is 0 when unknown.
func Error(err error, n, next int) Frame {
	return encode(struct {
		Type string `json:"type"`
		*fault.Error
		N    int `json:"n,omitempty"`
		Next int `json:"next,omitempty"`
	}{"error", fault.From(err), n, next})
}

// Gone tells a feed's client that a topic no longer exists.
func Gone(topic string) Frame {
	return encode(struct {
		Type  string `json:"type"`
		Topic string `json:"topic"`
	}{"gone", topic})
}
