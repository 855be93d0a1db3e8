package store

import (
	"context"
	"database/sql"
	"fmt"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
)

// readMembers returns the members of the party whose id an SQL expression gives.
func readMembers(db *gorm.DB, partyID, value string) (members []party.Member, err error) {
	err = db.Raw(`SELECT number, player_id, computer, name AS own_name, alias, playing, host, removed, banned
		FROM party_members LEFT JOIN players ON players.id = player_id
		WHERE party_id = `+partyID+` ORDER BY number`, value).Scan(&members).Error
	return members, err
}

// saveMembers stores how a party's members differ from what they were.
func saveMembers(tx *gorm.DB, p *party.Party, before []party.Member) error {
	gone := map[int]party.Member{}
	for _, m := range before {
		gone[m.Number] = m
	}
	for _, m := range p.Members {
		var err error
		if former, known := gone[m.Number]; !known {
			err = tx.Exec(`INSERT INTO party_members (party_id, number, player_id, computer, alias, playing, host, removed) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
				p.ID, m.Number, sql.NullString{String: m.PlayerID, Valid: m.Computer == 0}, m.Computer, m.Alias, m.Playing, m.Host, m.Removed).Error
		} else if m != former {
			err = tx.Exec(`UPDATE party_members SET alias = ?, playing = ?, host = ?, removed = ? WHERE party_id = ? AND number = ?`,
				m.Alias, m.Playing, m.Host, m.Removed, p.ID, m.Number).Error
		}
		if err != nil {
			return fmt.Errorf("store a member: %w", err)
		}
		delete(gone, m.Number)
	}
	for number := range gone {
		if err := tx.Exec(`DELETE FROM party_members WHERE party_id = ? AND number = ?`, p.ID, number).Error; err != nil {
			return fmt.Errorf("delete a member: %w", err)
		}
	}
	return nil
}

// namesInRound returns what a party calls its members, by player id, if the game
// is one of its rounds.
func namesInRound(db *gorm.DB, gameID string) (map[string]string, error) {
	members, err := readMembers(db, "(SELECT party_id FROM party_rounds WHERE game_id = ?)", gameID)
	byNumber, names := party.Names(members), map[string]string{}
	for _, m := range members {
		names[m.PlayerID] = byNumber[m.Number]
	}
	return names, err
}

// Memberships lists the ten parties of a player that were used last.
func (s *Store) Memberships(ctx context.Context, playerID string) (memberships []app.Membership, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT code, host FROM party_members JOIN parties ON id = party_id
		WHERE player_id = ? AND NOT removed ORDER BY used_at DESC, code LIMIT 10`, playerID).Scan(&memberships).Error
	return memberships, err
}

// PartyOfRound returns the id of the party that has both a game and a player, or [ErrNotFound].
func (s *Store) PartyOfRound(ctx context.Context, gameID, playerID string) (string, error) {
	row, err := one[struct{ PartyID string }](s.read.WithContext(ctx).Raw(`SELECT party_id FROM party_rounds JOIN party_members USING (party_id)
		WHERE game_id = ? AND player_id = ? AND NOT removed`, gameID, playerID))
	return row.PartyID, err
}

// mergeMemberships gives a guest's places in parties to an account. Where both
// have one, the account's stays, with the better score of each round.
func mergeMemberships(tx *gorm.DB, guestID, accountID string) error {
	const both = `party_members guest JOIN party_members own ON own.party_id = guest.party_id AND guest.player_id = @guest AND own.player_id = @account`
	for _, statement := range []string{
		`INSERT INTO party_scores (party_id, round, member, points, place, seconds)
			SELECT s.party_id, round, own.number, points, place, seconds FROM ` + both + `
			JOIN party_scores s ON s.party_id = guest.party_id AND member = guest.number WHERE TRUE
			ON CONFLICT (party_id, round, member) DO UPDATE SET points = excluded.points, place = excluded.place, seconds = excluded.seconds
			WHERE excluded.points > party_scores.points`,
		`UPDATE party_members SET host = TRUE, removed = FALSE WHERE player_id = @account
			AND party_id IN (SELECT party_id FROM party_members WHERE player_id = @guest AND host)`,
		`UPDATE party_members SET player_id = @account WHERE player_id = @guest
			AND party_id NOT IN (SELECT party_id FROM party_members WHERE player_id = @account)`,
	} {
		if err := tx.Exec(statement, sql.Named("guest", guestID), sql.Named("account", accountID)).Error; err != nil {
			return fmt.Errorf("merge places in parties: %w", err)
		}
	}
	return nil
}
