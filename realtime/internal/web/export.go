package web

import (
	"time"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

type exportView struct {
	Player        playerView           `json:"player"`
	CreatedAt     time.Time            `json:"createdAt"`
	Identities    []store.Identity     `json:"identities"`
	Logins        []exportedLogin      `json:"logins"`
	Games         []exportedGame       `json:"games"`
	Results       []resultView         `json:"results"`
	RatingChanges []store.RatingChange `json:"ratingChanges"`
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

func (s *server) exportMe(c *gin.Context) (exportView, error) {
	player, err := s.requirePlayer(c)
	if err != nil {
		return exportView{}, err
	}
	view, err := s.viewPlayer(c, *player)
	if err != nil {
		return exportView{}, err
	}
	data, err := s.Store.Export(c.Request.Context(), player.ID)
	if err != nil {
		return exportView{}, err
	}
	c.Header("Content-Disposition", `attachment; filename="nurikabe-race.json"`)
	return exportView{
		Player: view, CreatedAt: utc(player.CreatedAt), Results: viewResults(data.Results, *player),
		Identities: data.Identities, RatingChanges: data.RatingChanges,
		Logins: viewAll(data.Logins, func(l store.Login) exportedLogin { return exportedLogin{utc(l.CreatedAt), utc(l.ExpiresAt)} }),
		Games: viewAll(data.Games, func(g store.SeatedGame) exportedGame {
			replay := s.siteURL(c.Request) + "/api/v1/games/" + g.ID + "/replay"
			return exportedGame{g.ID, wire.PlayerID(g.Seat), g.Mode, utc(g.CreatedAt), replay}
		}),
	}, nil
}
