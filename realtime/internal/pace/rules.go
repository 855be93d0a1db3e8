package pace

import (
	"cmp"
	"math"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/computer"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// AtPar is the rating of somebody who solves in par, and of a player with no solve yet.
	AtPar = 1500
	// perDoubling is what twice the speed adds to a rating.
	perDoubling = 400
	// Settled is the number of solves from which a rating is on the table.
	Settled = 10
	// advisedFrom is the number of solves from which a rating is used for suggestions.
	advisedFrom = 3
)

// A rating is a robust, weighted mean of speeds. A speed is the logarithm of par over time.
const (
	window = 60  // games; the weight of older ones is negligible
	decay  = 0.9 // a game's weight, as a share of the next one's
	// pull is the most by which one game can differ from the mean and still be counted in full.
	pull = 0.5
	// worst is how far below the median speed a game can lie: three times as slow. A dropped
	// game lies there, so finishing a board is never worse than dropping it.
	worst = 1.1
)

// Game is a game that counts.
type Game struct {
	GameID   string `gorm:"primaryKey"`
	PlayerID string
	EndedAt  int64
	Dropped  bool
	Par      int // in seconds
	Millis   game.Millis
	Losses   string
}

// TableName tells GORM where the games are kept.
func (Game) TableName() string { return "pace_games" }

func (g Game) speed() float64 { return math.Log(float64(g.Par) * 1000 / float64(max(g.Millis, 1))) }

type weighted struct{ speed, weight float64 }

// Rate returns the rating after some games, given the newest first. It is false if no recent one was solved.
func Rate(games []Game) (rating int, ok bool) {
	var solves []weighted
	droppedWeight, weight := 0.0, 1.0
	for _, g := range games[:min(len(games), window)] {
		if g.Dropped {
			droppedWeight += weight
		} else {
			solves = append(solves, weighted{g.speed(), weight})
		}
		weight *= decay
	}
	if len(solves) == 0 {
		return 0, false
	}
	slices.SortFunc(solves, func(a, b weighted) int { return cmp.Compare(a.speed, b.speed) })
	floor, top := median(solves)-worst, solves[len(solves)-1].speed
	speed := huberMean(append(solves, weighted{floor, droppedWeight}), floor, top)
	return max(0, AtPar+int(math.Round(perDoubling*speed/math.Ln2))), true
}

func median(sorted []weighted) float64 {
	var half float64
	for _, s := range sorted {
		half += s.weight / 2
	}
	for _, s := range sorted {
		if half -= s.weight; half <= 0 {
			return s.speed
		}
	}
	return sorted[len(sorted)-1].speed
}

// huberMean finds by bisection the speed at which the games' pulls cancel. None counts as slower than floor.
func huberMean(games []weighted, floor, top float64) float64 {
	low, high := floor, top
	for range 24 {
		middle, sum := (low+high)/2, 0.0
		for _, g := range games {
			sum += g.weight * min(max(max(g.speed, floor)-middle, -pull), pull)
		}
		if sum > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// Pace is how fast a player solves alone.
type Pace struct {
	Rating int `json:"rating"` // 1500 at par, and 400 more for each doubling of speed
	Solves int `json:"solves"`
}

// Provisional reports whether the rating rests on too few solves to be sure.
func (p Pace) Provisional() bool { return p.Solves < Settled }

// Level returns the computer that is nearest to the player, or the first while that is unknown.
func (p Pace) Level() int {
	if p.Solves < advisedFrom {
		return 1
	}
	return computer.LevelFor(math.Exp2(float64(AtPar-p.Rating) / perDoubling))
}

// Grade returns the grade that suits the player, or "" while that is unknown.
func (p Pace) Grade() engine.Difficulty {
	switch {
	case p.Solves < advisedFrom:
		return ""
	case p.Rating < 1300:
		return engine.Easy
	case p.Rating < 1600:
		return engine.Medium
	case p.Rating < 1850:
		return engine.Hard
	default:
		return engine.Expert
	}
}

// MatchLead returns how far above a newcomer the player is paired in a first quick match.
// It is half of their lead over par, and bounded so that nobody waits long for a rival.
func (p Pace) MatchLead() int {
	if p.Solves < advisedFrom {
		return 0
	}
	return min(max((p.Rating-AtPar)/2, -300), 300)
}

// judge returns how a game that ended, or that its player has left for another, bears on pace.
// It is false for a game that does not count.
func judge(g *game.Game) (dropped, counts bool) {
	seat := g.Seat(1)
	if g.Rules.Seats > 1 || g.Rules.Unranked != "" || g.Board.Imported || g.WasPaused || g.Interrupted || seat == nil || seat.Assisted {
		return false, false
	}
	if seat.State == game.StateSolved {
		return false, true
	}
	// The front page deals a board unasked, so one that was never touched is not held against anybody.
	return true, seat.Moves > 0 || seat.State == game.StateGaveUp
}
