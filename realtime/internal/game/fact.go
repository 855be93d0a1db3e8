package game

import "github.com/nurikabe-race/nurikabe/engine"

// JournalVersion is stored with each batch, and is the newest that this program reads.
// Raise it in a release that adds a kind of fact or of game.
const JournalVersion = 3

// FactKind names what happened.
type FactKind string

// The kinds of fact, each with the fields that it uses beside At.
const (
	Created     FactKind = "created"      // Settings, Board, Wall
	Resumed     FactKind = "resumed"      // Wall, Down, Out, Extra
	Joined      FactKind = "joined"       // Seat
	Vacated     FactKind = "vacated"      // Seat, Why
	Removed     FactKind = "removed"      // Seat, Why
	Hosted      FactKind = "hosted"       // Seat
	Readied     FactKind = "readied"      // Seat
	Unreadied   FactKind = "unreadied"    // Seat
	Configured  FactKind = "configured"   // Settings, and Board if it changed
	CountedDown FactKind = "counted-down" //
	Started     FactKind = "started"      //
	Moved       FactKind = "moved"        // Seat, N, Cells, Marks, Ago, Held
	Erred       FactKind = "erred"        // Seat, and N, the move at fault
	Hinted      FactKind = "hinted"       // Seat
	Solved      FactKind = "solved"       // Seat, Early; in stored games also Ago, which orders it
	GaveUp      FactKind = "gave-up"      // Seat
	Left        FactKind = "left"         // Seat, Why
	Struck      FactKind = "struck"       // Seat, which a host has removed after its game ended
	Locked      FactKind = "locked"       //
	Unlocked    FactKind = "unlocked"     //
	Won         FactKind = "won"          // Seat, in a rated race
	Ended       FactKind = "ended"        // Why
	Abandoned   FactKind = "abandoned"    // Why
	Rematched   FactKind = "rematched"    // Game
	Scripted    FactKind = "scripted"     // Seat, which may be new, Computer, Key
	Paused      FactKind = "paused"       //
	Unpaused    FactKind = "unpaused"     // Ago
	Rested      FactKind = "rested"       // Break, and Seat unless a watcher's visit brought it up to date
	Closed      FactKind = "closed"       //
	Opened      FactKind = "opened"       //
	Unattended  FactKind = "unattended"   // Ago, if the player left before the last watcher
	Attended    FactKind = "attended"     //

	// restored stands in a checkpoint for all of a seat's moves, and is never journalled.
	restored FactKind = "restored" // Seat, N, Marks, Mistakes, the authors in Cells, and in Ago the time since the last play
)

var factKinds = []FactKind{
	Moved, Created, Resumed, Joined, Vacated, Removed, Hosted, Readied, Unreadied, Configured, CountedDown, Started, Erred, Hinted,
	Solved, GaveUp, Left, Won, Ended, Abandoned, Rematched, Scripted, Paused, Unpaused, Closed, Opened, Unattended, Attended, restored,
	Struck, Locked, Unlocked,
	Rested,
}

// Fact is one entry of a game's journal. Its JSON form is what is stored.
type Fact struct {
	Kind     FactKind     `json:"kind"`
	At       Millis       `json:"at"`
	Seat     int          `json:"seat,omitempty"`
	N        int          `json:"n,omitempty"`
	Cells    []int        `json:"cells,omitempty"`
	Marks    engine.Marks `json:"marks,omitempty"` // one for each of Cells
	Wall     int64        `json:"wall,omitempty"`  // Unix milliseconds at At
	Down     Millis       `json:"down,omitempty"`  // downtime that was not charged
	Out      Millis       `json:"out,omitempty"`   // the length of an outage that has just ended
	Extra    Millis       `json:"extra,omitempty"` // what outages add to the time limit
	Held     bool         `json:"held,omitempty"`  // the move solves the board, and its place comes later
	Early    Millis       `json:"early,omitempty"` // how long before At the seat's clock stopped
	Game     string       `json:"game,omitempty"`
	Settings *Settings    `json:"settings,omitempty"`
	Board    *Board       `json:"board,omitempty"`
	Ago      Millis       `json:"ago,omitempty"` // how long before At the player made the move
	Why      Why          `json:"why,omitempty"`
	Computer Computer     `json:"computer,omitzero"`
	Key      string       `json:"key,omitempty"`
	Mistakes int          `json:"mistakes,omitempty"`
	Break    *Break       `json:"break,omitempty"`
}

// Drain returns the facts that have arisen since it was last called. The caller
// must journal them before it tells anyone of the state they led to.
func (g *Game) Drain() []Fact {
	facts := g.fresh
	g.fresh = nil
	return facts
}

// Fresh returns what [Game.Drain] would, and leaves it there.
func (g *Game) Fresh() []Fact { return g.fresh }

// maxSwitches bounds the facts that a client can cause without making a move.
const maxSwitches = 10_000

func (g *Game) checkSwitches() error {
	if len(g.milestones) > maxSwitches {
		return errTooLong
	}
	return nil
}

func (g *Game) record(f Fact, now Millis) {
	f.At = max(now, g.Now)
	g.apply(f)
	g.fresh = append(g.fresh, f)
}
