package club

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/challenge"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// A solve is how a member's one attempt at a daily ended.
type solve struct {
	PlayerID, Day, GameID string
	Size                  int
	State                 game.State
	Score, Mistakes       int
	Millis                game.Millis
	Assisted              bool
}

func (s solve) solved() bool { return s.State == game.StateSolved }

// compare puts the better of two attempts at one daily first. A hint puts a solve behind all that had none.
func (s solve) compare(other solve) int {
	return cmp.Or(s.tier()-other.tier(), other.Score-s.Score, cmp.Compare(s.took(), other.took()))
}

func (s solve) tier() int {
	switch {
	case !s.solved():
		return 2
	case s.Assisted:
		return 1
	default:
		return 0
	}
}

func (s solve) took() game.Millis {
	if !s.solved() {
		return 0
	}
	return s.Millis
}

// solvesOf picks the attempts that a club's members began on their day, from one day to another.
// SQLite keeps the order of a CROSS JOIN, and so reads only those days of each member.
func solvesOf(conn *gorm.DB, clubID, first, last string) *gorm.DB {
	return conn.Table("club_members m CROSS JOIN attempts a CROSS JOIN results r").
		Select("m.player_id, a.day, a.size, a.game_id, state, score, mistakes, millis, never_ranked = ? AS assisted", unranked.Assisted).
		Where("m.club_id = ? AND a.player_id = m.player_id AND a.day BETWEEN ? AND ? AND r.game_id = a.game_id AND r.seat = 1", clubID, first, last).
		Where("kind = ? AND review <> ? AND never_ranked <> ?", game.KindDaily, result.Hidden, unranked.Seen)
}

// daily names one board of one day.
type daily struct {
	Day  string
	Size int
}

// dailies runs a query of [solvesOf], and returns each daily's attempts by present members, the best first.
func (c *Club) dailies(query *gorm.DB) (map[daily][]solve, error) {
	all, err := db.All[solve](query)
	names, byDaily := c.Names(), map[daily][]solve{}
	slices.SortFunc(all, func(a, b solve) int { return cmp.Or(a.compare(b), cmp.Compare(a.GameID, b.GameID)) })
	for _, s := range all {
		if _, present := names[s.PlayerID]; present {
			byDaily[daily{s.Day, s.Size}] = append(byDaily[daily{s.Day, s.Size}], s)
		}
	}
	return byDaily, err
}

// DailyTable is how a club's members did at one daily. It gives away nothing of the board.
type DailyTable struct {
	Day  string     `json:"day"`
	Size int        `json:"size"`
	Rows []DailyRow `json:"rows"` // the solvers, by score and then by time; those who took a hint come last
}

// DailyRow is a member's solve.
type DailyRow struct {
	Rank     int    `json:"rank"`
	ID       string `json:"id"`
	Name     string `json:"name"`
	Seconds  int    `json:"seconds"`
	Mistakes int    `json:"mistakes"`
	Assisted bool   `json:"assisted,omitempty"`
	Game     string `json:"game"`
}

func (c *Club) table(of daily, solves []solve) DailyTable {
	table, names := DailyTable{of.Day, of.Size, []DailyRow{}}, c.Names()
	for i, s := range solves {
		if s.solved() {
			table.Rows = append(table.Rows, DailyRow{i + 1, s.PlayerID, names[s.PlayerID], s.Millis.Seconds(), s.Mistakes, s.Assisted, s.GameID})
		}
	}
	return table
}

// Daily returns the members' solves of one daily, to a member.
func (s *Clubs) Daily(ctx context.Context, caller *player.Player, id, day string, size int) (DailyTable, error) {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return DailyTable{}, err
	}
	solves, err := c.dailies(solvesOf(s.DB.Read(ctx), id, day, day).Where("size = ?", size))
	return c.table(daily{day, size}, solves[daily{day, size}]), err
}

// gridDays is the width of the grid of members by days.
const gridDays = 7

// A week is the dailies of one size up to a day.
type week struct {
	Days []string
	Rows []weekRow // the members who played, in order of joining
	Last DailyTable
}

type weekRow struct {
	ID, Name string
	Cells    [gridDays]weekCell
}

// weekCell is zero for a daily that the member did not finish.
type weekCell struct {
	State          game.State
	Seconds        int
	Best, Assisted bool
}

