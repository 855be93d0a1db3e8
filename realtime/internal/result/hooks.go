package result

import (
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// hooks is what the features above this one have plugged in while the server was wired.
type hooks struct {
	onRevised  []func(tx *gorm.DB, p player.Player) error
	firstLevel func(conn *gorm.DB, playerID string) (int, error)
}

// OnRevised has listen called, with the player locked, whenever their stored results may count
// differently: after a sign-in, a ban or a moderator's review.
func (s *Results) OnRevised(listen func(tx *gorm.DB, p player.Player) error) {
	s.hooks.onRevised = append(s.hooks.onRevised, listen)
}

// StartComputersAt says which level of computer to suggest to a player, before their races against them are counted.
func (s *Results) StartComputersAt(level func(conn *gorm.DB, playerID string) (int, error)) {
	s.hooks.firstLevel = level
}

// Tabs returns what the template "leaderboards-head" takes, for another feature's table.
func Tabs(r *web.Request, open string) any { return tabsOf(r, open) }
