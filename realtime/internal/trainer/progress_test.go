package trainer_test

import (
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/trainer"
)

func TestProgressFollowsTheAccount(t *testing.T) {
	type standings = map[string]trainer.Standing
	OnSite(t, func(t *testing.T, c *Site) {
		save := func(m Member, changed standings) standings {
			all, err := c.Trainer.Save(t.Context(), m.Player, trainer.Progress{Standings: changed})
			c.OK(err)
			return all.Standings
		}
		ana, guest := c.Account("Ana"), c.Guest("Guest")
		save(ana, standings{"sea-exit": {Found: 3}, "guessing": {Found: 1}})
		c.Equal("from a device that is behind", save(ana, standings{"sea-exit": {Weakness: 1}}), standings{"sea-exit": {Found: 3, Weakness: 1}})
		save(guest, standings{"sea-exit": {Found: 1, Weakness: 2}, "tutorial": {Found: 3}})
		c.SignIn(c.All, guest, "Ana")
		c.Equal("after a sign-in", save(ana, nil), standings{"sea-exit": {Found: 3, Weakness: 2}, "tutorial": {Found: 3}})
		_, err := c.Trainer.Save(t.Context(), ana.Player, trainer.Progress{Standings: standings{"sea-exit": {Weakness: 10}}})
		c.Equal("too weak", fault.Is(err, fault.BadRequest), true)
	})
}
