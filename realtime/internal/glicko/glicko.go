// Package glicko rates players with Mark Glickman's Glicko-2 system. Names of
// Greek letters are those of his description of it.
package glicko

import "math"

const (
	scale        = 173.7178 // from the system's own units to rating points
	middle       = 1500
	maxDeviation = 350
	tau          = 0.5 // how fast volatility may change
	tolerance    = 1e-6
)

// Rating is what is known of a player's strength.
type Rating struct {
	Value      float64
	Deviation  float64
	Volatility float64
}

// Initial returns the rating of a player who has not played.
func Initial() Rating {
	return Rating{Value: middle, Deviation: maxDeviation, Volatility: 0.06}
}

// Game is one result against an opponent, as rated before the game.
type Game struct {
	Opponent Rating
	Won      bool
}

// Idle returns r after a number of rating periods without a game, which make
// it less certain.
func (r Rating) Idle(periods float64) Rating {
	drift := r.Volatility * scale
	r.Deviation = min(maxDeviation, math.Sqrt(r.Deviation*r.Deviation+max(0, periods)*drift*drift))
	return r
}

// After returns r after one rating period with the given games.
func (r Rating) After(games ...Game) Rating {
	if len(games) == 0 {
		return r.Idle(1)
	}
	var information, surprise float64
	for _, game := range games {
		phi := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*phi*phi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-game.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		if game.Won {
			surprise += weight * (1 - expected)
		} else {
			surprise -= weight * expected
		}
	}
	phi := r.Deviation / scale
	sigma := volatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{
		Value:      r.Value + scale*phi*phi*surprise,
		Deviation:  min(maxDeviation, scale*phi),
		Volatility: sigma,
	}
}

// volatility finds the new volatility by the Illinois method. spread is φ² + v,
// and delta the improvement that the games suggest.
func volatility(sigma, spread, delta float64) float64 {
	start := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(delta*delta-spread-e)/(2*(spread+e)*(spread+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
