// Package game is one game as a pure state machine. A command and a time go in,
// and facts come out. Facts alone change the state, so replaying a game's
// journal gives the state that it had when live.
//
// Kinds of game differ only in their [Rules]. A game knows
// seats, numbered from 1, and nothing of the players in them.
package game

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// Millis is a time on a game's own clock, which starts at its creation and
// stands still while the server is down, or a length of such time.
type Millis int64

// Seconds returns the whole seconds in m.
func (m Millis) Seconds() int { return int(m / 1000) }

// Phase is a stage in a game's life.
type Phase string

// The phases, in order. Only a race has a countdown.
const (
	Lobby     Phase = "lobby"
	Countdown Phase = "countdown"
	Playing   Phase = "playing"
	Finished  Phase = "finished"
)

// Game is the state of one game. Callers read its fields and never write them.
// It is not safe for concurrent use.
type Game struct {
	Settings    Settings
	Rules       Rules // derived from Settings
	Board       Board
	Phase       Phase
	Host        int    // a seat, or 0 in a game that has no host
	Now         Millis // the time of the latest fact
	Started     bool
	StartAt     Millis // set from the countdown on
	EndAt       Millis
	Interrupted bool
	WasPaused   bool
	Abandoned   bool
	Winner      int    // in a rated race, once decided
	Rematch     string // the id of the race that follows

	seats      []*Seat
	lastActive Millis
	wallOffset int64 // Unix milliseconds less the game's clock, since the latest resume
	lobbyFacts int
	fresh      []Fact
	milestones []Fact // all but moves and mistakes
	skipErrors bool   // a replay is at moves whose errors nobody needs

	computerKeys               []string
	hostAtStart                int
	outage                     lastOutage
	firstDone                  int // the first seat whose game ended
	why                        Why
	locked, expected           bool
	readyAt, extraTime         Millis // when a player last said ready; what outages have added to the time limit
	closed, unattended, paused bool
	pausedAt, pausedFor        Millis
	leftAt                     Millis // while unattended, when the player left
	breaks                     Break
	down                       Millis // the downtime since the start, which was not charged
	upAt                       Millis // when the latest such downtime ended, by [Game.playerClock]
}

const idLength = 20 // of 5 bits each

// NewID returns an unguessable id for a game.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

// RematchID returns the id for the game that follows one. All who ask for it at
// once then create the same game.
func RematchID(id string) string {
	sum := sha256.Sum256([]byte("rematch " + id))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
}

// ValidID reports whether id could have come from [NewID].
func ValidID(id string) bool {
	return len(id) == idLength && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// Seat returns the seat of that number, or nil if there is none or it is vacated.
func (g *Game) Seat(number int) *Seat {
	if number < 1 || number > len(g.seats) || g.seats[number-1].Vacated {
		return nil
	}
	return g.seats[number-1]
}

// Seats returns the seats that are taken, in order.
func (g *Game) Seats() []*Seat {
	taken := make([]*Seat, 0, len(g.seats))
	for _, s := range g.seats {
		if !s.Vacated {
			taken = append(taken, s)
		}
	}
	return taken
}

// SeatsGiven returns the number of the last seat, vacated or not.
func (g *Game) SeatsGiven() int { return len(g.seats) }

// Elapsed returns the time on the players' clock, which is negative in the countdown.
func (g *Game) Elapsed(now Millis) Millis {
	switch {
	case g.Phase != Countdown && !g.Started:
		return 0
	case g.paused:
		now = g.pausedAt
	case g.Phase == Finished:
		now = g.EndAt
	}
	return now - g.StartAt - g.pausedFor - g.breaks.Total
}

// playerClock is [Game.Elapsed] as a player lived it, for whom time went on
// while the server was down, and during breaks.
func (g *Game) playerClock(now Millis) Millis { return g.Elapsed(now) + g.down + g.breaks.Total }

func (g *Game) count(match func(*Seat) bool) int {
	n := 0
	for _, s := range g.seats {
		if !s.Vacated && match(s) {
			n++
		}
	}
	return n
}

func anySeat(*Seat) bool         { return true }
func stillPlaying(s *Seat) bool  { return !s.Done() }
func personPlaying(s *Seat) bool { return !s.Done() && s.Computer == 0 }
func personSolving(s *Seat) bool { return personPlaying(s) && !s.Held() }
