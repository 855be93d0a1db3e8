// Package result keeps how each player's games ended, and all that follows from it:
// leaderboards, ratings, streaks and profiles.
package result

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Results runs the use cases.
type Results struct {
	kit.Kit
	games           *play.Games
	accounts        *account.Accounts
	repeatChecks    []RepeatCheck
	seesAllProfiles func(context.Context, *player.Player) (bool, error)
	hooks           hooks
}

// New adds the feature.
func New(k kit.Kit, games *play.Games, accounts *account.Accounts) *Results {
	s := &Results{Kit: k, games: games, accounts: accounts}
	games.OnCommit(s.committing)
	k.Jobs.Every("prune leaderboards", time.Hour, s.pruneLeaderboards)
	k.Players.OnChange(func(tx *gorm.DB, p player.Player, change player.Change) error {
		if change != player.SignedIn && change != player.BanChanged {
			return nil
		}
		return s.rebuildStandings(tx, p)
	})
	const derived = "derived from results and ratings"
	k.Players.Declare(player.Table{
		Name:  "results",
		Merge: s.mergeResults,
		Export: map[string]string{"races against computers": `SELECT game_id, level, won FROM computer_races JOIN results USING (game_id, seat)
			WHERE player_id = ? ORDER BY finished_at`},
		Keeps: `EXISTS (SELECT 1 FROM results WHERE player_id = players.id AND (moves > 0 OR state = 'solved' OR finished_at > @cutoff))`,
	}, player.Table{
		Name:   "seen_boards",
		Merge:  mergeSeenBoards,
		Export: map[string]string{"answers seen": `SELECT seen_at FROM seen_boards WHERE player_id = ? ORDER BY seen_at`},
	}, player.Table{
		Name:   "ratings",
		Export: map[string]string{"rating": `SELECT value, deviation, volatility, games, wins, rated_at FROM ratings WHERE player_id = ?`},
	}, player.Table{
		Name:        "rating_changes",
		NotExported: "the export lists them itself",
	}, player.Table{
		Name:        "standings",
		NotExported: derived,
		Erase:       func(tx *gorm.DB, p player.Player) error { return replaceStandings(tx, p.ID, nil) },
	}, player.Table{
		Name:        "result_counts",
		NotExported: derived,
	})
	s.addRoutes()
	s.addPages()
	return s
}

func (s *Results) committing(tx *gorm.DB, b hub.Batch) error {
	if b.Hinted && b.Game.Settings.Day != "" {
		if err := s.noteHint(tx, b.GameID, b.Game.Board.Fingerprint()); err != nil {
			return err
		}
	}
	if b.Outcome == nil {
		return nil
	}
	return s.Settle(tx, b.GameID, *b.Outcome)
}

// Result is how one player's game ended.
type Result struct {
	Game       string            `json:"game"`
	Player     string            `json:"player"` // the seat, such as "p1"
	Mode       game.Mode         `json:"mode"`
	Day        string            `json:"day,omitempty"`
	Size       int               `json:"size"` // the width, which only a pasted puzzle's height differs from
	Height     int               `json:"height"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	State      game.State        `json:"state"`
	Place      int               `json:"place,omitempty"`
	Score      int               `json:"score"`
	Seconds    int               `json:"seconds"`
	Mistakes   int               `json:"mistakes"`
	At         time.Time         `json:"at"`
	Ranked     bool              `json:"ranked"`
	Unranked   unranked.Reason   `json:"unranked,omitempty"` // why it is on no leaderboard
}

// Shown returns a record as it is sent. p is its player.
func (r Record) Shown(p player.Player) Result {
	reason := r.Unranked(p)
	return Result{
		Game: r.GameID, Player: wire.PlayerID(r.Seat), Mode: r.Mode, Day: r.Day, Size: r.Width, Height: r.Height,
		Difficulty: r.Difficulty, State: r.State, Place: r.Place, Score: r.Score, Seconds: r.Millis.Seconds(),
		Mistakes: r.Mistakes, At: db.Time(r.FinishedAt), Ranked: reason == "", Unranked: reason,
	}
}

func shown(records []Record, p player.Player) []Result {
	return kit.Map(records, func(r Record) Result { return r.Shown(p) })
}

// Find returns a seat's record, or [db.ErrNotFound].
func Find(conn *gorm.DB, gameID string, seat int) (Record, error) {
	return db.One[Record](conn.Where("game_id = ? AND seat = ?", gameID, seat))
}
