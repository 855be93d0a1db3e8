package wire

import (
	"github.com/nurikabe-race/nurikabe/engine"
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
	Style       string            `json:"style,omitempty"`
	Sea         int               `json:"sea,omitempty"`
	Previous    string            `json:"previous,omitempty"`
	Round       int               `json:"round,omitempty"`
	Limit       game.Millis       `json:"limit,omitempty"`
	Paused      bool              `json:"paused,omitempty"`
	Break       game.Millis       `json:"break,omitempty"` // the time that long absences have taken off the clock
	Closed      bool              `json:"closed,omitempty"`
	Locked      bool              `json:"locked,omitempty"`   // nobody new may join
	WaitEnds    game.Millis       `json:"waitEnds,omitempty"` // the clock at which it ends, unless an absent player comes back
	Expected    []string          `json:"expected,omitempty"` // who a rematch's lobby waits for, by name
	Outcome     *Outcome          `json:"outcome,omitempty"`
}

// Outcome says who won and why.
type Outcome struct {
	Why    game.Why `json:"why"`
	Winner string   `json:"winner,omitempty"`
}

// Rules are those of a game's rules that change how a client presents it.
type Rules struct {
	Race          bool `json:"race,omitempty"`
	AutoReady     bool `json:"autoReady,omitempty"`
	HintCostsRank bool `json:"hintCostsRank,omitempty"`
	Forfeit       bool `json:"forfeit,omitempty"`
	Shared        bool `json:"shared,omitempty"`
}

// Ghost is the recorded solve that a game is played against.
type Ghost struct {
	Game     string   `json:"game"`
	Player   string   `json:"player"`
	Seconds  int      `json:"seconds"`
	Mistakes int      `json:"mistakes"`
	Score    int      `json:"score"`
	Progress [][2]int `json:"progress"`
	Sea      []int    `json:"sea,omitempty"`
}

// Player is a seat as anyone may see it.
type Player struct {
	Player    string       `json:"player"`
	Name      string       `json:"name"`
	State     game.State   `json:"state"`
	Why       game.Why     `json:"why,omitempty"`
	Held      bool         `json:"held,omitempty"`
	Connected bool         `json:"connected"`
	Awaited   bool         `json:"awaited,omitempty"` // they are away, and the game stays open for them
	Marked    int          `json:"marked"`
	Sea       int          `json:"sea"`
	Mistakes  int          `json:"mistakes"`
	Host      bool         `json:"host,omitempty"`
	Ready     bool         `json:"ready,omitempty"`
	Assisted  bool         `json:"assisted,omitempty"`
	Computer  int          `json:"computer,omitempty"`
	Share     int          `json:"share,omitempty"`
	Ended     *game.Millis `json:"ended,omitempty"`
	Result    *Result      `json:"result,omitempty"`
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
	// Live says that State knows who is connected. Expected is as in [Game].
	Live      bool
	Expected  []string
	watchOnly bool
	seated    bool
}

// For returns the view that a viewer gets.
func (v View) For(visibility Visibility) View {
	v.seated = visibility.Seat != 0
	if visibility.WatchID != "" {
		v.ID, v.watchOnly = visibility.WatchID, true
	}
	return v
}

// Game describes the game.
func (v View) Game() Game {
	g := v.State
	described := Game{
		ID: v.ID, Mode: g.Settings.Mode, Width: g.Board.Puzzle.Width, Height: g.Board.Puzzle.Height,
		Kind: g.Rules.Kind, Rules: Rules{g.Rules.Race, g.Rules.AutoReady, g.Rules.HintCostsRank, g.Rules.Rated, g.Rules.Shared},
		ShowBoards: !g.Rules.HideBoards, Difficulty: g.Board.Difficulty,
		Day: g.Settings.Day, Archive: g.Settings.Archive, Imported: g.Board.Imported,
		Match: g.Settings.Match, Rated: g.Settings.Rated,
		Interrupted: g.Interrupted, Abandoned: g.Abandoned, Rematch: g.Rematch,
		Style: g.Board.Style, Previous: g.Settings.Previous, Limit: g.ShownLimit(), Locked: g.Locked(), Paused: g.Paused(), Closed: g.AskedClosed(),
		Break: g.BreakTime(),
	}
	if v.Live {
		described.WaitEnds, described.Expected = g.WaitEnds(), v.Expected
	}
	if g.Started {
		described.Sea = g.Board.SeaCells()
	}
	if round := g.Settings.Round; round != nil {
		described.Round = round.Number
	}
	if why, winner := g.Decision(); why != "" {
		if described.Outcome = (&Outcome{Why: why}); winner != 0 {
			described.Outcome.Winner = PlayerID(winner)
		}
	}
	if ghost := g.Settings.Ghost; ghost != nil {
		seconds := ghost.Took.Seconds()
		described.Ghost = &Ghost{
			Game: ghost.Game, Player: PlayerID(ghost.Seat), Seconds: seconds, Mistakes: ghost.Mistakes,
			Score: engine.Score(seconds, ghost.Mistakes), Progress: ghost.Progress, Sea: ghost.Sea,
		}
		if g.Rules.Kind == game.KindDaily && !v.seated { // a daily is public, and its ghost is a member of the player's club
			described.Ghost.Game = ""
		}
	}
	if v.watchOnly { // each of these ids leads to a seat
		if described.Rematch, described.Previous = "", ""; described.Ghost != nil {
			described.Ghost.Game = ""
		}
	}
	return described
}

// Player describes one seat.
func (v View) Player(s *game.Seat) Player {
	p := Player{
		Player: PlayerID(s.Number), Name: v.Name(s.Number), State: s.State, Why: s.Why, Held: s.Held(), Connected: s.Connected(),
		Marked: s.Grid.Marked, Mistakes: s.Grid.Mistakes, Host: s.Number == v.State.Host, Ready: s.Ready,
		Assisted: s.Assisted, Result: result(s), Sea: s.Grid.Sea, Computer: s.Computer, Share: s.Share(), Awaited: v.Live && v.State.Awaited(s),
	}
	if s.Computer != 0 {
		p.Name = game.ComputerName(s.Computer)
	}
	if s.Done() {
		p.Ended = new(s.Took)
	}
	return p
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
