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
	KindRound     Kind = "round"   // of a party
	KindCoop      Kind = "coop"    // several people on one board
	KindRated     Kind = "rated"   // a quick match of two accounts
	KindSet       Kind = "set"     // a puzzle of a collection
	KindContest   Kind = "contest" // the one attempt at a puzzle of a contest
)

// Start says what starts a game's clock.
type Start uint8

// The ways to start.
const (
	OnAnySocket     Start = iota
	OnPlayersSocket       // a watcher does not use up the player's one try
	WhenReady             // a countdown, once two or more players are all ready
	AtOnce                // a countdown from its creation
)

// Audience says which watchers are shown the clues of a game.
type Audience uint8

// The audiences.
const (
	Anyone         Audience = iota
	DailyFinishers          // those whose own game of that daily is over
	AnyoneAfterEnd
	// AfterClose is a contest's owner, and once it has closed all who may see it. Until then,
	// not even a player who has given up is shown the solution.
	AfterClose
)

// Rules are all that differs between kinds of game. No other code asks which
// kind a game is, except to word it.
type Rules struct {
	Kind  Kind
	Start Start

	Seats int // the most who play at once

	Race          bool // players get places
	Duel          bool // a player who gives up or stays away loses to the other
	Shared        bool // all seats mark one grid
	Rematch       bool // the same people may go on to another game
	JoinLate      bool // seats are given after the start too
	Pause         bool
	Invitation    bool // it has a host, and anyone with the link may join
	AutoReady     bool // clients say ready without asking the player
	Hints         bool
	HintCostsRank bool // there is one ranked try at this board, and a hint uses it up
	Rated         bool // the first seat to finish wins or loses rating

	Clues      Audience
	HideBoards bool // until the end, nobody sees another's marks

	IdleLimit    Millis // a game in which nothing happens for this long ends
	LobbyLimit   Millis // if set, a game that has not started by this age is called off
	AbsenceLimit Millis // if set, a player who is away for this long loses
	WaitLimit    Millis // if set, those who are done wait no longer for a player who is away
	TimeLimit    Millis // if set, play ends at this time
	AgeLimit     Millis // if set, the game ends at this age, whenever it started

	Unranked unranked.Reason // why no solve of this kind counts, if none does
}

const (
	second = Millis(1000)
	hour   = 3600 * second
	week   = 7 * 24 * hour
)

var rulesOf = map[Kind]Rules{
	KindSolo:      {Hints: true, Pause: true, IdleLimit: week},
	KindChallenge: {IdleLimit: week, Unranked: unranked.Ghost},
	KindDaily:     {Start: OnPlayersSocket, Hints: true, HintCostsRank: true, Clues: DailyFinishers, IdleLimit: week},
	KindArchive:   {Start: OnPlayersSocket, Hints: true, Pause: true, Clues: DailyFinishers, IdleLimit: week, Unranked: unranked.Archive},
	KindRace:      {Start: WhenReady, Seats: MaxPlayers, Race: true, Rematch: true, Invitation: true, IdleLimit: hour, WaitLimit: 120 * second},
	KindMatch: {
		Start: WhenReady, Seats: 2, Race: true, Duel: true, Rematch: true, AutoReady: true,
		IdleLimit: hour, LobbyLimit: 30 * second, AbsenceLimit: 60 * second,
	},
	KindRated: {
		Start: WhenReady, Seats: 2, Race: true, Duel: true, Rematch: true, AutoReady: true,
		Rated: true, Clues: AnyoneAfterEnd, HideBoards: true,
		IdleLimit: hour, LobbyLimit: 30 * second, AbsenceLimit: 60 * second,
	},
	KindRound:   {Start: AtOnce, Seats: maxSeats, Race: true, JoinLate: true, IdleLimit: hour, WaitLimit: 120 * second},
	KindSet:     {Start: OnPlayersSocket, Hints: true, Pause: true, IdleLimit: week, Unranked: unranked.Set},
	KindContest: {Start: OnPlayersSocket, Clues: AfterClose, Unranked: unranked.Set},
	KindCoop: {
		Seats: 8, Shared: true, Rematch: true, Invitation: true, JoinLate: true, Hints: true,
		IdleLimit: week, Unranked: unranked.Together,
	},
}

// Rules returns the rules of a game with these settings.
func (s Settings) Rules() Rules {
	kind := s.kind()
	rules := rulesOf[kind]
	rules.Kind = kind
	rules.Seats = max(rules.Seats, 1)
	rules.HideBoards = rules.HideBoards || s.HideBoards
	if s.DailyDay() != "" { // a challenge must not show a daily's board either
		rules.Clues = DailyFinishers
	}
	if round := s.Round; round != nil {
		rules.TimeLimit = round.Limit
		if round.Handicap || len(round.HeadStart) > 0 {
			rules.Unranked = unranked.Handicap
		}
		if round.Private { // a public result would lead to the replay, which names the members
			rules.Unranked = unranked.Club
		}
	}
	if kind == KindContest { // it lasts until its deadline, however long the player is away
		rules.Hints, rules.AgeLimit, rules.LobbyLimit, rules.IdleLimit = s.Entry.Hints, s.Entry.EndsAt, s.Entry.EndsAt, s.Entry.EndsAt+second
	}
	return rules
}

func (s Settings) kind() Kind {
	switch {
	case s.Round != nil:
		return KindRound
	case s.Entry != nil && s.Entry.EndsAt > 0:
		return KindContest
	case s.Entry != nil:
		return KindSet
	case s.Rated:
		return KindRated
	case s.Match:
		return KindMatch
	case s.Archive:
		return KindArchive
	case s.Ghost != nil && s.Mode != Daily:
		return KindChallenge
	default:
		return Kind(s.Mode)
	}
}

// MayLimitAudience reports whether a game of this kind can be one whose board a feature must clear its watchers for.
func (k Kind) MayLimitAudience() bool {
	return k == KindChallenge || rulesOf[k].Clues == DailyFinishers || k.Sealed()
}

// Sealed reports whether a feature must clear even a game's own player for the solution.
func (k Kind) Sealed() bool { return rulesOf[k].Clues == AfterClose }
