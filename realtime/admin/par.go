package admin

import (
	"context"
	"errors"

	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/pace"
)

// ParFit says how well par matches a site's solves of one kind of board, or of all.
type ParFit struct {
	Board           string // such as "8×8 medium", or "all"
	Solves, Players int
	// OfPar is the median time as a multiple of par.
	OfPar float64
	// Correlation is the rank correlation of par and time, once each player's own speed is
	// divided out. Spread is the factor around that speed within which half of the solves lie.
	Correlation, Spread float64
}

// FitPar compares par with the last 100,000 solves in a SQLite file or at a postgres:// URL. It
// leaves out players with fewer than three. The row of all boards is last.
func FitPar(ctx context.Context, database string) ([]ParFit, error) {
	site, err := NewModerator(ctx, database)
	if err != nil {
		return nil, err
	}
	fits, err := site.features.Paces.Fit(ctx)
	return kit.Map(fits, func(f pace.Fit) ParFit { return ParFit(f) }), errors.Join(err, site.Close())
}
