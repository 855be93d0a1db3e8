package wire

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

type snapshot struct {
	Type     string           `json:"type"`
	Phase    game.Phase       `json:"phase"`
	Game     Game             `json:"game"`
	Elapsed  game.Millis      `json:"elapsed"`
	Puzzle   *engine.Puzzle   `json:"puzzle,omitempty"`
	Solution engine.Marks     `json:"solution,omitempty"`
	Link     string           `json:"link,omitempty"`
	You      *you             `json:"you,omitempty"`
	Players  []snapshotPlayer `json:"players"`
	Watchers int              `json:"watchers"`
	May      []game.Verb      `json:"may"`
}

type you struct {
	Player   string             `json:"player"`
	Next     int                `json:"next"`
	Marks    string             `json:"marks"`
	Errors   []int              `json:"errors"`
	Mistakes int                `json:"mistakes"`
	Unsolved []engine.Violation `json:"unsolved,omitempty"`
	Authors  []int              `json:"authors,omitempty"`
}

type snapshotPlayer struct {
	Player
	Marks  engine.Marks `json:"marks,omitempty"`
	Errors []int        `json:"errors,omitzero"`
}

// Snapshot returns the whole game as one viewer may see it.
func (v View) Snapshot(visibility Visibility, now game.Millis, watchers int) Frame {
	g := v.State
	m := snapshot{
		Type: "snapshot", Phase: g.Phase, Game: v.For(visibility).Game(), Elapsed: g.Elapsed(now),
		Players: []snapshotPlayer{}, Watchers: watchers, May: visibility.May(g),
	}
	if visibility.Clues(g) {
		m.Puzzle = &g.Board.Puzzle
	}
	if visibility.Solution(g) {
		m.Solution, m.Link = g.Board.Solution, format.URL(g.Board.Puzzle)
	}
	if s := g.Seat(visibility.Seat); s != nil {
		m.You = &you{PlayerID(s.Number), s.Moves + 1, s.Grid.Marks.String(), list(s.Grid.Errors), s.Grid.Mistakes, g.Unsolved(s), s.Grid.Authors}
	}
	for _, s := range g.Seats() {
		player := snapshotPlayer{Player: v.Player(s)}
		if visibility.Board(g, s.Number) {
			player.Marks, player.Errors = s.Grid.Marks, list(s.Grid.Errors)
		}
		m.Players = append(m.Players, player)
	}
	return encode(m)
}