func (c *Club) week(conn *gorm.DB, last string, size int) (w week, err error) {
	first := calendar.After(last, 1-gridDays)
	solves, err := c.dailies(solvesOf(conn, c.ID, first, last).Where("size = ?", size))
	cells := map[string][gridDays]weekCell{}
	for column := range gridDays {
		w.Days = append(w.Days, calendar.After(first, column))
		for i, s := range solves[daily{w.Days[column], size}] {
			row := cells[s.PlayerID]
			row[column] = weekCell{s.State, s.Millis.Seconds(), i == 0 && s.tier() == 0, s.Assisted}
			cells[s.PlayerID] = row
		}
	}
	for _, m := range c.Present() {
		if row, played := cells[m.ID]; played {
			w.Rows = append(w.Rows, weekRow{m.ID, m.Name, row})
		}
	}
	w.Last = c.table(daily{last, size}, solves[daily{last, size}])
	return w, err
}

// usualSize returns the size that the members played most in the week up to a day, so that the page opens on their daily.
func (c *Club) usualSize(conn *gorm.DB, last string) (int, error) {
	size, err := db.Value[int](conn.Raw(`SELECT size FROM club_members m CROSS JOIN attempts a WHERE club_id = ? AND a.player_id = m.player_id
		AND day BETWEEN ? AND ? GROUP BY size ORDER BY COUNT(*) DESC, size <> ?, size LIMIT 1`, c.ID, calendar.After(last, 1-gridDays), last, play.DefaultSize))
	return cmp.Or(size, play.DefaultSize), err
}

// RaceRequest names today's daily of one size.
type RaceRequest struct {
	Size *int   `json:"size,omitempty"` // 6, 8 or 10; 8 by default
	Zone string `json:"zone,omitempty"` // the time zone whose day is today; UTC by default
}

var errNoGhost = fault.New(fault.NotSolved, "that member has not solved this daily")

// solveOf returns a member's solve of a daily.
func (s *Clubs) solveOf(ctx context.Context, c *Club, memberID string, of daily) (solve, error) {
	if _, err := c.Member(memberID); err != nil {
		return solve{}, err
	}
	found, err := db.One[solve](solvesOf(s.DB.Read(ctx), c.ID, of.Day, of.Day).
		Where("m.player_id = ? AND size = ? AND state = ?", memberID, of.Size, game.StateSolved))
	return found, fault.Replace(err, fault.NotFound, errNoGhost)
}

// Race begins the caller's one attempt at today's daily, against a member's recorded solve.
// If they have begun it before, it returns that game as it is.
func (s *Clubs) Race(ctx context.Context, caller *player.Player, id, memberID string, r RaceRequest) (play.Seated, error) {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return play.Seated{}, err
	}
	d, err := s.games.Draft(ctx, caller, play.GameRequest{Mode: game.Daily, BoardChoice: play.BoardChoice{Size: r.Size}, Zone: r.Zone})
	if err != nil {
		return play.Seated{}, err
	}
	rival, err := s.solveOf(ctx, c, memberID, daily{d.Settings.Day, d.Board.Puzzle.Width})
	if err != nil {
		return play.Seated{}, err
	}
	if d.Settings.Ghost, err = s.games.GhostOf(ctx, rival.GameID, 1); err != nil {
		return play.Seated{}, err
	}
	gameID, err := s.games.Create(ctx, *caller, d)
	return play.Seated{ID: gameID}, err
}

// Challenge asks a member to race the caller's solve of a daily. Asking again changes nothing.
func (s *Clubs) Challenge(ctx context.Context, caller *player.Player, id, memberID string, r RaceRequest) error {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return err
	}
	if _, err := c.Member(memberID); err != nil {
		return err
	}
	if memberID == caller.ID {
		return fault.Invalid("you cannot challenge yourself")
	}
	zone, err := calendar.Zone(r.Zone)
	if err != nil {
		return err
	}
	size := *cmp.Or(r.Size, new(play.DefaultSize))
	if !slices.Contains(game.DailySizes(), size) {
		return fault.Invalid("a daily's size must be one of %v", game.DailySizes())
	}
	own, err := s.solveOf(ctx, c, caller.ID, daily{calendar.LocalDay(s.Now().In(zone)), size})
	if err != nil {
		return fault.Replace(err, fault.NotSolved, fault.New(fault.NotSolved, "solve today's daily before you challenge a member to it"))
	}
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		return s.challenges.Tell(tx, challenge.Challenge{
			PlayerID: memberID, RivalID: caller.ID, Solve: own.GameID, Outcome: challenge.Dared, Width: size, Height: size,
			Seconds: own.Millis.Seconds(), ToBeat: own.Millis.Seconds(), Link: fmt.Sprintf("/clubs/%s?size=%d&day=%s", id, size, own.Day),
		})
	})
}
