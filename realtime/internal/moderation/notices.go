package moderation

import (
	"context"
	"net/url"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// followRenames tells a player whom a moderator has renamed, on every page until they save a name.
func (s *Moderation) followRenames() {
	givenName := func(ctx context.Context, playerID string) (string, error) {
		return db.Value[string](s.DB.Read(ctx).Raw(`SELECT name FROM players WHERE id = ? AND renamed`, playerID))
	}
	s.Web.AddNotices(web.NoticeSource{
		Follows: func(ctx context.Context, playerID string) (bool, error) {
			name, err := givenName(ctx, playerID)
			return name != "", err
		},
		Read: func(ctx context.Context, playerID string, locale *site.Locale) ([]web.Notice, error) {
			name, err := givenName(ctx, playerID)
			if name == "" {
				return nil, err
			}
			return []web.Notice{{ID: "renamed-" + url.QueryEscape(name), Text: locale.T("account.renamed", "name", name), Link: "/account"}}, nil
		},
	})
	s.Players.OnChange(func(tx *gorm.DB, p player.Player, change player.Change) error {
		if change != player.RenamedByModerator {
			return nil
		}
		return s.Feed.Hint(tx, web.NoticesOf(p.ID))
	})
}
