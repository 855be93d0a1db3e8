package account_test

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

func browserOf(m Member) account.Browser { return account.Browser{Token: m.Token} }

// byCode signs a browser in on the second node.
func byCode(c *Site, from Member, code string) (Member, error) {
	token := rand.Text()
	p, err := c.Nodes[1].Accounts.SignInByCode(c.T.Context(), browserOf(from), token, code)
	return Member{Player: p, Token: token}, err
}

func mustOpen(c *Site, code, playerID string) Member {
	c.T.Helper()
	m, err := byCode(c, Member{}, code)
	c.OK(err)
	c.Equal("the code's account", c.Holder(m), playerID)
	return m
}

func mustRefuse(c *Site, what string, err error, want fault.Code) {
	c.T.Helper()
	if !fault.Is(err, want) {
		c.T.Errorf("%s: got %v, want %s", what, err, want)
	}
}

func mustNotOpen(c *Site, what, code string) {
	c.T.Helper()
	_, err := byCode(c, Member{}, code)
	mustRefuse(c, what, err, fault.WrongCode)
}

func signUp(c *Site, name string) (Member, string) {
	c.T.Helper()
	guest := c.Guest("Guest")
	code, err := c.Accounts.SignUp(c.T.Context(), guest.ID, name)
	c.OK(err)
	return guest, code
}

func TestARecoveryCodeOpensItsAccountUntilItIsReplaced(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, code := signUp(c, "Ana")
		c.Equal("the browser that signed up", c.Holder(ana), ana.ID)
		_, err := c.Accounts.SignUp(t.Context(), ana.ID, "Again")
		mustRefuse(c, "a second sign-up", err, fault.HasAccount)
		stored := strings.Join(dbtest.Dump(t, c.DB), " ")
		c.Equal("the code is stored", strings.Contains(stored, code) || strings.Contains(stored, strings.ReplaceAll(code, "-", "")), false)

		sloppy := strings.NewReplacer("-", " \u200b", "5", "s", "8", "B", "2", "z", "3", "៣", "4", "４").Replace(strings.ToLower(code))
		c.Equal("the name", mustOpen(c, sloppy, ana.ID).Name, "Ana")
		guest := c.Guest("Phone")
		_, err = byCode(c, guest, code)
		c.OK(err)
		c.Equal("players after a merge", c.Rows("players"), 1)

		next, err := c.Accounts.NewRecoveryCode(t.Context(), browserOf(ana))
		c.OK(err)
		mustNotOpen(c, "a replaced code", code)
		mustNotOpen(c, "no code", " - ")
		mustOpen(c, next, ana.ID)
		c.Delete(ana)
		mustNotOpen(c, "a deleted account's code", next)
	})
}

func TestADeviceCodeWorksOnceInTimeAndWhileItsDeviceIsSignedIn(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana := c.Account("Ana")
		issue := func() string {
			code, err := c.Accounts.NewDeviceCode(t.Context(), browserOf(ana))
			c.OK(err)
			return code
		}
		code := issue()
		var admitted atomic.Int32
		var all sync.WaitGroup
		for range 6 {
			all.Go(func() {
				_, err := byCode(c, Member{}, code)
				if err == nil {
					admitted.Add(1)
				}
				c.OK(fault.Replace(err, fault.WrongCode, nil))
			})
		}
		all.Wait()
		c.Equal("browsers admitted", admitted.Load(), int32(1))

		code = issue()
		c.Pass(10 * time.Minute)
		mustNotOpen(c, "an expired code", code)
		c.Prune()
		c.Equal("codes after pruning", c.Rows("codes"), 0)

		code = issue()
		c.OK(c.DB.Transact(t.Context(), func(tx *gorm.DB) error { return c.Accounts.SignOut(tx, ana.Player, ana.Token) }))
		mustNotOpen(c, "the code of a device that was signed out", code)
	})
}

