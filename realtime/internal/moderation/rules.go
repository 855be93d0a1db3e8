package moderation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// MaxOpenReports is how many of one player's reports may wait at once.
	MaxOpenReports = 20
	// ReportLifetime is how long a report waits for a moderator.
	ReportLifetime = 90 * 24 * time.Hour
	// LogLifetime is how long the log keeps an action.
	LogLifetime = 365 * 24 * time.Hour
)

// ErrTooManyReports refuses a report past [MaxOpenReports].
var ErrTooManyReports = &fault.Error{
	Code: fault.RateLimited, Reason: "reports", Message: fmt.Sprintf("%d of your reports are waiting for a moderator already", MaxOpenReports),
}

// Kind is what a report or an action is about.
type Kind string

// The kinds, each with the id that a [Subject] has as its target.
const (
	Name   Kind = "name"   // a player's
	Title  Kind = "title"  // a puzzle's; it covers the byline too
	Result Kind = "result" // from [SeatID]
)

// Subject is one name, title or result.
type Subject struct {
	Kind   Kind   `json:"kind"`
	Target string `json:"target"`
}

// ErrUnknownKind refuses a subject of no known kind.
var ErrUnknownKind = fault.Invalid("kind must be name, title or result")

// NotFound returns the error for a subject that does not exist.
func (s Subject) NotFound() error {
	noun := map[Kind]string{Name: "player", Title: "puzzle", Result: "result"}[s.Kind]
	return fault.New(fault.NotFound, "there is no %s %.40q", noun, s.Target)
}

// SeatID names a seat of a game, and its result, as GAME/p1.
func SeatID(gameID string, seat int) string { return fmt.Sprintf("%s/p%d", gameID, seat) }

// ParseSeatID undoes [SeatID].
func ParseSeatID(id string) (gameID string, seat int, err error) {
	gameID, number, _ := strings.Cut(id, "/p")
	parsed, err := strconv.ParseInt(number, 10, 16)
	if err != nil {
		return "", 0, fault.Invalid("%.40q is no result's id: expected a game and a seat, as in GAME/p1", id)
	}
	return gameID, int(parsed), nil
}

// Verb is something that a moderator does. Verbs are stored in the log.
type Verb string

// What a moderator can do.
const (
	Rename  Verb = "rename"
	Ban     Verb = "ban"
	Unban   Verb = "unban"
	Hide    Verb = "hide"
	Release Verb = "release"
	Dismiss Verb = "dismiss" // closes the reports, and changes nothing else
)

// What only the host can do, from the command line.
const (
	Appoint   Verb = "appoint"
	Unappoint Verb = "unappoint"
	SignOut   Verb = "sign-out"
)

var verbsOf = map[Kind][]Verb{
	Name:   {Rename, Ban, Unban, Dismiss},
	Title:  {Hide, Release, Dismiss},
	Result: {Hide, Release, Dismiss},
}

// Action is a verb applied to a subject.
type Action struct {
	Verb Verb `json:"action"`
	Subject
	// Name is the new one in a rename. If it is empty, one is generated.
	Name string `json:"name"`
}

// Validate refuses what a moderator cannot do.
func (a Action) Validate() error {
	verbs, known := verbsOf[a.Kind]
	if !known {
		return ErrUnknownKind
	}
	if !slices.Contains(verbs, a.Verb) {
		return fault.Invalid("the action on a %s must be one of %v", a.Kind, verbs)
	}
	return nil
}

// Case is a subject that is before the moderators.
type Case struct {
	Subject
	PlayerID   string `json:"player"`
	PlayerName string `json:"name"`
	// Wording is the name or title in question, which may have changed since.
	Wording string `json:"wording,omitempty"`
	Reports int    `json:"reports,omitempty"`
}

// Entry is a line of the log. A deleted player has neither id nor name in it.
type Entry struct {
	At            time.Time `json:"at" gorm:"-"`
	CreatedAt     int64     `json:"-"`
	ByHost        bool      `json:"byHost"`
	ModeratorID   string    `json:"moderator,omitempty"`
	ModeratorName string    `json:"moderatorName,omitempty"`
	Verb          Verb      `json:"action"`
	GivenName     string    `json:"givenName,omitempty"` // in a rename
	Banned        bool      `json:"banned,omitempty"`    // the player is, now
	Case
}
