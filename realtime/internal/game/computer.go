package game

import (
	"fmt"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
)

// MaxLevel is the strongest level of a computer. The weakest is 1.
const MaxLevel = 5

// ComputerName returns what the computer of a level is called, in English.
func ComputerName(level int) string { return fmt.Sprintf("Computer, level %d", level) }

// ScriptedMove is one mark that a computer will make.
type ScriptedMove struct {
	At   Millis      `json:"at"` // since the start
	Cell int         `json:"cell"`
	Mark engine.Mark `json:"mark"`
}

// Script is all of a computer's moves on one board, in order of time. It is
// journalled before the start, and the game plays it on its own clock.
type Script []ScriptedMove

// Computer is a rival with its script for the game's board.
type Computer struct {
	Level  int    `json:"level"`
	Script Script `json:"script"`
}

func (g *Game) checkAddComputer(s *Seat) error {
	if err := g.checkHost(s); err != nil {
		return err
	}
	return g.checkRoom(false)
}

func (g *Game) addComputer(s *Seat, c Command, now Millis) error {
	switch err := g.checkAddComputer(s); {
	case err != nil:
		return err
	case c.Key != "" && slices.Contains(g.computerKeys, c.Key):
		return nil // the call has run twice
	case c.Board.Fingerprint() != g.Board.Fingerprint():
		return errLobbyChanged
	}
	g.record(Fact{Kind: Scripted, Seat: len(g.seats) + 1, Computer: c.Computers[0], Key: c.Key}, now)
	g.startIfReady(now)
	return nil
}

func (g *Game) applyScript(f Fact) {
	if f.Seat > len(g.seats) {
		g.applyJoin(f)
		g.computerKeys = append(g.computerKeys, f.Key)
	}
	s := g.seats[f.Seat-1]
	s.Computer, s.script, s.Ready = f.Computer.Level, f.Computer.Script, true
}

func (g *Game) nextScriptedAt(s *Seat) Millis {
	switch {
	case s.Computer == 0 || s.Done() || s.Held() || s.Vacated:
		return Never
	case s.Moves == len(s.script):
		return g.Now
	default:
		return g.StartAt + s.script[s.Moves].At
	}
}

// playScripted makes a computer's next move. One whose script fails it gives up.
func (g *Game) playScripted(s *Seat, due Millis) {
	now := max(due, g.Now) // later than due after a short outage
	if s.Moves < len(s.script) {
		next := s.script[s.Moves]
		move := Command{N: s.Moves + 1, Cells: []int{next.Cell}, Marks: engine.Marks{next.Mark}, Ago: now - due}
		if g.move(s, move, now) == nil {
			return
		}
	}
	g.finish(Fact{Kind: GaveUp, Seat: s.Number}, now)
}

// runOut plays the rest of the computers' scripts at once, so that no person waits for them.
func (g *Game) runOut() {
	for g.Phase == Playing {
		if due := g.seatsDeadline(); due < g.limitAt() {
			g.tickSeats(due)
		} else {
			g.end(ByTime, g.limitAt())
		}
	}
}
