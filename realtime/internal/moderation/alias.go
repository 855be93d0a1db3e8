package moderation

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// ReportAlias reports a player under the name that a group has for them. The caller has checked that the reporter saw it.
func (s *Moderation) ReportAlias(ctx context.Context, reporter player.Player, playerID, alias string) error {
	if err := reporter.CheckNotBanned(); err != nil {
		return err
	}
	return s.file(ctx, reporter.ID, Subject{Name, playerID}, alias)
}
