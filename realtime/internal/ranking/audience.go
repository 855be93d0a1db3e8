package ranking

import "github.com/nurikabe-race/nurikabe/realtime/internal/unranked"

// Audience says whose eyes a player's results are for.
type Audience bool

// The audiences.
const (
	Self   Audience = true
	Others Audience = false
)

// Withheld lists the reviews that keep a result out of bests and charts, and for
// others out of the history too.
func (a Audience) Withheld() []Review {
	if a == Self {
		return []Review{Hidden}
	}
	return []Review{Held, Hidden}
}

// Private lists the reasons that keep a result out of the history that others
// see, since a game's id is the key to its replay.
func Private() []unranked.Reason { return []unranked.Reason{unranked.Unsolved, unranked.Imported} }

// History is a page of a player's results, the newest first.
type History struct {
	Paging
	Results []Result
}
