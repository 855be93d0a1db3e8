package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

const (
	// PageSize is the number of rows on a page of a leaderboard or a history.
	PageSize = 25
	// MaxPage keeps a page's offset within every database's integers.
	MaxPage = 10_000_000

	oneDay = 24 * time.Hour
)

// Period is the time that a leaderboard of scores covers.
type Period string

// The periods. Days begin at midnight UTC, and weeks on Monday.
const (
	Today    Period = "today"
	ThisWeek Period = "week"
	AllTime  Period = "all"
)

// Valid reports whether p is one of the periods.
func (p Period) Valid() bool { return p == Today || p == ThisWeek || p == AllTime }

func (p Period) start(now time.Time) time.Time {
	switch p {
	case Today:
		return now.Truncate(oneDay)
	case ThisWeek:
		return now.Truncate(7 * oneDay) // Go's time began on a Monday
	default:
		return time.Unix(0, 0)
	}
}

// prefix begins the keys of the period's leaderboards at a time. Those of
// earlier times sort before it.
func (p Period) prefix(at time.Time) string { return string(p) + "/" + Day(p.start(at)) }

// Leaderboard is the key of one ranked table. Keys are stored.
type Leaderboard string

// RatingLeaderboard ranks those who have played a rated match. An entry's score
// is its rating.
const RatingLeaderboard Leaderboard = "rating"

// ScoreLeaderboard ranks best scores in the period that holds the given time.
func ScoreLeaderboard(size int, difficulty engine.Difficulty, period Period, at time.Time) Leaderboard {
	return Leaderboard(fmt.Sprintf("%s/%d/%s", period.prefix(at), size, difficulty))
}

// DailyLeaderboard ranks the attempts at one daily.
func DailyLeaderboard(day string, size int) Leaderboard {
	return Leaderboard(fmt.Sprintf("daily/%s/%d", day, size))
}

// period returns the period of a leaderboard of scores, and "" for any other.
func (l Leaderboard) period() Period {
	kind, _, _ := strings.Cut(string(l), "/")
	if p := Period(kind); p.Valid() {
		return p
	}
	return ""
}

// Entry is a row of a leaderboard.
type Entry struct {
	Rank      int
	PlayerID  string
	Name      string
	Score     int
	Millis    game.Millis
	Mistakes  int
	ReachedAt int64
	GameID    string
	Seat      int
	// Deviation, Games and Wins are of the player's rating, on that leaderboard.
	Deviation   float64
	Games, Wins int
}

// Page returns the page that the entry is on.
func (e Entry) Page() int { return (e.Rank-1)/PageSize + 1 }

// Paging says where a page stands in a list.
type Paging struct {
	Page  int `json:"page"`
	Pages int `json:"pages"` // at least 1
	Total int `json:"total"`
}

func paging(page, total int) Paging {
	return Paging{Page: min(max(1, page), MaxPage), Pages: max(1, (total+PageSize-1)/PageSize), Total: total}
}

func (p Paging) skip() int { return (p.Page - 1) * PageSize }

// LeaderboardPage is part of a leaderboard.
type LeaderboardPage struct {
	Paging
	Entries []Entry
	You     *Entry // the viewer's own entry, on whichever page, or nil
}

// Leaderboard returns a page, counted from 1. viewerID may be empty. Equal
// scores go by time taken, and then by who got there first.
func (s *Store) Leaderboard(ctx context.Context, l Leaderboard, page int, viewerID string) (LeaderboardPage, error) {
	db := s.read.WithContext(ctx)
	total, err := countStandings(db, l)
	if err != nil {
		return LeaderboardPage{}, err
	}
	found := LeaderboardPage{Paging: paging(page, total)}
	if found.skip() < found.Total {
		if found.Entries, err = readPage(db, l, found.skip()); err != nil {
			return found, err
		}
	}
	if viewerID == "" {
		return found, nil
	}
	var own []Entry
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

func readPage(db *gorm.DB, l Leaderboard, skip int) ([]Entry, error) {
	top, ties, err := seek(db, l, skip)
	if err != nil {
		return nil, err
	}
	// The ties to skip are walked in the index alone.
	onPage := db.Table("standings").Select("player_id").Where("leaderboard = ? AND merit <= ?", l, top).
		Order(inOrder).Offset(ties).Limit(PageSize)
	var page []Entry
	err = entries(db, l, onPage).Scan(&page).Error
	for i := range page {
		page[i].Rank = skip + i + 1
	}
	return page, err
}

const inOrder = "merit DESC, millis, reached_at, standings.player_id"

// entries fills in the rows of the players that a query picks.
func entries(db *gorm.DB, l Leaderboard, picked *gorm.DB) *gorm.DB {
	// SQLite keeps the order of a CROSS JOIN, and so starts from the few picked.
	return db.Raw(`SELECT standings.*, name, deviation, games, wins FROM (?) picked
		CROSS JOIN standings CROSS JOIN players
		LEFT JOIN ratings ON standings.leaderboard = ? AND ratings.player_id = players.id
		WHERE standings.player_id = picked.player_id AND standings.leaderboard = ? AND players.id = picked.player_id
		ORDER BY `+inOrder, picked, RatingLeaderboard, l)
}
