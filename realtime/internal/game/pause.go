package game

// Paused reports whether the clock stands still and the board is hidden.
func (g *Game) Paused() bool { return g.paused && g.Phase == Playing }

func (g *Game) checkPause(s *Seat) error {
	if !g.Rules.Pause {
		return errNoPause
	}
	return g.checkPlaying(s)
}

func (g *Game) setPaused(s *Seat, c Command, now Millis) error {
	paused := c.Verb == Pause
	if err := g.checkPause(s); err != nil || paused == g.paused {
		return err
	}
	if !paused {
		ago := min(max(c.Ago, 0), now-g.pausedAt) // the player went on while offline
		g.record(Fact{Kind: Unpaused, Ago: ago}, now)
		g.noteAbsence(s.Number, g.playerClock(now)-ago, now)
		return nil
	}
	if err := g.checkSwitches(); err != nil {
		return err
	}
	g.record(Fact{Kind: Paused}, now)
	return nil
}

func (g *Game) applyPause(f Fact) {
	if g.paused = f.Kind == Paused; g.paused {
		g.pausedAt, g.WasPaused = f.At, true
	} else {
		g.pausedFor += f.At - f.Ago - g.pausedAt
	}
}