func TestAManagedAccountIsPrivateUntilItsHolderTakesItOver(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		var p player.Player
		var card string
		c.OK(c.DB.Transact(t.Context(), func(tx *gorm.DB) (err error) {
			p, card, err = c.Accounts.CreateManaged(tx, " Dara ")
			return err
		}))
		replace := func() error {
			return c.DB.Transact(t.Context(), func(tx *gorm.DB) error {
				next, err := c.Accounts.ReplaceCard(tx, p.ID)
				card = cmp.Or(next, card)
				return err
			})
		}
		lost, finder := card, mustOpen(c, card, p.ID)
		c.OK(replace())
		mustNotOpen(c, "a replaced card", lost)
		c.Equal("its finder", c.Holder(finder), "")

		dara, teacher := mustOpen(c, card, p.ID), mustOpen(c, card, p.ID)
		c.Equal("why a solve is unranked", c.Report(c.Solve(dara, 30), dara).Unranked, unranked.Managed)
		_, err := c.Results.Profile(t.Context(), nil, p.ID, 1)
		mustRefuse(c, "a managed profile", err, fault.NotFound)
		c.Equal("standings", c.Rows("standings"), 0)

		_, err = c.Accounts.NewRecoveryCode(t.Context(), browserOf(dara))
		c.OK(err)
		mustNotOpen(c, "the card of an account that was taken over", card)
		mustRefuse(c, "a new card", replace(), fault.NotManaged)
		c.Equal("who is signed in", []string{c.Holder(dara), c.Holder(teacher)}, []string{p.ID, ""})
		_, err = c.Results.Profile(t.Context(), nil, p.ID, 1)
		c.OK(err)
		c.Equal("the earlier solve is listed", c.Rows("standings") > 0, true)
	})
}

func TestWaysInAreAddedAndRemovedButNeverTheLast(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, code := signUp(c, "Ana")
		ben, b := c.Account("Ben"), browserOf(ana)
		mustRefuse(c, "the last way", c.Accounts.RemoveWay(t.Context(), b, "recovery"), fault.LastWay)
		mustRefuse(c, "another account's identity", c.Accounts.AddIdentity(t.Context(), b, account.Identity{Provider: "test", Subject: "Ben"}), fault.WayTaken)
		c.Equal("its account", c.Account("Ben").ID, ben.ID)

		for range 2 {
			c.OK(c.Accounts.AddIdentity(t.Context(), b, account.Identity{Provider: "test", Subject: "Ana"}))
		}
		phone := c.Account("Ana")
		c.Equal("the added identity's account", phone.ID, ana.ID)
		mustRefuse(c, "the last way that works", c.Accounts.RemoveWay(t.Context(), b, "recovery"), fault.LastWay)

		access, err := c.Accounts.Access(t.Context(), ana.ID, b)
		if err != nil || len(access.Ways) != 2 || len(access.Devices) != 2 {
			t.Fatalf("got %+v, %v", access, err)
		}
		c.Ban(ana)
		mustRefuse(c, "a banned player's provider", c.Accounts.RemoveWay(t.Context(), b, access.Ways[1].ID), fault.Banned)
		c.Unban(ana)
		c.OK(c.Accounts.RemoveWay(t.Context(), b, access.Ways[1].ID))
		c.Equal("identities", c.Rows("identities"), 1)

		other := access.Devices[slices.IndexFunc(access.Devices, func(d account.Device) bool { return !d.Current })]
		mustRefuse(c, "another account's device", c.Accounts.SignOutDevice(t.Context(), browserOf(ben), other.ID), fault.NotFound)
		c.OK(c.Accounts.SignOutDevice(t.Context(), b, other.ID))
		c.Equal("who is signed in", []string{c.Holder(ana), c.Holder(phone)}, []string{ana.ID, ""})

		c.Ban(ben)
		c.Delete(ben)
		c.OK(c.Accounts.AddIdentity(t.Context(), b, account.Identity{Provider: "test", Subject: "Ben"}))
		c.Equal("a ban follows its identity", mustOpen(c, code, ana.ID).Banned, true)
	})
}
