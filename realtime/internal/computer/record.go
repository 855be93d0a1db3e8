package computer

import "github.com/nurikabe-race/nurikabe/realtime/internal/game"

// lossesToStepDown is how many losses in a row at the suggested level lower it.
const lossesToStepDown = 3

// Race is how a player did against the computers of one level in one game.
type Race struct {
	Level int
	Won   bool
}

// Tally is a player's races against one level.
type Tally struct {
	Level int `json:"level"`
	Won   int `json:"won"`
	Lost  int `json:"lost"`
}

// Record is a player's races against every level, and the level to try next.
type Record struct {
	Levels    [game.MaxLevel]Tally `json:"levels"`
	Suggested int                  `json:"suggested"`
}

// NewRecord sums up races, given the oldest first. The suggestion starts at a first
// level, and a win at or above the suggested level suggests the one after it.
func NewRecord(first int, races []Race) Record {
	r := Record{Suggested: first}
	for i := range r.Levels {
		r.Levels[i].Level = i + 1
	}
	losses := 0
	for _, race := range races {
		if tally := &r.Levels[race.Level-1]; race.Won {
			tally.Won++
		} else {
			tally.Lost++
		}
		switch {
		case race.Won && race.Level >= r.Suggested:
			r.Suggested, losses = min(race.Level+1, game.MaxLevel), 0
		case !race.Won && race.Level == r.Suggested:
			if losses++; losses == lossesToStepDown {
				r.Suggested, losses = max(race.Level-1, 1), 0
			}
		}
	}
	return r
}
