package party

import (
	"math/rand/v2"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// maxHeadStart is the percentage of the sea that a player without points is given.
const maxHeadStart = 50

// NextRound returns the settings of the next round's game, in which the people
// of [Party.Racers] sit in order. The seed picks the cells of the head starts.
func (p *Party) NextRound(board game.Board, seed uint64) game.Settings {
	round := &game.Round{Party: p.ID, Number: len(p.Rounds) + 1, Limit: game.Millis(p.Settings.Limit) * 1000, Private: p.Private}
	if p.Settings.Handicap {
		round.HeadStart = p.headStarts(board, seed)
		round.Handicap = len(round.HeadStart) > 0
	}
	return game.Settings{Mode: game.Race, Round: round, HideBoards: !p.Settings.ShowBoards}
}

// headStarts gives each seat sea cells in proportion to how far it trails the
// leader. All draw from one list, so equal points get equal help.
func (p *Party) headStarts(board game.Board, seed uint64) map[int][]int {
	var sea []int
	for cell, mark := range board.Solution {
		if mark == engine.Sea {
			sea = append(sea, cell)
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(sea), func(i, j int) { sea[i], sea[j] = sea[j], sea[i] })

	points, lead := map[int]int{}, 0
	for _, s := range p.Standings() {
		points[s.Member], lead = s.Points, max(lead, s.Points)
	}
	starts := map[int][]int{}
	people, _ := p.Racers()
	for i, m := range people {
		if cells := len(sea) * maxHeadStart * (lead - points[m.Number]) / (100 * max(lead, 1)); cells > 0 {
			starts[i+1] = sea[:cells:cells]
		}
	}
	return starts
}
