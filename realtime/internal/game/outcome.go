package game

import "time"

// Outcome is what some facts mean for results and ratings. It is stored in the
// same transaction as those facts.
type Outcome struct {
	Settings    Settings
	Board       Board
	StartedAt   time.Time
	Interrupted bool
	Untouched   bool     // no seat has made a move
	Paused      bool     // by the player, or by a break
	Results     []Result // the seats whose game these facts ended
	// Winner and Loser are seats. They are set in just one outcome of a rated race.
	Winner, Loser int
}

// Result is how one seat's game ended.
type Result struct {
	Seat     int
	State    State
	Place    int // 0 unless solved
	Score    int // 0 unless solved
	Took     Millis
	Mistakes int
	Moves    int
	Assisted bool
	Late     bool     // see [Seat.Late]
	Versus   []Versus // one for each computer in the game
}

// Versus is how a person did against one computer.
type Versus struct {
	Level int
	Won   bool
}

// Outcome returns the outcome of facts that g has applied, or nil if they ended
// no person's game.
func (g *Game) Outcome(facts []Fact) *Outcome {
	var results []Result
	var winner, loser int
	for _, f := range facts {
		switch f.Kind {
		case Solved, GaveUp, Left:
			s := g.Seat(f.Seat)
			if s.Computer != 0 {
				continue
			}
			results = append(results, Result{
				Seat: s.Number, State: s.State, Place: s.Place, Score: s.Score(),
				Took: s.Took, Mistakes: s.Grid.Mistakes, Moves: s.Moves, Assisted: s.Assisted, Late: s.Late, Versus: g.versus(s),
			})
		case Won:
			winner, loser = f.Seat, rival(f.Seat)
		default:
		}
	}
	if results == nil {
		return nil
	}
	return &Outcome{
		Settings: g.Settings, Board: g.Board, StartedAt: g.Wall(g.StartAt), Interrupted: g.Interrupted,
		Untouched: g.count(func(s *Seat) bool { return s.Moves > 0 }) == 0,
		Paused:    g.WasPaused || g.BreakTime() > 0, Results: results, Winner: winner, Loser: loser,
	}
}

func (g *Game) versus(s *Seat) (versus []Versus) {
	for _, other := range g.Seats() {
		if other.Computer != 0 {
			versus = append(versus, Versus{other.Computer, s.Place != 0 && (other.Place == 0 || s.Place < other.Place)})
		}
	}
	return versus
}
