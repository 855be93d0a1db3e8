package game

// Closed reports whether a player has sent the watchers away. A lobby stays
// open, since its visitors may have come to join, and so does a finished game.
func (g *Game) Closed() bool { return g.closed && g.Phase != Lobby && g.Phase != Finished }

// AskedClosed reports whether a player has closed the game, whatever its phase.
func (g *Game) AskedClosed() bool { return g.closed && g.Phase != Finished }

func (g *Game) checkClose(s *Seat) error {
	switch {
	case g.Phase == Finished:
		return errGameOver
	case g.Rules.Start == AtOnce, g.Rules.Invitation && s.Number != g.Host:
		return errNotHost
	default:
		return nil
	}
}

func (g *Game) setClosed(s *Seat, closed bool, now Millis) error {
	if err := g.checkClose(s); err != nil {
		return err
	}
	switch err := g.checkSwitches(); {
	case err != nil || closed == g.closed:
		return err
	case closed:
		g.record(Fact{Kind: Closed}, now)
	default:
		g.record(Fact{Kind: Opened}, now)
	}
	return nil
}

// Attended reports whether the journal says that somebody has the game open.
func (g *Game) Attended() bool { return !g.unattended }

// SetAttended records whether anybody has a game in play open. An outage that
// nobody was there to notice does not interrupt it.
func (g *Game) SetAttended(attended bool, now Millis) {
	switch {
	case g.Phase != Playing || attended == g.Attended():
	case attended:
		g.record(Fact{Kind: Attended}, now)
	case g.checkSwitches() == nil:
		g.record(Fact{Kind: Unattended, Ago: g.awayFor(now)}, now)
	}
}
