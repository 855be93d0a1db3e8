package app

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
)

// CleanName returns a name or byline that others will see in its normal form, or the fault "bad-name".
func (a *App) CleanName(name string) (string, error) { return a.filter.Name(name) }

// CleanTitle is like [App.CleanName] for a puzzle's title.
func (a *App) CleanTitle(title string) (string, error) { return a.filter.Title(title) }

// TranslateName puts a guest's generated name into the language in which they
// read the site. If that cannot be stored, the old name serves until the next request.
func (a *App) TranslateName(ctx context.Context, player *account.Player, language string) {
	if name := player.NameIn(language); name != player.Name && a.store.TranslateName(ctx, *player, name) == nil {
		player.Name = name
	}
}
