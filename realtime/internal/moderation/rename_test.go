package moderation_test

import (
	"errors"
	"testing"

	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

func TestARenameIsLoggedWithBothNamesAndLeadsToThePlayer(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx := t.Context()
		mod, rude := c.Account("Moderator"), c.Guest("Rude")
		c.OK(c.Moderation.ActAsHost(ctx, moderation.Appoint, moderation.Name, mod.ID))
		c.OK(c.Moderation.Moderate(ctx, &mod.Player, moderation.Action{Verb: moderation.Rename, Subject: nameOf(rude.ID), Name: "Polite"}))
		c.Equal("players who are to be told", c.Rows("players WHERE renamed"), 1)
		c.Rename(rude, "Ruder")
		c.Equal("players who are to be told, once they have chosen", c.Rows("players WHERE renamed"), 0)
		names := func() []string {
			all, err := c.Moderation.Cases(ctx, &mod.Player, 1)
			c.OK(err)
			return []string{all.Log.Entries[0].Wording, all.Log.Entries[0].GivenName, all.Log.Entries[0].PlayerName}
		}
		c.Equal("the log", names(), []string{"Rude", "Polite", "Ruder"})

		_, err := c.Results.Profile(ctx, &mod.Player, rude.ID, 1)
		c.OK(err)
		_, err = c.Results.Profile(ctx, new(c.Account("Other").Player), rude.ID, 1)
		c.Equal("a guest's profile is private to others", errors.Is(err, result.ErrNoProfile), true)
		c.Delete(rude)
		c.Equal("the log after a deletion", names(), []string{"", "", ""})
	})
}
