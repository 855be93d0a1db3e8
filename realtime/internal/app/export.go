package app

import (
	"cmp"
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// PlayerData is all that is stored about one player, apart from the moves in
// their games and what is derived from the rest.
type PlayerData struct {
	Identities    []account.Identity
	Logins        []account.Login
	Games         []SeatedGame
	Results       []ranking.Result
	RatingChanges []ranking.RatingChange
	Records       []Records
}

// Records are a player's rows in one table, as they are stored.
type Records struct {
	Table   string   `json:"table"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

// SeatedGame is a game in which a player has a seat.
type SeatedGame struct {
	ID        string
	Seat      int
	Mode      game.Mode
	CreatedAt int64
}

// Export is the file in which a player gets their data.
type Export struct {
	Player        Player                 `json:"player"`
	CreatedAt     time.Time              `json:"createdAt"`
	Identities    []account.Identity     `json:"identities"`
	Logins        []exportedLogin        `json:"logins"`
	Games         []exportedGame         `json:"games"`
	Results       []Result               `json:"results"`
	RatingChanges []ranking.RatingChange `json:"ratingChanges"`
	Records       []Records              `json:"records"`
}

type exportedLogin struct {
	CreatedAt time.Time `json:"createdAt"`
	ExpiresAt time.Time `json:"expiresAt"`
}

type exportedGame struct {
	ID        string    `json:"id"`
	Player    string    `json:"player"`
	Mode      game.Mode `json:"mode"`
	CreatedAt time.Time `json:"createdAt"`
	Replay    string    `json:"replay"` // where its moves are
}

// Export returns all that is stored about a player. replayURL says where a game's moves are.
func (a *App) Export(ctx context.Context, player account.Player, replayURL func(gameID string) string) (Export, error) {
	view, playerErr := a.describe(ctx, player)
	data, dataErr := a.store.Export(ctx, player.ID)
	return Export{
		Player: view, CreatedAt: utc(player.CreatedAt), Results: resultsOf(data.Results, player),
		Identities: data.Identities, RatingChanges: data.RatingChanges, Records: data.Records,
		Logins: mapAll(data.Logins, func(l account.Login) exportedLogin { return exportedLogin{utc(l.CreatedAt), utc(l.ExpiresAt)} }),
		Games: mapAll(data.Games, func(g SeatedGame) exportedGame {
			return exportedGame{g.ID, wire.PlayerID(g.Seat), g.Mode, utc(g.CreatedAt), replayURL(g.ID)}
		}),
	}, cmp.Or(playerErr, dataErr)
}
