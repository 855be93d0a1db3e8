package game

import "github.com/nurikabe-race/nurikabe/realtime/internal/unranked"

// Kind names a row of the table of rules.
type Kind string

// The kinds of game.
const (
	KindSolo      Kind = "solo"
	KindChallenge Kind = "challenge" // solo, against a ghost
	KindDaily     Kind = "daily"
	KindArchive   Kind = "archive" // a daily begun after its day
	KindRace      Kind = "race"    // by invitation
	KindMatch     Kind = "match"   // a quick match in which a guest plays
	KindRated     Kind = "rated"   // a quick match of two accounts
)

// Start says what starts a game's clock.
type Start uint8

// The ways to start.
const (
	OnAnySocket     Start = iota
	OnPlayersSocket       // a watcher does not use up the player's one try
	WhenReady             // a countdown, once two or more players are all ready
)

// Audience says which watchers are shown the clues of a game.
type Audience uint8

// The audiences.
const (
	Anyone         Audience = iota
	DailyFinishers          // those whose own game of that daily is over
	AnyoneAfterEnd
)

// Rules are all that differs between kinds of game. No other code asks which
// kind a game is, except to word it.
type Rules struct {
	Kind    Kind
	Version int // the first journal version that has this kind
	Start   Start

	Race       bool // players get places, and a rematch may follow
	Invitation bool // it has a host, and anyone with the link may join its lobby
	AutoReady  bool // clients say ready without asking the player
	Hints      bool
	OneTry     bool // a player cannot have this board again, so a hint costs its rank
	Rated      bool // the first seat to finish wins or loses rating

	Clues      Audience
	HideBoards bool // until the end, nobody sees another's marks

	IdleLimit    Millis // a game in which nothing happens for this long ends
	LobbyLimit   Millis // if set, a game that has not started by this age is called off
	AbsenceLimit Millis // if set, a player who is away for this long loses

	Unranked unranked.Reason // why no solve of this kind counts, if none does
}

const (
	second = Millis(1000)
	hour   = 3600 * second
	week   = 7 * 24 * hour
)

var rulesOf = map[Kind]Rules{
	KindSolo:      {Hints: true, IdleLimit: week},
	KindChallenge: {IdleLimit: week, Unranked: unranked.Ghost},
	KindDaily:     {Start: OnPlayersSocket, Hints: true, OneTry: true, Clues: DailyFinishers, IdleLimit: week},
	KindArchive:   {Start: OnPlayersSocket, Hints: true, Clues: DailyFinishers, IdleLimit: week, Unranked: unranked.Archive},
	KindRace:      {Start: WhenReady, Race: true, Invitation: true, IdleLimit: hour},
	KindMatch: {
		Start: WhenReady, Race: true, AutoReady: true,
		IdleLimit: hour, LobbyLimit: 30 * second, AbsenceLimit: 60 * second,
	},
	KindRated: {
		Start: WhenReady, Race: true, AutoReady: true, Rated: true, Clues: AnyoneAfterEnd, HideBoards: true,
		IdleLimit: hour, LobbyLimit: 30 * second, AbsenceLimit: 60 * second,
	},
}

// Rules returns the rules of a game with these settings.
func (s Settings) Rules() Rules {
	kind := s.kind()
	rules := rulesOf[kind]
	rules.Kind = kind
	rules.Version = max(rules.Version, 1)
	rules.HideBoards = rules.HideBoards || s.HideBoards
	return rules
}

func (s Settings) kind() Kind {
	switch {
	case s.Rated:
		return KindRated
	case s.Match:
		return KindMatch
	case s.Archive:
		return KindArchive
	case s.Ghost != nil:
		return KindChallenge
	default:
		return Kind(s.Mode)
	}
}
