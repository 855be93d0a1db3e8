package account_test

import (
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func TestAGuestBecomesANewAccount(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		guest := c.Guest("Swift Otter")
		c.Solve(guest, 40)
		account := c.SignIn(c.All, guest, "ana")
		c.Equal("holders of the old and the new login", []string{c.Holder(guest), c.Holder(account)}, []string{"", guest.ID})
		c.Shows(c.Scores(result.Today), "Swift Otter 9800")
	})
}

func TestAGuestIsMergedInMidGame(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, guest := c.Account("Ana"), c.Guest("Guest")
		known := c.BeginSolo(ana)
		c.End(c.All, known, SolvedIn(1, 90))
		again := c.BeginSolo(guest)
		again.Board = known.Board
		c.End(c.All, again, SolvedIn(1, 10))
		c.Solve(guest, 60)
		playing := c.BeginSolo(guest)

		merged := c.SignIn(c.All, guest, "Ana")
		c.Equal("holders", []string{c.Holder(ana), c.Holder(merged), c.Holder(guest)}, []string{ana.ID, ana.ID, ""})
		c.Equal("players", c.Rows("players"), 1)
		c.Equal("the second solve of one board", c.Report(again.ID, ana).Unranked, unranked.Seen)
		c.Shows(c.Scores(result.AllTime), "Ana 9700")
		c.End(c.All, playing, SolvedIn(1, 40))
		c.Shows(c.Scores(result.AllTime), "Ana 9800")
	})
}

func TestAGuestsEarlierGameUnranksNoResultOfTheAccount(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, guest := c.Account("Ana"), c.Guest("Guest")
		first := c.BeginSolo(guest)
		c.End(c.All, first, SolvedIn(1, 10))
		ranked := c.BeginSolo(ana)
		ranked.Board = first.Board
		c.End(c.All, ranked, SolvedIn(1, 90))
		c.SignIn(c.All, guest, "Ana")
		c.Shows(c.Scores(result.AllTime), "Ana 9550")
	})
}

func TestAnAccountIsNeverMerged(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Account("Ana")
		c.Solve(ana, 40)
		ben := c.SignIn(c.All, ana, "Ben")
		c.Solve(ben, 60)
		c.Equal("the holder of the old login", c.Holder(ana), "")
		c.Shows(c.Scores(result.AllTime), "Ana 9800", "Ben 9700")
	})
}

func TestSignInsAndAFinishAtOnce(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		for _, subject := range []string{"a", "b", "c", "d", "e"} {
			guests := []Member{c.Guest("One"), c.Guest("Two")}
			games := []*Table{c.BeginSolo(guests[0]), c.BeginSolo(guests[1])}
			var wg sync.WaitGroup
			var tabs [4]Member
			for i := range tabs {
				wg.Go(func() { tabs[i] = c.SignIn(c.Nodes[i%2], guests[i/2], subject) })
			}
			for i, g := range games {
				wg.Go(func() { c.End(c.Nodes[i], g, SolvedIn(1, 40+i)) })
			}
			wg.Wait()
			for _, tab := range tabs {
				c.Equal("a tab's account", c.Holder(tab), tabs[0].ID)
			}
			c.Equal("its results", c.Rows("results WHERE player_id = ?", tabs[0].ID), 2)
			c.Equal("its best standings", c.Rows("standings WHERE player_id = ? AND score = 9800", tabs[0].ID), 3)
		}
		c.Equal("players", c.Rows("players"), 5)
	})
}

func TestLoginsExpireUnlessRenewed(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx := t.Context()
		laptop, phone := c.Account("Ana"), c.Account("Ana")
		stale := func() bool {
			_, stale, err := c.Accounts.ByLogin(ctx, laptop.Token)
			c.OK(err)
			return stale
		}
		c.Equal("stale at first", stale(), false)
		c.Pass(account.LoginLifetime - time.Second)
		c.Equal("stale at last", stale(), true)
		c.OK(c.Accounts.RenewLogin(ctx, laptop.Token))
		c.Pass(time.Second)
		c.Equal("holders", []string{c.Holder(laptop), c.Holder(phone)}, []string{laptop.ID, ""})
	})
}

func TestDeletionLeavesOnlyAnEmptySeat(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx := t.Context()
		ana, ben := c.Account("Ana"), c.Account("Ben")
		race := c.RatedMatch(ana, ben)
		c.End(c.All, c.BeginDaily(ana, calendar.Day(c.Now())), SolvedIn(1, 40))
		c.Seek(c.All, ana)
		data, err := c.Results.Export(ctx, ana.Player, siteURL)
		c.OK(err)
		c.Equal("exported identities, logins, games, results and rating changes",
			[]int{len(data.Identities), len(data.Logins), len(data.Games), len(data.Results), len(data.RatingChanges)}, []int{1, 1, 2, 2, 1})

		c.Delete(ana)
		for _, name := range []string{"logins", "identities", "seats", "results", "standings", "ratings", "rating_changes", "attempts", "queue"} {
			c.Equal(name, c.Rows(name+" WHERE player_id = ?", ana.ID), 0)
		}
		c.Equal("seats of the race", c.Rows("seats WHERE game_id = ?", race.ID), 2)
		c.Shows(result.RatingLeaderboard, "Ben 1338")
		if again := c.Account("Ana"); again.ID == ana.ID {
			t.Error("signing in again revived the account")
		}
	})
}

func TestPruningKeepsWhoeverLeftSomething(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		idle, named, seated, member := c.Guest("idle"), c.Guest("x"), c.Guest("seated"), c.Account("account")
		c.Rename(named, "named")
		c.Begin(game.Settings{Mode: game.Race}, seated)
		c.OK(c.Writer().Exec("INSERT INTO sign_ins (state, provider, return_to, expires_at) VALUES ('state', 'test', '/', ?)", c.Now().UnixMilli()).Error)
		c.Seek(c.All, member)
		c.Pass(30 * Day)
		recent := c.Guest("recent")
		c.Prune()
		c.Equal("the idle guest", c.Holder(idle), "")
		for _, kept := range []Member{named, seated, member, recent} {
			c.Equal(kept.Name, c.Holder(kept), kept.ID)
		}
		c.Pass(account.LoginLifetime)
		c.Prune()
		c.Equal("players, logins, sign-ins and the queue",
			[]int{c.Rows("players"), c.Rows("logins"), c.Rows("sign_ins"), c.Rows("queue")}, []int{2, 0, 0, 0})
	})
}
