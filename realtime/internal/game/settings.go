package game

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/nurikabe-race/nurikabe/engine"
)

// Mode is the family of a game, as the API and the database name it.
type Mode string

// The modes.
const (
	Solo  Mode = "solo"
	Daily Mode = "daily"
	Race  Mode = "race"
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
}

// Ghost is a recorded solve to race against. It holds counts and no marks.
type Ghost struct {
	Game     string   `json:"game"`
	Seat     int      `json:"seat"`
	Took     Millis   `json:"took"`
	Mistakes int      `json:"mistakes"`
	Progress [][2]int `json:"progress"` // elapsed milliseconds, marked cells
}

// Board is a puzzle with its only solution. It is journalled whole, so that a
// stored game never depends on the generator.
type Board struct {
	Puzzle     engine.Puzzle     `json:"puzzle"`
	Solution   engine.Marks      `json:"solution"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Imported   bool              `json:"imported,omitempty"`
}

// Fingerprint identifies the puzzle, to tell whether a player has seen it.
// Fingerprints are stored, so the recipe must not change.
func (b Board) Fingerprint() string {
	sum := sha256.Sum256(fmt.Append(nil, b.Puzzle.Width, b.Puzzle.Height, b.Puzzle.Clues))
	return hex.EncodeToString(sum[:12])
}
