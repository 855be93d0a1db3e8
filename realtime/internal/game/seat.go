package game

import "github.com/nurikabe-race/nurikabe/engine"

// State says how a seat's own game stands.
type State string

// The states of a seat.
const (
	StatePlaying State = "playing" // also before the start
	StateSolved  State = "solved"
	StateGaveUp  State = "gave-up"
	StateLeft    State = "left" // stayed away, ran out of time, or was taken out
)

// Seat is one player's part in a game: their presence, their count of moves and
// how their game ended. Their marks are on its grid.
type Seat struct {
	Number   int
	Grid     *Grid
	State    State
	Why      Why // [ByRemoval] or [Dismissed], if the player was taken out
	Ready    bool
	Vacated  bool // left the lobby, or was removed from it
	Removed  bool
	Assisted bool
	Late     bool // taken when watchers could already see a solved board
	Computer int  // its level, or 0 for a person
	Moves    int
	Place    int    // 0 unless solved
	Took     Millis // from the start until the seat's game ended

	cellsSet int
	script   Script
	held     *heldSolve

	// These are by [Game.playerClock].
	madeAt, solvedAt Millis
	// Of the game's downtime, downSeen was before the latest move, and the seat
	// made no move in downIdle. A replay leaves that part out.
	downSeen, downIdle Millis

	// Presence is not journalled: after a replay everybody is away.
	connected bool
	awaySince Millis
}

// Connected reports whether the seat's player has a socket open, or is a computer.
func (s *Seat) Connected() bool { return s.connected || s.Computer != 0 }

// Done reports whether the seat's own game is over.
func (s *Seat) Done() bool { return s.State != StatePlaying }

// Score returns the points of a solved seat, and 0 for any other.
func (s *Seat) Score() int {
	if s.State != StateSolved {
		return 0
	}
	return engine.Score(s.Took.Seconds(), s.Grid.Mistakes)
}

// Share returns how many of the marks on a shared grid are the seat's.
func (s *Seat) Share() (share int) {
	for cell, author := range s.Grid.Authors {
		if author == s.Number && s.Grid.Marks[cell] != engine.Empty {
			share++
		}
	}
	return share
}
