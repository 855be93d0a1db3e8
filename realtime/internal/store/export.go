package store

import (
	"context"
	"errors"
	"maps"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
)

// Export returns a player's data, each list the oldest first.
func (s *Store) Export(ctx context.Context, playerID string) (d app.PlayerData, err error) {
	db := s.read.WithContext(ctx)
	const own = "player_id = ?"
	err = errors.Join(
		db.Where(own, playerID).Order("provider").Find(&d.Identities).Error,
		db.Where(own, playerID).Order("created_at").Find(&d.Logins).Error,
		db.Where(own, playerID).Order("finished_at, game_id").Find(&d.Results).Error,
		db.Where(own, playerID).Order("(SELECT created_at FROM games WHERE id = game_id)").Find(&d.RatingChanges).Error,
		db.Raw(`SELECT id, seat, mode, created_at FROM seats JOIN games ON id = game_id WHERE `+own+` ORDER BY created_at, id`, playerID).
			Scan(&d.Games).Error,
	)
	d.Records = []app.Records{}
	for _, r := range recorded {
		records, readErr := readRecords(db, r.title, r.query, playerID)
		if err = errors.Join(err, readErr); len(records.Rows) > 0 {
			d.Records = append(d.Records, records)
		}
	}
	return d, err
}

// recorded lists the rest of a player's data. Each query takes the player's id,
// and leaves out what is secret or another player's.
var recorded = []struct{ title, query string }{
	{"rating", `SELECT value, deviation, volatility, games, wins, rated_at FROM ratings WHERE player_id = ?`},
	{"dailies begun", `SELECT day, size, game_id, started_at FROM attempts WHERE player_id = ? ORDER BY day, size`},
	{"answers seen", `SELECT seen_at FROM seen_boards WHERE player_id = ? ORDER BY seen_at`},
	{"quick match", `SELECT rating, entered_at, polled_at, game_id FROM queue WHERE player_id = ?`},
	{"races against computers", `SELECT game_id, level, won FROM computer_races JOIN results USING (game_id, seat) WHERE player_id = ? ORDER BY finished_at`},
	{"parties", `SELECT code, alias, playing, host, removed FROM party_members JOIN parties ON id = party_id WHERE player_id = ? ORDER BY used_at`},
	{"party scores", `SELECT code, round, points, place, seconds FROM party_scores score JOIN parties ON id = score.party_id
		JOIN party_members own ON own.party_id = id AND number = member WHERE player_id = ? ORDER BY used_at, round`},
	{"puzzles", `SELECT id, title, byline, hidden, board, created_at FROM puzzles WHERE player_id = ? ORDER BY created_at`},
	{"follow links", `SELECT game_id, created_at FROM follow_links WHERE player_id = ?`},
	{"reports by you", `SELECT kind, wording, created_at FROM reports WHERE reporter_id = ? ORDER BY created_at`},
	{"reports about you", `SELECT kind, item, wording, created_at FROM reports WHERE player_id = ? ORDER BY created_at`},
	{"moderation of you", `SELECT verb, kind, item, wording, created_at FROM moderation_log WHERE player_id = ? ORDER BY created_at`},
	{"moderation by you", `SELECT verb, kind, created_at FROM moderation_log WHERE moderator_id = ? ORDER BY created_at`},
	{"moderator", `SELECT appointed_at FROM moderators WHERE player_id = ?`},
}

func readRecords(db *gorm.DB, title, query, playerID string) (app.Records, error) {
	records := app.Records{Table: title}
	var rows []map[string]any
	err := db.Raw(query, playerID).Scan(&rows).Error
	for _, row := range rows {
		records.Columns = slices.Sorted(maps.Keys(row))
		values := make([]any, len(row))
		for i, column := range records.Columns {
			values[i] = row[column]
		}
		records.Rows = append(records.Rows, values)
	}
	return records, err
}
