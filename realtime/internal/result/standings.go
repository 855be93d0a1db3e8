package result

import (
	"cmp"
	"maps"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// A standing is a player's row on one leaderboard. Standings are derived from
// results and ratings, so that reading a page never looks at either. The
// functions here need the player's lock.
type standing struct {
	PlayerID    string   `gorm:"primaryKey"`
	Leaderboard TableKey `gorm:"primaryKey"`
	Merit       int
	Score       int
	Millis      game.Millis
	ReachedAt   int64
	Mistakes    int
	GameID      string
	Seat        int
}

// bestFirst orders one player's results as a leaderboard would.
const bestFirst = "score DESC, millis, finished_at, game_id"

func (s standing) beats(other standing) bool {
	return cmp.Or(
		cmp.Compare(other.Score, s.Score), cmp.Compare(s.Millis, other.Millis),
		cmp.Compare(s.ReachedAt, other.ReachedAt), cmp.Compare(s.GameID, other.GameID),
	) < 0
}

// byLeaderboard holds one player's standings.
type byLeaderboard map[TableKey]standing

// offer enters a ranked result wherever it is better than what stands.
func (best byLeaderboard) offer(r Record, now time.Time) {
	for _, l := range r.Leaderboards(now) {
		offered := standing{r.PlayerID, l, merit(r.Score, r.Millis), r.Score, r.Millis, r.FinishedAt, r.Mistakes, r.GameID, r.Seat}
		if held, ok := best[l]; !ok || offered.beats(held) {
			best[l] = offered
		}
	}
}

func readStandings(query *gorm.DB, playerID string) (byLeaderboard, error) {
	var rows []standing
	err := query.Where("player_id = ?", playerID).Find(&rows).Error
	all := make(byLeaderboard, len(rows))
	for _, row := range rows {
		all[row.Leaderboard] = row
	}
	return all, err
}

// improveStandings enters one new ranked result.
func improveStandings(tx *gorm.DB, r Record, now time.Time) error {
	before, err := readStandings(tx.Where("leaderboard IN ?", r.Leaderboards(now)), r.PlayerID)
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	after.offer(r, now)
	return writeStandings(tx, before, after)
}

// rebuildStandings derives all of a player's standings anew, and has other features do the same.
func (s *Results) rebuildStandings(tx *gorm.DB, p player.Player) error {
	for _, listen := range s.hooks.onRevised {
		if err := listen(tx, p); err != nil {
			return err
		}
	}
	if !p.Listed() {
		return replaceStandings(tx, p.ID, nil)
	}
	var results []Record
	if err := tx.Where("player_id = ? AND never_ranked = ''", p.ID).Find(&results).Error; err != nil {
		return err
	}
	best, now := byLeaderboard{}, s.Now()
	for _, r := range results {
		if r.Unranked(p) == "" {
			best.offer(r, now)
		}
	}
	rated, err := db.Optional[Rating](tx.Where("player_id = ?", p.ID))
	if err != nil {
		return err
	}
	if rated != nil {
		best[RatingLeaderboard] = ratingStanding(*rated)
	}
	return replaceStandings(tx, p.ID, best)
}

func replaceStandings(tx *gorm.DB, playerID string, after byLeaderboard) error {
	before, err := readStandings(tx, playerID)
	if err != nil {
		return err
	}
	return writeStandings(tx, before, after)
}

// writeStandings stores the difference between two states of a player's
// standings. It is their only writer, which keeps the tallies true.
func writeStandings(tx *gorm.DB, before, after byLeaderboard) error {
	changes := tallyChanges{}
	for l, old := range before {
		changes.count(old, -1)
		if _, stays := after[l]; !stays {
			if err := tx.Exec(`DELETE FROM standings WHERE player_id = ? AND leaderboard = ?`, old.PlayerID, l).Error; err != nil {
				return err
			}
		}
	}
	for l, current := range after {
		changes.count(current, +1)
		if before[l] != current {
			if err := db.Upsert(tx, &current); err != nil {
				return err
			}
		}
	}
	return changes.write(tx)
}
