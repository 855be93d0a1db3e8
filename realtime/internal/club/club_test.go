package club_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	. "github.com/nurikabe-race/nurikabe/realtime/internal/features/featuretest"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

func members(c *Site, id string, reader Member) []string {
	c.T.Helper()
	view, err := c.Clubs.Get(c.T.Context(), &reader.Player, id)
	c.OK(err)
	return kit.Map(view.Members, func(m club.MemberView) string {
		return m.Name + map[bool]string{true: " organises"}[m.Organiser] + map[bool]string{true: " has a card"}[m.Card]
	})
}

func season(c *Site, id string, reader Member, month string) []string {
	c.T.Helper()
	table, err := c.Clubs.Season(c.T.Context(), &reader.Player, id, month)
	c.OK(err)
	return kit.Map(table.Rows, func(r club.SeasonRow) string { return fmt.Sprint(r.Rank, " ", r.Name, " ", r.Points) })
}

func solveDaily(c *Site, m Member, ended game.Result) string {
	c.T.Helper()
	return c.End(c.All, c.BeginDaily(m, ""), ended)
}

func TestASeasonIsTheSameBeforeAndAfterItsDaysAreScored(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ana, ben, cy, dara, eve := c.Account("Ana"), c.Account("Ben"), c.Account("Cy"), c.Account("Dara"), c.Account("Eve")
		id := c.Club(ana, ben, cy, dara, eve)
		c.Pass(25 * Day) // to the last day of January
		hinted := SolvedIn(1, 10)
		hinted.Assisted = true
		solveDaily(c, c.Account("Outsider"), SolvedIn(1, 20))
		solveDaily(c, ana, SolvedIn(1, 60))
		solveDaily(c, ben, SolvedIn(1, 30))
		solveDaily(c, cy, hinted)
		solveDaily(c, dara, game.Result{Seat: 1, State: game.StateGaveUp})
		today, err := c.Clubs.Daily(t.Context(), &eve.Player, id, "2027-01-31", 8)
		c.OK(err)
		c.Equal("today", kit.Map(today.Rows, func(r club.DailyRow) string { return fmt.Sprint(r.Name, r.Seconds) }), []string{"Ben30", "Ana60", "Cy10"})

		c.Pass(Day)
		c.End(c.All, c.BeginDaily(eve, "2027-01-31"), SolvedIn(1, 15)) // from the archive
		solveDaily(c, ana, SolvedIn(1, 40))
		solveDaily(c, ben, game.Result{Seat: 1, State: game.StateGaveUp})
		for range 4 {
			c.Equal("January", season(c, id, eve, "2027-01"), []string{"1 Ben 5", "2 Ana 3", "3 Cy 1"})
			c.Equal("February", season(c, id, eve, "2027-02"), []string{"1 Ana 5"})
			c.Pass(Day)
			c.Prune()
		}
		c.Equal("stored rows", c.Rows("club_points"), 4)

		c.OK(c.DB.Transact(t.Context(), func(tx *gorm.DB) error {
			return club.Award(tx, id, club.Event{Kind: club.Contests, ID: "contest", At: c.Now(), Places: map[string]int{"stranger": 1, ben.ID: 2, cy.ID: 2, dara.ID: 4, ana.ID: 0}})
		}))
		c.Equal("February", season(c, id, eve, "2027-02"), []string{"1 Ben 15", "1 Cy 15", "3 Dara 6", "4 Ana 5"})
		record, err := c.Clubs.Record(t.Context(), &eve.Player, id, ana.ID, ben.ID)
		c.OK(err)
		c.Equal("Ana against Ben", record, club.Record{Dailies: club.Tally{Won: 1, Lost: 1}, Contests: club.Tally{Lost: 1}})

		c.Ban(cy)
		c.OK(c.Clubs.ChangeMember(t.Context(), &ana.Player, id, ben.ID, club.MemberChange{Removed: new(true)}))
		c.Equal("without the banned and the removed", season(c, id, eve, "2027-01"), []string{"1 Ana 3"})
		c.OK(c.Clubs.ChangeMember(t.Context(), &ana.Player, id, ben.ID, club.MemberChange{Removed: new(false)}))
		c.Equal("with Ben readmitted", season(c, id, eve, "2027-01"), []string{"1 Ben 5", "2 Ana 3"})
	})
}

