package game

import (
	"cmp"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
)

const (
	// MaxPlayers is the most players in a race by invitation.
	MaxPlayers = 16

	maxSeats        = 200 // vacated ones included
	maxLobbyFacts   = 5000
	countdownLength = 3 * second

	// lobbyWait is how long those who are ready wait for one who is away.
	lobbyWait = 20 * second
	// dailyGrace lets a daily that was asked for just before midnight open just after.
	dailyGrace = 60 * second
)

// Join seats a player who has the game's link, and returns the seat. A player who
// has had a seat passes its number, and anyone else 0. Joining twice is no error.
func (g *Game) Join(former int, now Millis) (int, error) {
	if g.Seat(former) == nil && !g.Rules.Invitation {
		return 0, errNotARace
	}
	if former == 0 && g.locked && g.Phase != Finished {
		return 0, errLocked
	}
	return g.Admit(former, now)
}

// Admit is [Game.Join] for a player whom the server knows to belong in the game.
func (g *Game) Admit(former int, now Millis) (int, error) {
	returning := former >= 1 && former <= len(g.seats)
	if returning && g.seats[former-1].Out() {
		return 0, ErrRemoved
	}
	if g.Seat(former) != nil {
		return former, nil
	}
	if err := g.checkOpen(); err != nil {
		return 0, err
	}
	if err := g.checkRoom(returning); err != nil {
		return 0, err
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
	if !starts || g.Phase != Lobby {
		return
	}
	today := g.Wall(now).In(time.FixedZone("", g.Settings.UTCOffset)).Format(time.DateOnly)
	if g.Rules.Kind == KindDaily && now > dailyGrace && today > g.Settings.Day {
		settings := g.Settings
		settings.Archive = true
		g.record(Fact{Kind: Configured, Settings: &settings}, now)
	}
	g.record(Fact{Kind: Started}, now)
}

// checkOpen reports why the game gives no seats now.
func (g *Game) checkOpen() error {
	switch {
	case g.Phase == Finished && !g.Started:
		return fault.New(fault.GameOver, "the race was called off")
	case g.Phase == Finished && g.Rules.JoinLate:
		return fault.New(fault.GameOver, "the game is over")
	case g.Phase != Lobby && !g.Rules.JoinLate:
		return ErrAlreadyStarted
	case g.lobbyFacts > maxLobbyFacts:
		return errTooLong
	default:
		return nil
	}
}

func (g *Game) checkRoom(returning bool) error {
	if g.count(stillPlaying) >= g.Rules.Seats || !returning && len(g.seats) == maxSeats {
		return errRaceFull
	}
	return nil
}

func (g *Game) checkInvitationLobby() error {
	if !g.Rules.Invitation || !g.Rules.Race {
		return errNotARace
	}
	return g.checkOpen()
}

// CheckHost reports why a seat may not change the lobby now.
func (g *Game) CheckHost(seat int) error {
	if g.Seat(seat) == nil {
		return errNotSeated
	}
	return g.checkHost(g.Seat(seat))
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
	if g.Rules.Invitation && g.Host == 0 && !g.Settings.Group.AwaitHost {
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
		g.startIfReady(now)
	case g.lobbyFacts > maxLobbyFacts:
		return errTooLong
	default:
		g.record(Fact{Kind: Unreadied, Seat: s.Number}, now)
	}
	return nil
}

// countdownAt returns when a lobby's countdown begins if nothing changes.
func (g *Game) countdownAt() Millis {
	if g.expected {
		return max(g.allReadyAt(), g.readyAt+rematchWait)
	}
	return g.allReadyAt()
}

// allReadyAt is [Game.countdownAt] for those who have a seat.
func (g *Game) allReadyAt() Millis {
	if g.Rules.Start != WhenReady {
		return Never
	}
	var at Millis
	ready, anyPerson := 0, false
	for _, s := range g.Seats() {
		switch away := g.Rules.Invitation && !s.Connected(); {
		case away:
			at = max(at, s.awaySince+lobbyWait)
		case !s.Ready:
			return Never
		default:
			ready++
			anyPerson = anyPerson || s.Computer == 0
		}
	}
	if ready < 2 || !anyPerson {
		return Never
	}
	return at
}

// startIfReady begins the countdown if it is due, without those who are away.
func (g *Game) startIfReady(now Millis) {
	if g.countdownAt() <= now {
		g.countDown(now)
	}
}

func (g *Game) countDown(now Millis) {
	for _, s := range g.Seats() {
		if g.Rules.Invitation && !s.Connected() {
			g.record(Fact{Kind: Vacated, Seat: s.Number}, now)
		}
	}
	if g.Rules.Invitation && g.Seat(g.Host) == nil {
		g.record(Fact{Kind: Hosted, Seat: g.firstConnected().Number}, now)
	}
	g.record(Fact{Kind: CountedDown}, now)
}

// vacate takes a seat out of the lobby.
func (g *Game) vacate(exit Fact, now Millis) {
	if !g.Rules.Invitation {
		g.abandon(cmp.Or(exit.Why, NoShow), now)
		return
	}
	g.record(exit, now)
	rest := slices.DeleteFunc(g.Seats(), func(s *Seat) bool { return s.Computer != 0 })
	if len(rest) == 0 {
		g.abandon(cmp.Or(exit.Why, AllLeft), now)
		return
	}
	if exit.Seat == g.Host {
		heir := g.firstConnected()
		if heir == nil {
			heir = rest[0]
		}
		g.record(Fact{Kind: Hosted, Seat: heir.Number}, now)
	}
	g.startIfReady(now)
}

func (g *Game) firstConnected() *Seat {
	for _, s := range g.seats {
		if s.connected && !s.Vacated && !s.Out() {
			return s
		}
	}
	return nil
}

func (g *Game) configure(s *Seat, c Command, now Millis) error {
	if err := g.checkHost(s); err != nil {
		return err
	}
	for _, s := range g.Seats() {
		if c.Board != nil && s.Computer != c.Computers[s.Number].Level {
			return errLobbyChanged
		}
	}
	settings := g.Settings
	if c.HideBoards != nil {
		settings.HideBoards = *c.HideBoards
	}
	g.record(Fact{Kind: Configured, Settings: &settings, Board: c.Board}, now)
	for _, s := range g.Seats() {
		if c.Board != nil && s.Computer != 0 {
			g.record(Fact{Kind: Scripted, Seat: s.Number, Computer: c.Computers[s.Number]}, now)
		}
	}
	return nil
}
