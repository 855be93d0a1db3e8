package wire

import "github.com/nurikabe-race/nurikabe/realtime/internal/game"

// Sight is all that decides what a viewer may see. Every message, replay and
// ghost that holds clues or marks must ask it first.
type Sight struct {
	Seat int `json:"seat,omitempty"` // 0 for a watcher
	// Cleared says that the game is a daily which the viewer has finished or given up.
	Cleared bool `json:"cleared,omitempty"`
}

// Clues reports whether the viewer may see the puzzle.
func (v Sight) Clues(g *game.Game) bool {
	switch {
	case !g.Started:
		return false
	case g.Seat(v.Seat) != nil:
		return true
	case g.Settings.Mode == game.Daily:
		return v.Cleared
	default:
		return !g.Settings.Rated || g.Phase == game.Finished
	}
}

// Board reports whether the viewer may see a seat's marks.
func (v Sight) Board(g *game.Game, seat int) bool {
	return seat == v.Seat && v.Clues(g) || v.OtherBoards(g)
}

// OtherBoards reports whether the viewer may see the marks of seats not their own.
func (v Sight) OtherBoards(g *game.Game) bool {
	switch own := g.Seat(v.Seat); {
	case !v.Clues(g):
		return false
	case g.Settings.Mode != game.Race || g.Phase == game.Finished:
		return true
	case g.Settings.Rated || g.Settings.HideBoards:
		return false
	default:
		return own == nil || own.Done()
	}
}

// Solution reports whether the viewer may see the solution: a player once their
// own game is over, and a watcher once the whole game is.
func (v Sight) Solution(g *game.Game) bool {
	own := g.Seat(v.Seat)
	return v.Clues(g) && (g.Phase == game.Finished || own != nil && own.Done())
}
