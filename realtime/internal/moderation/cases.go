package moderation

import (
	"context"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// maxCases is the length of each of the moderators' lists.
const maxCases = 50

// OpenCase is a case with its result, if it is about one.
type OpenCase struct {
	Case
	Result *result.Result `json:"result,omitempty"`
}

// Cases is what the moderators' page shows.
type Cases struct {
	Reported []OpenCase `json:"reported"` // the most often first
	Held     []OpenCase `json:"held"`
	Hidden   []OpenCase `json:"hidden"`
	Banned   []OpenCase `json:"banned"`
	Log      Log        `json:"log"`
}

// Log is a page of who did what, the newest first.
type Log struct {
	web.Paging
	Entries []Entry `json:"entries"`
}

// inReview is the condition on results in one state of review. Its first term admits the partial index.
func inReview(review result.Review) clause.Expr {
	return gorm.Expr("review <> '' AND review = ?", review)
}

// Cases returns, to a moderator, what awaits them and what they can undo, with a page of the log.
func (s *Moderation) Cases(ctx context.Context, caller *player.Player, page int) (all Cases, err error) {
	if err := s.requireModerator(ctx, caller); err != nil {
		return all, err
	}
	const results = `SELECT 'result' AS kind, game_id || '/p' || seat AS target, player_id, name AS player_name
		FROM results JOIN players ON id = player_id WHERE ? AND NOT banned ORDER BY finished_at DESC, game_id, seat`
	conn := s.DB.Read(ctx)
	all = Cases{Reported: []OpenCase{}, Held: []OpenCase{}, Hidden: []OpenCase{}, Banned: []OpenCase{}}
	for _, list := range []struct {
		into  *[]OpenCase
		query clause.Expr
	}{
		{&all.Reported, gorm.Expr(`SELECT kind, COALESCE(NULLIF(item, ''), player_id) AS target, player_id, name AS player_name, wording, COUNT(*) AS reports
			FROM reports JOIN players ON id = player_id GROUP BY kind, item, player_id, name, wording
			ORDER BY COUNT(*) DESC, MIN(reports.created_at), kind, item, player_id`)},
		{&all.Held, gorm.Expr(results, inReview(result.Held))},
		{&all.Hidden, gorm.Expr(`SELECT 'title' AS kind, target, player_id, name AS player_name, wording FROM ` + s.allTitles() + `
			WHERE hidden AND NOT banned ORDER BY titled_at DESC, target`)},
		{&all.Hidden, gorm.Expr(results, inReview(result.Hidden))},
		{&all.Banned, gorm.Expr(`SELECT 'name' AS kind, id AS target, id AS player_id, name AS player_name FROM players
			WHERE banned ORDER BY created_at DESC, id`)},
	} {
		cases, err := db.All[Case](conn.Raw("? LIMIT ?", list.query, maxCases))
		if err != nil {
			return all, err
		}
		for _, c := range cases {
			shown, err := resultOf(conn, c)
			if err != nil {
				return all, err
			}
			*list.into = append(*list.into, OpenCase{c, shown})
		}
	}
	all.Log, err = readLog(conn, page)
	return all, err
}

// resultOf returns nil for a case of another kind, or one whose player has just been deleted.
func resultOf(conn *gorm.DB, c Case) (*result.Result, error) {
	if c.Kind != Result {
		return nil, nil
	}
	gameID, seat, err := ParseSeatID(c.Target)
	if err != nil {
		return nil, err
	}
	found, err := db.Optional[NamedRecord](namedRecords(conn).Where("game_id = ? AND seat = ?", gameID, seat))
	if found == nil {
		return nil, err
	}
	return new(found.Shown(found.Player)), nil
}

func readLog(conn *gorm.DB, page int) (Log, error) {
	total, err := db.Value[int](conn.Raw(`SELECT COUNT(*) FROM moderation_log`))
	if err != nil {
		return Log{}, err
	}
	log := Log{Paging: web.NewPaging(page, total)}
	log.Entries, err = db.All[Entry](conn.Raw(`SELECT entry.created_at, by_host, moderator_id, moderator.name AS moderator_name, verb,
			kind, COALESCE(NULLIF(item, ''), player_id) AS target, player_id, player.name AS player_name, player.banned, wording, given_name
		FROM moderation_log entry LEFT JOIN players moderator ON moderator.id = moderator_id LEFT JOIN players player ON player.id = player_id
		ORDER BY entry.created_at DESC, entry.id LIMIT ? OFFSET ?`, web.PageSize, log.Skip()))
	for i, entry := range log.Entries {
		log.Entries[i].At = db.Time(entry.CreatedAt)
	}
	return log, err
}

// NamedRecord is a result with its player.
type NamedRecord struct {
	result.Record
	Player player.Player `gorm:"embedded;embeddedPrefix:holder_"`
}

func namedRecords(conn *gorm.DB) *gorm.DB {
	return conn.Table("results").Joins("JOIN players ON id = player_id").
		Select("results.*, id AS holder_id, name AS holder_name, signed_in AS holder_signed_in, banned AS holder_banned, managed AS holder_managed")
}

// Records returns the newest results for the host. An argument that is zero matches all.
func (s *Moderation) Records(ctx context.Context, review result.Review, playerID string, limit int) ([]NamedRecord, error) {
	query := namedRecords(s.DB.Read(ctx)).Order("finished_at DESC, game_id, seat")
	if review != "" {
		query = query.Where(inReview(review))
	}
	if playerID != "" {
		if _, err := player.Find(s.DB.Read(ctx), playerID); err != nil {
			return nil, fault.Replace(err, fault.NotFound, Subject{Name, playerID}.NotFound())
		}
		query = query.Where("player_id = ?", playerID)
	}
	if limit > 0 {
		query = query.Limit(limit)
	}
	return db.All[NamedRecord](query)
}
