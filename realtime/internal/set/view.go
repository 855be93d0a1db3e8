package set

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Summary is a set's title and terms.
type Summary struct {
	ID            string     `json:"id"`
	Title         string     `json:"title"` // empty if a moderator has hidden it
	Club          string     `json:"club,omitempty"`
	Phase         Phase      `json:"phase"`
	Count         int        `json:"count"` // of its puzzles
	Opens         *time.Time `json:"opens,omitempty"`
	Closes        *time.Time `json:"closes,omitempty"`
	Hints         bool       `json:"hints"`
	Seconds       int        `json:"seconds,omitempty"` // each solver's total time
	ShowStandings bool       `json:"showStandings"`     // before the close
	Own           bool       `json:"own,omitempty"`
	Solved        int        `json:"solved"` // by the caller
}

func (s Set) summary(caller *player.Player, solved int, now time.Time) Summary {
	shown := Summary{
		ID: s.ID, Title: s.Title, Club: s.ClubID, Phase: s.Phase(now), Count: s.Puzzles, Hints: s.Hints, Seconds: s.Seconds,
		ShowStandings: s.ShowStandings, Own: s.PlayerID == player.IDOf(caller), Solved: solved,
	}
	if s.contest() {
		shown.Opens, shown.Closes = new(db.Time(min(s.OpensAt, s.ClosesAt))), new(db.Time(s.ClosesAt))
	}
	return shown
}

// View is a set with the caller's progress. It holds no clues.
type View struct {
	Summary
	Puzzles []PuzzleView `json:"puzzles"`
	Until   *time.Time   `json:"until,omitempty"` // when the caller's total time ends, once they have started
	// These say what else the caller may have now.
	MayStart     bool `json:"mayStart"` // a puzzle that they have not begun
	MayPrint     bool `json:"mayPrint"`
	MaySeeReport bool `json:"maySeeReport"`
	MayDelete    bool `json:"mayDelete"`
}

// PuzzleView is one of a set's puzzles.
type PuzzleView struct {
	Number     int               `json:"number"`
	Size       int               `json:"size"` // the width
	Height     int               `json:"height"`
	Difficulty engine.Difficulty `json:"difficulty,omitempty"`
	Points     int               `json:"points"`
	Attempt    *Attempt          `json:"attempt,omitempty"` // the caller's
}

func (p storedPuzzle) view() PuzzleView {
	return PuzzleView{Number: p.Number, Size: p.Board.Puzzle.Width, Height: p.Board.Puzzle.Height, Difficulty: p.Board.Difficulty, Points: p.Points}
}

// Attempt is how a player's game of a puzzle stands.
type Attempt struct {
	Game     string     `json:"game"`
	State    game.State `json:"state"`
	Seconds  int        `json:"seconds"` // once it is over
	Mistakes int        `json:"mistakes"`
	Assisted bool       `json:"assisted,omitempty"` // they took a hint
	Tries    int        `json:"tries"`              // more than 1 only in a collection
}

// shown returns nil for the zero attempt.
func (a attempt) shown() *Attempt {
	if a.GameID == "" {
		return nil
	}
	return &Attempt{a.GameID, a.State, a.Millis.Seconds(), a.Mistakes, a.Assisted, a.Tries}
}

// Get returns a set as the caller may see it.
func (s *Sets) Get(ctx context.Context, caller *player.Player, id string) (View, error) {
	conn, now := s.DB.Read(ctx), s.Now()
	set, err := open(conn, caller, id)
	if err != nil {
		return View{}, err
	}
	puzzles, err := puzzlesOf(conn, id)
	if err != nil {
		return View{}, err
	}
	done, err := progressOf(conn, id, player.IDOf(caller))
	_, refusal := set.settings(1, set.own, done.firstStart(now), now)
	view := View{
		Summary: set.summary(caller, 0, now), MayStart: refusal == nil,
		MayPrint: set.seesAnswers(now), MaySeeReport: set.seesReport(now), MayDelete: set.own || set.organiser,
	}
	for _, p := range puzzles {
		shown, own := p.view(), done.at(p.Number)
		if shown.Attempt = own.shown(); own.State == game.StateSolved {
			view.Solved++
		}
		view.Puzzles = append(view.Puzzles, shown)
	}
	if set.Seconds > 0 && len(done) > 0 {
		view.Until = new(db.Time(set.deadline(done.firstStart(now))))
	}
	return view, err
}

// OfGame returns the set that a game is the caller's attempt in. Anyone can be given a game to watch, and a set's id is its key.
func (s *Sets) OfGame(ctx context.Context, caller *player.Player, gameID string) (View, error) {
	id, err := db.One[string](s.DB.Read(ctx).Raw(`SELECT set_id FROM set_attempts WHERE game_id = ? AND player_id = ?`, gameID, player.IDOf(caller)))
	if err != nil {
		return View{}, fault.Replace(err, fault.NotFound, fault.New(fault.NotFound, "that game is no attempt of yours in a set"))
	}
	return s.Get(ctx, caller, id)
}

// List is a page of sets: the contests that have not closed, and then the rest, each with the newest first.
type List struct {
	web.Paging
	Sets []Summary `json:"sets"`
}

// list returns a page of the sets that meet a condition.
func (s *Sets) list(ctx context.Context, caller *player.Player, which clause.Expr, page, most int) (List, error) {
	conn, now := s.DB.Read(ctx), s.Now()
	total, err := db.Value[int](conn.Raw(`SELECT COUNT(*) FROM sets WHERE ?`, which))
	list := List{web.NewPaging(page, total), []Summary{}}
	if err != nil || total == 0 {
		return list, err
	}
	rows, err := db.All[struct {
		Set
		Solved int
	}](conn.Raw(`SELECT listed.*, (SELECT COUNT(*) FROM set_attempts a WHERE set_id = listed.id AND a.player_id = ? AND state = ?) AS solved
		FROM (SELECT `+setColumns+`, closes_at > ? AS sealed, sets.created_at`+fromSets+`WHERE ?
			ORDER BY sealed DESC, sets.created_at DESC, sets.id LIMIT ? OFFSET ?) listed ORDER BY sealed DESC, created_at DESC, id`,
		player.IDOf(caller), game.StateSolved, now.UnixMilli(), which, most, list.Skip()))
	for _, row := range rows {
		list.Sets = append(list.Sets, row.summary(caller, row.Solved, now))
	}
	return list, err
}

// Own returns the sets that the caller has made or begun, but for those of a club that they are no longer in.
func (s *Sets) Own(ctx context.Context, caller *player.Player, page int) (List, error) {
	id := player.IDOf(caller)
	return s.list(ctx, caller, gorm.Expr(`sets.id IN (SELECT id FROM sets WHERE player_id = ? UNION SELECT set_id FROM set_attempts WHERE player_id = ?)
		AND (club_id IS NULL OR club_id IN (SELECT club_id FROM club_members WHERE player_id = ? AND NOT removed))`, id, id, id), page, web.PageSize)
}

// OfClub returns a club's sets, to a member.
func (s *Sets) OfClub(ctx context.Context, caller *player.Player, clubID string, page int) (List, error) {
	if _, err := club.Standing(s.DB.Read(ctx), clubID, player.IDOf(caller)); err != nil {
		return List{}, err
	}
	return s.list(ctx, caller, gorm.Expr(`club_id = ?`, clubID), page, web.PageSize)
}
