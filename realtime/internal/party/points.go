package party

import (
	"cmp"
	"math"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// maxPart is the most that an unfinished board earns. The 200th solve earns more.
const maxPart = 300

// Score is what a member earned in a round.
type Score struct {
	Points  int `json:"points"`
	Place   int `json:"place,omitempty"`   // 0 unless solved
	Seconds int `json:"seconds,omitempty"` // 0 unless solved
}

// Count scores the running round from its finished game, whose people are given
// by seat. For any other game it does nothing, so a round is counted once.
func (p *Party) Count(gameID string, g *game.Game, playerIDs map[int]string) {
	if p.Phase() != Racing || p.Latest().GameID != gameID || g.Phase != game.Finished {
		return
	}
	if !g.Started { // it was called off in its countdown
		p.Rounds = p.Rounds[:len(p.Rounds)-1]
		return
	}
	scores := map[int]Score{}
	for _, s := range g.Seats() {
		m := p.find(func(m Member) bool { return m.Holds(s, playerIDs[s.Number]) })
		if m == nil {
			continue
		}
		// A sign-in can leave a member with a second seat.
		if score := scoreOf(g, s); score.Points >= scores[m.Number].Points {
			scores[m.Number] = score
		}
	}
	p.Rounds[len(p.Rounds)-1] = Round{GameID: gameID, Counted: true, Scores: scores}
}

// Holds reports whether a seat, in which the given player sits, is the member's.
func (m Member) Holds(s *game.Seat, playerID string) bool {
	return m.Computer == s.Computer && m.PlayerID == playerID
}

func scoreOf(g *game.Game, s *game.Seat) Score {
	if s.Place != 0 {
		return Score{Points: solvePoints(s.Place), Place: s.Place, Seconds: s.Took.Seconds()}
	}
	return Score{Points: partPoints(g.Board, s.Grid.Marks, len(g.Settings.Round.HeadStart[s.Number]))}
}

// among returns the members' scores, in their order, as if only they had played the round: those
// behind a solver who is gone move up. What is stored stays, so a removal can be undone.
func (r Round) among(members []Member) []Score {
	scores, solvers := make([]Score, len(members)), make([]int, 0, len(members))
	for i := range members {
		if scores[i] = r.Scores[members[i].Number]; scores[i].Points > maxPart {
			solvers = append(solvers, i)
		}
	}
	slices.SortFunc(solvers, func(a, b int) int { return cmp.Or(scores[b].Points-scores[a].Points, a-b) })
	for ahead, i := range solvers {
		scores[i].Points, scores[i].Place = solvePoints(ahead+1), ahead+1
	}
	return scores
}

// solvePoints gives 1000, 924, 859, 804 and so on, always less for a later place.
func solvePoints(place int) int {
	ahead := place - 1
	return 500 + int(math.Round(500*math.Pow(0.85, float64(ahead)))) - ahead
}

// partPoints scores an unfinished board by its right cells less its wrong ones.
// The cells of a head start earn nothing.
func partPoints(board game.Board, marks engine.Marks, given int) int {
	var sea, island struct{ cells, right, wrong float64 } // by what a cell really is
	for cell, mark := range marks {
		kind := &island
		if board.Solution[cell] == engine.Sea {
			kind = &sea
		} else if board.Puzzle.Clues[cell] != 0 {
			continue
		}
		kind.cells++
		if mark != engine.Empty && (mark == engine.Sea) == (kind == &sea) {
			kind.right++
		} else if mark != engine.Empty {
			kind.wrong++
		}
	}
	if sea.cells == 0 {
		return 0 // the round was ended in its countdown
	}
	// Island marks are optional, so they count only if that helps.
	net := sea.right - float64(given) - sea.wrong - island.wrong
	share := max(0, net/sea.cells, (net+island.right)/(sea.cells+island.cells))
	// Most of a board is sea, so without this it would pay to shade everything.
	share *= 1 - island.wrong/max(1, island.cells)
	return int(math.Ceil(maxPart * share))
}
