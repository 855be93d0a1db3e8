package store

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

const oneDay = 24 * time.Hour

// Leaderboard returns a page, counted from 1. viewerID may be empty. Equal
// scores go by time taken, and then by who got there first.
func (s *Store) Leaderboard(ctx context.Context, l ranking.Leaderboard, page int, viewerID string) (ranking.LeaderboardPage, error) {
	db := s.read.WithContext(ctx)
	total, err := countStandings(db, l)
	if err != nil {
		return ranking.LeaderboardPage{}, err
	}
	found := ranking.LeaderboardPage{Paging: ranking.NewPaging(page, total)}
	if found.Skip() < found.Total {
		if found.Entries, err = readPage(db, l, found.Skip()); err != nil {
			return found, err
		}
	}
	if viewerID == "" || total == 0 {
		return found, nil
	}
	var own []ranking.Entry
	if err := entries(db, l, db.Table("standings").Where("leaderboard = ? AND player_id = ?", l, viewerID)).Scan(&own).Error; err != nil || len(own) == 0 {
		return found, err
	}
	you := &own[0]
	you.Rank, err = rank(db, standing{
		PlayerID: viewerID, Leaderboard: l, Merit: merit(you.Score, you.Millis), Millis: you.Millis, ReachedAt: you.ReachedAt,
	})
	found.You = you
	return found, err
}

func readPage(db *gorm.DB, l ranking.Leaderboard, skip int) ([]ranking.Entry, error) {
	top, ties, err := seek(db, l, skip)
	if err != nil {
		return nil, err
	}
	// The ties to skip are walked in the index alone.
	onPage := db.Table("standings").Select("player_id").Where("leaderboard = ? AND merit <= ?", l, top).
		Order(inOrder).Offset(ties).Limit(ranking.PageSize)
	var page []ranking.Entry
	err = entries(db, l, onPage).Scan(&page).Error
	for i := range page {
		page[i].Rank = skip + i + 1
	}
	return page, err
}

const inOrder = "merit DESC, millis, reached_at, standings.player_id"

// entries fills in the rows of the players that a query picks.
func entries(db *gorm.DB, l ranking.Leaderboard, picked *gorm.DB) *gorm.DB {
	// SQLite keeps the order of a CROSS JOIN, and so starts from the few picked.
	return db.Raw(`SELECT standings.*, name, deviation, games, wins FROM (?) picked
		CROSS JOIN standings CROSS JOIN players
		LEFT JOIN ratings ON standings.leaderboard = ? AND ratings.player_id = players.id
		WHERE standings.player_id = picked.player_id AND standings.leaderboard = ? AND players.id = picked.player_id
		ORDER BY `+inOrder, picked, ranking.RatingLeaderboard, l)
}
