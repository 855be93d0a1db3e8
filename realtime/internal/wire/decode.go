// Package wire defines the messages of the WebSocket protocol, and what each
// viewer may see of a game.
package wire

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Ping is the verb of a message that the socket answers itself.
const Ping game.Verb = "ping"

// PlayerID returns the public name of a seat.
func PlayerID(seat int) string { return "p" + strconv.Itoa(seat) }

// SeatNumber is the inverse of [PlayerID]. It returns 0 for any other text.
func SeatNumber(player string) int {
	seat, err := strconv.Atoi(strings.TrimPrefix(player, "p"))
	if err != nil || seat < 1 || PlayerID(seat) != player {
		return 0
	}
	return seat
}

// request has the fields of every message that a client sends.
type request struct {
	Type   string  `json:"type"`
	N      int     `json:"n"`
	Cells  []cell  `json:"cells"`
	Mark   string  `json:"mark"`
	Marks  string  `json:"marks"`
	Ready  *bool   `json:"ready"`
	Player string  `json:"player"`
	Ago    float64 `json:"ago"`
	Undo   bool    `json:"undo"`
	Cell   *cell   `json:"cell"`
	Allow  bool    `json:"allow"`
	Locked *bool   `json:"locked"`
	Cheer  string  `json:"cheer"`
}

var cheers = []string{"clap", "wow", "heart", "go"}

// cell is an int that refuses null, which encoding/json would read as cell 0.
type cell int

func (c *cell) UnmarshalJSON(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil {
		return malformed("a cell must be a whole number, not %.20q", text)
	}
	*c = cell(n)
	return nil
}

func malformed(format string, args ...any) *fault.Error {
	return fault.New(fault.BadMessage, format, args...)
}

// Decode reads a client's message. An error is a [*fault.Error], and comes
// with the move's number in the command if that much could be read.
func Decode(frame []byte) (game.Command, error) {
	if !utf8.Valid(frame) {
		return game.Command{}, malformed("the message is not UTF-8")
	}
	var r request
	if err := json.Unmarshal(frame, &r); err != nil {
		return game.Command{N: r.N}, describe(err)
	}
	switch verb := game.Verb(r.Type); verb {
	case game.Move:
		return r.move()
	case game.Ready:
		if r.Ready != nil && !*r.Ready {
			verb = game.Unready
		}
		return game.Command{Verb: verb}, nil
	case game.Remove:
		return game.Command{Verb: verb, Target: SeatNumber(r.Player)}, nil
	case game.Point, game.Cursor:
		if r.Cell == nil {
			return game.Command{}, malformed(`the message needs a "cell"`)
		}
		return game.Command{Verb: verb, Cells: []int{int(*r.Cell)}}, nil
	case game.Lock:
		return game.Command{Verb: verb, Close: r.Locked == nil || *r.Locked}, nil
	case game.Watchers:
		return game.Command{Verb: verb, Close: !r.Allow}, nil
	case game.Cheer:
		if !slices.Contains(cheers, r.Cheer) {
			return game.Command{}, malformed("unknown cheer %.20q: use one of %v", r.Cheer, cheers)
		}
		return game.Command{Verb: verb, Cheer: r.Cheer}, nil
	case game.Resume:
		return game.Command{Verb: verb, Ago: r.ago()}, nil
	case game.Hint, game.GiveUp, game.End, game.StartNow, game.Pause, Ping:
		return game.Command{Verb: verb}, nil
	default:
		return game.Command{}, malformed("unknown message type %.20q", r.Type)
	}
}

func describe(err error) *fault.Error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return refusal
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return malformed("the message is not valid JSON: %v", err)
	case mismatch.Field == "":
		return malformed("the message must be a JSON object")
	default:
		return malformed("the field %q cannot be this %.30s", mismatch.Field, mismatch.Value)
	}
}

func (r request) ago() game.Millis { return game.Millis(min(r.Ago, math.MaxInt32)) }

func (r request) move() (game.Command, error) {
	c := game.Command{Verb: game.Move, N: r.N, Cells: make([]int, len(r.Cells)), Ago: r.ago(), Undo: r.Undo}
	for i, cell := range r.Cells {
		c.Cells[i] = int(cell)
	}
	var err error
	switch {
	case r.N < 1:
		return c, malformed(`a move needs its number "n", which counts from 1`)
	case len(r.Cells) == 0:
		return c, malformed(`a move needs one or more "cells"`)
	case (r.Mark == "") == (r.Marks == ""):
		return c, malformed(`a move needs either "mark" or "marks"`)
	case r.Mark != "":
		var mark engine.Mark
		err = mark.UnmarshalText([]byte(r.Mark))
		c.Marks = slices.Repeat(engine.Marks{mark}, len(c.Cells))
	default:
		c.Marks, err = engine.ParseMarks(r.Marks)
	}
	if err != nil {
		return c, malformed("%v", err)
	}
	if len(c.Marks) != len(c.Cells) {
		return c, malformed("the move has %d cells and %d marks", len(c.Cells), len(c.Marks))
	}
	return c, nil
}
