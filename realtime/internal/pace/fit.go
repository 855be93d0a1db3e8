package pace

import (
	"context"
	"fmt"
	"slices"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/engine/generator"
	"github.com/nurikabe-race/nurikabe/internal/stats"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// fitSolves is how many of a site's last solves par is compared with.
const fitSolves = 100_000

// Fit says how well par matches the solves of one kind of board, or of all.
type Fit struct {
	Board   string // such as "8×8 medium", or "all"
	Solves  int
	Players int
	// OfPar is the median time as a multiple of par.
	OfPar float64
	// Correlation is the rank correlation of par and time, once each player's own speed is
	// divided out. Spread is the factor around that speed within which half of the solves lie.
	Correlation, Spread float64
}

type fitSolve struct {
	PlayerID   string
	Width      int
	Difficulty engine.Difficulty
	Par        float64
	Seconds    float64
}

// Fit compares par with the solves of players who have at least three. The row of all boards is last.
func (s *Paces) Fit(ctx context.Context) ([]Fit, error) {
	solves, err := db.All[fitSolve](s.DB.Read(ctx).Raw(`SELECT g.player_id, width, difficulty, par, g.millis / 1000.0 AS seconds
		FROM pace_games g JOIN results USING (game_id) WHERE NOT dropped AND never_ranked = '' AND review IN ?
		ORDER BY ended_at DESC LIMIT ?`, []result.Review{"", result.Released}, fitSolves))
	return fit(solves), err
}

func fit(solves []fitSolve) (fits []Fit) {
	ratios := map[string][]float64{}
	for _, s := range solves {
		ratios[s.PlayerID] = append(ratios[s.PlayerID], s.Seconds/s.Par)
	}
	usual := map[string]float64{}
	for id, own := range ratios {
		if len(own) >= advisedFrom {
			usual[id] = stats.Quantile(own, 0.5)
		}
	}
	add := func(board string, belongs func(fitSolve) bool) {
		some := slices.DeleteFunc(slices.Clone(solves), func(s fitSolve) bool { return usual[s.PlayerID] == 0 || !belongs(s) })
		if len(some) > 0 {
			fits = append(fits, fitOf(board, some, usual))
		}
	}
	for _, size := range generator.Sizes() {
		for _, grade := range engine.Difficulties() {
			add(fmt.Sprintf("%d×%d %s", size, size, grade), func(s fitSolve) bool { return s.Width == size && s.Difficulty == grade })
		}
	}
	add("all", func(fitSolve) bool { return true })
	return fits
}

func fitOf(board string, solves []fitSolve, usual map[string]float64) Fit {
	var ofPar, pars, times, errs []float64
	players := map[string]bool{}
	for _, s := range solves {
		steady := s.Seconds / usual[s.PlayerID]
		ofPar, pars, times = append(ofPar, s.Seconds/s.Par), append(pars, s.Par), append(times, steady)
		errs = append(errs, max(steady/s.Par, s.Par/steady))
		players[s.PlayerID] = true
	}
	return Fit{board, len(solves), len(players), stats.Quantile(ofPar, 0.5), stats.RankCorrelation(pars, times), stats.Quantile(errs, 0.5)}
}
