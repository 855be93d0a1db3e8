package sprint

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/internal/stats"
)

func TestEveryProvedMarkIsRightAndGuessingDoesNotPay(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	const each = 4
	questions := map[engine.Difficulty][]question{}
	for _, grade := range engine.Difficulties() {
		for range each {
			q, err := newQuestion(t.Context(), grade, random)
			if err != nil || q.Easiest.Technique.Difficulty() != grade {
				t.Fatalf("a %s question has the step %v (%v)", grade, q.Easiest, err)
			}
			questions[grade] = append(questions[grade], q)
			for cell, mark := range q.Proved {
				if mark != engine.Empty && (mark == engine.Sea) != (q.Solution[cell] == engine.Sea) {
					t.Errorf("cell %d is accepted as %s, against the solution", cell, mark)
				}
			}
			for _, cell := range q.Easiest.Cells {
				if verdict, err := q.judge(cell, q.Easiest.Mark); verdict != Right {
					t.Errorf("the easiest step's cell %d is %s (%v)", cell, verdict, err)
				}
			}
		}
	}

	// median plays 200 runs. A player gives a verdict, and the seconds that it took.
	median := func(player func(q question) (Verdict, float64)) float64 {
		var scores []float64
		for range 200 {
			r, now := run{EndsAt: length.Milliseconds()}, time.UnixMilli(0)
			for {
				verdict, seconds := player(questions[stageOf(min(r.Answered+1, lastPosition)).grade][random.IntN(each)])
				if now = now.Add(time.Duration(seconds * float64(time.Second))); r.over(now) {
					break
				}
				r.answer(verdict, now)
			}
			scores = append(scores, float64(r.Score))
		}
		return stats.Quantile(scores, 0.5)
	}
	// Sea is the likelier mark, above all at the board's edge.
	guessAmong := func(likely func(cell int) bool) func(question) (Verdict, float64) {
		return func(q question) (Verdict, float64) {
			for {
				cell := random.IntN(len(q.Clues))
				if verdict, err := q.judge(cell, engine.Sea); err == nil && likely(cell) {
					return verdict, 0.5
				}
			}
		}
	}
	guess := guessAmong(func(int) bool { return true })
	atEdge := guessAmong(func(cell int) bool { return cell/boardSize%(boardSize-1) == 0 || cell%boardSize%(boardSize-1) == 0 })
	slow := map[engine.Difficulty]float64{engine.Easy: 8, engine.Medium: 20, engine.Hard: 35, engine.Expert: 70}
	solve := func(q question) (Verdict, float64) { return Right, slow[q.Easiest.Technique.Difficulty()] }
	guesser, slowSolver := max(median(guess), median(atEdge)), median(solve)
	guessesWhenStuck := median(func(q question) (Verdict, float64) {
		if q.Easiest.Technique.Difficulty() == engine.Easy {
			return solve(q)
		}
		return guess(q)
	})
	t.Logf("a guesser scores %.0f, a slow solver %.0f, and one who guesses after the easy ones %.0f", guesser, slowSolver, guessesWhenStuck)
	if guesser > slowSolver/2 || guessesWhenStuck > slowSolver {
		t.Fail()
	}
}
