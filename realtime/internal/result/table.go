package result

import (
	"context"
	"math"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Table is a page of a leaderboard whose rows are E.
type Table[E any] struct {
	web.Paging
	Entries []E `json:"entries"`
	You     *E  `json:"you,omitempty"` // the caller's row, on whichever page it is
}

// Place is what the rows of all leaderboards have.
type Place struct {
	Rank int    `json:"rank"`
	Page int    `json:"page"`
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Position lets code that is generic in the row reach this part.
func (p Place) Position() Place { return p }

func (e entry) place() Place { return Place{e.Rank, (e.Rank-1)/web.PageSize + 1, e.PlayerID, e.Name} }

// ScoreEntry is a row of a leaderboard of scores.
type ScoreEntry struct {
	Place
	Score    int       `json:"score"`
	Seconds  int       `json:"seconds"`
	Mistakes int       `json:"mistakes"`
	At       time.Time `json:"at"`
	Game     string    `json:"game"`
	Player   string    `json:"player"` // the seat in that game
}

// Scores returns a page of a leaderboard of scores, counted from 1. Equal scores go by
// time taken, and then by who got there first.
func (s *Results) Scores(ctx context.Context, caller *player.Player, key TableKey, page int) (Table[ScoreEntry], error) {
	return readTable(s.DB.Read(ctx), player.IDOf(caller), key, page, func(e entry) ScoreEntry {
		return ScoreEntry{e.place(), e.Score, e.Millis.Seconds(), e.Mistakes, db.Time(e.ReachedAt), e.GameID, wire.PlayerID(e.Seat)}
	})
}

// RatingEntry is a row of the leaderboard of ratings.
type RatingEntry struct {
	Place
	Rating      int  `json:"rating"`
	Deviation   int  `json:"deviation"`
	Provisional bool `json:"provisional"`
	Games       int  `json:"games"`
	Wins        int  `json:"wins"`
}

// Ratings returns a page of ratings.
func (s *Results) Ratings(ctx context.Context, caller *player.Player, page int) (Table[RatingEntry], error) {
	return readTable(s.DB.Read(ctx), player.IDOf(caller), RatingLeaderboard, page, func(e entry) RatingEntry {
		return RatingEntry{e.place(), e.Score, int(math.Round(e.Deviation)), Provisional(e.Deviation), e.Games, e.Wins}
	})
}

func readTable[E any](conn *gorm.DB, viewerID string, key TableKey, page int, row func(entry) E) (Table[E], error) {
	total, err := countStandings(conn, key)
	table := Table[E]{Paging: web.NewPaging(page, total), Entries: []E{}}
	if err != nil || total == 0 {
		return table, err
	}
	if table.Skip() < total {
		found, err := readPage(conn, key, table.Skip())
		if err != nil {
			return table, err
		}
		table.Entries = kit.Map(found, row)
	}
	if viewerID == "" {
		return table, nil
	}
	own, err := entries(conn, key, conn.Table("standings").Where("leaderboard = ? AND player_id = ?", key, viewerID))
	if err != nil || len(own) == 0 {
		return table, err
	}
	you := own[0]
	you.Rank, err = rank(conn, standing{PlayerID: viewerID, Leaderboard: key, Merit: merit(you.Score, you.Millis), Millis: you.Millis, ReachedAt: you.ReachedAt})
	table.You = new(row(you))
	return table, err
}

const inOrder = "merit DESC, millis, reached_at, standings.player_id"

func readPage(conn *gorm.DB, key TableKey, skip int) ([]entry, error) {
	top, ties, err := seek(conn, key, skip)
	if err != nil {
		return nil, err
	}
	// The ties to skip are walked in the index alone.
	page, err := entries(conn, key, conn.Table("standings").Select("player_id").Where("leaderboard = ? AND merit <= ?", key, top).
		Order(inOrder).Offset(ties).Limit(web.PageSize))
	for i := range page {
		page[i].Rank = skip + i + 1
	}
	return page, err
}

// entries fills in the rows of the players that a query picks.
func entries(conn *gorm.DB, key TableKey, picked *gorm.DB) ([]entry, error) {
	// SQLite keeps the order of a CROSS JOIN, and so starts from the few picked.
	return db.All[entry](conn.Raw(`SELECT standings.*, name, deviation, games, wins FROM (?) picked
		CROSS JOIN standings CROSS JOIN players
		LEFT JOIN ratings ON standings.leaderboard = ? AND ratings.player_id = players.id
		WHERE standings.player_id = picked.player_id AND standings.leaderboard = ? AND players.id = picked.player_id
		ORDER BY `+inOrder, picked, RatingLeaderboard, key))
}

// pruneLeaderboards deletes those of past days and weeks, which no page shows. It waits a day, for a node whose clock is behind.
func (s *Results) pruneLeaderboards(ctx context.Context) error {
	for _, period := range []Period{Today, ThisWeek} {
		for table, key := range map[string]string{"standings": "player_id, leaderboard", "tallies": "leaderboard, span, low, slot"} {
			if err := s.DB.DeleteInSteps(ctx, table, key, "leaderboard > ? AND leaderboard < ?", string(period)+"/", period.Prefix(s.Now().Add(-oneDay))); err != nil {
				return err
			}
		}
	}
	return nil
}
