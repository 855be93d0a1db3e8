package game

import "github.com/nurikabe-race/nurikabe/engine"

// JournalVersion is the newest version of the journal that this program reads.
// Raise it in a release that adds a kind of fact or of game.
const JournalVersion = 2

// VersionOf returns the first journal version whose programs can read facts.
// It is stored with them.
func VersionOf(facts []Fact) int {
	version := 1
	for _, f := range facts {
		version = max(version, versionOf[f.Kind])
		if f.Settings != nil {
			version = max(version, f.Settings.Rules().Version)
		}
	}
	return version
}

// FactKind names what happened.
type FactKind string

// The kinds of fact, each with the fields that it uses beside At.
const (
	Created     FactKind = "created"      // Settings, Board, Wall
	Resumed     FactKind = "resumed"      // Wall, Down, Out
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
	Won         FactKind = "won"          // Seat, in a rated race
	Ended       FactKind = "ended"        // Why
	Abandoned   FactKind = "abandoned"    // Why
	Rematched   FactKind = "rematched"    // Game
	Scripted    FactKind = "scripted"     // Seat, which may be new, Computer, Key
	Paused      FactKind = "paused"       //
	Unpaused    FactKind = "unpaused"     //
	Closed      FactKind = "closed"       //
	Opened      FactKind = "opened"       //
	Unattended  FactKind = "unattended"   //
	Attended    FactKind = "attended"     //

	// restored stands in a checkpoint for all of a seat's moves, and is never journalled.
	restored FactKind = "restored" // Seat, N, Marks, Mistakes, and the authors in Cells
)

// versionOf has the first journal version of every kind of fact. A new field that
// earlier programs can safely ignore needs no new version.
var versionOf = map[FactKind]int{
	Created: 1, Resumed: 1, Joined: 1, Vacated: 1, Removed: 1, Hosted: 1, Readied: 1, Unreadied: 1, Configured: 1,
	CountedDown: 1, Started: 1, Moved: 1, Erred: 1, Hinted: 1, Solved: 1, GaveUp: 1, Left: 1, Won: 1, Ended: 1,
	Abandoned: 1, Rematched: 1,
	Scripted: 2, Paused: 2, Unpaused: 2, Closed: 2, Opened: 2, Unattended: 2, Attended: 2, restored: 2,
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
	return either[error](len(g.milestones) > maxSwitches, errTooLong, nil)
}

func (g *Game) record(f Fact, now Millis) {
	f.At = max(now, g.Now)
	g.apply(f)
	g.fresh = append(g.fresh, f)
}
