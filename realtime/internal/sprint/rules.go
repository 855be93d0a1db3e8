package sprint

import (
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
)

const (
	length = 3 * time.Minute
	// Every streakLength right marks in a row earn streakBonus.
	streakLength = 5
	streakBonus  = 5 * time.Second
	// Each miss makes the later ones dearer by missStep, so a run of guesses is soon over.
	missStep = 5 * time.Second
	// lastPosition ends a run that is too fast for the clock to end it.
	lastPosition = 100
	// ahead is how many positions a client is sent beyond the one to answer.
	ahead = 4
)

// stage is a stretch of a run.
type stage struct {
	last  int // position
	grade engine.Difficulty
	// penalty is what a first miss costs. It grows with the time that a position
	// takes to solve, so that a guess is the slower way to a point at every stage.
	penalty time.Duration
}

var stages = []stage{
	{10, engine.Easy, 10 * time.Second},
	{18, engine.Medium, 15 * time.Second},
	{26, engine.Hard, 20 * time.Second},
	{lastPosition, engine.Expert, 30 * time.Second},
}

func stageOf(n int) stage {
	return stages[slices.IndexFunc(stages, func(s stage) bool { return n <= s.last })]
}

// Verdict is what a mark turned out to be.
type Verdict string

// The verdicts. All but the first are misses.
const (
	Right    Verdict = "right"
	Wrong    Verdict = "wrong"
	Unproved Verdict = "unproved" // it agrees with the solution, but no one step proves it
)

// run is one player's sprint.
type run struct {
	ID        string
	PlayerID  string
	Day       string
	Daily     bool
	StartedAt int64
	EndsAt    int64
	Answered  int
	Score     int
	Streak    int
}

func (run) TableName() string { return "sprints" }

// deck names the run's positions.
func (r run) deck() string {
	if r.Daily {
		return r.Day
	}
	return r.ID
}

func (r run) over(now time.Time) bool { return now.UnixMilli() >= r.EndsAt }

// answer counts the verdict on the next position, and returns the time that it earned or, if negative, cost.
func (r *run) answer(verdict Verdict, now time.Time) (earned time.Duration) {
	misses := r.Answered - r.Score
	r.Answered++
	if verdict != Right {
		r.Streak, earned = 0, -stageOf(r.Answered).penalty-time.Duration(misses)*missStep
	} else {
		r.Score++
		if r.Streak++; r.Streak%streakLength == 0 {
			earned = streakBonus
		}
	}
	r.EndsAt += earned.Milliseconds()
	if r.Answered == lastPosition {
		r.EndsAt = min(r.EndsAt, now.UnixMilli())
	}
	return earned
}
