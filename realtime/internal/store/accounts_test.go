package store

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// holder returns the id of the player that a login leads to, or "".
func (c *club) holder(m member) string {
	c.t.Helper()
	p, _, err := c.nodes[1].PlayerByLogin(c.t.Context(), m.token)
	if !errors.Is(err, ErrNotFound) {
		c.ok(err)
	}
	return p.ID
}

func TestAGuestBecomesANewAccount(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		guest := c.guest("Swift Otter")
		c.solve(guest, 40)
		account := c.signIn(c.Store, guest, "ana")
		c.equal("holders of the old and the new login", []string{c.holder(guest), c.holder(account)}, []string{"", guest.ID})
		c.shows(c.scores(ranking.Today), "Swift Otter 9800")
	})
}

func TestAGuestIsMergedInMidGame(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, guest := c.account("Ana"), c.guest("Guest")
		known := c.beginSolo(ana)
		c.end(c.Store, known, solvedIn(1, 90))
		again := c.beginSolo(guest)
		again.Board = known.Board
		c.end(c.Store, again, solvedIn(1, 10))
		c.solve(guest, 60)
		playing := c.beginSolo(guest)

		merged := c.signIn(c.Store, guest, "Ana")
		c.equal("holders", []string{c.holder(ana), c.holder(merged), c.holder(guest)}, []string{ana.ID, ana.ID, ""})
		c.equal("players", c.rows("players"), 1)
		c.equal("the second solve of one board", c.report(again.id, ana).NeverRanked, unranked.Seen)
		c.shows(c.scores(ranking.AllTime), "Ana 9700")
		c.end(c.Store, playing, solvedIn(1, 40))
		c.shows(c.scores(ranking.AllTime), "Ana 9800")
	})
}

func TestAGuestsEarlierGameUnranksNoResultOfTheAccount(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, guest := c.account("Ana"), c.guest("Guest")
		first := c.beginSolo(guest)
		c.end(c.Store, first, solvedIn(1, 10))
		ranked := c.beginSolo(ana)
		ranked.Board = first.Board
		c.end(c.Store, ranked, solvedIn(1, 90))
		c.signIn(c.Store, guest, "Ana")
		c.shows(c.scores(ranking.AllTime), "Ana 9550")
	})
}

func TestAnAccountIsNeverMerged(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana := c.account("Ana")
		c.solve(ana, 40)
		ben := c.signIn(c.Store, ana, "Ben")
		c.solve(ben, 60)
		c.equal("the holder of the old login", c.holder(ana), "")
		c.shows(c.scores(ranking.AllTime), "Ana 9800", "Ben 9700")
	})
}

func TestSignInsAndAFinishAtOnce(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		for _, subject := range []string{"a", "b", "c", "d", "e"} {
			guests := []member{c.guest("One"), c.guest("Two")}
			games := []*table{c.beginSolo(guests[0]), c.beginSolo(guests[1])}
			var wg sync.WaitGroup
			var tabs [4]member
			for i := range tabs {
				wg.Go(func() { tabs[i] = c.signIn(c.nodes[i%2], guests[i/2], subject) })
			}
			for i, g := range games {
				wg.Go(func() { c.end(c.nodes[i], g, solvedIn(1, 40+i)) })
			}
			wg.Wait()
			for _, tab := range tabs {
				c.equal("a tab's account", c.holder(tab), tabs[0].ID)
			}
			c.equal("its results", c.rows("results WHERE player_id = ?", tabs[0].ID), 2)
			c.equal("its best standings", c.rows("standings WHERE player_id = ? AND score = 9800", tabs[0].ID), 3)
		}
		c.equal("players", c.rows("players"), 5)
	})
}

func TestLoginsExpireUnlessRenewed(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx := t.Context()
		laptop, phone := c.account("Ana"), c.account("Ana")
		stale := func() bool {
			_, stale, err := c.PlayerByLogin(ctx, laptop.token)
			c.ok(err)
			return stale
		}
		c.equal("stale at first", stale(), false)
		c.pass(LoginLifetime - time.Second)
		c.equal("stale at last", stale(), true)
		c.ok(c.RenewLogin(ctx, laptop.token))
		c.pass(time.Second)
		c.equal("holders", []string{c.holder(laptop), c.holder(phone)}, []string{laptop.ID, ""})
	})
}

func TestDeletionLeavesOnlyAnEmptySeat(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx := t.Context()
		ana, ben := c.account("Ana"), c.account("Ben")
		race := c.ratedMatch(ana, ben)
		c.end(c.Store, c.beginDaily(ana, daily.Day(c.now())), solvedIn(1, 40))
		c.seek(c.Store, ana)
		data, err := c.Export(ctx, ana.ID)
		c.ok(err)
		c.equal("exported identities, logins, games, results and rating changes",
			[]int{len(data.Identities), len(data.Logins), len(data.Games), len(data.Results), len(data.RatingChanges)}, []int{1, 1, 2, 2, 1})

		c.ok(c.DeletePlayer(ctx, ana.ID))
		for _, name := range []string{"logins", "identities", "seats", "results", "standings", "ratings", "rating_changes", "attempts", "queue"} {
			c.equal(name, c.rows(name+" WHERE player_id = ?", ana.ID), 0)
		}
		c.equal("seats of the race", c.rows("seats WHERE game_id = ?", race.id), 2)
		c.shows(ranking.RatingLeaderboard, "Ben 1338")
		if again := c.account("Ana"); again.ID == ana.ID {
			t.Error("signing in again revived the account")
		}
	})
}

func TestPruningKeepsWhoeverLeftSomething(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ctx := t.Context()
		idle, named, seated, account := c.guest("idle"), c.guest("x"), c.guest("seated"), c.account("account")
		c.ok(c.Rename(ctx, named.ID, "named"))
		c.begin(game.Settings{Mode: game.Race}, seated)
		c.ok(c.BeginSignIn(ctx, "state", "test", "/"))
		c.seek(c.Store, account)
		c.pass(idleGuestLifetime)
		recent := c.guest("recent")
		c.ok(c.pruneAccounts(ctx))
		c.equal("the idle guest", c.holder(idle), "")
		for _, kept := range []member{named, seated, account, recent} {
			c.equal(kept.Name, c.holder(kept), kept.ID)
		}
		c.pass(LoginLifetime)
		c.ok(c.pruneAccounts(ctx))
		c.equal("players, logins, sign-ins and the queue",
			[]int{c.rows("players"), c.rows("logins"), c.rows("sign_ins"), c.rows("queue")}, []int{2, 0, 0, 0})
	})
}
