package fault

import "net/http"

// Code is the part of an error that programs act on. A released code keeps its
// name and its status.
type Code string

// The request is malformed.
const (
	BadRequest Code = "bad-request"
	BadMethod  Code = "bad-method"
	TooLarge   Code = "too-large"
	BadMessage Code = "bad-message"
	BadCell    Code = "bad-cell"
	ClueCell   Code = "clue-cell"
	BadName    Code = "bad-name"
	BadPuzzle  Code = "bad-puzzle"
)

// The caller may not.
const (
	NoLogin      Code = "no-login"
	CrossSite    Code = "cross-site"
	NotSeated    Code = "not-seated"
	NotHost      Code = "not-host"
	Removed      Code = "removed"
	Banned       Code = "banned"
	Hidden       Code = "hidden"
	NotModerator Code = "not-moderator"
	NotMember    Code = "not-member"
	NotOrganiser Code = "not-organiser"
	NotOwner     Code = "not-owner"
	PartyLocked  Code = "party-locked"
	Locked       Code = "locked"
	Closed       Code = "closed"
)

// There is no such thing.
const (
	NotFound     Code = "not-found"
	NoSuchPlayer Code = "no-such-player"
	NoProvider   Code = "no-provider"
)

// The request does not fit the state of things.
const (
	NotStarted     Code = "not-started"
	AlreadyStarted Code = "already-started"
	StillPlaying   Code = "still-playing"
	GameOver       Code = "game-over"
	NotARace       Code = "not-a-race"
	TooManyPuzzles Code = "too-many-puzzles"
	RaceFull       Code = "race-full"
	NoHints        Code = "no-hints"
	NoPause        Code = "no-pause"
	Paused         Code = "paused"
	NotShared      Code = "not-shared"
	LobbyChanged   Code = "lobby-changed"
	LivePuzzle     Code = "live-puzzle"
	PartyFull      Code = "party-full"
	PartyOver      Code = "party-over"
	NoRacers       Code = "no-racers"
	NotSolved      Code = "not-solved"
	GameTooLong    Code = "game-too-long"
	OutOfOrder     Code = "out-of-order"
	Superseded     Code = "superseded"
	LoginChanged   Code = "login-changed"
	ClubFull       Code = "club-full"
	TooManyClubs   Code = "too-many-clubs"
	LastOrganiser  Code = "last-organiser"
	TooManySets    Code = "too-many-sets"
	NotOpen        Code = "not-open"
)

// A pasted puzzle cannot be played.
const (
	NoSolution        Code = "no-solution"
	MultipleSolutions Code = "multiple-solutions"
	NothingToShade    Code = "nothing-to-shade"
	SolverTimeout     Code = "solver-timeout"
)

// A sign-in did not happen.
const (
	SignInDenied  Code = "sign-in-denied"
	SignInExpired Code = "sign-in-expired"
	SignInFailed  Code = "sign-in-failed"
)

// An account cannot be made, opened or changed.
const (
	SignUpOff   Code = "sign-up-off"
	NoAccount   Code = "no-account"
	HasAccount  Code = "has-account"
	NotManaged  Code = "not-managed"
	WrongCode   Code = "wrong-code"
	BadPasskey  Code = "bad-passkey"
	WayTaken    Code = "way-taken"
	LastWay     Code = "last-way"
	TooManyWays Code = "too-many-ways"
)

// The server cannot do it just now, or has a fault.
const (
	RateLimited     Code = "rate-limited"
	TooManyWatchers Code = "too-many-watchers"
	Busy            Code = "busy"
	Unavailable     Code = "unavailable"
	Unreadable      Code = "unreadable"
	Internal        Code = "internal"
)

// Status returns the HTTP status of a reply with that code. The linter keeps
// the cases complete.
func (c Code) Status() int {
	//exhaustive:enforce
	switch c {
	case BadRequest, BadMessage, BadCell, ClueCell, BadName, BadPuzzle, SignInExpired, WrongCode, BadPasskey:
		return http.StatusBadRequest
	case NoLogin:
		return http.StatusUnauthorized
	case CrossSite, NotSeated, NotHost, Removed, Banned, Hidden, Closed, PartyLocked, Locked, NotModerator, NotMember, NotOrganiser, NotOwner, SignInDenied,
		SignUpOff, NoAccount, NotManaged:
		return http.StatusForbidden
	case NotFound, NoSuchPlayer, NoProvider:
		return http.StatusNotFound
	case BadMethod:
		return http.StatusMethodNotAllowed
	case NotStarted, AlreadyStarted, StillPlaying, GameOver, NotARace, RaceFull, NoHints, NotSolved, GameTooLong,
		OutOfOrder, Superseded, TooManyPuzzles, LoginChanged, NoPause, Paused, NotShared, LobbyChanged, LivePuzzle,
		ClubFull, TooManyClubs, LastOrganiser, TooManySets, NotOpen, PartyFull, PartyOver, NoRacers, HasAccount, WayTaken, LastWay, TooManyWays:
		return http.StatusConflict
	case TooLarge:
		return http.StatusRequestEntityTooLarge
	case NoSolution, MultipleSolutions, NothingToShade, SolverTimeout:
		return http.StatusUnprocessableEntity
	case RateLimited, TooManyWatchers:
		return http.StatusTooManyRequests
	case SignInFailed:
		return http.StatusBadGateway
	case Busy, Unavailable, Unreadable:
		return http.StatusServiceUnavailable
	case Internal:
	}
	return http.StatusInternalServerError
}
