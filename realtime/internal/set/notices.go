package set

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// maxNotices keeps a pupil who is behind from a page full of them.
const maxNotices = 2

// notBegun returns the contests that are open in a player's clubs, and that the player has yet to start, the first to close first.
func (s *Sets) notBegun(ctx context.Context, playerID string) ([]Set, error) {
	return db.All[Set](s.DB.Read(ctx).Raw(`SELECT `+setColumns+fromSets+`WHERE closes_at > @now AND opens_at <= @now AND player_id <> @player
		AND club_id IN (SELECT club_id FROM club_members JOIN players ON id = player_id WHERE id = @player AND NOT removed AND NOT banned)
		AND NOT EXISTS (SELECT 1 FROM set_attempts WHERE set_id = sets.id AND player_id = @player)
		ORDER BY closes_at, sets.id LIMIT @most`, db.Args{"now": s.Now().UnixMilli(), "player": playerID, "most": maxNotices}))
}

func (s *Sets) notices(ctx context.Context, playerID string, locale *site.Locale) ([]web.Notice, error) {
	due, err := s.notBegun(ctx, playerID)
	return kit.Map(due, func(set Set) web.Notice {
		text := locale.T("set.notice", "title", cmp.Or(set.Title, locale.T("set.untitled")))
		return web.Notice{ID: "set-" + set.ID, Text: text, Link: "/sets/" + set.ID, At: []string{"/clubs/" + set.ClubID}}
	}), err
}
