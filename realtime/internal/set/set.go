// Package set puts puzzles in order under one link: a collection to work through, or, with a
// time to close, a contest or homework. Each attempt at a puzzle is a game of its own.
package set

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Sets runs the use cases.
type Sets struct {
	kit.Kit
	games *play.Games
	clubs *club.Clubs
}

// New adds the feature.
func New(k kit.Kit, games *play.Games, moderators *moderation.Moderation, parties *party.Parties, clubs *club.Clubs) *Sets {
	s := &Sets{k, games, clubs}
	games.AddSource(game.FromSet, play.Source{Ended: s.attemptEnded})
	games.AddAudience(game.AfterClose, s.maySeeAnswer)
	games.AddGuard(s.givesAwayContest)
	moderators.WatchTitles(moderation.Titles{Table: "sets", Wording: "title"})
	parties.AddHooks(party.Hooks{Created: s.supplyParty, Board: s.roundBoard})
	k.Web.AddToday(s.today)
	k.Web.AddNotices(web.NoticeSource{Follows: clubs.InAny, Read: s.notices})
	k.Jobs.Handle(closeJob, s.finish)
	k.Jobs.Handle(reviewJob, s.reviewAttempt)
	k.Players.Declare(player.Table{
		Name:  "sets",
		Merge: player.HandOver("sets"),
		Export: map[string]string{
			"sets": `SELECT id, club_id, title, hidden, opens_at, closes_at, hints, seconds, show_standings, created_at
				FROM sets WHERE player_id = ? ORDER BY created_at`,
			"sets' puzzles": `SELECT set_id, number, points, board FROM set_puzzles JOIN sets ON id = set_id WHERE player_id = ? ORDER BY created_at, number`,
		},
		Keeps: `EXISTS (SELECT 1 FROM sets WHERE player_id = players.id)`,
	}, player.Table{
		Name:  "set_attempts",
		Merge: mergeAttempts,
		Export: map[string]string{"attempts in sets": `SELECT set_id, number, game_id, tries, started_at, state, millis, mistakes, assisted
			FROM set_attempts WHERE player_id = ? ORDER BY started_at`},
		Keeps: `EXISTS (SELECT 1 FROM set_attempts JOIN sets ON sets.id = set_id WHERE set_attempts.player_id = players.id AND closes_at > @cutoff)`,
	})
	s.addRoutes()
	s.addPages()
	return s
}

// Change changes a set. What it leaves out stays as it is.
type Change struct {
	Title         *string `json:"title,omitempty"`
	Points        []int   `json:"points,omitempty"` // one for each puzzle; not after the close
	ShowStandings *bool   `json:"showStandings,omitempty"`
}

// Change changes a set for its owner.
func (s *Sets) Change(ctx context.Context, caller *player.Player, id string, c Change) (View, error) {
	if _, err := owned(s.DB.Read(ctx), caller, id); err != nil {
		return View{}, err
	}
	if c.Title != nil {
		title, err := s.Filter.Title(*c.Title)
		if err != nil {
			return View{}, err
		}
		c.Title = &title
	}
	if err := s.DB.Transact(ctx, func(tx *gorm.DB) error { return s.change(tx, id, c) }); err != nil {
		return View{}, err
	}
	return s.Get(ctx, caller, id)
}

func (s *Sets) change(tx *gorm.DB, id string, c Change) error {
	set, err := lock(tx, id, db.ToChange)
	if err != nil {
		return err
	}
	if err := set.checkNewPoints(c.Points, s.Now()); err != nil {
		return err
	}
	for i, points := range c.Points {
		if err := tx.Exec(`UPDATE set_puzzles SET points = ? WHERE set_id = ? AND number = ?`, points, id, i+1).Error; err != nil {
			return err
		}
	}
	return tx.Exec(`UPDATE sets SET title = COALESCE(?, title), show_standings = COALESCE(?, show_standings) WHERE id = ?`, c.Title, c.ShowStandings, id).Error
}

// Delete ends a set's link, for its owner or an organiser of its club. A club keeps the points that a contest has given.
func (s *Sets) Delete(ctx context.Context, caller *player.Player, id string) (web.None, error) {
	set, err := open(s.DB.Read(ctx), caller, id)
	if err != nil {
		return web.Done(err)
	}
	if !set.own && !set.organiser {
		return web.Done(errNotOwner)
	}
	return web.Done(s.DB.Write(ctx).Exec(`DELETE FROM sets WHERE id = ?`, id).Error)
}
