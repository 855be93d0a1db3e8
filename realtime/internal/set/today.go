package set

import (
	"cmp"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// collectionWaits is how long a club's collection, which never closes, counts as homework.
const collectionWaits = 14 * 24 * time.Hour

// today lists the sets of the caller's clubs in which they have puzzles left. A contest that they have not begun is a notice instead.
func (s *Sets) today(r *web.Request) ([]web.TodayItem, error) {
	now, id := s.Now(), r.Player.ID
	list, err := s.list(r.Ctx, r.Player, gorm.Expr(`sets.player_id <> ?
		AND club_id IN (SELECT club_id FROM club_members JOIN players ON id = player_id WHERE id = ? AND NOT removed AND NOT banned)
		AND (closes_at = 0 AND sets.created_at > ? OR closes_at > ? AND EXISTS (SELECT 1 FROM set_attempts WHERE set_id = sets.id AND player_id = ?))
		AND sets.puzzles > (SELECT COUNT(*) FROM set_attempts WHERE set_id = sets.id AND player_id = ? AND state IN (?, ?))`,
		id, id, now.Add(-collectionWaits).UnixMilli(), now.UnixMilli(), id, id, game.StateSolved, game.StateGaveUp), 1, maxNotices)
	return kit.Map(list.Sets, func(set Summary) web.TodayItem {
		text := r.T("set.progress", "solved", set.Solved, "all", set.Count)
		return web.TodayItem{Kind: "homework", Title: cmp.Or(set.Title, r.T("set.untitled")), Text: text, Link: "/sets/" + set.ID}
	}), err
}
