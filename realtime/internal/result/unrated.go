package result

import (
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Of one pair's matches, PairLimit change ratings within any PairPeriod.
const (
	PairLimit  = 3
	PairPeriod = oneDay
)

// Unrated says why a rated match changed no rating. Reasons are stored and sent to clients.
type Unrated string

// The reasons.
const (
	Undecided   Unrated = "undecided"   // both players went away
	RivalGone   Unrated = "rival-gone"  // a player had been deleted or banned
	Banned      Unrated = "banned"      // RivalGone, as the banned player is told it
	Interrupted Unrated = "interrupted" // by a long outage
	NoMoves     Unrated = "no-moves"    // a forfeit in which nobody moved, in a repeated match
	TooOften    Unrated = "pair-limit"
)

// DecidesMatch reports whether o is the one outcome of a rated match that settles its ratings.
func DecidesMatch(o game.Outcome) bool {
	return o.Winner != 0 || o.Settings.Rated && len(o.Results) == 2
}

// WhyUnrated returns why the outcome that decides a match changes no rating, or
// "" if it changes both. players holds those who still exist, by seat, and lately
// is how many of the pair's matches changed ratings in the last [PairPeriod].
func WhyUnrated(o game.Outcome, players map[int]player.Player, lately int) Unrated {
	switch {
	case o.Winner == 0:
		return Undecided
	case !players[o.Winner].Listed() || !players[o.Loser].Listed():
		return RivalGone
	case o.Interrupted:
		return Interrupted
	case o.Untouched && lately > 0: // the first counts, or any rival could be dodged for free
		return NoMoves
	case lately >= PairLimit:
		return TooOften
	default:
		return ""
	}
}

// For returns the reason as p, who played in the match, is to be told it.
func (u Unrated) For(p player.Player) Unrated {
	if u == RivalGone && p.Banned {
		return Banned
	}
	return u
}
