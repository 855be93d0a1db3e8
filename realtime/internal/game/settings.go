package game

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
	Day        string `json:"day,omitempty"`     // a daily's UTC day, as 2006-01-02
	Archive    bool   `json:"archive,omitempty"` // a daily begun after its day
	Match      bool   `json:"match,omitempty"`   // a race of two, paired by quick match
	Rated      bool   `json:"rated,omitempty"`
	HideBoards bool   `json:"hideBoards,omitempty"` // the host's choice in a friendly race
	Ghost      *Ghost `json:"ghost,omitempty"`
	Round      *Round `json:"round,omitempty"`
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
	Handicap  bool          `json:"handicap,omitempty"`
	HeadStart map[int][]int `json:"headStart,omitempty"` // by seat, cells of the sea that are marked at the start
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
