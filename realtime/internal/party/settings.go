package party

import (
	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	maxRounds = 50
	maxLimit  = 3600 // seconds
)

// Settings are the host's choices. They are stored as JSON.
type Settings struct {
	Rounds int  `json:"rounds"`
	Locked bool `json:"locked"` // nobody new may join

	// These are for the next round.
	Size       int               `json:"size"`
	Difficulty engine.Difficulty `json:"difficulty"`
	Style      string            `json:"style,omitempty"`
	Limit      int               `json:"limit"` // seconds
	Handicap   bool              `json:"handicap"`
	ShowBoards bool              `json:"showBoards"` // to watchers, and to racers who are done
}

// DefaultSettings returns the settings of a host who chooses nothing.
func DefaultSettings() Settings {
	return Settings{Rounds: 5, Size: 8, Difficulty: engine.Medium, Limit: 300}
}

// Validate refuses a number that is out of range. Whether such boards are made
// is for their maker to say.
func (s Settings) Validate() error {
	switch {
	case s.Rounds < 1 || s.Rounds > maxRounds:
		return fault.New(fault.BadRequest, `"rounds" must be from 1 to %d`, maxRounds)
	case s.Limit < 1 || s.Limit > maxLimit:
		return fault.New(fault.BadRequest, `"limit" must be from 1 to %d seconds`, maxLimit)
	default:
		return nil
	}
}
