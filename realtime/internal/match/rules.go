package match

import (
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// All quick matches are of one kind, so that few players still find each other.
const (
	Size       = 8
	Difficulty = engine.Medium
)

const (
	// Presence is how long after a poll a player still counts as waiting.
	Presence = 5 * time.Second
	// Memory is how long a player who stopped polling keeps their waiting time.
	Memory = 30 * time.Second

	// Two players are paired when their ratings differ by no more than a window
	// that grows while the one who came first waits.
	windowAtFirst   = 100
	windowPerSecond = 25
)

// Ticket is a player's place in the queue.
type Ticket struct {
	PlayerID  string `gorm:"primaryKey"`
	Rating    int
	EnteredAt int64
	PolledAt  int64
	GameID    string // set once paired
}

// TableName names the table of tickets.
func (Ticket) TableName() string { return "queue" }

// Waited returns how long the player has been in the queue.
func (t Ticket) Waited(now time.Time) time.Duration {
	return max(0, now.Sub(time.UnixMilli(t.EnteredAt)))
}

// Rival picks the nearest in rating of those within reach, and of equals the first.
func (t Ticket) Rival(others []Ticket, now time.Time) (Ticket, bool) {
	reached := slices.DeleteFunc(slices.Clone(others), func(other Ticket) bool {
		waited := max(t.Waited(now), other.Waited(now))
		return t.gap(other) > windowAtFirst+windowPerSecond*int(waited.Seconds())
	})
	if len(reached) == 0 {
		return Ticket{}, false
	}
	return slices.MinFunc(reached, func(a, b Ticket) int { return t.gap(a) - t.gap(b) }), true
}

func (t Ticket) gap(other Ticket) int { return max(t.Rating-other.Rating, other.Rating-t.Rating) }

// Settings returns those of a match of two players. It is rated if both may
// stand on leaderboards.
func Settings(a, b player.Player) game.Settings {
	return game.Settings{Mode: game.Race, Match: true, Rated: a.Listed() && b.Listed()}
}
