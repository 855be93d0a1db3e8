package moderation_test

import (
	"errors"
	"fmt"
	"testing"

	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

func nameOf(playerID string) moderation.Subject {
	return moderation.Subject{Kind: moderation.Name, Target: playerID}
}

func TestABanOutlastsDeletionAsAHash(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		rude, polite := c.Account("Rude"), c.Account("Polite")
		c.Ban(rude)
		for range 2 {
			c.Delete(rude)
			c.Delete(polite)
			c.Equal("players, identities, names in the log and hashes", []int{
				c.Rows("players"), c.Rows("identities"), c.Rows("moderation_log WHERE wording <> ''"), c.Rows("banned_identities WHERE hash NOT LIKE '%Rude%'"),
			}, []int{0, 0, 0, 1})
			rude, polite = c.SignIn(c.All, c.Guest("Guest"), "Rude"), c.Account("Polite")
			c.Equal("banned on coming back", []bool{rude.Banned, polite.Banned}, []bool{true, false})
		}
		c.Unban(rude)
		c.Delete(rude)
		c.Equal("banned after the ban was lifted", c.Account("Rude").Banned, false)
	})
}

func TestABannedGuestStaysBannedAndIsNotMerged(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		c.Account("Ana")
		for subject, banned := range map[string]bool{"Ana": false, "New": true} {
			guest := c.Guest("Rude")
			c.Solve(guest, 40)
			c.Ban(guest)
			c.Equal(subject+" is banned", c.SignIn(c.All, guest, subject).Banned, banned)
		}
		c.Shows(c.Scores(result.AllTime))
	})
}

func TestReportsCountOnceFollowAGuestAndExpire(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx := t.Context()
		ana, phone, rude := c.Account("Ana"), c.Guest("Phone"), c.Guest("Rude")
		mod := c.Account("Moderator")
		c.OK(c.Writer().Exec("INSERT INTO moderators (player_id, appointed_at) VALUES (?, 0)", mod.ID).Error)
		reports := func() string {
			all, err := c.Moderation.Cases(ctx, &mod.Player, 1)
			c.OK(err)
			return fmt.Sprintf("%s %s %d", all.Reported[0].Wording, all.Reported[0].PlayerName, all.Reported[0].Reports)
		}
		for _, reporter := range []Member{ana, ana, phone} {
			c.OK(c.Moderation.Report(ctx, reporter.Player, nameOf(rude.ID)))
		}
		c.Equal("at first", reports(), "Rude Rude 2")
		c.Account("Proper")
		c.SignIn(c.All, phone, "Ana")
		proper := c.SignIn(c.All, rude, "Proper")
		c.Equal("after both signed in", reports(), "Rude Proper 1")

		for i := range moderation.MaxOpenReports {
			err := c.Moderation.Report(ctx, ana.Player, nameOf(c.Guest("Other").ID))
			c.Equal("refused", errors.Is(err, moderation.ErrTooManyReports), i == moderation.MaxOpenReports-1)
		}
		c.OK(c.Moderation.ActAsHost(ctx, moderation.Dismiss, moderation.Name, proper.ID))
		kept := func() []int {
			c.Prune()
			return []int{c.Rows("reports"), c.Rows("moderation_log")}
		}
		c.Equal("reports and actions", kept(), []int{moderation.MaxOpenReports - 1, 1})
		c.OK(c.Moderation.Report(ctx, ana.Player, nameOf(proper.ID)))
		c.Pass(moderation.ReportLifetime)
		c.Equal("after a report's lifetime", kept(), []int{0, 1})
		c.Pass(moderation.LogLifetime)
		c.Equal("after the log's", kept(), []int{0, 0})
	})
}
