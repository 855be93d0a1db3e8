package game

import "cmp"

// Paused reports whether the clock stands still and the board is hidden.
func (g *Game) Paused() bool { return g.paused && g.Phase == Playing }

func (g *Game) checkPause(s *Seat) error {
	if !g.Rules.Pause {
		return errNoPause
	}
	return g.checkPlaying(s)
}

func (g *Game) setPaused(s *Seat, paused bool, now Millis) error {
	err := g.checkPause(s)
	if paused {
		err = cmp.Or(err, g.checkSwitches())
	}
	if err == nil && paused != g.paused {
		g.record(Fact{Kind: either(paused, Paused, Unpaused)}, now)
	}
	return err
}

func (g *Game) applyPause(f Fact) {
	if g.paused = f.Kind == Paused; g.paused {
		g.pausedAt, g.WasPaused = f.At, true
	} else {
		g.pausedFor += f.At - g.pausedAt
	}
}
