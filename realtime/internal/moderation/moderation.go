// Package moderation lets players report names, titles and results, and moderators act on them.
package moderation

import (
	"context"
	"strings"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// Moderation runs the use cases.
type Moderation struct {
	kit.Kit
	games    *play.Games
	accounts *account.Accounts
	results  *result.Results
	titles   []Titles
}

// New adds the feature.
func New(k kit.Kit, games *play.Games, accounts *account.Accounts, results *result.Results) *Moderation {
	s := &Moderation{Kit: k, games: games, accounts: accounts, results: results}
	games.AddReviewer(s.reviews)
	results.OpenProfilesTo(s.IsModerator)
	s.followRenames()
	k.Jobs.Every("prune reports", time.Hour, s.prune)
	k.Players.Declare(player.Table{
		Name:  "reports",
		Merge: mergeReports,
		Export: map[string]string{
			"reports by you":    `SELECT kind, wording, created_at FROM reports WHERE reporter_id = ? ORDER BY created_at`,
			"reports about you": `SELECT kind, item, wording, created_at FROM reports WHERE player_id = ? ORDER BY created_at`,
		},
	}, player.Table{
		Name:  "moderation_log",
		Merge: player.HandOver("moderation_log"),
		Export: map[string]string{
			"moderation of you": `SELECT verb, kind, item, wording, given_name, created_at FROM moderation_log WHERE player_id = ? ORDER BY created_at`,
			"moderation by you": `SELECT verb, kind, created_at FROM moderation_log WHERE moderator_id = ? ORDER BY created_at`,
		},
		Erase: func(tx *gorm.DB, p player.Player) error { // the lines stay, without a name
			return tx.Exec(`UPDATE moderation_log SET wording = '', given_name = '' WHERE player_id = ?`, p.ID).Error
		},
	}, player.Table{
		Name:   "moderators",
		Export: map[string]string{"moderator": `SELECT appointed_at FROM moderators WHERE player_id = ?`},
	})
	s.addRoutes()
	return s
}

// Titles is a table whose rows have a title that others see. Its columns include id,
// player_id, created_at and hidden, which a moderator sets and its feature honours.
type Titles struct {
	Table   string
	Wording string // the SQL for a row's title
}

// WatchTitles lets a feature's titles be reported and hidden.
func (s *Moderation) WatchTitles(t Titles) { s.titles = append(s.titles, t) }

// allTitles is the SQL for the rows of all [Titles], with their players.
func (s *Moderation) allTitles() string {
	parts := kit.Map(s.titles, func(t Titles) string {
		return `SELECT id AS target, player_id, created_at AS titled_at, hidden, ` + t.Wording + ` AS wording FROM ` + t.Table
	})
	return `(` + strings.Join(parts, " UNION ALL ") + `) titles JOIN players ON id = player_id`
}

// IsModerator reports whether a player has been appointed, and is not banned.
func (s *Moderation) IsModerator(ctx context.Context, p *player.Player) (bool, error) {
	if p == nil || !p.SignedIn {
		return false, nil
	}
	return s.isModerator(ctx, p.ID)
}

func (s *Moderation) isModerator(ctx context.Context, playerID string) (bool, error) {
	return db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM moderators JOIN players ON id = player_id WHERE id = ? AND NOT banned)`, playerID))
}

func (s *Moderation) requireModerator(ctx context.Context, p *player.Player) error {
	if is, err := s.IsModerator(ctx, p); err != nil || is {
		return err
	}
	return fault.New(fault.NotModerator, "only a moderator may do that")
}

// Moderators returns all who have been appointed.
func (s *Moderation) Moderators(ctx context.Context) ([]player.Player, error) {
	return db.All[player.Player](s.DB.Read(ctx).Raw(`SELECT players.* FROM moderators JOIN players ON id = player_id`))
}

// reviews lets a moderator see the replay of a game with a result that is held, hidden or
// reported. They then have no ranked try at its board.
func (s *Moderation) reviews(ctx context.Context, caller *player.Player, g *play.Viewed) (bool, error) {
	if is, err := s.IsModerator(ctx, caller); !is {
		return false, err
	}
	underReview, err := db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM results WHERE game_id = ? AND (review IN ? OR EXISTS (
		SELECT 1 FROM reports WHERE reports.player_id = results.player_id AND item = game_id || '/p' || seat)))`,
		g.Viewer.GameID, []result.Review{result.Held, result.Hidden}))
	if !underReview {
		return false, err
	}
	return true, s.results.NoteSeen(s.DB.Write(ctx), caller.ID, g.Viewer.GameID, g.State.Board.Fingerprint())
}

func (s *Moderation) prune(ctx context.Context) error {
	return db.ExecAll(s.DB.Write(ctx), db.Args{"reports": s.Now().Add(-ReportLifetime).UnixMilli(), "log": s.Now().Add(-LogLifetime).UnixMilli()},
		`DELETE FROM reports WHERE created_at <= @reports`,
		`DELETE FROM moderation_log WHERE created_at <= @log`)
}
