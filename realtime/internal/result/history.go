package result

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// History is a page of results, the newest first.
type History struct {
	web.Paging
	Results []PastResult `json:"results"`
}

// PastResult is a line of a player's history.
type PastResult struct {
	Result
	Outcome string        `json:"outcome,omitempty"` // "won" or "lost", in a race or challenge that has a winner
	Rating  *RatingChange `json:"rating,omitempty"`
}

// Change returns the points won, or as a negative number those lost.
func (c RatingChange) Change() int { return c.After - c.Before }

// private lists the reasons that keep a result out of the history that others
// see, since a game's id is the key to its replay.
var private = []unranked.Reason{unranked.Unsolved, unranked.Imported, unranked.Set, unranked.Club}

// History returns a page of a player's results, counted from 1.
func (s *Results) History(ctx context.Context, p player.Player, reader Reader, page int) (History, error) {
	conn := s.DB.Read(ctx)
	visible := func(table string) *gorm.DB {
		own := conn.Table(table).Where("player_id = ?", p.ID)
		if reader == Others {
			return own.Where("never_ranked NOT IN ? AND review NOT IN ?", private, reader.withheld())
		}
		return own
	}
	total, err := db.Value[int](visible("result_counts").Select("COALESCE(SUM(results), 0)"))
	if err != nil {
		return History{}, err
	}
	h := History{web.NewPaging(page, total), []PastResult{}}
	records, err := db.All[Record](visible("results").Order("finished_at DESC, game_id, seat").Offset(h.Skip()).Limit(web.PageSize))
	if err != nil {
		return h, err
	}
	changes, err := db.All[RatingChange](conn.Where("game_id IN ? AND player_id = ?", kit.Map(records, func(r Record) string { return r.GameID }), p.ID))
	if err != nil {
		return h, err
	}
	for _, r := range records {
		past := PastResult{Result: r.Shown(p)}
		if at := slices.IndexFunc(changes, func(c RatingChange) bool { return c.GameID == r.GameID }); at >= 0 {
			past.Rating = &changes[at]
		}
		if past.Outcome, err = s.outcome(ctx, r); err != nil {
			return h, err
		}
		h.Results = append(h.Results, past)
	}
	return h, nil
}

func wonIf(won bool) string {
	if won {
		return "won"
	}
	return "lost"
}

// outcome reads the game only if the result does not tell: after a forfeit, or against a ghost.
func (s *Results) outcome(ctx context.Context, r Record) (string, error) {
	if r.Mode == game.Race && r.Place > 0 {
		return wonIf(r.Place == 1), nil
	}
	if r.Mode != game.Race && (r.Kind != game.KindChallenge || r.State != game.StateSolved) {
		return "", nil
	}
	g, err := s.games.Load(ctx, r.GameID)
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Unreadable) {
		return "", nil // a result outlives its game
	} else if err != nil {
		return "", err
	}
	if ghost := g.State.Settings.Ghost; ghost != nil {
		if r.Millis.Seconds() == ghost.Took.Seconds() {
			return "", nil // a tie, as far as the player can see
		}
		return wonIf(r.Millis < ghost.Took), nil
	}
	if _, winner := g.State.Decision(); winner != 0 {
		return wonIf(winner == r.Seat), nil
	}
	return "", nil
}
