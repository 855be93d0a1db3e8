package wire

import (
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Visibility is all that decides what a viewer may see. Every message, replay and
// ghost that holds clues or marks must ask it first. Nodes send it to each other.
type Visibility struct {
	Seat int `json:"seat,omitempty"` // 0 for a watcher
	// InAudience says that the viewer is among those to whom [game.Rules.Clues] limits the board.
	InAudience bool `json:"inAudience,omitempty"`
	// WatchID is the game's id to a viewer who must not learn one that gives a seat.
	WatchID string `json:"watchID,omitempty"`
	// Moderator says that the viewer has a result of this game to judge.
	Moderator bool `json:"-"`
}

// Clues reports whether the viewer may see the puzzle.
func (v Visibility) Clues(g *game.Game) bool {
	switch {
	case !g.Started || g.Paused():
		return false
	case g.Seat(v.Seat) != nil || v.Moderator:
		return true
	case g.Closed():
		return false
	case g.Rules.Clues == game.DailyFinishers, g.Rules.Clues == game.AfterClose:
		return v.InAudience
	default:
		return g.Rules.Clues == game.Anyone || g.Phase == game.Finished
	}
}

// Board reports whether the viewer may see a seat's marks. A computer's are the
// answer, so they stay hidden to the end.
func (v Visibility) Board(g *game.Game, seat int) bool {
	if g.Seat(seat).Computer != 0 && g.Phase != game.Finished {
		return false
	}
	return seat == v.Seat && v.Clues(g) || v.OtherBoards(g)
}

// OtherBoards reports whether the viewer may see the marks of seats not their own.
func (v Visibility) OtherBoards(g *game.Game) bool {
	switch own := g.Seat(v.Seat); {
	case !v.Clues(g):
		return false
	case g.Phase == game.Finished || g.Rules.Shared:
		return true
	case g.Rules.HideBoards:
		return false
	default:
		return own == nil || own.Done()
	}
}

// Solution reports whether the viewer may see the solution: once they have found
// it, or the whole game is over. Giving up is not enough, or a second tab would do it.
func (v Visibility) Solution(g *game.Game) bool {
	own := g.Seat(v.Seat)
	return v.Clues(g) && (g.Phase == game.Finished && !v.Sealed(g) || own != nil && own.State == game.StateSolved)
}

// Sealed reports whether the game is in a contest whose answers are not open to the viewer.
func (v Visibility) Sealed(g *game.Game) bool {
	return g.Rules.Clues == game.AfterClose && !v.InAudience && !v.Moderator
}

// Replay reports whether the viewer may have the replay, which holds the solution.
// One who can see a solved board has that already.
func (v Visibility) Replay(g *game.Game) bool {
	return v.Solution(g) || v.OtherBoards(g) && slices.ContainsFunc(g.Seats(), func(s *game.Seat) bool {
		return s.State == game.StateSolved && s.Computer == 0
	})
}

// May lists what the viewer may do now.
func (v Visibility) May(g *game.Game) []game.Verb {
	may := g.May(v.Seat)
	if v.WatchID != "" {
		may = slices.DeleteFunc(may, func(verb game.Verb) bool { return verb == game.Join || verb == game.Invite })
	}
	if v.Replay(g) {
		may = append(may, "replay")
	}
	return may
}
