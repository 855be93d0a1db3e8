package play

import (
	"net/http"

	"github.com/nurikabe-race/nurikabe/realtime/internal/coach"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Games) addRoutes() {
	w := s.Web
	web.RouteWithBody(w, "POST /games", s.createGame).Replies(http.StatusCreated).Doc("createGame",
		"Create a game and sit down at it. Makes a guest if need be. For a daily, asking again returns the same game. A pasted puzzle is "+
			"refused with `bad-puzzle`, `no-solution`, `multiple-solutions`, `nothing-to-shade`, `solver-timeout` or `live-puzzle`, and a "+
			"ghost with `hidden` or `not-solved`.")
	web.Route(w, "GET /games/:id", web.ByID(s.Summary)).Doc("getGame",
		"A game's settings and players. Holds no clues or marks, and starts no clock. Only the socket knows who is connected.")
	web.RouteWithBody(w, "PATCH /games/:id", s.configureGame).Doc("configureRace",
		"Change a race's board, as its host in the lobby. Nobody is ready afterwards.")
	web.Route(w, "POST /games/:id/join", s.joinGame).Doc("joinRace",
		"Take a seat in a race's lobby, or in a co-op at any time. Makes a guest if need be. Joining again returns the same seat.")
	web.Route(w, "POST /games/:id/rematch", s.rematch).Doc("rematch",
		"Take a seat in the game that the group has moved on to. It is created if need be, and all who ask get the same. "+
			"Once a race has started they get no seat, and can watch.")
	web.Route(w, "GET /games/:id/latest", web.ByID(s.Latest)).Doc("getLatestGame", "The last of a game's rematches, or the game itself.")
	web.RouteWithBody(w, "POST /games/:id/computers", s.addComputer).Doc("addComputer",
		"Seat a computer, as the host of a race's lobby. It is always ready.")
	w.Raw("GET "+web.APIPrefix+"/games/:id/ws", s.openSocket).Replies(http.StatusSwitchingProtocols).Doc("openSocket",
		"Open the game's WebSocket. The cookie's seat plays, and anyone else watches. See protocol.md.").
		Query("watch", "If given, the socket only watches, whatever the cookie.")
	web.Route(w, "GET /games/:id/replay", func(r *web.Request) (web.Encoded[Replay], error) {
		return s.Replay(r.Ctx, r.Player, r.Param("id"), r.Query("errors") != "false")
	}).Doc("getReplay",
		"Every move of a game. It is `still-playing` until the game is over or the caller may see a solved board, and `hidden` for a "+
			"daily that the caller has not played.").
		Query("errors", "`false` leaves each move's `errors` empty, which is much cheaper.")
	web.Route(w, "GET /games/:id/review", func(r *web.Request) (coach.Review, error) {
		return s.Review(r.Ctx, r.Player, SeatRef{Game: r.Param("id"), Player: r.Query("player")})
	}).Doc("getReview", "Where a player first went wrong, and where they stalled. Refused like the replay.").
		Query("player", "A seat. The default is the caller's, or else p1.")
	w.API("GET /games/:id/qr", s.qrCode).Sends("image/png").ForAnyone().Doc("getQRCode", "A QR code of the game's link.")
	web.RouteWithBody(w, "POST /check", s.checkPuzzle).ForAnyone().Doc("checkPuzzle",
		"Read a puzzle, count its solutions and grade it. A puzzle that cannot be played gets an answer too. One that is in live play "+
			"is refused with `live-puzzle`.")
	web.RouteWithBody(w, "POST /offline-boards", s.offlineBoard).ForAnyone().Doc("makeOfflineBoard",
		"A new board with its solution, to keep on a device or to print. Takes no `puzzle`, needs no login and stores nothing. "+
			"No game is ever dealt this board.")
	w.Topic("game", s.findSummaryTopic)
}

func (s *Games) createGame(r *web.Request, request GameRequest) (Seated, error) {
	if err := s.ChargeBoard(r, request.BoardChoice); err != nil {
		return Seated{}, err
	}
	draft, err := s.Draft(r.Ctx, r.Player, request)
	if err != nil {
		return Seated{}, err
	}
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Seated{}, err
	}
	id, err := s.Create(r.Ctx, caller, draft)
	if err != nil {
		return Seated{}, err
	}
	r.Header("Location", web.APIPrefix+"/games/"+id)
	return Seated{ID: id}, nil
}

func (s *Games) configureGame(r *web.Request, change LobbyChange) (web.None, error) {
	if err := s.ChargeBoard(r, change.BoardChoice); err != nil {
		return web.Done(err)
	}
	return web.Done(s.Configure(r.Ctx, r.Player, r.Param("id"), change))
}

func (s *Games) joinGame(r *web.Request) (Seated, error) {
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Seated{}, err
	}
	return s.Join(r.Ctx, caller, r.Param("id"))
}

func (s *Games) rematch(r *web.Request) (Seated, error) {
	if err := s.NewGames.Take(r); err != nil {
		return Seated{}, err
	}
	return s.Rematch(r.Ctx, r.Player, r.Param("id"))
}

func (s *Games) addComputer(r *web.Request, request ComputerRequest) (Summary, error) {
	if err := s.NewGames.Take(r); err != nil {
		return Summary{}, err
	}
	if err := s.AddComputer(r.Ctx, r.Player, r.Param("id"), request); err != nil {
		return Summary{}, err
	}
	return s.Summary(r.Ctx, r.Player, r.Param("id"))
}

func (s *Games) qrCode(r *web.Request) error {
	if _, err := s.Viewer(r.Ctx, nil, r.Param("id")); err != nil {
		return err
	}
	return r.SendQRCode("/g/" + r.Param("id"))
}

// CheckRequest brings a puzzle to check.
type CheckRequest struct {
	Puzzle string `json:"puzzle"` // in any format that a game takes
}

func (s *Games) checkPuzzle(r *web.Request, request CheckRequest) (Check, error) {
	if err := s.Checks.Take(r); err != nil {
		return Check{}, err
	}
	return s.CheckPuzzle(r.Ctx, request.Puzzle)
}

func (s *Games) offlineBoard(r *web.Request, choice BoardChoice) (OfflineBoard, error) {
	if err := s.offline.Take(r); err != nil {
		return OfflineBoard{}, err
	}
	return s.OfflineBoard(r.Ctx, choice)
}

func (s *Games) openSocket(r *web.Request) error {
	if r.Query("watch") == "" { // otherwise it is a player's second screen, which must not take their seat
		if err := r.Identify(); err != nil {
			return s.RefuseSocket(r, err)
		}
	}
	viewer, err := s.Viewer(r.Ctx, r.Player, r.Param("id"))
	if err != nil {
		return err
	}
	if r.Player != nil {
		viewer.Login = r.LoginID()
	}
	return r.Upgrade(func(closed func()) {
		if viewer.Visibility.Seat != 0 && s.hooks.onOpen != nil {
			viewer.OnMove = s.hooks.onOpen(r.Ctx, viewer.GameID, viewer.Player.ID)
		}
		s.Sockets.Accept(r.Writer, r.Request, s.hub, viewer, closed)
	})
}
