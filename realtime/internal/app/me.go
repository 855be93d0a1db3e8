package app

import (
	"cmp"
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

type playerStore interface {
	moderationStore
	refreshStore
	TranslateName(ctx context.Context, p account.Player, name string) error
	RatingChanges(ctx context.Context, playerID string, gameIDs []string) ([]ranking.RatingChange, error)
	Player(ctx context.Context, id string) (account.Player, error)
	Rename(ctx context.Context, id, name string) error
	DeletePlayer(ctx context.Context, id string) error
	Export(ctx context.Context, playerID string) (PlayerData, error)
	Rating(ctx context.Context, playerID string) (*ranking.Rating, error)
	CurrentGame(ctx context.Context, playerID string) (string, error)
	OpenSeats(ctx context.Context, playerID string, limit int) ([]OpenSeat, error)
	Bests(ctx context.Context, playerID string, audience ranking.Audience) ([]ranking.Result, error)
	RecentSolves(ctx context.Context, playerID string, audience ranking.Audience) ([]ranking.Result, error)
	History(ctx context.Context, playerID string, audience ranking.Audience, page int) (ranking.History, error)
	Report(ctx context.Context, gameID, playerID string) (ranking.Report, error)
}

// Player is a player with their rating.
type Player struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Named    bool   `json:"named"` // false while the name is a generated one
	SignedIn bool   `json:"signedIn"`
	Banned   bool   `json:"banned,omitempty"`
	// Rating is absent before the first rated match.
	Rating      *int `json:"rating,omitempty"`
	Provisional bool `json:"provisional,omitempty"`
}

func (a *App) describe(ctx context.Context, p account.Player) (Player, error) {
	described := Player{ID: p.ID, Name: p.Name, Named: p.Named, SignedIn: p.SignedIn, Banned: p.Banned}
	rating, err := a.store.Rating(ctx, p.ID)
	if rating != nil {
		described.Rating, described.Provisional = new(rating.Points()), ranking.Provisional(rating.Deviation)
	}
	return described, err
}

// Me is what a player's own pages need to know.
type Me struct {
	Player     *Player          `json:"player"`
	Bests      []Result         `json:"bests"`
	Current    string           `json:"current,omitempty"`
	Unfinished []UnfinishedGame `json:"unfinished"`
}

// Me returns a player's own state, which is empty for a visitor without a login.
func (a *App) Me(ctx context.Context, player *account.Player) (Me, error) {
	if player == nil {
		return Me{Bests: []Result{}, Unfinished: []UnfinishedGame{}}, nil
	}
	described, playerErr := a.describe(ctx, *player)
	bests, bestsErr := a.store.Bests(ctx, player.ID, ranking.Self)
	current, currentErr := a.store.CurrentGame(ctx, player.ID)
	unfinished, unfinishedErr := a.Unfinished(ctx, player)
	return Me{&described, resultsOf(bests, *player), current, unfinished}, cmp.Or(playerErr, bestsErr, currentErr, unfinishedErr)
}

// Rename gives a player a name that has passed [App.CleanName].
func (a *App) Rename(ctx context.Context, player account.Player, name string) (Me, error) {
	if err := a.store.Rename(ctx, player.ID, name); err != nil {
		return Me{}, ifPlayerGone(err)
	}
	a.RefreshSoon(ctx)
	player.Name, player.Named = name, true
	return a.Me(ctx, &player)
}

// Delete erases a player for good.
func (a *App) Delete(ctx context.Context, player account.Player) error {
	if err := a.giveUpRatedMatches(ctx, player); err != nil {
		return err
	}
	if err := a.store.DeletePlayer(ctx, player.ID); err != nil {
		return err
	}
	a.RefreshSoon(ctx)
	return nil
}

// giveUpRatedMatches lets a rival win while there is still a rating to win against.
func (a *App) giveUpRatedMatches(ctx context.Context, player account.Player) error {
	games, err := a.openGames(ctx, player.ID)
	for _, g := range games {
		if g.State.Rules.Rated && g.State.Phase == game.Playing {
			// If this fails, the deletion ends the match, and the rival is told why it is unrated.
			_, _ = a.hub.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.viewer, Command: game.Command{Verb: game.GiveUp}})
		}
	}
	return err
}
