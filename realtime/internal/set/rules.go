package set

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// MaxPuzzles is the most puzzles in a set.
	MaxPuzzles = 50
	maxSets    = 500 // of one player
	maxSolvers = 2000
	maxPoints  = 1000
	maxSeconds = 24 * 60 * 60
	// maxWindow bounds how long a contest keeps its puzzles from being pasted elsewhere.
	maxWindow = 90 * 24 * time.Hour
	// countdownBelow is the time left from which a game shows it, in place of the time taken.
	countdownBelow = time.Hour
)

var (
	errNoSet      = fault.New(fault.NotFound, "there is no such set, or it is for a club that you are not in")
	errNoPuzzle   = fault.New(fault.NotFound, "the set has no puzzle of that number")
	errNotOwner   = fault.New(fault.NotOwner, "only the set's owner can do that")
	errTooMany    = fault.New(fault.TooManySets, "you have %d sets, which is the limit: delete one first", maxSets)
	errNoContest  = fault.Invalid("a set with no time to close is a collection, which stays open")
	errSealed     = fault.New(fault.Hidden, "that stays hidden until the contest closes")
	errEarly      = notOpen("early", "the contest has not opened yet")
	errClosed     = notOpen("closed", "the contest has closed")
	errOutOfTime  = notOpen("time", "your time in this contest is up")
	errNoMoreRoom = notOpen("full", fmt.Sprintf("a contest has room for %d solvers", maxSolvers))
)

func notOpen(reason, message string) error {
	return &fault.Error{Code: fault.NotOpen, Reason: reason, Message: message}
}

// Set is a stored set, without its puzzles. Times are Unix milliseconds.
type Set struct {
	ID, PlayerID      string
	ClubID            string // empty unless it is a club's
	Title             string // empty if a moderator has hidden it, or banned its owner
	Puzzles           int
	OpensAt, ClosesAt int64 // ClosesAt is 0 in a collection
	Hints             bool
	Seconds           int // each solver's total time, or 0
	ShowStandings     bool
	Scored            bool
}

// Phase is where a set stands. A collection is always that.
type Phase string

// The phases.
const (
	Collection Phase = "collection"
	Upcoming   Phase = "upcoming"
	Open       Phase = "open"
	Closed     Phase = "closed"
)

// Phase depends on the clock alone, so a contest opens and closes with nobody looking.
func (s Set) Phase(now time.Time) Phase {
	switch at := now.UnixMilli(); {
	case !s.contest():
		return Collection
	case at >= s.ClosesAt:
		return Closed
	case at < s.OpensAt:
		return Upcoming
	default:
		return Open
	}
}

func (s Set) contest() bool { return s.ClosesAt != 0 }

// sealed reports whether the set's puzzles and answers are still a secret.
func (s Set) sealed(now time.Time) bool { return s.contest() && s.Phase(now) != Closed }

// deadline returns when the games of a solver end, who first pressed Start at a time.
func (s Set) deadline(firstStart int64) int64 {
	if s.Seconds == 0 {
		return s.ClosesAt
	}
	return min(s.ClosesAt, firstStart+int64(s.Seconds)*1000)
}

// settings returns those of a game that is begun now. The owner may try a contest before it opens.
func (s Set) settings(number int, own bool, firstStart int64, now time.Time) (game.Settings, error) {
	entry := &game.Entry{Set: s.ID, Number: number, Hints: s.Hints}
	left := time.Duration(s.deadline(firstStart)-now.UnixMilli()) * time.Millisecond
	switch phase := s.Phase(now); {
	case phase == Collection:
	case phase == Closed:
		return game.Settings{}, errClosed
	case phase == Upcoming && !own:
		return game.Settings{}, errEarly
	case left <= 0:
		return game.Settings{}, errOutOfTime
	default:
		entry.EndsAt, entry.Timed = game.Millis(left.Milliseconds()), s.Seconds > 0 || left < countdownBelow
	}
	return game.Settings{Mode: game.Solo, Entry: entry}, nil
}

func checkPoints(points []int) error {
	if slices.ContainsFunc(points, func(p int) bool { return p < 0 || p > maxPoints }) {
		return fault.Invalid(`each of "points" must be from 0 to %d`, maxPoints)
	}
	return nil
}

func (s Set) checkNewPoints(points []int, now time.Time) error {
	switch {
	case points == nil:
		return nil
	case s.Phase(now) == Closed:
		return errClosed
	case len(points) != s.Puzzles:
		return fault.Invalid(`"points" must have a number for each of the %d puzzles`, s.Puzzles)
	default:
		return checkPoints(points)
	}
}

// Terms make a set a contest. A collection has none.
type Terms struct {
	Opens         *time.Time `json:"opens,omitempty"`         // at once by default
	Closes        *time.Time `json:"closes,omitempty"`        // within 90 days
	Hints         bool       `json:"hints,omitempty"`         // a collection always has them
	Seconds       int        `json:"seconds,omitempty"`       // each solver's total time from their first start, up to a day
	ShowStandings *bool      `json:"showStandings,omitempty"` // before the close, as they are by default
}

// newSet returns a set on these terms.
func (t Terms) newSet(now time.Time) (Set, error) {
	opens := *cmp.Or(t.Opens, &now)
	switch {
	case t.Closes == nil && (t.Opens != nil || t.Seconds != 0):
		return Set{}, fault.Invalid(`"opens" and "seconds" are for a contest, which needs "closes"`)
	case t.Closes == nil:
		return Set{ID: game.NewID(), Hints: true}, nil
	case !t.Closes.After(now) || !t.Closes.After(opens):
		return Set{}, &fault.Error{Code: fault.BadRequest, Reason: "window", Message: `"closes" must be in the future, and after "opens"`}
	case t.Closes.Sub(now) > maxWindow:
		return Set{}, &fault.Error{Code: fault.BadRequest, Reason: "window", Message: `"closes" must be within 90 days`}
	case t.Seconds < 0 || t.Seconds > maxSeconds:
		return Set{}, fault.Invalid(`"seconds" must be from 0 to %d`, maxSeconds)
	}
	return Set{
		ID: game.NewID(), OpensAt: max(opens.UnixMilli(), now.UnixMilli()), ClosesAt: t.Closes.UnixMilli(),
		Hints: t.Hints, Seconds: t.Seconds, ShowStandings: t.ShowStandings == nil || *t.ShowStandings,
	}, nil
}
