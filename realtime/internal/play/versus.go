package play

import (
	"context"
	"slices"
)

// A Loss is a computer's win over a player who is still solving.
type Loss struct {
	GameID    string
	StartedAt int64
	Level     int
}

// LossesInPlay lists the computers that have beaten a player in games that they have yet to finish, once for each level.
func (s *Games) LossesInPlay(ctx context.Context, playerID string) ([]Loss, error) {
	games, err := s.openGames(ctx, playerID)
	var losses []Loss
	for _, g := range games {
		for _, seat := range g.State.Seats() {
			loss := Loss{g.ID, g.State.Wall(g.State.StartAt).UnixMilli(), seat.Computer}
			if seat.Computer != 0 && seat.Place != 0 && !slices.Contains(losses, loss) {
				losses = append(losses, loss)
			}
		}
	}
	return losses, err
}
