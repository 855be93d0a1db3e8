package app

import (
	"context"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// PastResult is a line of a player's history.
type PastResult struct {
	Result
	// Outcome is "won" or "lost" in a race or challenge that has a winner.
	Outcome string        `json:"outcome,omitempty"`
	Rating  *RatingChange `json:"rating,omitempty"`
}

// RatingChange is what a match did to a rating.
type RatingChange struct{ ranking.RatingChange }

// Change returns the points won, or as a negative number those lost.
func (c RatingChange) Change() int { return c.After - c.Before }

func (a *App) pastResults(ctx context.Context, p account.Player, results []ranking.Result) ([]PastResult, error) {
	changes, err := a.store.RatingChanges(ctx, p.ID, mapAll(results, func(r ranking.Result) string { return r.GameID }))
	if err != nil {
		return nil, err
	}
	past := make([]PastResult, len(results))
	for i, r := range results {
		past[i].Result = resultOf(r, p)
		if at := slices.IndexFunc(changes, func(c ranking.RatingChange) bool { return c.GameID == r.GameID }); at >= 0 {
			past[i].Rating = &RatingChange{changes[at]}
		}
		if past[i].Outcome, err = a.outcome(ctx, r); err != nil {
			return nil, err
		}
	}
	return past, nil
}

func wonIf(won bool) string {
	if won {
		return "won"
	}
	return "lost"
}

// outcome reads the game only if the result does not tell: after a forfeit, or against a ghost.
func (a *App) outcome(ctx context.Context, r ranking.Result) (string, error) {
	switch {
	case r.Mode == game.Race && r.Place > 0:
		return wonIf(r.Place == 1), nil
	case r.Mode != game.Race && r.NeverRanked != unranked.Ghost:
		return "", nil
	}
	g, err := a.load(ctx, r.GameID, hub.Viewer{})
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Unreadable) {
		return "", nil // a result outlives its game
	} else if err != nil {
		return "", err
	}
	if ghost := g.State.Settings.Ghost; ghost != nil {
		if r.Millis.Seconds() == ghost.Took.Seconds() {
			return "", nil // a tie, as far as the player can see
		}
		return wonIf(r.Millis < ghost.Took), nil
	}
	if _, winner := g.State.Decision(); winner != 0 {
		return wonIf(winner == r.Seat), nil
	}
	return "", nil
}
