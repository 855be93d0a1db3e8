package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

// Moderator reviews results and bans players. Servers on the same database show
// its changes at once.
type Moderator struct{ store *store.Store }

// NewModerator opens a SQLite file or a postgres:// URL. The caller closes it.
func NewModerator(ctx context.Context, database string) (*Moderator, error) {
	if !store.IsPostgres(database) {
		if _, err := os.Stat(database); err != nil { // SQLite would create a mistyped one
			return nil, fmt.Errorf("find the database: %w", err)
		}
	}
	s, err := store.Open(ctx, store.Options{Database: database})
	if err != nil {
		return nil, err
	}
	return &Moderator{s}, nil
}

// Close disconnects from the database.
func (m *Moderator) Close() error { return m.store.Close() }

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
	if f.PlayerID != "" {
		if _, err := m.store.Player(ctx, f.PlayerID); err != nil {
			return nil, explain(err, "player", f.PlayerID)
		}
	}
	found, err := m.store.Results(ctx, store.ResultFilter{Review: ranking.Review(f.Review), PlayerID: f.PlayerID, Limit: f.Limit})
	results := make([]Result, len(found))
	for i, r := range found {
		results[i] = Result{
			ID: fmt.Sprintf("%s/p%d", r.GameID, r.Seat), PlayerID: r.PlayerID, PlayerName: r.Player.Name,
			Board: strings.TrimSpace(fmt.Sprintf("%dx%d %s", r.Width, r.Height, r.Difficulty)),
			Took:  time.Duration(r.Millis) * time.Millisecond, Moves: r.Moves, Mistakes: r.Mistakes, Score: r.Score,
			FinishedAt: time.UnixMilli(r.FinishedAt).UTC(), Status: cmp.Or(string(r.Unranked(r.Player)), "ranked"),
		}
	}
	return results, err
}

// Release lets a held or hidden result count, unless something else speaks against it.
func (m *Moderator) Release(ctx context.Context, resultID string) error {
	return m.review(ctx, resultID, ranking.Released)
}

// Hide takes a result off the leaderboards without erasing it.
func (m *Moderator) Hide(ctx context.Context, resultID string) error {
	return m.review(ctx, resultID, ranking.Hidden)
}

func (m *Moderator) review(ctx context.Context, resultID string, review ranking.Review) error {
	gameID, number, _ := strings.Cut(resultID, "/p")
	seat, err := strconv.ParseInt(number, 10, 16)
	if err != nil {
		return fmt.Errorf("%q is no result's id: expected a game and a seat, as in GAME/p1", resultID)
	}
	return explain(m.store.ReviewResult(ctx, gameID, int(seat), review), "result", resultID)
}

// Ban takes a player off all leaderboards and out of quick match, and hides
// their profile. It erases nothing.
func (m *Moderator) Ban(ctx context.Context, playerID string) error {
	return explain(m.store.SetBanned(ctx, playerID, true), "player", playerID)
}

// Unban undoes [Moderator.Ban].
func (m *Moderator) Unban(ctx context.Context, playerID string) error {
	return explain(m.store.SetBanned(ctx, playerID, false), "player", playerID)
}

// SignOut revokes all of an account's logins. It refuses a guest, who would have
// no way back in.
func (m *Moderator) SignOut(ctx context.Context, playerID string) error {
	p, err := m.store.Player(ctx, playerID)
	if err != nil {
		return explain(err, "player", playerID)
	}
	if !p.SignedIn {
		return fmt.Errorf("%s is a guest, who could never sign in again", playerID)
	}
	return m.store.RevokeLogins(ctx, playerID)
}

func explain(err error, kind, id string) error {
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("there is no %s %q", kind, id)
	}
	return err
}
