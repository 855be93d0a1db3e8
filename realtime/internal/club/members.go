package club

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// View is a club as a member sees it.
type View struct {
	ID        string       `json:"id"`
	Name      string       `json:"name"` // empty if a moderator has hidden it
	Members   []MemberView `json:"members"`
	Organiser bool         `json:"organiser,omitempty"` // the caller is one
	Invite    string       `json:"invite,omitempty"`    // for organisers
	Removed   []MemberView `json:"removed,omitempty"`   // for organisers
}

// MemberView is a member as the others see them.
type MemberView struct {
	ID        string `json:"id"` // their player's
	Name      string `json:"name"`
	Organiser bool   `json:"organiser,omitempty"`
	Card      bool   `json:"card,omitempty"` // an organiser can replace their card
}

// View returns the club as one of its members sees it.
func (c *Club) View(playerID string) View {
	view := View{ID: c.ID, Name: c.Name, Organiser: c.CheckOrganiser(playerID) == nil}
	if view.Organiser {
		view.Invite = c.Invite
	}
	for _, m := range c.Members {
		switch shown := (MemberView{m.ID, m.Name, m.Organiser, m.Carded}); {
		case m.present():
			view.Members = append(view.Members, shown)
		case view.Organiser && !m.Banned:
			view.Removed = append(view.Removed, shown)
		}
	}
	return view
}

// Get returns a club to a member.
func (s *Clubs) Get(ctx context.Context, caller *player.Player, id string) (View, error) {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return View{}, err
	}
	return c.View(caller.ID), nil
}

// ChangeMember renames, removes, readmits or appoints a member, for an organiser.
func (s *Clubs) ChangeMember(ctx context.Context, caller *player.Player, id, memberID string, change MemberChange) error {
	if change.Name != nil && *change.Name != "" {
		name, err := s.Filter.Name(*change.Name)
		if err != nil {
			return err
		}
		change.Name = &name
	}
	return s.organise(ctx, caller, id, func(tx *gorm.DB, c *Club) error {
		m, err := c.changed(memberID, change)
		if err != nil {
			return err
		}
		err = tx.Exec(`UPDATE club_members SET alias = ?, organiser = ?, removed = ? WHERE club_id = ? AND player_id = ?`,
			m.Alias, m.Organiser, m.Removed, id, memberID).Error
		if err != nil || change.Removed == nil {
			return err
		}
		return s.parties.AccessChanged(tx, memberID)
	})
}

var errCardStays = fault.New(fault.NotOrganiser, "this club made your account, so only an organiser can take you out of it")

// Leave takes the caller and their points out of a club. They can be invited again. A club ends with its last member.
func (s *Clubs) Leave(ctx context.Context, caller *player.Player, id string) (web.None, error) {
	if _, err := Standing(s.DB.Read(ctx), id, player.IDOf(caller)); err != nil {
		return web.Done(err)
	}
	return web.Done(s.DB.Transact(ctx, func(tx *gorm.DB) error {
		c, err := lockToEnd(tx, id)
		if err != nil {
			return err
		}
		if err := c.CheckMember(caller.ID); err != nil {
			return err
		}
		switch m := c.find(caller.ID); {
		case m.Carded:
			return errCardStays
		case m.Organiser && c.organiserBeside(m.ID) == nil && len(c.Present()) > 1:
			return errLastOrganiser
		default:
			return s.depart(tx, c, m.ID)
		}
	}))
}

// depart takes a player out of a locked club, and leaves the club with an organiser if it can.
func (s *Clubs) depart(tx *gorm.DB, c *Club, playerID string) error {
	if !slices.ContainsFunc(c.Members, func(m Member) bool { return !m.Removed && m.ID != playerID }) {
		return s.end(tx, c)
	}
	args := db.Args{"club": c.ID, "player": playerID, "successor": nil}
	steps := []string{
		`UPDATE clubs SET player_id = @successor WHERE id = @club AND player_id = @player`,
		`DELETE FROM club_members WHERE club_id = @club AND player_id = @player`,
	}
	if other := c.organiserBeside(playerID); other != nil {
		args["successor"] = other.ID
	} else if heir := c.heir(playerID); heir != nil && c.find(playerID).Organiser {
		// Nobody chose the heir, who may be a pupil, so they get no power over classmates' accounts.
		args["successor"] = heir.ID
		steps = append(steps, `UPDATE club_members SET carded = FALSE, organiser = organiser OR player_id = @successor WHERE club_id = @club`)
	}
	if err := db.ExecAll(tx, args, steps...); err != nil {
		return err
	}
	return s.parties.AccessChanged(tx, playerID)
}

// ReportName tells the moderators of what the club calls a member.
func (s *Clubs) ReportName(ctx context.Context, caller *player.Player, id, memberID string) error {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return err
	}
	m, err := c.Member(memberID)
	if err != nil {
		return err
	}
	return s.moderators.ReportAlias(ctx, *caller, m.ID, m.Name)
}

// declare merges nothing, since every member is an account.
func (s *Clubs) declare() {
	s.Players.Declare(player.Table{
		Name:        "clubs",
		NotExported: "the export lists each membership",
	}, player.Table{
		Name: "club_members",
		Export: map[string]string{"clubs": `SELECT club_id, name, alias, organiser, carded, removed FROM club_members m
			JOIN clubs ON id = club_id WHERE m.player_id = ? ORDER BY created_at`},
		Erase: s.leaveAll,
	}, player.Table{
		Name:   "club_points",
		Export: map[string]string{"club points": `SELECT club_id, season, dailies, contests, parties FROM club_points WHERE player_id = ? ORDER BY season`},
	}, player.Table{
		Name:   "club_places",
		Export: map[string]string{"club places": `SELECT club_id, kind, event, place FROM club_places WHERE player_id = ? ORDER BY club_id, kind, event`},
	})
	s.Players.OnChange(func(tx *gorm.DB, p player.Player, change player.Change) error {
		if change != player.RenamedByModerator {
			return nil
		}
		return tx.Exec(`UPDATE club_members SET alias = '' WHERE player_id = ?`, p.ID).Error
	})
}

func (s *Clubs) leaveAll(tx *gorm.DB, p player.Player) error {
	ids, err := db.All[string](tx.Raw(`SELECT club_id FROM club_members WHERE player_id = ? ORDER BY club_id`, p.ID))
	if err != nil {
		return err
	}
	for _, id := range ids {
		c, err := lockToEnd(tx, id)
		if err != nil {
			return err
		}
		if err := s.depart(tx, c, p.ID); err != nil {
			return err
		}
	}
	return nil
}
