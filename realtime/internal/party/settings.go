package party

import (
	"cmp"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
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
	Style      generator.Style   `json:"style,omitempty"`
	Limit      int               `json:"limit"` // seconds
	Handicap   bool              `json:"handicap"`
	ShowBoards bool              `json:"showBoards"` // to watchers, and to racers who are done
}

// DefaultSettings returns the settings of a host who chooses nothing.
func DefaultSettings() Settings {
	return Settings{Rounds: 5, Size: 8, Difficulty: engine.Medium, Limit: 300}
}

func (s Settings) boards() boards.Kind {
	return boards.Kind{Size: s.Size, Difficulty: s.Difficulty, Style: string(s.Style)}
}

// Validate refuses what is out of range.
func (s Settings) Validate() error {
	switch {
	case s.Rounds < 1 || s.Rounds > maxRounds:
		return fault.Invalid(`"rounds" must be from 1 to %d`, maxRounds)
	case s.Limit < 1 || s.Limit > maxLimit:
		return fault.Invalid(`"limit" must be from 1 to %d seconds`, maxLimit)
	default:
		return s.boards().Validate()
	}
}

// SettingsChange changes a party's settings. What it leaves out stays as it is.
type SettingsChange struct {
	Rounds     *int              `json:"rounds,omitempty"` // 1 to 50
	Locked     *bool             `json:"locked,omitempty"`
	Size       *int              `json:"size,omitempty"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Style      generator.Style   `json:"style,omitempty"`
	Limit      *int              `json:"limit,omitempty"` // 1 to 3600 seconds
	Handicap   *bool             `json:"handicap,omitempty"`
	ShowBoards *bool             `json:"showBoards,omitempty"`
}

func (c SettingsChange) applyTo(s Settings) Settings {
	return Settings{
		Rounds: *cmp.Or(c.Rounds, &s.Rounds), Locked: *cmp.Or(c.Locked, &s.Locked),
		Size: *cmp.Or(c.Size, &s.Size), Difficulty: cmp.Or(c.Difficulty, s.Difficulty), Style: cmp.Or(c.Style, s.Style),
		Limit: *cmp.Or(c.Limit, &s.Limit), Handicap: *cmp.Or(c.Handicap, &s.Handicap), ShowBoards: *cmp.Or(c.ShowBoards, &s.ShowBoards),
	}
}