func TestAClubOutlivesItsOrganisers(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx, founder, deputy, pupil := t.Context(), c.Account("Founder"), c.Account("Deputy"), c.Guest("Pupil")
		id := c.Club(founder, pupil, deputy)
		cards, err := c.Clubs.MakeCards(ctx, &founder.Player, id, []string{"Child"})
		c.OK(err)
		child := Member{Player: player.Player{ID: cards.Cards[0].ID}}
		c.Equal("stepping down alone", fault.From(c.Clubs.ChangeMember(ctx, &founder.Player, id, founder.ID, club.MemberChange{Organiser: new(false)})).Code, fault.LastOrganiser)
		c.OK(c.Clubs.ChangeMember(ctx, &founder.Player, id, deputy.ID, club.MemberChange{Organiser: new(true)}))
		c.Delete(founder)
		c.Equal("after the founder", members(c, id, child), []string{"Pupil", "Deputy organises", "Child has a card"})

		c.Delete(deputy)
		c.Equal("after the deputy", members(c, id, child), []string{"Pupil organises", "Child"})
		_, err = c.Clubs.ReplaceCard(ctx, &pupil.Player, id, child.ID)
		c.Equal("an heir's new card", fault.From(err).Code, fault.NotManaged)
		c.Delete(pupil)
		c.Equal("after the heir", members(c, id, child), []string{"Child"})
		c.Delete(child)
		c.Equal("clubs", c.Rows("clubs"), 0)
	})
}

func TestTheLastPlaceInAClubGoesToOneOfThoseWhoRushForIt(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx, teacher := t.Context(), c.Account("Teacher")
		id := c.Club(teacher)
		_, err := c.Clubs.MakeCards(ctx, &teacher.Player, id, slices.Repeat([]string{"Sam"}, club.MaxMembers-2))
		c.OK(err)
		_, err = c.Clubs.MakeCards(ctx, &teacher.Player, id, []string{"One", "Two"})
		c.Equal("two more cards", fault.From(err).Code, fault.ClubFull)
		invited, err := club.Read(c.Reader(), id)
		c.OK(err)
		var rush sync.WaitGroup
		for i := range 4 {
			guest := c.Guest("Guest")
			rush.Go(func() {
				_, err := c.Nodes[i%2].Clubs.Join(ctx, guest.Player, invited)
				c.OK(fault.Replace(err, fault.ClubFull, nil))
			})
		}
		rush.Wait()
		c.Equal("members, and guests who stayed guests", []int{c.Rows("club_members"), c.Rows("players WHERE NOT signed_in")}, []int{club.MaxMembers, 3})
	})
}

func TestAClubsNamesAreFilteredAndCanBeReported(t *testing.T) {
	OnSite(t, func(t *testing.T, c *Site) {
		ctx, ana, ben, cy := t.Context(), c.Account("Ana"), c.Account("Ben"), c.Account("Cy")
		id := c.Club(ana, ben, cy)
		rename := func(name string) error {
			return c.Clubs.ChangeMember(ctx, &ana.Player, id, ben.ID, club.MemberChange{Name: &name})
		}
		c.Equal("blocked words", []bool{fault.Is(rename("bullshit"), fault.BadName), fault.Is(c.Clubs.Rename(ctx, &ana.Player, id, "bullshit"), fault.BadName)}, []bool{true, true})
		c.OK(rename("Slowcoach"))
		c.OK(c.Clubs.ReportName(ctx, &cy.Player, id, ben.ID))
		c.OK(c.Moderation.Report(ctx, cy.Player, moderation.Subject{Kind: moderation.Title, Target: id}))
		c.Equal("reports", c.Rows("reports WHERE wording IN ('Slowcoach', 'Club')"), 2)

		c.OK(c.Moderation.ActAsHost(ctx, moderation.Hide, moderation.Title, id))
		c.OK(c.Moderation.ActAsHost(ctx, moderation.Rename, moderation.Name, ben.ID))
		view, err := c.Clubs.Get(ctx, &cy.Player, id)
		if c.OK(err); view.Name != "" || view.Members[1].Name == "Slowcoach" {
			t.Errorf("the club is %+v", view)
		}
	})
}
