package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/internal/redact"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// Moderator moderates as the site's host. Servers on the same database show its
// changes at once, in live games too, and the log records them.
type Moderator struct {
	db       *db.DB
	features *features.All
}

// NewModerator opens a SQLite file or a postgres:// URL. The caller closes it. A file
// of an earlier version is upgraded, after a backup to [DefaultBackups].
func NewModerator(ctx context.Context, database string) (*Moderator, error) {
	if !db.IsPostgres(database) {
		if err := redact.CheckFile(database); err != nil {
			return nil, err
		}
		if _, err := os.Stat(database); err != nil { // SQLite would create a mistyped one
			return nil, fmt.Errorf("find the database: %w", err)
		}
	}
	opened, err := db.Open(ctx, db.Options{Database: database, Backups: DefaultBackups(database)})
	if err != nil {
		return nil, err
	}
	all, err := features.New(opened, features.Config{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return nil, errors.Join(err, opened.Close())
	}
	return &Moderator{opened, all}, nil
}

// Close disconnects from the database.
func (m *Moderator) Close() error {
	m.features.Close()
	return m.db.Close()
}

// Result is how one player's game ended.
type Result struct {
	ID         string // the game's id and the seat, as GAME/p1
	PlayerID   string
	PlayerName string
	Board      string // such as "8x8 medium"
	Took       time.Duration
	Moves      int
	Mistakes   int
	Score      int
	FinishedAt time.Time
	// Status is "ranked", or the reason why not, such as "held" or "guest".
	Status string
}

// Filter picks results. Its empty fields match all.
type Filter struct {
	Review   string // "held", "hidden" or "released"
	PlayerID string
	Limit    int
}

// Results returns the results that match a filter, the newest first.
func (m *Moderator) Results(ctx context.Context, f Filter) ([]Result, error) {
	found, err := m.features.Moderation.Records(ctx, result.Review(f.Review), f.PlayerID, f.Limit)
	results := make([]Result, len(found))
	for i, r := range found {
		results[i] = Result{
			ID: moderation.SeatID(r.GameID, r.Seat), PlayerID: r.PlayerID, PlayerName: r.Player.Name,
			Board: strings.TrimSpace(fmt.Sprintf("%dx%d %s", r.Width, r.Height, r.Difficulty)),
			Took:  time.Duration(r.Millis) * time.Millisecond, Moves: r.Moves, Mistakes: r.Mistakes, Score: r.Score,
			FinishedAt: time.UnixMilli(r.FinishedAt).UTC(), Status: cmp.Or(string(r.Unranked(r.Player)), "ranked"),
		}
	}
	return results, err
}

func (m *Moderator) do(ctx context.Context, verb moderation.Verb, kind moderation.Kind, target string) error {
	return m.features.Moderation.ActAsHost(ctx, verb, kind, target)
}

// Release lets a held or hidden result count, unless something else speaks against it.
func (m *Moderator) Release(ctx context.Context, resultID string) error {
	return m.do(ctx, moderation.Release, moderation.Result, resultID)
}

// Hide takes a result off the leaderboards without erasing it.
func (m *Moderator) Hide(ctx context.Context, resultID string) error {
	return m.do(ctx, moderation.Hide, moderation.Result, resultID)
}

// HideTitle hides the title and byline of a puzzle.
func (m *Moderator) HideTitle(ctx context.Context, puzzleID string) error {
	return m.do(ctx, moderation.Hide, moderation.Title, puzzleID)
}

// Rename replaces a player's name with a generated one.
func (m *Moderator) Rename(ctx context.Context, playerID string) error {
	return m.do(ctx, moderation.Rename, moderation.Name, playerID)
}

// Ban ends a player's playing with others and being shown to them. It erases nothing.
func (m *Moderator) Ban(ctx context.Context, playerID string) error {
	return m.do(ctx, moderation.Ban, moderation.Name, playerID)
}

// Unban undoes [Moderator.Ban].
func (m *Moderator) Unban(ctx context.Context, playerID string) error {
	return m.do(ctx, moderation.Unban, moderation.Name, playerID)
}

// SignOut revokes all of an account's logins. It refuses a guest, who would have
// no way back in.
func (m *Moderator) SignOut(ctx context.Context, playerID string) error {
	return m.do(ctx, moderation.SignOut, moderation.Name, playerID)
}

// Appoint lets an account use the site's moderation page. It refuses a guest.
func (m *Moderator) Appoint(ctx context.Context, playerID string) error {
	return m.do(ctx, moderation.Appoint, moderation.Name, playerID)
}

// Unappoint undoes [Moderator.Appoint].
func (m *Moderator) Unappoint(ctx context.Context, playerID string) error {
	return m.do(ctx, moderation.Unappoint, moderation.Name, playerID)
}

// Appointed returns the names of the site's moderators, by player id.
func (m *Moderator) Appointed(ctx context.Context) (map[string]string, error) {
	players, err := m.features.Moderation.Moderators(ctx)
	names := map[string]string{}
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return names, err
}
