package party

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

type partyRow struct {
	ID, Code       string
	Settings       Settings `gorm:"serializer:json"`
	Series, Joined int
	UsedAt         int64
}

func (partyRow) TableName() string { return "parties" }

func (s *Parties) rowOf(p *Party) *partyRow {
	return &partyRow{p.ID, p.Code, p.Settings, p.Series, p.Joined, s.Now().UnixMilli()}
}

// Read returns the party of an id, or [ErrNotFound].
func (s *Parties) Read(ctx context.Context, id string) (*Party, error) {
	conn := s.DB.Read(ctx)
	return s.load(conn, conn.Where("id = ?", id))
}

// load takes a row for each round and one for each member, and none for each score.
func (s *Parties) load(conn, query *gorm.DB) (*Party, error) {
	row, err := db.One[partyRow](query)
	if err != nil {
		return nil, fault.Replace(err, fault.NotFound, ErrNotFound)
	}
	p := &Party{ID: row.ID, Code: row.Code, Settings: row.Settings, Series: row.Series, Joined: row.Joined}
	// The rounds come first, so that none is seen as counted without its scores.
	rounds, err := db.All[struct {
		GameID  string
		Counted bool
	}](conn.Raw(`SELECT game_id, counted FROM party_rounds WHERE party_id = ? ORDER BY number`, p.ID))
	if err != nil {
		return nil, err
	}
	counted := 0
	for _, round := range rounds {
		p.Rounds = append(p.Rounds, Round{round.GameID, round.Counted, make(map[int]Score, min(p.Joined, MaxPlayers))})
		if round.Counted {
			counted++
		}
	}
	members, err := db.All[struct {
		Member
		Points         string
		Place, Seconds int
	}](conn.Raw(`SELECT `+memberColumns+`, m.points, place, seconds FROM party_members m LEFT JOIN players ON players.id = player_id
		LEFT JOIN party_scores s ON s.party_id = m.party_id AND round = ? AND member = number WHERE m.party_id = ? ORDER BY number`, counted, p.ID))
	if err != nil {
		return nil, err
	}
	for _, m := range members {
		p.Members = append(p.Members, m.Member)
		for pair := range strings.FieldsSeq(m.Points) {
			before, after, _ := strings.Cut(pair, ":")
			round, _ := strconv.Atoi(before)
			points, _ := strconv.Atoi(after)
			if round == counted {
				p.Rounds[round-1].Scores[m.Number] = Score{points, m.Place, m.Seconds}
			} else if round < counted {
				p.Rounds[round-1].Scores[m.Number] = Score{Points: points}
			}
		}
	}
	return p, s.barOutsiders(conn, p)
}

const memberColumns = `number, player_id, computer, name AS own_name, alias, playing, host, removed, banned AS barred`

// namesByPlayer returns what a party calls its members.
func namesByPlayer(conn *gorm.DB, id string) (map[string]string, error) {
	members, err := db.All[Member](conn.Raw(`SELECT `+memberColumns+` FROM party_members LEFT JOIN players ON players.id = player_id
		WHERE party_id = ? ORDER BY number`, id))
	byNumber, names := Names(members), map[string]string{}
	for _, m := range members {
		names[m.PlayerID] = byNumber[m.Number]
	}
	return names, err
}

// change lets alter change a party, which nobody else can meanwhile, stores the outcome and tells its followers.
func (s *Parties) change(ctx context.Context, id string, alter func(*gorm.DB, *Party) error) (p *Party, err error) {
	err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		p, err = s.changeWithin(tx, id, alter)
		return err
	})
	return p, err
}

func (s *Parties) changeWithin(tx *gorm.DB, id string, alter func(*gorm.DB, *Party) error) (*Party, error) {
	p, err := s.load(tx, db.Locking(tx, db.ToChange).Where("id = ?", id))
	if err != nil {
		return nil, err
	}
	members, rounds, called := slices.Clone(p.Members), slices.Clone(p.Rounds), p.called()
	if err := alter(tx, p); err != nil {
		return nil, err
	}
	if err := saveMembers(tx, p, members); err != nil {
		return nil, err
	}
	if err := saveRounds(tx, p, rounds); err != nil {
		return nil, err
	}
	if err := tx.Select("settings", "series", "joined", "used_at").Updates(s.rowOf(p)).Error; err != nil {
		return nil, err
	}
	if err := s.changed(tx, p, rounds); err != nil {
		return nil, err
	}
	return p, s.Feed.Hint(tx, append(changedNotices(called, p.called()), topicPrefix+id)...)
}

