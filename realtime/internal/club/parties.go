package club

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// partyLingers is how long after its last change a party counts as on.
const partyLingers = time.Hour

// adoptParty gives a new party to the club that its host has named and organises.
func (s *Clubs) adoptParty(tx *gorm.DB, p *party.Party, r party.CreateRequest) error {
	if r.Club == "" {
		return nil
	}
	host, err := Organiser(tx, r.Club, p.Members[0].PlayerID)
	if err != nil {
		return err
	}
	p.Members[0].Alias = host.Name
	return tx.Exec(`INSERT INTO club_parties (party_id, club_id, on_until) VALUES (?, ?, 0)`, p.ID, r.Club).Error
}

// clubOfParty returns "" for a party that is no club's.
func clubOfParty(tx *gorm.DB, partyID string) (string, error) {
	return db.Value[string](tx.Raw(`SELECT club_id FROM club_parties WHERE party_id = ?`, partyID))
}

// partyAccess keeps a club's party to the club's members.
func partyAccess(conn *gorm.DB, partyID string, playerIDs []string) (party.Access, error) {
	clubID, err := clubOfParty(conn, partyID)
	if clubID == "" {
		return party.Access{}, err
	}
	allowed, err := db.All[string](conn.Raw(`SELECT id FROM club_members JOIN players ON id = player_id
		WHERE club_id = ? AND player_id IN ? AND NOT removed AND NOT banned`, clubID, playerIDs))
	return party.Access{Private: true, Allowed: allowed}, err
}

// lockParties returns the ids of a club's parties, and keeps others from changing them until tx ends.
func lockParties(tx *gorm.DB, clubID string) ([]string, error) {
	return db.All[string](db.Locking(tx, db.ToChange).Table("parties").Select("id").Order("id").
		Where("id IN (SELECT party_id FROM club_parties WHERE club_id = ?)", clubID))
}

// nameInParty gives whoever joins a club's party their name in the club.
func nameInParty(tx *gorm.DB, p *party.Party, joiner *party.Member) error {
	clubID, err := clubOfParty(tx, p.ID)
	if clubID == "" {
		return err
	}
	m, err := Standing(tx, clubID, joiner.PlayerID)
	joiner.Alias = m.Name
	return err
}

// partyChanged notes whether a club's party is on, and adds a round that has just been counted to the season.
func (s *Clubs) partyChanged(tx *gorm.DB, p *party.Party, counted bool) error {
	clubID, err := clubOfParty(tx, p.ID)
	if clubID == "" {
		return err
	}
	if err := s.noteParty(tx, clubID, p); err != nil || !counted {
		return err
	}
	round := Event{Kind: Parties, ID: p.Latest().GameID, At: s.Now(), Places: map[string]int{}}
	for _, m := range p.Present() {
		if score, seated := p.Latest().Scores[m.Number]; seated {
			round.Places[m.PlayerID] = score.Place
		}
	}
	return Award(tx, clubID, round)
}

// partyOn returns the code of the club's party that is on, or "".
func (s *Clubs) partyOn(conn *gorm.DB, clubID string) (string, error) {
	return db.Value[string](conn.Raw(`SELECT code FROM club_parties JOIN parties ON id = party_id
		WHERE club_id = ? AND on_until > ? ORDER BY on_until DESC LIMIT 1`, clubID, s.Now().UnixMilli()))
}

// InAny reports whether a player is in a club. Their pages then listen for notices.
func (s *Clubs) InAny(ctx context.Context, playerID string) (bool, error) {
	return db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM club_members WHERE player_id = ? AND NOT removed)`, playerID))
}

// partyNotices lists the parties that are on in a player's clubs, and that the player has not joined.
func (s *Clubs) partyNotices(ctx context.Context, playerID string, locale *site.Locale) ([]web.Notice, error) {
	type running struct {
		ClubID, Name, Code string
		Series             int
	}
	on, err := db.All[running](s.DB.Read(ctx).Raw(`SELECT `+shownName+` AS name, m.club_id, code, series FROM club_members m
		JOIN players own ON own.id = m.player_id JOIN clubs ON clubs.id = m.club_id`+joinNamer+`
		JOIN parties ON parties.id = (SELECT party_id FROM club_parties WHERE club_id = m.club_id AND on_until > ? ORDER BY on_until DESC LIMIT 1)
		WHERE m.player_id = ? AND NOT removed AND NOT own.banned
		AND NOT EXISTS (SELECT 1 FROM party_members WHERE party_id = parties.id AND player_id = m.player_id) ORDER BY code`, s.Now().UnixMilli(), playerID))
	return kit.Map(on, func(p running) web.Notice {
		text := locale.T("club.party-notice", "name", cmp.Or(p.Name, locale.T("club.unnamed")))
		return web.Notice{ID: fmt.Sprintf("party-%s-%d", p.Code, p.Series), Text: text, Link: "/p/" + p.Code, At: []string{"/clubs/" + p.ClubID}}
	}), err
}

// TellMembers has the pages of a club's members read their notices again.
func (s *Clubs) TellMembers(tx *gorm.DB, clubID string) error {
	members, err := db.All[string](tx.Raw(`SELECT player_id FROM club_members WHERE club_id = ? AND NOT removed`, clubID))
	if err != nil {
		return err
	}
	return s.Feed.Hint(tx, kit.Map(members, web.NoticesOf)...)
}

// noteParty tells the members only when a party comes on or ends, and not of each change.
func (s *Clubs) noteParty(tx *gorm.DB, clubID string, p *party.Party) error {
	now, until := s.Now(), int64(0)
	if p.Phase() != party.Over {
		until = now.Add(partyLingers).UnixMilli()
	}
	wasOn, err := db.Value[bool](tx.Raw(`SELECT on_until > ? FROM club_parties WHERE party_id = ?`, now.UnixMilli(), p.ID))
	if err != nil {
		return err
	}
	if err := tx.Exec(`UPDATE club_parties SET on_until = ? WHERE party_id = ?`, until, p.ID).Error; err != nil || wasOn == (until != 0) {
		return err
	}
	return s.TellMembers(tx, clubID)
}
