package web

import (
	"context"
	"net/http"
	"strconv"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
)

func (s *server) partyRoutes(api *gin.RouterGroup) {
	api.POST("/parties", s.handle(s.createParty))
	api.GET("/games/:id/party", asJSON(s, byID(s.App.PartyOfRound)))
	one := api.Group("/parties/:code")
	one.GET("", s.asParty(withoutBody(s.App.Party)))
	one.PATCH("", s.asParty(withBody(s.App.ConfigureParty)))
	one.POST("/join", s.asParty(s.joinParty))
	one.POST("/start", s.asParty(s.startRound))
	one.POST("/end-round", s.asParty(withoutBody(s.App.EndRound)))
	one.POST("/series", s.asParty(withBody(s.App.NewSeries)))
	one.POST("/computers", s.asParty(withBody(s.App.AddPartyComputer)))
	one.PATCH("/members/:member", s.asParty(s.changeMember))
	one.DELETE("/members/:member", s.asParty(s.removeMember))
	one.GET("/ws", forAnyone, s.inParty(s.openPartySocket))
	one.GET("/qr", s.inParty(s.partyQRCode))
	one.GET("/standings.csv", s.inParty(s.standingsCSV))
}

// findParty looks up the code in the route. Wrong codes use up an allowance.
// While that is spent, a right code is refused like a wrong one, except to those
// who have joined: one guesser must not end a whole classroom's party.
func (s *server) findParty(c *gin.Context, player *account.Player) (app.PartyRef, error) {
	ref, err := s.App.FindParty(c.Request.Context(), player, c.Param("code"))
	if fault.Is(err, fault.NotFound) || err == nil && !ref.Known && s.limits.codes.spent(c) {
		if err := s.limits.codes.take(c); err != nil {
			return app.PartyRef{}, err
		}
	}
	return ref, err
}

func (s *server) inParty(handler func(*gin.Context, *account.Player, app.PartyRef) error) gin.HandlerFunc {
	return s.handle(func(c *gin.Context) error {
		player, err := s.currentPlayer(c)
		if err != nil {
			return err
		}
		ref, err := s.findParty(c, player)
		if err != nil {
			return err
		}
		return handler(c, player, ref)
	})
}

// A partyAction does something in the party of an id, and answers with the party.
type partyAction func(c *gin.Context, player *account.Player, id string) (app.Party, error)

func (s *server) asParty(act partyAction) gin.HandlerFunc {
	return s.inParty(func(c *gin.Context, player *account.Player, ref app.PartyRef) error {
		described, err := act(c, player, ref.ID)
		if err == nil {
			c.JSON(http.StatusOK, described)
		}
		return err
	})
}

func withoutBody(useCase func(context.Context, *account.Player, string) (app.Party, error)) partyAction {
	return func(c *gin.Context, player *account.Player, id string) (app.Party, error) {
		return useCase(c.Request.Context(), player, id)
	}
}

func withBody[T any](useCase func(context.Context, *account.Player, string, T) (app.Party, error)) partyAction {
	return func(c *gin.Context, player *account.Player, id string) (app.Party, error) {
		var body T
		if err := readJSON(c, &body); err != nil {
			return app.Party{}, err
		}
		return useCase(c.Request.Context(), player, id, body)
	}
}

func (s *server) createParty(c *gin.Context) error {
	var request app.PartyRequest
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if err := request.Validate(); err != nil {
		return err
	}
	if err := s.limits.games.take(c); err != nil {
		return err
	}
	player, err := s.ensurePlayer(c)
	if err != nil {
		return err
	}
	created, err := s.App.CreateParty(c.Request.Context(), *player, request)
	if err == nil {
		c.Header("Location", "/api/v1/parties/"+created.Code)
		c.JSON(http.StatusCreated, created)
	}
	return err
}

func (s *server) joinParty(c *gin.Context, _ *account.Player, id string) (app.Party, error) {
	player, err := s.ensurePlayer(c)
	if err != nil {
		return app.Party{}, err
	}
	return s.App.JoinParty(c.Request.Context(), *player, id)
}

func (s *server) startRound(c *gin.Context, player *account.Player, id string) (app.Party, error) {
	var choice app.BoardChoice
	if err := readJSON(c, &choice); err != nil {
		return app.Party{}, err
	}
	if err := s.limitBoard(c, choice); err != nil {
		return app.Party{}, err
	}
	return s.App.StartRound(c.Request.Context(), player, id, choice)
}

// memberNumber returns 0, which is nobody's, for what is no number.
func memberNumber(c *gin.Context) int {
	number, _ := strconv.Atoi(c.Param("member"))
	return number
}

func (s *server) changeMember(c *gin.Context, player *account.Player, id string) (app.Party, error) {
	var change party.MemberChange
	if err := readJSON(c, &change); err != nil {
		return app.Party{}, err
	}
	return s.App.ChangeMember(c.Request.Context(), player, id, memberNumber(c), change)
}

func (s *server) removeMember(c *gin.Context, player *account.Player, id string) (app.Party, error) {
	return s.App.RemoveMember(c.Request.Context(), player, id, memberNumber(c))
}

func (s *server) openPartySocket(c *gin.Context, _ *account.Player, ref app.PartyRef) error {
	return s.upgrade(c, func(closed func()) { s.Sockets.AcceptFollower(c.Writer, c.Request, s.Parties, ref.ID, closed) })
}

func (s *server) partyQRCode(c *gin.Context, _ *account.Player, ref app.PartyRef) error {
	return s.drawQRCode(c, "/p/"+ref.Code)
}
