package app

import "github.com/nurikabe-race/nurikabe/realtime/internal/account"

// CleanName returns a name or byline that others will see in its normal form, or the fault "bad-name".
func (a *App) CleanName(name string) (string, error) { return account.Filter{}.Name(name) }

// CleanTitle is like [App.CleanName] for a puzzle's title.
func (a *App) CleanTitle(title string) (string, error) { return account.Filter{}.Title(title) }
