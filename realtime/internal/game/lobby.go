package game

import "github.com/nurikabe-race/nurikabe/realtime/internal/fault"

const (
	// MaxPlayers is the most players in one race.
	MaxPlayers = 16

	maxSeats        = 200 // vacated ones included
	maxLobbyFacts   = 5000
	countdownLength = Millis(3000)
)

// Join seats a player in a race's lobby and returns the seat. A player who has
// had a seat passes its number, and anyone else 0. Joining twice is no error.
func (g *Game) Join(former int, now Millis) (int, error) {
	if g.Seat(former) != nil {
		return former, nil
	}
	returning := former >= 1 && former <= len(g.seats)
	if returning && g.seats[former-1].Removed {
		return 0, ErrRemoved
	}
	if err := g.checkInvitationLobby(); err != nil {
		return 0, err
	}
	if g.count(anySeat) == MaxPlayers || !returning && len(g.seats) == maxSeats {
		return 0, errRaceFull
	}
	if !returning {
		former = len(g.seats) + 1
	}
	g.seat(former, now)
	return former, nil
}

// Open tells the game that a viewer has connected, which may start it. A
// watcher's seat is 0.
func (g *Game) Open(seat int, now Millis) {
	starts := g.Rules.Start == OnAnySocket || g.Rules.Start == OnPlayersSocket && g.Seat(seat) != nil
	if starts && g.Phase == Lobby {
		g.record(Fact{Kind: Started}, now)
	}
}

func (g *Game) checkInvitationLobby() error {
	switch {
	case !g.Rules.Invitation:
		return errNotARace
	case g.Phase == Finished && !g.Started:
		return fault.New(errGameOver.Code, "the race was called off")
	case g.Phase != Lobby:
		return ErrAlreadyStarted
	case g.lobbyFacts > maxLobbyFacts:
		return errTooLong
	default:
		return nil
	}
}

func (g *Game) checkHost(s *Seat) error {
	if err := g.checkInvitationLobby(); err != nil {
		return err
	}
	if s.Number != g.Host {
		return errNotHost
	}
	return nil
}

func (g *Game) seat(number int, now Millis) {
	g.record(Fact{Kind: Joined, Seat: number}, now)
	if g.Rules.Invitation && g.Host == 0 {
		g.record(Fact{Kind: Hosted, Seat: number}, now)
	}
}

func (g *Game) setReady(s *Seat, ready bool, now Millis) error {
	switch {
	case g.Phase != Lobby && !ready:
		return ErrAlreadyStarted
	case g.Phase != Lobby || s.Ready == ready:
		return nil // a client may well say it again after a reconnect
	case ready:
		g.record(Fact{Kind: Readied, Seat: s.Number}, now)
		g.countDownIfReady(now)
	case g.lobbyFacts > maxLobbyFacts:
		return errTooLong
	default:
		g.record(Fact{Kind: Unreadied, Seat: s.Number}, now)
	}
	return nil
}

func (g *Game) countDownIfReady(now Millis) {
	ready := g.count(func(s *Seat) bool { return s.Ready })
	if ready >= 2 && ready == g.count(anySeat) {
		g.record(Fact{Kind: CountedDown}, now)
	}
}

func (g *Game) remove(s *Seat, target int, now Millis) error {
	if err := g.checkHost(s); err != nil {
		return err
	}
	other := g.Seat(target)
	if other == nil || other == s {
		return errNoSuchPlayer
	}
	g.vacate(other, Removed, now)
	return nil
}

func (g *Game) vacate(s *Seat, how FactKind, now Millis) {
	if !g.Rules.Invitation {
		g.record(Fact{Kind: Abandoned}, now)
		return
	}
	g.record(Fact{Kind: how, Seat: s.Number}, now)
	rest := g.Seats()
	if len(rest) == 0 {
		g.record(Fact{Kind: Abandoned}, now)
		return
	}
	if s.Number == g.Host {
		heir := g.firstConnected()
		if heir == nil {
			heir = rest[0]
		}
		g.record(Fact{Kind: Hosted, Seat: heir.Number}, now)
	}
	g.countDownIfReady(now)
}

func (g *Game) firstConnected() *Seat {
	for _, s := range g.seats {
		if s.connected && !s.Vacated {
			return s
		}
	}
	return nil
}

func (g *Game) configure(s *Seat, c Command, now Millis) error {
	if err := g.checkHost(s); err != nil {
		return err
	}
	settings := g.Settings
	if c.HideBoards != nil {
		settings.HideBoards = *c.HideBoards
	}
	g.record(Fact{Kind: Configured, Settings: &settings, Board: c.Board}, now)
	return nil
}
