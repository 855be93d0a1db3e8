package computer

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// What a computer spends beside the steps, in seconds at par.
const (
	readSeconds = 2   // the first look at the board
	mendSeconds = 2.5 // finding a slip
)

// Spreads, as the standard deviation of a time's logarithm.
const (
	formSpread  = 0.1 // from one game to the next
	thinkSpread = 0.5
	tapSpread   = 0.25
)

// maxSlipAge is the most steps for which a slip goes unnoticed.
const maxSlipAge = 4

// player is one computer part of the way through one board.
type player struct {
	board   game.Board
	skill   skill
	random  *rand.Rand
	seconds float64
	cell    int // where it marked last
	marks   engine.Marks
	script  game.Script
}

// slip is a wrong mark that still stands.
type slip struct{ cell, step, stepsLeft int }

func play(board game.Board, steps []step, s skill, random *rand.Rand) game.Script {
	p := &player{board: board, skill: s, random: random, cell: random.IntN(len(board.Solution)), marks: make(engine.Marks, len(board.Solution))}
	p.skill.think *= p.vary(formSpread)
	p.think(readSeconds)

	var standing *slip
	for todo := newAgenda(board.Puzzle, steps); !todo.empty(); {
		next := todo.take(p.cell, random)
		if standing != nil {
			// Nothing is built on a slip: it is noticed at the latest when its cell is needed.
			if standing.stepsLeft--; standing.stepsLeft < 0 || steps[next].breakthrough || slices.Contains(todo.needs[next], standing.step) {
				p.mend(standing.cell)
				standing = nil
			}
		}
		cells := steps[next].cells
		p.think(steps[next].seconds)
		if standing == nil && random.Float64() < s.slip {
			standing = &slip{cell: cells[0], step: next, stepsLeft: 1 + random.IntN(maxSlipAge)}
			p.mark(cells[0], opposite(board.RightMark(cells[0])))
			cells = cells[1:]
		}
		for _, cell := range cells {
			p.mark(cell, board.RightMark(cell))
		}
	}
	if standing != nil {
		p.mend(standing.cell)
	}
	return p.script
}

func (p *player) vary(spread float64) float64 { return math.Exp(spread * p.random.NormFloat64()) }

func (p *player) think(atPar float64) { p.seconds += atPar * p.skill.think * p.vary(thinkSpread) }

func (p *player) mend(cell int) {
	p.think(mendSeconds)
	p.mark(cell, p.board.RightMark(cell))
}

// mark does nothing once the sea is complete, since that ends the computer's game.
func (p *player) mark(cell int, mark engine.Mark) {
	if p.marks.SameSea(p.board.Solution) {
		return
	}
	p.seconds += p.skill.tap * p.vary(tapSpread)
	p.cell, p.marks[cell] = cell, mark
	p.script = append(p.script, game.ScriptedMove{At: game.Millis(p.seconds * 1000), Cell: cell, Mark: mark})
}

func opposite(mark engine.Mark) engine.Mark {
	if mark == engine.Sea {
		return engine.Island
	}
	return engine.Sea
}
