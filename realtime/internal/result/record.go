package result

import (
	"cmp"
	"slices"
	"time"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// Review is a moderator's word on a result, or the lack of one.
type Review string

// The reviews. Most results have none.
const (
	Held     Review = "held" // until a moderator has looked
	Hidden   Review = "hidden"
	Released Review = "released"
)

// fastestPerCell is the pace beyond which a solve is held for review.
const fastestPerCell = game.Millis(80)

// Record is how one player's game ended.
type Record struct {
	GameID      string `gorm:"primaryKey"`
	Seat        int    `gorm:"primaryKey;autoIncrement:false"`
	PlayerID    string
	Mode        game.Mode
	Kind        game.Kind
	Source      game.Source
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
	NeverRanked unranked.Reason // a reason that lies in the game itself
	Review      Review
	StartedAt   int64
	FinishedAt  int64
}

// TableName tells GORM where records are kept.
func (Record) TableName() string { return "results" }

// NewRecord judges how one seat's game ended. See also [Record.SeenBefore].
func NewRecord(gameID, playerID string, o game.Outcome, ended game.Result, now time.Time) Record {
	puzzle := o.Board.Puzzle
	r := Record{
		GameID: gameID, Seat: ended.Seat, PlayerID: playerID, Mode: o.Settings.Mode, Day: o.Settings.Day,
		Kind: o.Settings.Rules().Kind, Source: o.Settings.Source(),
		Width: puzzle.Width, Height: puzzle.Height, Difficulty: o.Board.Difficulty, Fingerprint: o.Board.Fingerprint(),
		State: ended.State, Place: ended.Place, Score: ended.Score, Millis: ended.Took, Mistakes: ended.Mistakes,
		Moves: ended.Moves, NeverRanked: neverRanked(o, ended), StartedAt: o.StartedAt.UnixMilli(), FinishedAt: now.UnixMilli(),
	}
	if r.NeverRanked == "" && ended.Took < game.Millis(puzzle.Width*puzzle.Height)*fastestPerCell {
		r.Review = Held
	}
	return r
}

func neverRanked(o game.Outcome, ended game.Result) unranked.Reason {
	switch ofKind := o.Settings.Rules().Unranked; {
	case ended.State != game.StateSolved:
		return unranked.Unsolved
	case o.Board.Imported:
		return unranked.Imported
	case ofKind != "":
		return ofKind
	case ended.Late:
		return unranked.Late
	case ended.Assisted:
		return unranked.Assisted
	case o.Paused:
		return unranked.Paused
	case o.Interrupted:
		return unranked.Interrupted
	default:
		return ""
	}
}

// SeenBefore reports whether r's player had met its board in another game, given their
// results on that board. Any game that ended first showed them the answer. A result that
// counts already keeps its place even if r began first, as a guest's may have before a sign-in.
func (r Record) SeenBefore(onBoard []Record) bool {
	return slices.ContainsFunc(onBoard, func(other Record) bool {
		if other.GameID == r.GameID && other.Seat == r.Seat {
			return false
		}
		earlier := cmp.Or(cmp.Compare(other.StartedAt, r.StartedAt), cmp.Compare(other.GameID, r.GameID), other.Seat-r.Seat) < 0
		return other.NeverRanked == "" || other.FinishedAt <= r.FinishedAt || earlier && (other.Day == "" || other.Day != r.Day)
	})
}

// Unranked returns why r is on no leaderboard, or "" if it counts. p is its player.
func (r Record) Unranked(p player.Player) unranked.Reason {
	switch {
	case r.NeverRanked != "":
		return r.NeverRanked
	case r.Review == Held:
		return unranked.Held
	case r.Review == Hidden:
		return unranked.Hidden
	case p.Banned:
		return unranked.Banned
	case !p.SignedIn:
		return unranked.Guest
	case p.Managed:
		return unranked.Managed
	default:
		return ""
	}
}
