package wire

import "github.com/nurikabe-race/nurikabe/realtime/internal/game"

// Visibility is all that decides what a viewer may see. Every message, replay and
// ghost that holds clues or marks must ask it first. Nodes send it to each other,
// so its JSON names stay as released.
type Visibility struct {
	Seat int `json:"seat,omitempty"` // 0 for a watcher
	// FinishedDaily says that the game is a daily which the viewer has solved or given up.
	FinishedDaily bool `json:"cleared,omitempty"`
}

// Clues reports whether the viewer may see the puzzle.
func (v Visibility) Clues(g *game.Game) bool {
	switch {
	case !g.Started:
		return false
	case g.Seat(v.Seat) != nil:
		return true
	case g.Rules.Clues == game.DailyFinishers:
		return v.FinishedDaily
	default:
		return g.Rules.Clues == game.Anyone || g.Phase == game.Finished
	}
}

// Board reports whether the viewer may see a seat's marks.
func (v Visibility) Board(g *game.Game, seat int) bool {
	return seat == v.Seat && v.Clues(g) || v.OtherBoards(g)
}

// OtherBoards reports whether the viewer may see the marks of seats not their own.
func (v Visibility) OtherBoards(g *game.Game) bool {
	switch own := g.Seat(v.Seat); {
	case !v.Clues(g):
		return false
	case g.Phase == game.Finished:
		return true
	case g.Rules.HideBoards:
		return false
	default:
		return own == nil || own.Done()
	}
}

// Solution reports whether the viewer may see the solution: a player once their
// own game is over, and a watcher once the whole game is.
func (v Visibility) Solution(g *game.Game) bool {
	own := g.Seat(v.Seat)
	return v.Clues(g) && (g.Phase == game.Finished || own != nil && own.Done())
}
