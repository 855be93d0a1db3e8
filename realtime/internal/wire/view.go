package wire

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/format"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Game is a game's settings and standing. Anyone may see it.
type Game struct {
	ID          string            `json:"id"`
	Mode        game.Mode         `json:"mode"`
	Kind        game.Kind         `json:"kind"`
	Rules       Rules             `json:"rules"`
	Width       int               `json:"width"`
	Height      int               `json:"height"`
	ShowBoards  bool              `json:"showBoards"`
	Difficulty  engine.Difficulty `json:"difficulty,omitempty"`
	Day         string            `json:"day,omitempty"`
	Archive     bool              `json:"archive,omitempty"`
	Imported    bool              `json:"imported,omitempty"`
	Match       bool              `json:"match,omitempty"`
	Rated       bool              `json:"rated,omitempty"`
	Interrupted bool              `json:"interrupted,omitempty"`
	Abandoned   bool              `json:"abandoned,omitempty"`
	Rematch     string            `json:"rematch,omitempty"`
	Ghost       *Ghost            `json:"ghost,omitempty"`
}

// Rules are those of a game's rules that change how a client presents it.
type Rules struct {
	Race          bool `json:"race,omitempty"`
	AutoReady     bool `json:"autoReady,omitempty"`
	HintCostsRank bool `json:"hintCostsRank,omitempty"`
	Forfeit       bool `json:"forfeit,omitempty"`
}

// Ghost is the recorded solve that a game is played against.
type Ghost struct {
	Game     string   `json:"game"`
	Player   string   `json:"player"`
	Seconds  int      `json:"seconds"`
	Mistakes int      `json:"mistakes"`
	Score    int      `json:"score"`
	Progress [][2]int `json:"progress"`
}

// Player is a seat as anyone may see it.
type Player struct {
	Player    string     `json:"player"`
	Name      string     `json:"name"`
	State     game.State `json:"state"`
	Connected bool       `json:"connected"`
	Marked    int        `json:"marked"`
	Mistakes  int        `json:"mistakes"`
	Host      bool       `json:"host,omitempty"`
	Ready     bool       `json:"ready,omitempty"`
	Assisted  bool       `json:"assisted,omitempty"`
	Result    *Result    `json:"result,omitempty"`
}

// Result is what a seat that solved the board achieved.
type Result struct {
	Place    int `json:"place"`
	Seconds  int `json:"seconds"`
	Mistakes int `json:"mistakes"`
	Score    int `json:"score"`
}

func result(s *game.Seat) *Result {
	if s.State != game.StateSolved {
		return nil
	}
	return &Result{s.Place, s.Took.Seconds(), s.Grid.Mistakes, s.Score()}
}

// View joins a game with what it does not know itself.
type View struct {
	ID    string
	State *game.Game
	Name  func(seat int) string
}

// Game describes the game.
func (v View) Game() Game {
	g := v.State
	described := Game{
		ID: v.ID, Mode: g.Settings.Mode, Width: g.Board.Puzzle.Width, Height: g.Board.Puzzle.Height,
		Kind: g.Rules.Kind, Rules: Rules{g.Rules.Race, g.Rules.AutoReady, g.Rules.OneTry, g.Rules.Rated},
		ShowBoards: !g.Rules.HideBoards, Difficulty: g.Board.Difficulty,
		Day: g.Settings.Day, Archive: g.Settings.Archive, Imported: g.Board.Imported,
		Match: g.Settings.Match, Rated: g.Settings.Rated,
		Interrupted: g.Interrupted, Abandoned: g.Abandoned, Rematch: g.Rematch,
	}
	if ghost := g.Settings.Ghost; ghost != nil {
		seconds := ghost.Took.Seconds()
		described.Ghost = &Ghost{
			Game: ghost.Game, Player: PlayerID(ghost.Seat), Seconds: seconds, Mistakes: ghost.Mistakes,
			Score: engine.Score(seconds, ghost.Mistakes), Progress: ghost.Progress,
		}
	}
	return described
}

// Player describes one seat.
func (v View) Player(s *game.Seat) Player {
	return Player{
		Player: PlayerID(s.Number), Name: v.Name(s.Number), State: s.State, Connected: s.Connected(),
		Marked: s.Grid.Marked, Mistakes: s.Grid.Mistakes, Host: s.Number == v.State.Host, Ready: s.Ready,
		Assisted: s.Assisted, Result: result(s),
	}
}

// Players describes every seat.
func (v View) Players() []Player {
	players := []Player{}
	for _, s := range v.State.Seats() {
		players = append(players, v.Player(s))
	}
	return players
}

// Roster returns the message that updates the settings and the players, for
// viewers who may do the given things.
func (v View) Roster(may []game.Verb) Frame {
	return encode(struct {
		Type    string      `json:"type"`
		Game    Game        `json:"game"`
		Players []Player    `json:"players"`
		May     []game.Verb `json:"may"`
	}{"roster", v.Game(), v.Players(), may})
}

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
		Type: "snapshot", Phase: g.Phase, Game: v.Game(), Elapsed: g.Elapsed(now),
		Players: []snapshotPlayer{}, Watchers: watchers, May: g.May(visibility.Seat),
	}
	if visibility.Clues(g) {
		m.Puzzle = &g.Board.Puzzle
	}
	if visibility.Solution(g) {
		m.Solution, m.Link = g.Board.Solution, format.URL(g.Board.Puzzle)
	}
	if s := g.Seat(visibility.Seat); s != nil {
		m.You = &you{PlayerID(s.Number), s.Moves + 1, s.Grid.Marks.String(), list(s.Grid.Errors), s.Grid.Mistakes, g.Unsolved(s)}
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
