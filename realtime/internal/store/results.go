package store

import (
	"errors"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

// Reason says why a result is on no leaderboard.
type Reason string

// The reasons, in the order in which they are given. Those down to Seen are
// flaws of the game itself, and never go away.
const (
	Unsolved    Reason = "unsolved"
	Imported    Reason = "imported"
	Ghost       Reason = "ghost"
	Archive     Reason = "archive"
	Assisted    Reason = "assisted"
	Interrupted Reason = "interrupted"
	Seen        Reason = "seen"
	Held        Reason = "held"
	Hidden      Reason = "hidden"
	Banned      Reason = "banned"
	Guest       Reason = "guest"
)

// Released is the review of a result that an operator has let through. It is
// never given as a reason.
const Released Reason = "released"

// fastestPerCell is the pace beyond which a solve is held for review.
const fastestPerCell = 80 * time.Millisecond

// Result is how one player's game ended.
type Result struct {
	GameID      string `gorm:"primaryKey"`
	Seat        int    `gorm:"primaryKey;autoIncrement:false"`
	PlayerID    string
	Mode        game.Mode
	Day         string // of a daily
	Width       int
	Height      int
	Difficulty  engine.Difficulty
	Fingerprint string
	State       game.State
	Place       int
	Score       int
	Millis      game.Millis
	Mistakes    int
	Moves       int
	Flaw        Reason
	Review      Reason // Held, Hidden, Released or empty
	StartedAt   int64
	FinishedAt  int64
}

// Unranked returns why r is on no leaderboard, or "" if it counts. p is its player.
func (r Result) Unranked(p Player) Reason {
	switch {
	case r.Flaw != "":
		return r.Flaw
	case r.Review == Held || r.Review == Hidden:
		return r.Review
	case p.Banned:
		return Banned
	case !p.SignedIn:
		return Guest
	default:
		return ""
	}
}

// seenBefore is the condition on a flawless row of results that its player had
// met the board before. For a daily, an earlier attempt need not have ended.
const seenBefore = `flaw = '' AND (
	EXISTS (SELECT 1 FROM results earlier WHERE earlier.player_id = results.player_id
		AND earlier.fingerprint = results.fingerprint
		AND (earlier.started_at, earlier.game_id, earlier.seat) < (results.started_at, results.game_id, results.seat)
		AND (earlier.day = '' OR earlier.day <> results.day))
	OR EXISTS (SELECT 1 FROM attempts WHERE attempts.player_id = results.player_id
		AND attempts.day = results.day AND attempts.size = results.width AND attempts.game_id <> results.game_id))`

// settle stores the results, standings and ratings of an outcome, within the
// transaction of the facts that led to it. That transaction holds other games'
// moves too, so a repeated outcome or a deleted player is no error.
func settle(tx *gorm.DB, gameID string, outcome game.Outcome, now time.Time) error {
	seats := make([]int, 0, len(outcome.Results)+2)
	for _, ended := range outcome.Results {
		seats = append(seats, ended.Seat)
	}
	if outcome.Winner != 0 {
		seats = append(seats, outcome.Winner, outcome.Loser)
	}
	players, err := lockSeated(tx, gameID, seats)
	if err != nil {
		return err
	}
	for _, ended := range outcome.Results {
		if p, ok := players[ended.Seat]; ok {
			if err := record(tx, p, newResult(gameID, p.ID, outcome, ended, now), now); err != nil {
				return err
			}
		}
	}
	return rate(tx, gameID, outcome, players, now)
}

// lockSeated locks the players in some seats of a game, in the order of their
// ids, and returns them by seat. A deleted player's seat is left out.
func lockSeated(tx *gorm.DB, gameID string, seats []int) (map[int]Player, error) {
	players := map[int]Player{}
	for {
		var seated []struct {
			Seat     int
			PlayerID string
		}
		err := tx.Raw(`SELECT seat, player_id FROM seats WHERE game_id = ? AND seat IN ? AND player_id IS NOT NULL
			ORDER BY player_id`, gameID, seats).Scan(&seated).Error
		if err != nil {
			return nil, err
		}
		for _, s := range seated {
			p, err := lockPlayer(tx, s.PlayerID, toChange)
			if errors.Is(err, ErrNotFound) {
				break // merged or deleted while we waited, so the seat has changed hands
			} else if err != nil {
				return nil, err
			}
			players[s.Seat] = p
		}
		if len(players) == len(seated) {
			return players, nil
		}
		clear(players)
	}
}

func newResult(gameID, playerID string, o game.Outcome, ended game.Result, now time.Time) Result {
	puzzle := o.Board.Puzzle
	r := Result{
		GameID: gameID, Seat: ended.Seat, PlayerID: playerID, Mode: o.Settings.Mode, Day: o.Settings.Day,
		Width: puzzle.Width, Height: puzzle.Height, Difficulty: o.Board.Difficulty, Fingerprint: o.Board.Fingerprint(),
		State: ended.State, Place: ended.Place, Score: ended.Score, Millis: ended.Took,
		Mistakes: ended.Mistakes, Moves: ended.Moves, StartedAt: o.StartedAt.UnixMilli(), FinishedAt: now.UnixMilli(),
	}
	switch {
	case ended.State != game.StateSolved:
		r.Flaw = Unsolved
	case o.Board.Imported:
		r.Flaw = Imported
	case o.Settings.Ghost != nil:
		r.Flaw = Ghost
	case o.Settings.Archive:
		r.Flaw = Archive
	case ended.Assisted:
		r.Flaw = Assisted
	case o.Interrupted:
		r.Flaw = Interrupted
	case int64(ended.Took) < int64(puzzle.Width*puzzle.Height)*fastestPerCell.Milliseconds():
		r.Review = Held
	}
	return r
}

// record stores a result, once, and enters it wherever it is the player's best.
func record(tx *gorm.DB, p Player, r Result, now time.Time) error {
	if fresh, err := insertNew(tx, &r); err != nil || !fresh || r.Flaw != "" {
		return err
	}
	seen := tx.Exec(`UPDATE results SET flaw = 'seen' WHERE game_id = ? AND seat = ? AND `+seenBefore, r.GameID, r.Seat)
	if seen.Error != nil || seen.RowsAffected > 0 || r.Unranked(p) != "" {
		return seen.Error
	}
	return improveStandings(tx, r, now)
}
