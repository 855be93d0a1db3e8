package club

import (
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// cardsAtOnce bounds one transaction, since on SQLite moves wait behind it.
const cardsAtOnce = 25

var errNotCarded = fault.New(fault.NotManaged, "this club did not make that account, or its holder has taken it over")

// Card signs a member in. Its code is shown only this once.
type Card struct {
	ID   string `json:"id"` // the member's
	Name string `json:"name"`
	Code string `json:"code"`
	QR   string `json:"qr,omitempty"` // a data: URL of the code's link, if it was asked for
}

// Cards are in the order of their names.
type Cards struct {
	Cards []Card `json:"cards"`
}

// cleanNames filters a list of names, and says which one it refuses.
func cleanNames(filter player.Filter, names []string) ([]string, error) {
	if len(names) == 0 || len(names) >= MaxMembers {
		return nil, fault.Invalid(`"names" must have from 1 to %d names`, MaxMembers-1)
	}
	clean := make([]string, len(names))
	for i, name := range names {
		var err error
		if clean[i], err = filter.Name(name); err != nil {
			refusal := *fault.From(err)
			refusal.Message = fmt.Sprintf("name %d, %.30q: %s", i+1, name, refusal.Message)
			return nil, &refusal
		}
	}
	return clean, nil
}

// MakeCards makes an account and a member of each name, for an organiser. One bad name refuses them all.
// If a long list fails part way, it returns the cards that were made, since their codes are not stored.
func (s *Clubs) MakeCards(ctx context.Context, caller *player.Player, id string, names []string) (Cards, error) {
	names, err := cleanNames(s.Filter, names)
	if err != nil {
		return Cards{}, err
	}
	var made []Card
	for some := range slices.Chunk(names, cardsAtOnce) {
		var step []Card
		err := s.organise(ctx, caller, id, func(tx *gorm.DB, c *Club) (err error) {
			if err := c.checkRoom(len(names) - len(made)); err != nil {
				return err
			}
			step, err = s.makeCards(tx, id, some)
			return err
		})
		if err != nil && made == nil {
			return Cards{}, err
		}
		if err != nil {
			break
		}
		made = append(made, step...)
	}
	return Cards{made}, nil
}

func (s *Clubs) makeCards(tx *gorm.DB, clubID string, names []string) (cards []Card, err error) {
	for _, name := range names {
		p, code, err := s.accounts.CreateManaged(tx, name)
		if err != nil {
			return nil, err
		}
		// The alias keeps the class list as it is when a pupil renames their account.
		if err := insertMember(tx, clubID, Member{ID: p.ID, Alias: name, Carded: true}); err != nil {
			return nil, err
		}
		cards = append(cards, Card{ID: p.ID, Name: name, Code: code})
	}
	return cards, nil
}

// ReplaceCard gives a member a new card, for an organiser. The old one stops working, and the member's devices are signed out.
func (s *Clubs) ReplaceCard(ctx context.Context, caller *player.Player, id, memberID string) (card Card, err error) {
	err = s.organise(ctx, caller, id, func(tx *gorm.DB, c *Club) error {
		m, err := c.Member(memberID)
		if err != nil {
			return err
		}
		if !m.Carded {
			return errNotCarded
		}
		card = Card{ID: m.ID, Name: m.Name}
		card.Code, err = s.accounts.ReplaceCard(tx, m.ID)
		return err
	})
	return card, err
}
