package store

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/party"
)

type partyRow struct {
	ID, Code       string
	Settings       party.Settings `gorm:"serializer:json"`
	Series, Joined int
	UsedAt         int64
}

func (partyRow) TableName() string { return "parties" }

func (s *Store) rowOf(p *party.Party) *partyRow {
	return &partyRow{p.ID, p.Code, p.Settings, p.Series, p.Joined, s.now().UnixMilli()}
}

// CreateParty stores a party fresh from [party.New], unless its code is taken.
func (s *Store) CreateParty(ctx context.Context, p *party.Party) (created bool, err error) {
	err = s.transact(ctx, func(tx *gorm.DB) error {
		if created, err = insertNew(tx, s.rowOf(p)); !created {
			return err
		}
		return saveMembers(tx, p, nil)
	})
	return created, err
}

// FindParty returns the party of a code, or [party.ErrNotFound].
func (s *Store) FindParty(ctx context.Context, code, playerID string) (app.PartyRef, error) {
	ref, err := one[app.PartyRef](s.read.WithContext(ctx).Raw(`SELECT id, code,
		EXISTS (SELECT 1 FROM party_members WHERE party_id = parties.id AND player_id = ?) AS known
		FROM parties WHERE code = ?`, playerID, code))
	return ref, fault.Replace(err, fault.NotFound, party.ErrNotFound)
}

// Party returns the party of an id, or [party.ErrNotFound].
func (s *Store) Party(ctx context.Context, id string) (*party.Party, error) {
	db := s.read.WithContext(ctx)
	return readParty(db, db.Where("id = ?", id))
}

// ChangeParty lets change alter a party, which nobody else can meanwhile, and
// stores the outcome. A change that starts a round returns its game, which is
// stored with it. change must be quick, and must not use the store.
func (s *Store) ChangeParty(ctx context.Context, id string, change func(*party.Party) (*app.RoundGame, error)) (p *party.Party, err error) {
	err = s.transact(ctx, func(tx *gorm.DB) error {
		if p, err = readParty(tx, locking(tx, toChange).Where("id = ?", id)); err != nil {
			return err
		}
		members, rounds := slices.Clone(p.Members), slices.Clone(p.Rounds)
		started, err := change(p)
		if err == nil && started != nil {
			err = createGame(tx, p.Latest().GameID, started.Game, started.PlayerIDs)
		}
		if err != nil {
			return err
		}
		if err := saveMembers(tx, p, members); err != nil {
			return err
		}
		if err := saveRounds(tx, p, rounds); err != nil {
			return err
		}
		return tx.Select("settings", "series", "joined", "used_at").Updates(s.rowOf(p)).Error
	})
	return p, err
}

func readParty(db, query *gorm.DB) (*party.Party, error) {
	row, err := one[partyRow](query)
	if err != nil {
		return nil, fault.Replace(err, fault.NotFound, party.ErrNotFound)
	}
	members, membersErr := readMembers(db, "?", row.ID)
	rounds, roundsErr := readRounds(db, row.ID)
	if err := errors.Join(membersErr, roundsErr); err != nil {
		return nil, fmt.Errorf("read a party: %w", err)
	}
	return &party.Party{ID: row.ID, Code: row.Code, Settings: row.Settings, Series: row.Series, Joined: row.Joined, Members: members, Rounds: rounds}, nil
}

// readRounds is one statement, so that no round is seen without its scores.
func readRounds(db *gorm.DB, partyID string) ([]party.Round, error) {
	var rows []struct {
		Number, Member int
		GameID         string
		Ended, Counted bool
		party.Score
	}
	err := db.Raw(`SELECT number, game_id, ended_at IS NOT NULL AS ended, counted, member, points, place, seconds
		FROM party_rounds r LEFT JOIN games ON games.id = game_id
		LEFT JOIN party_scores s ON s.party_id = r.party_id AND round = number
		WHERE r.party_id = ? ORDER BY number`, partyID).Scan(&rows).Error
	var rounds []party.Round
	for _, row := range rows {
		if row.Number > len(rounds) {
			rounds = append(rounds, party.Round{GameID: row.GameID, Ended: row.Ended, Counted: row.Counted, Scores: map[int]party.Score{}})
		}
		if row.Member != 0 {
			rounds[len(rounds)-1].Scores[row.Member] = row.Score
		}
	}
	return rounds, err
}

// saveRounds stores the one thing that a change can do to the rounds.
func saveRounds(tx *gorm.DB, p *party.Party, before []party.Round) error {
	switch number := len(p.Rounds); {
	case number < len(before):
		return tx.Exec(`DELETE FROM party_rounds WHERE party_id = ?`, p.ID).Error
	case number > len(before):
		return tx.Exec(`INSERT INTO party_rounds (party_id, number, game_id, counted) VALUES (?, ?, ?, FALSE)`, p.ID, number, p.Latest().GameID).Error
	case p.Latest().Counted && !before[number-1].Counted:
		for member, score := range p.Latest().Scores {
			err := tx.Exec(`INSERT INTO party_scores (party_id, round, member, points, place, seconds) VALUES (?, ?, ?, ?, ?, ?)`,
				p.ID, number, member, score.Points, score.Place, score.Seconds).Error
			if err != nil {
				return err
			}
		}
		return tx.Exec(`UPDATE party_rounds SET counted = TRUE WHERE party_id = ? AND number = ?`, p.ID, number).Error
	default:
		return nil
	}
}

func (s *Store) pruneParties(ctx context.Context) error {
	return s.db.WithContext(ctx).Exec(`DELETE FROM parties WHERE used_at < ?`, s.now().Add(-party.Lifetime).UnixMilli()).Error
}
