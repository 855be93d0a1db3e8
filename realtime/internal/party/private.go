package party

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// A private party, such as a club's, is only for those whom [Privacy.Access] lets in. To anyone else its code shows nothing.

var errPrivate = fault.New(fault.NotMember, "this party is for the members of a club")

// Privacy is how another feature makes some parties private.
type Privacy struct {
	// Access says whether a party is private, and which of some players it is for.
	Access func(conn *gorm.DB, partyID string, playerIDs []string) (Access, error)
	// Gate is the page that anyone else gets in the place of a private party's.
	Gate func(r *web.Request) site.Page
}

// allPublic turns nobody away, so it needs no gate.
var allPublic = Privacy{Access: func(*gorm.DB, string, []string) (Access, error) { return Access{}, nil }}

// SetPrivacy must be called while the server is wired. Without it all parties are public.
func (s *Parties) SetPrivacy(p Privacy) { s.privacy = p }

// Access says who may see and play in a party.
type Access struct {
	Private bool
	Allowed []string // in a private party, those of the players asked about who may
}

func (a Access) allows(playerID string) bool {
	return !a.Private || slices.Contains(a.Allowed, playerID)
}

// checkAccess refuses a player who may not see a party.
func (s *Parties) checkAccess(ctx context.Context, id, playerID string) (Access, error) {
	access, err := s.privacy.Access(s.DB.Read(ctx), id, []string{playerID})
	if err != nil {
		return access, err
	}
	if !access.allows(playerID) {
		return access, errPrivate
	}
	return access, nil
}

// barOutsiders marks the members who have lost their access. Nothing is stored, so they get their place back with it.
func (s *Parties) barOutsiders(conn *gorm.DB, p *Party) error {
	access, err := s.privacy.Access(conn, p.ID, kit.Map(p.Members, func(m Member) string { return m.PlayerID }))
	if err != nil {
		return err
	}
	p.Private = access.Private
	for i, m := range p.Members {
		p.Members[i].Barred = m.Barred || m.Computer == 0 && !access.allows(m.PlayerID)
	}
	return nil
}

const accessHint = "party access/"

// topicFor is [Parties.Topic] for one player. It is gone for them as soon as they may not see the party.
func (s *Parties) topicFor(ctx context.Context, id, playerID string) (feed.Topic, error) {
	check := func(ctx context.Context) (Access, error) {
		access, err := s.checkAccess(ctx, id, playerID)
		return access, fault.Replace(err, fault.NotMember, ErrNotFound)
	}
	topic := s.Topic(id)
	access, err := check(ctx)
	if access.Private {
		hint := accessHint + playerID
		topic.Guard = &feed.Topic{Key: hint + "/" + id, Hint: hint, Read: func(ctx context.Context) (any, error) { return check(ctx) }}
	}
	return topic, err
}

// AccessChanged says that tx changes which private parties a player may see.
func (s *Parties) AccessChanged(tx *gorm.DB, playerID string) error {
	parties, err := db.All[string](tx.Raw(`SELECT '`+topicPrefix+`' || party_id FROM party_members WHERE player_id = ?`, playerID))
	if err != nil {
		return err
	}
	return s.Feed.Hint(tx, append(parties, accessHint+playerID, web.NoticesOf(playerID))...)
}

// Delete ends parties for good. A running round plays on as a game.
func (s *Parties) Delete(tx *gorm.DB, ids []string) error {
	for _, id := range ids {
		if err := tx.Exec(`DELETE FROM parties WHERE id = ?`, id).Error; err != nil {
			return err
		}
	}
	return s.Feed.Hint(tx, kit.Map(ids, func(id string) string { return topicPrefix + id })...)
}
