package store

import (
	"math"
	"math/rand/v2"

	"gorm.io/gorm"
)

// Counting the rows above a player costs as much as the player is far down. So
// each leaderboard has a histogram of its scores, in wide bands and score by
// score. A rank or the start of a page then takes at most 50 bands, the scores
// of one band and the ties on one score, however many players there are.
const bandSpan = 200

type tally struct {
	Leaderboard Leaderboard
	Span, Low   int
}

// bandOf returns the lowest score in the band of score, which is not negative.
func bandOf(score int) int { return score - score%bandSpan }

type tallyChanges map[tally]int

func (c tallyChanges) count(s standing, players int) {
	c[tally{s.Leaderboard, 1, s.Score}] += players
	c[tally{s.Leaderboard, bandSpan, bandOf(s.Score)}] += players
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

// histogram is some of a leaderboard's tallies of one span, the highest first.
type histogram []struct{ Low, Players int }

func readBands(db *gorm.DB, l Leaderboard) (histogram, error) {
	return readHistogram(db, l, bandSpan, 0, math.MaxInt32)
}

func readHistogram(db *gorm.DB, l Leaderboard, span, from, below int) (h histogram, err error) {
	err = db.Raw(`SELECT low, SUM(players) AS players FROM tallies
		WHERE leaderboard = ? AND span = ? AND low >= ? AND low < ? GROUP BY low ORDER BY low DESC`,
		l, span, from, below).Scan(&h).Error
	return h, err
}

// above returns how many players are in tallies that begin above score.
func (h histogram) above(score int) (players int) {
	for _, t := range h {
		if t.Low > score {
			players += t.Players
		}
	}
	return players
}

func (h histogram) total() int { return h.above(-1) }

// seek returns the tally in which the player after the first skip players is,
// and how many players of that tally come before.
func (h histogram) seek(skip int) (low, rest int) {
	for _, t := range h {
		if low = t.Low; skip < t.Players {
			break
		}
		skip -= t.Players
	}
	return low, skip
}

// rank returns the position of a standing, from 1, given its leaderboard's bands.
func rank(db *gorm.DB, bands histogram, s standing) (int, error) {
	var inBand int
	err := db.Raw(`SELECT
		(SELECT COALESCE(SUM(players), 0) FROM tallies WHERE leaderboard = ? AND span = 1 AND low > ? AND low < ?) +
		(SELECT COUNT(*) FROM standings WHERE leaderboard = ? AND score = ? AND (millis, reached_at, player_id) < (?, ?, ?))`,
		s.Leaderboard, s.Score, bandOf(s.Score)+bandSpan,
		s.Leaderboard, s.Score, s.Millis, s.ReachedAt, s.PlayerID).Scan(&inBand).Error
	return bands.above(s.Score) + inBand + 1, err
}
