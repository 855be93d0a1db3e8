// Package club keeps a group of players together from day to day: their dailies, a
// season's table, their parties, and cards for those who cannot keep a password.
package club

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/challenge"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// maxClubs is how many clubs a player can be in.
const maxClubs = 20

var (
	errNoInvite = fault.New(fault.NotFound, "this invitation is unknown, or an organiser has replaced it")
	errTooMany  = fault.New(fault.TooManyClubs, "you are in %d clubs, which is the limit: leave one first", maxClubs)
)

// Clubs runs the use cases.
type Clubs struct {
	kit.Kit
	games      *play.Games
	accounts   *account.Accounts
	moderators *moderation.Moderation
	parties    *party.Parties
	challenges *challenge.Challenges
	newCards   *web.Limit
}

// New adds the feature.
func New(
	k kit.Kit, games *play.Games, accounts *account.Accounts, moderators *moderation.Moderation, parties *party.Parties, challenges *challenge.Challenges,
) *Clubs {
	s := &Clubs{k, games, accounts, moderators, parties, challenges, k.Web.Limit("new cards", 0.05, 2*MaxMembers)}
	moderators.WatchTitles(moderation.Titles{Table: "clubs", Wording: "name"})
	parties.AddHooks(party.Hooks{Created: s.adoptParty, Joined: nameInParty, Changed: s.partyChanged})
	parties.SetPrivacy(party.Privacy{Access: partyAccess, Gate: partyGate})
	k.Jobs.Every("score clubs' days", time.Hour, s.scoreDays)
	k.Web.AddToday(s.today)
	k.Web.AddNotices(web.NoticeSource{Follows: s.InAny, Read: s.partyNotices})
	s.declare()
	s.addRoutes()
	s.addPages()
	return s
}

// Membership is the club that the caller has just made or joined.
type Membership struct {
	ID     string `json:"id"`
	Invite string `json:"invite,omitempty"` // for its founder
	// RecoveryCode is that of the account which a guest has become. It is shown only this once.
	RecoveryCode string `json:"recoveryCode,omitempty"`
}

// Create makes a club with a player as its organiser. A guest becomes an account. name must have passed the filter.
func (s *Clubs) Create(ctx context.Context, caller player.Player, name string) (Membership, error) {
	now := s.Now()
	made := Membership{ID: game.NewID(), Invite: game.NewID()}
	err := s.DB.Transact(ctx, func(tx *gorm.DB) (err error) {
		if made.RecoveryCode, err = s.enrol(tx, caller.ID); err != nil {
			return err
		}
		err = tx.Exec(`INSERT INTO clubs (id, name, player_id, invite, scored_through, created_at) VALUES (?, ?, ?, ?, ?, ?)`,
			made.ID, name, caller.ID, made.Invite, lastFinalDay(now), now.UnixMilli()).Error
		if err != nil {
			return err
		}
		return insertMember(tx, made.ID, Member{ID: caller.ID, Organiser: true})
	})
	return made, err
}

// enrol readies a player for one more club, and returns the recovery code if they were a guest.
func (s *Clubs) enrol(tx *gorm.DB, playerID string) (recoveryCode string, err error) {
	p, recoveryCode, err := s.accounts.MakeAccount(tx, playerID)
	if err != nil {
		return "", err
	}
	if err := p.CheckNotBanned(); err != nil {
		return "", err
	}
	joined, err := db.Value[int](tx.Raw(`SELECT COUNT(*) FROM club_members WHERE player_id = ? AND NOT removed`, playerID))
	if joined >= maxClubs {
		return "", errTooMany
	}
	return recoveryCode, err
}

// Invited returns the club that an invitation, or its whole link, leads to.
func (s *Clubs) Invited(ctx context.Context, invite string) (*Club, error) {
	invite = strings.ToLower(strings.TrimSpace(invite[strings.LastIndexByte(invite, '/')+1:]))
	conn := s.DB.Read(ctx)
	id, err := db.One[string](conn.Raw(`SELECT id FROM clubs WHERE invite = ?`, invite))
	if err != nil {
		return nil, fault.Replace(err, fault.NotFound, errNoInvite)
	}
	return Read(conn, id)
}

// Join makes a player a member of the club that [Clubs.Invited] has found. A guest becomes
// an account. For a member it changes nothing.
func (s *Clubs) Join(ctx context.Context, caller player.Player, invited *Club) (Membership, error) {
	joined := Membership{ID: invited.ID}
	err := s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, caller.ID); err != nil {
			return err
		}
		c, err := lock(tx, invited.ID)
		if err != nil {
			return err
		}
		if c.Invite != invited.Invite {
			return errNoInvite
		}
		if c.find(caller.ID) != nil {
			return c.CheckMember(caller.ID)
		}
		if err := c.checkRoom(1); err != nil {
			return err
		}
		if joined.RecoveryCode, err = s.enrol(tx, caller.ID); err != nil {
			return err
		}
		if err := insertMember(tx, c.ID, Member{ID: caller.ID}); err != nil {
			return err
		}
		return s.parties.AccessChanged(tx, caller.ID)
	})
	return joined, err
}

// Rename gives a club another name, for an organiser.
func (s *Clubs) Rename(ctx context.Context, caller *player.Player, id, name string) error {
	name, err := s.Filter.Title(name)
	if err != nil {
		return err
	}
	return s.organise(ctx, caller, id, func(tx *gorm.DB, _ *Club) error {
		return tx.Exec(`UPDATE clubs SET name = ?, player_id = ? WHERE id = ?`, name, caller.ID, id).Error
	})
}

// Invitation is the secret part of a club's link, which is /join/{invite}.
type Invitation struct {
	Invite string `json:"invite"`
}

// ReplaceInvite gives a club a new invitation, and stops the old one, for an organiser.
func (s *Clubs) ReplaceInvite(ctx context.Context, caller *player.Player, id string) (Invitation, error) {
	fresh := Invitation{game.NewID()}
	return fresh, s.organise(ctx, caller, id, func(tx *gorm.DB, _ *Club) error {
		return tx.Exec(`UPDATE clubs SET invite = ? WHERE id = ?`, fresh.Invite, id).Error
	})
}

// Delete ends a club with its sets, tables and parties, for an organiser. Its members keep their accounts.
func (s *Clubs) Delete(ctx context.Context, caller *player.Player, id string) (web.None, error) {
	if err := s.organiseUnder(ctx, lockToEnd, caller, id, s.end); err != nil {
		return web.Done(err)
	}
	s.DB.WipeSoon()
	return web.Done(nil)
}

// end deletes a club that [lockToEnd] has locked. Its parties go too, or they would show its names to anyone.
func (s *Clubs) end(tx *gorm.DB, c *Club) error {
	parties, err := lockParties(tx, c.ID) // again, for one that was made during the wait for the club's lock
	if err != nil {
		return err
	}
	if err := s.parties.Delete(tx, parties); err != nil {
		return err
	}
	return tx.Exec(`DELETE FROM clubs WHERE id = ?`, c.ID).Error
}
