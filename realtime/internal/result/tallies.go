package result

import (
	"math"
	"math/rand/v2"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Counting the rows above a player costs as much as the player is far down. So
// each leaderboard has a histogram of its rows' merit, at three scales. A rank or
// the start of a page then takes a few dozen tallies of each scale, and the rows
// of one merit, however many players there are.

const (
	timeSlice      = game.Millis(50)
	slicesPerScore = 40_000 // up to 2,000 s, beyond which every score is 1
)

// tallySpans are the scales, the widest first: 200 points, one point, one time slice.
var tallySpans = []int{200 * slicesPerScore, slicesPerScore, 1}

// merit is one number that grows with the score, and within a score with speed.
// It is stored, so the recipe must not change.
func merit(score int, took game.Millis) int {
	return score*slicesPerScore + max(0, slicesPerScore-1-int(took/timeSlice))
}

// A tally counts the standings whose merit is from Low to Low + Span - 1.
type tally struct {
	Leaderboard TableKey
	Span, Low   int
}

func (s standing) tally(span int) tally { return tally{s.Leaderboard, span, s.Merit - s.Merit%span} }

type tallyChanges map[tally]int

func (c tallyChanges) count(s standing, players int) {
	for _, span := range tallySpans {
		c[s.tally(span)] += players
	}
}

// write adds each change to a slot that no other transaction holds, or to a new
// one. Nodes thus neither deadlock on tallies nor wait for one that is frozen.
func (c tallyChanges) write(tx *gorm.DB) error {
	const which = `leaderboard = @leaderboard AND span = @span AND low = @low`
	free := `SELECT slot FROM tallies WHERE ` + which + ` LIMIT 1`
	if tx.Name() == "postgres" {
		free += ` FOR UPDATE SKIP LOCKED`
	}
	for t, players := range c {
		if players == 0 {
			continue
		}
		values := map[string]any{"leaderboard": t.Leaderboard, "span": t.Span, "low": t.Low, "players": players, "slot": rand.Int64()}
		done := tx.Exec(`UPDATE tallies SET players = players + @players WHERE `+which+` AND slot = (`+free+`)`, values)
		if done.Error == nil && done.RowsAffected == 0 {
			done = tx.Exec(`INSERT INTO tallies (leaderboard, span, low, slot, players) VALUES (@leaderboard, @span, @low, @slot, @players)`, values)
		}
		if done.Error != nil {
			return done.Error
		}
	}
	return nil
}

// sumOfTallies takes a leaderboard, a span, and the bounds of low, neither included.
const sumOfTallies = `(SELECT COALESCE(SUM(players), 0) FROM tallies WHERE leaderboard = ? AND span = ? AND low > ? AND low < ?)`

func countStandings(conn *gorm.DB, l TableKey) (total int, err error) {
	err = conn.Raw(`SELECT `+sumOfTallies, l, tallySpans[0], -1, math.MaxInt32).Scan(&total).Error
	return total, err
}

// rank returns the position of a standing, from 1.
func rank(conn *gorm.DB, s standing) (position int, err error) {
	query := `SELECT 1 + (SELECT COUNT(*) FROM standings
		WHERE leaderboard = ? AND merit = ? AND (millis, reached_at, player_id) < (?, ?, ?))`
	values := []any{s.Leaderboard, s.Merit, s.Millis, s.ReachedAt, s.PlayerID}
	below := math.MaxInt32
	for _, span := range tallySpans {
		own := s.tally(span)
		query, values = query+` + `+sumOfTallies, append(values, s.Leaderboard, span, own.Low, below)
		below = own.Low + span
	}
	err = conn.Raw(query, values...).Scan(&position).Error
	return position, err
}

// seek returns the merit of the standing that follows the first skip, and how
// many of that merit come before it.
func seek(conn *gorm.DB, l TableKey, skip int) (low, ties int, err error) {
	below := math.MaxInt32
	if skip == 0 {
		return below, 0, nil
	}
	for _, span := range tallySpans {
		var histogram []struct{ Low, Players int }
		err := conn.Raw(`SELECT low, SUM(players) AS players FROM tallies
			WHERE leaderboard = ? AND span = ? AND low >= ? AND low < ? GROUP BY low ORDER BY low DESC`,
			l, span, low, below).Scan(&histogram).Error
		if err != nil {
			return 0, 0, err
		}
		for _, t := range histogram {
			if low = t.Low; skip < t.Players {
				break
			}
			skip -= t.Players
		}
		below = low + span
	}
	return low, skip, nil
}
