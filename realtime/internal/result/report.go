package result

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// Report is what a result came to, for the banner at the end of a game.
type Report struct {
	Result
	Par          int           `json:"par,omitempty"` // a steady solver's seconds; absent once the game is pruned, or if the server is too busy
	PersonalBest bool          `json:"personalBest"`
	Rank         int           `json:"rank,omitempty"`        // on the most important leaderboard where this result is the player's entry
	Leaderboard  string        `json:"leaderboard,omitempty"` // the one that the rank is on: daily, all, week or today
	Streak       int           `json:"streak,omitempty"`
	Rating       *RatingChange `json:"rating,omitempty"`
	Unrated      Unrated       `json:"unrated,omitempty"` // why a rated match changed no rating
}

var errNoResult = fault.New(fault.NotFound, "you have no result in this game")

// Report returns the caller's own result in a game, once they have one.
func (s *Results) Report(ctx context.Context, caller *player.Player, gameID string) (Report, error) {
	if caller == nil || !db.Storable(gameID) {
		return Report{}, errNoResult
	}
	conn := s.DB.Read(ctx)
	r, err := db.One[Record](conn.Where("game_id = ? AND player_id = ?", gameID, caller.ID).Order("score DESC, seat"))
	if err != nil {
		return Report{}, fault.Replace(err, fault.NotFound, errNoResult)
	}
	best, err := db.Optional[Record](onBoardsLike(conn, caller.ID, Self, r).Order(bestFirst))
	if err != nil {
		return Report{}, err
	}
	report := Report{Result: r.Shown(*caller), PersonalBest: best != nil && *best == r}
	if report.Rating, err = db.Optional[RatingChange](conn.Where("game_id = ? AND seat = ?", gameID, r.Seat)); err != nil {
		return Report{}, err
	}
	if report.Unrated, err = s.whyUnrated(ctx, gameID, caller.ID); err != nil {
		return Report{}, err
	}
	if report.Rank, report.Leaderboard, err = s.bestRank(conn, r); err != nil {
		return Report{}, err
	}
	if report.Par, err = s.par(ctx, gameID); err != nil {
		return Report{}, err
	}
	if r.Day == "" || r.State != game.StateSolved || r.NeverRanked == unranked.Archive {
		return report, nil
	}
	streak, err := s.Streak(ctx, caller.ID)
	report.Streak = streak.Current
	return report, err
}

// par returns 0 where it cannot be had, since the rest of a report is good without it.
func (s *Results) par(ctx context.Context, gameID string) (int, error) {
	g, err := s.games.Load(ctx, gameID)
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Unreadable) {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	par, err := boards.Par(ctx, s.Work, g.State.Board)
	return par, fault.Replace(err, fault.Busy, nil)
}

func (s *Results) bestRank(conn *gorm.DB, r Record) (position int, leaderboard string, err error) {
	keys := r.Leaderboards(s.Now())
	standings, err := readStandings(conn.Where("leaderboard IN ? AND game_id = ?", keys, r.GameID), r.PlayerID)
	if err != nil {
		return 0, "", err
	}
	for _, key := range keys {
		if held, ok := standings[key]; ok {
			position, err = rank(conn, held)
			return position, cmp.Or(string(key.Period()), "daily"), err
		}
	}
	return 0, "", nil
}

// MatchRating is the part of a [Report] that is known once a rated match is decided.
type MatchRating struct {
	Rating  *RatingChange `json:"rating,omitempty"`
	Unrated Unrated       `json:"unrated,omitempty"` // why it changed no rating
}

// MatchRating returns what a match did to the caller's rating. They need not have finished it.
func (s *Results) MatchRating(ctx context.Context, caller *player.Player, gameID string) (rated MatchRating, err error) {
	viewer, err := s.games.Viewer(ctx, caller, gameID)
	if err != nil {
		return rated, err
	}
	if viewer.Visibility.Seat == 0 {
		return rated, errNoResult
	}
	if rated.Rating, err = db.Optional[RatingChange](s.DB.Read(ctx).Where("game_id = ? AND seat = ?", gameID, viewer.Visibility.Seat)); err != nil {
		return rated, err
	}
	rated.Unrated, err = s.whyUnrated(ctx, gameID, caller.ID)
	return rated, err
}
