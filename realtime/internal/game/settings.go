package game

import "strings"

// Mode is the family of a game, as the API and the database name it.
type Mode string

// The modes.
const (
	Solo  Mode = "solo"
	Daily Mode = "daily"
	Race  Mode = "race"
	Coop  Mode = "coop"
)

// Settings are the journalled form of what kind of game this is. Code that
// decides anything reads [Settings.Rules] instead.
type Settings struct {
	Mode       Mode   `json:"mode"`
	Day        string `json:"day,omitempty"`       // a daily's date, as 2006-01-02
	UTCOffset  int    `json:"utcOffset,omitempty"` // the seconds by which a daily's player is ahead of UTC
	Archive    bool   `json:"archive,omitempty"`   // a daily begun after its day
	Match      bool   `json:"match,omitempty"`     // a race of two, paired by quick match
	Rated      bool   `json:"rated,omitempty"`
	HideBoards bool   `json:"hideBoards,omitempty"` // the host's choice in a friendly race
	Ghost      *Ghost `json:"ghost,omitempty"`
	Round      *Round `json:"round,omitempty"`
	Entry      *Entry `json:"entry,omitempty"`
	Previous   string `json:"previous,omitempty"` // the game that this is the rematch of
	Group      Group  `json:"group,omitzero"`
}

// DailyDay returns the day whose daily the board is, or "" if it is none's.
func (s Settings) DailyDay() string {
	if s.Ghost != nil {
		return s.Ghost.Day
	}
	return s.Day
}

// Round makes a race one round of a party.
type Round struct {
	Party     string        `json:"party"` // an id, never the code
	Number    int           `json:"number"`
	Limit     Millis        `json:"limit"`
	Private   bool          `json:"private,omitempty"` // its party is a club's
	Handicap  bool          `json:"handicap,omitempty"`
	HeadStart map[int][]int `json:"headStart,omitempty"` // by seat, cells of the sea that are marked at the start
}

// Entry makes a solo game an attempt at a set's puzzle.
type Entry struct {
	Set    string `json:"set"`
	Number int    `json:"number"`
	Hints  bool   `json:"hints,omitempty"`
	EndsAt Millis `json:"endsAt,omitempty"` // on the game's clock; only in a contest
	Timed  bool   `json:"timed,omitempty"`  // the player is shown the time left
}

// Ghost is a recorded solve to race against. It holds counts and no marks.
type Ghost struct {
	Game     string   `json:"game"`
	Seat     int      `json:"seat"`
	Took     Millis   `json:"took"`
	Mistakes int      `json:"mistakes"`
	Progress [][2]int `json:"progress"`      // elapsed milliseconds, marked cells
	Sea      []int    `json:"sea,omitempty"` // the cells marked as sea at each point of Progress
	Day      string   `json:"day,omitempty"` // if the board is a daily's
}

// A Source names what a game belongs to, as a feature and an id such as "daily/2026-01-31".
// It is empty for a game that stands alone.
type Source string

// The features that a game can belong to.
const (
	FromDaily = "daily" // the id is its day
	FromParty = "party"
	FromSet   = "set"
	FromGame  = "game" // a challenge, whose id is that of the recorded solve's game
)

// SourceOf joins a feature and an id.
func SourceOf(feature, id string) Source { return Source(feature + "/" + id) }

// Split undoes [SourceOf].
func (s Source) Split() (feature, id string) {
	feature, id, _ = strings.Cut(string(s), "/")
	return feature, id
}

// Source returns what a game with these settings belongs to.
func (s Settings) Source() Source {
	switch {
	case s.Round != nil:
		return SourceOf(FromParty, s.Round.Party)
	case s.Entry != nil:
		return SourceOf(FromSet, s.Entry.Set)
	case s.Day != "":
		return SourceOf(FromDaily, s.Day)
	case s.Ghost != nil:
		return SourceOf(FromGame, s.Ghost.Game)
	default:
		return ""
	}
}

// DailySizes returns the sizes of a day's dailies.
func DailySizes() []int { return []int{6, 8, 10} }
