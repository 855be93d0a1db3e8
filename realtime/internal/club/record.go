package club

import (
	"cmp"
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Record is how one member has done against another, wherever both took part.
type Record struct {
	Dailies  Tally `json:"dailies"` // since the club was made
	Contests Tally `json:"contests"`
	Parties  Tally `json:"parties"` // by the round
}

// Tally counts meetings, for the first of the two members.
type Tally struct {
	Won   int `json:"won"`
	Lost  int `json:"lost"`
	Drawn int `json:"drawn"`
}

// count takes a comparison that is negative if the first member did better.
func (t *Tally) count(comparison int) {
	switch {
	case comparison < 0:
		t.Won++
	case comparison > 0:
		t.Lost++
	default:
		t.Drawn++
	}
}

func (c *Club) record(conn *gorm.DB, firstID, secondID string) (r Record, err error) {
	for _, id := range []string{firstID, secondID} {
		if _, err := c.Member(id); err != nil {
			return r, err
		}
	}
	if firstID == secondID {
		return r, fault.Invalid("a record is of two different members")
	}
	since := calendar.After(lastFinalDay(c.Founded), 1)
	dailies, err := c.dailies(solvesOf(conn, c.ID, since, "9999-12-31").Where("m.player_id IN ?", []string{firstID, secondID}))
	if err != nil {
		return r, err
	}
	for _, pair := range dailies {
		if len(pair) < 2 {
			continue
		}
		if pair[0].PlayerID != firstID {
			slices.Reverse(pair)
		}
		r.Dailies.count(pair[0].compare(pair[1]))
	}
	meetings, err := db.All[struct {
		Kind          Kind
		Own, Opposing int
	}](conn.Raw(`SELECT kind, a.place AS own, b.place AS opposing FROM club_places a JOIN club_places b USING (club_id, kind, event)
		WHERE club_id = ? AND a.player_id = ? AND b.player_id = ?`, c.ID, firstID, secondID))
	for _, m := range meetings {
		tally := &r.Parties
		if m.Kind == Contests {
			tally = &r.Contests
		}
		tally.count(cmp.Or(m.Own, Unplaced) - cmp.Or(m.Opposing, Unplaced))
	}
	return r, err
}

// Record returns two members' record against each other, to a member.
func (s *Clubs) Record(ctx context.Context, caller *player.Player, id, firstID, secondID string) (Record, error) {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return Record{}, err
	}
	return c.record(s.DB.Read(ctx), firstID, secondID)
}
