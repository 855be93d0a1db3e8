package store

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

func nameOf(playerID string) moderation.Subject {
	return moderation.Subject{Kind: moderation.Name, Target: playerID}
}

func (c *club) SetBanned(ctx context.Context, playerID string, banned bool) error {
	verb := map[bool]moderation.Verb{true: moderation.Ban, false: moderation.Unban}[banned]
	return c.Moderate(ctx, "", moderation.Action{Verb: verb, Subject: nameOf(playerID)})
}

func (c *club) ReviewResult(ctx context.Context, gameID string, seat int, review ranking.Review) error {
	verb := map[ranking.Review]moderation.Verb{ranking.Hidden: moderation.Hide, ranking.Released: moderation.Release}[review]
	return c.Moderate(ctx, "", moderation.Action{Verb: verb, Subject: moderation.Subject{Kind: moderation.Result, Target: moderation.SeatID(gameID, seat)}})
}

func TestABanOutlastsDeletionAsAHash(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx := t.Context()
		rude, polite := c.account("Rude"), c.account("Polite")
		c.ok(c.SetBanned(ctx, rude.ID, true))
		for range 2 {
			c.ok(errors.Join(c.DeletePlayer(ctx, rude.ID), c.DeletePlayer(ctx, polite.ID)))
			c.equal("players, identities, names in the log and hashes", []int{
				c.rows("players"), c.rows("identities"), c.rows("moderation_log WHERE wording <> ''"), c.rows("banned_identities WHERE hash NOT LIKE '%Rude%'"),
			}, []int{0, 0, 0, 1})
			rude, polite = c.signIn(c.Store, c.guest("Guest"), "Rude"), c.account("Polite")
			c.equal("banned on coming back", []bool{rude.Banned, polite.Banned}, []bool{true, false})
		}
		c.ok(errors.Join(c.SetBanned(ctx, rude.ID, false), c.DeletePlayer(ctx, rude.ID)))
		c.equal("banned after the ban was lifted", c.account("Rude").Banned, false)
	})
}

func TestABannedGuestStaysBannedAndIsNotMerged(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.account("Ana")
		for subject, banned := range map[string]bool{"Ana": false, "New": true} {
			guest := c.guest("Rude")
			c.solve(guest, 40)
			c.ok(c.SetBanned(t.Context(), guest.ID, true))
			c.equal(subject+" is banned", c.signIn(c.Store, guest, subject).Banned, banned)
		}
		c.shows(c.scores(ranking.AllTime))
	})
}

func TestReportsCountOnceFollowAGuestAndExpire(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx := t.Context()
		ana, phone, rude := c.account("Ana"), c.guest("Phone"), c.guest("Rude")
		reports := func() string {
			cases, err := c.ReportedCases(ctx, 10)
			c.ok(err)
			return fmt.Sprintf("%s %s %d", cases[0].Wording, cases[0].PlayerName, cases[0].Reports)
		}
		for _, reporter := range []member{ana, ana, phone} {
			c.ok(c.FileReport(ctx, reporter.ID, nameOf(rude.ID), ""))
		}
		c.equal("at first", reports(), "Rude Rude 2")
		c.account("Proper")
		c.signIn(c.Store, phone, "Ana")
		proper := c.signIn(c.Store, rude, "Proper")
		c.equal("after both signed in", reports(), "Rude Proper 1")

		for i := range moderation.MaxOpenReports {
			err := c.FileReport(ctx, ana.ID, nameOf(c.guest("Other").ID), "")
			c.equal("refused", errors.Is(err, moderation.ErrTooManyReports), i == moderation.MaxOpenReports-1)
		}
		c.ok(c.Moderate(ctx, "", moderation.Action{Verb: moderation.Dismiss, Subject: nameOf(proper.ID)}))
		kept := func() []int {
			c.ok(c.Prune(ctx))
			return []int{c.rows("reports"), c.rows("moderation_log")}
		}
		c.equal("reports and actions", kept(), []int{moderation.MaxOpenReports - 1, 1})
		c.ok(c.FileReport(ctx, ana.ID, nameOf(proper.ID), ""))
		c.pass(moderation.ReportLifetime)
		c.equal("after a report's lifetime", kept(), []int{0, 1})
		c.pass(moderation.LogLifetime)
		c.equal("after the log's", kept(), []int{0, 0})
	})
}