// saveMembers stores how a party's members differ from what they were.
func saveMembers(tx *gorm.DB, p *Party, before []Member) error {
	gone := map[int]Member{}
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
	if len(gone) == 0 {
		return nil
	}
	return tx.Exec(`DELETE FROM party_members WHERE party_id = ? AND number IN ?`, p.ID, slices.Collect(maps.Keys(gone))).Error
}

// saveRounds stores the one thing that a change can do to the rounds.
func saveRounds(tx *gorm.DB, p *Party, before []Round) error {
	switch number := len(p.Rounds); {
	case number < len(before):
		return db.ExecAll(tx, db.Args{"party": p.ID, "kept": number},
			`DELETE FROM party_rounds WHERE party_id = @party AND number > @kept`,
			copyPoints+` WHERE party_id = @party`)
	case number > len(before):
		return tx.Exec(`INSERT INTO party_rounds (party_id, number, game_id, counted) VALUES (?, ?, ?, FALSE)`, p.ID, number, p.Latest().GameID).Error
	case p.Latest().Counted && !before[number-1].Counted:
		return saveScores(tx, p.ID, number, p.Latest().Scores)
	default:
		return nil
	}
}

func saveScores(tx *gorm.DB, partyID string, round int, scores map[int]Score) error {
	// The lock keeps out the deletion of a player, whose score would then have no member.
	staying, err := db.All[int](db.Locking(tx, db.ToChange).Table("party_members").Select("number").Where("party_id = ?", partyID))
	if err != nil {
		return err
	}
	var rows []map[string]any
	for _, member := range staying {
		if score, seated := scores[member]; seated {
			rows = append(rows, map[string]any{
				"party_id": partyID, "round": round, "member": member, "points": score.Points, "place": score.Place, "seconds": score.Seconds,
			})
		}
	}
	if len(rows) > 0 {
		if err := tx.Table("party_scores").Create(rows).Error; err != nil {
			return err
		}
	}
	return db.ExecAll(tx, db.Args{"party": partyID, "round": round},
		`UPDATE party_rounds SET counted = TRUE WHERE party_id = @party AND number = @round`,
		copyPoints+` WHERE party_id = @party`)
}

// copyPoints gives members their scores as "round:points" pairs, which is all that [Parties.load] needs of past rounds.
const copyPoints = `UPDATE party_members SET points = COALESCE((SELECT string_agg(round || ':' || s.points, ' ') FROM party_scores s
	WHERE s.party_id = party_members.party_id AND member = number), '')`

func (s *Parties) playerChanged(tx *gorm.DB, p player.Player, change player.Change) error {
	if change == player.RenamedByModerator {
		if err := tx.Exec(`UPDATE party_members SET alias = '' WHERE player_id = ?`, p.ID).Error; err != nil {
			return err
		}
	}
	return s.AccessChanged(tx, p.ID)
}

// mergeMembers gives a guest's places in parties to an account. Where both
// have one, the account's stays, with the better score of each round.
func (s *Parties) mergeMembers(tx *gorm.DB, guestID, accountID string) error {
	parties, err := db.All[string](db.Locking(tx, db.ToChange).Table("parties").Select("id").Order("id").
		Where("id IN (SELECT party_id FROM party_members WHERE player_id = ?)", guestID))
	if err != nil || len(parties) == 0 {
		return err
	}
	return db.ExecAll(tx, db.Args{"guest": guestID, "account": accountID},
		`INSERT INTO party_scores (party_id, round, member, points, place, seconds)
			SELECT s.party_id, round, own.number, s.points, place, seconds FROM party_members guest
			JOIN party_members own ON own.party_id = guest.party_id AND guest.player_id = @guest AND own.player_id = @account
			JOIN party_scores s ON s.party_id = guest.party_id AND member = guest.number WHERE TRUE
			ON CONFLICT (party_id, round, member) DO UPDATE SET points = excluded.points, place = excluded.place, seconds = excluded.seconds
			WHERE excluded.points > party_scores.points`,
		copyPoints+` WHERE player_id = @account`,
		`UPDATE party_members SET host = TRUE, removed = FALSE WHERE player_id = @account
			AND party_id IN (SELECT party_id FROM party_members WHERE player_id = @guest AND host)`,
		`UPDATE party_members SET player_id = @account WHERE player_id = @guest
			AND party_id NOT IN (SELECT party_id FROM party_members WHERE player_id = @account)`)
}
