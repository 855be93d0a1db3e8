package club

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// A Kind is a source of points. Kinds are stored, and name the columns of club_points.
type Kind string

// The kinds.
const (
	Dailies  Kind = "dailies"
	Contests Kind = "contests"
	Parties  Kind = "parties"
)

// Unplaced is the place of a solve that earns a point and no more.
const Unplaced = MaxMembers + 1

// pointsFor is the season's rule. A place of 0 solved nothing.
func pointsFor(kind Kind, place int) int {
	points := 1
	if podium := []int{0, 5, 3, 2}; place < len(podium) {
		points = podium[place]
	}
	if kind == Contests {
		return 3 * points
	}
	return points
}

// seasonOf returns the season of a day: its month.
func seasonOf(day string) string { return day[:len("2006-01")] }

// lastFinalDay returns the last day that is over in every zone, with half a day to spare for a slow solve.
func lastFinalDay(now time.Time) string { return calendar.After(calendar.Day(now), -2) }

// dailyPoints adds up some dailies, by season and then by member.
func dailyPoints(dailies map[daily][]solve) map[string]map[string]int {
	points := map[string]map[string]int{}
	for of, solves := range dailies {
		season := seasonOf(of.Day)
		if points[season] == nil {
			points[season] = map[string]int{}
		}
		for i, s := range solves {
			place := [...]int{i + 1, Unplaced, 0}[s.tier()]
			points[season][s.PlayerID] += pointsFor(Dailies, place)
		}
	}
	return points
}

// rowsAtOnce bounds one statement, since SQLite's driver takes quadratic time over its parameters.
const rowsAtOnce = 50

// addPoints needs the club's lock.
func addPoints(tx *gorm.DB, clubID, season string, kind Kind, byMember map[string]int) error {
	var rows []map[string]any
	for playerID, points := range byMember {
		if row := (map[string]any{"club_id": clubID, "season": season, "player_id": playerID, "dailies": 0, "contests": 0, "parties": 0}); points > 0 {
			row[string(kind)] = points
			rows = append(rows, row)
		}
	}
	add := clause.OnConflict{
		Columns:   []clause.Column{{Name: "club_id"}, {Name: "season"}, {Name: "player_id"}},
		DoUpdates: clause.Assignments(map[string]any{string(kind): gorm.Expr(fmt.Sprintf("club_points.%[1]s + excluded.%[1]s", kind))}),
	}
	for some := range slices.Chunk(rows, rowsAtOnce) {
		if err := tx.Table("club_points").Clauses(add).Create(some).Error; err != nil {
			return fmt.Errorf("add a club's points: %w", err)
		}
	}
	return nil
}

// Event is a contest or a party's round that is over.
type Event struct {
	Kind   Kind
	ID     string
	At     time.Time
	Places map[string]int // by player; 0 for one who took part and solved nothing
}

// Award adds an event to a club's season. The caller must do so once. Places are counted again among
// the present members, so a computer or a removed member takes none.
func Award(tx *gorm.DB, clubID string, e Event) error {
	c, err := lock(tx, clubID)
	if err != nil {
		return err
	}
	var placed []int
	members := slices.DeleteFunc(c.Present(), func(m Member) bool {
		place, tookPart := e.Places[m.ID]
		if place > 0 {
			placed = append(placed, place)
		}
		return !tookPart
	})
	slices.Sort(placed)
	var rows []map[string]any
	points := map[string]int{}
	for _, m := range members {
		place := slices.Index(placed, e.Places[m.ID]) + 1
		points[m.ID] = pointsFor(e.Kind, place)
		rows = append(rows, map[string]any{"player_id": m.ID, "club_id": clubID, "kind": e.Kind, "event": e.ID, "place": place})
	}
	for some := range slices.Chunk(rows, rowsAtOnce) {
		if err := tx.Table("club_places").Create(some).Error; err != nil {
			return fmt.Errorf("store a club's places: %w", err)
		}
	}
	return addPoints(tx, clubID, seasonOf(calendar.Day(e.At)), e.Kind, points)
}

// scoreDays stores the points of the days that are final, so that a page adds up only the last few.
func (s *Clubs) scoreDays(ctx context.Context) error {
	last := lastFinalDay(s.Now())
	behind, err := db.All[struct{ ID, ScoredThrough string }](s.DB.Read(ctx).Raw(`SELECT id, scored_through FROM clubs WHERE scored_through < ?`, last))
	for _, c := range behind {
		err = errors.Join(err, fault.Replace(s.scoreClub(ctx, c.ID, c.ScoredThrough, last), fault.NotFound, nil))
	}
	return err
}

// scoreClub reads the days outside the writer. It returns "not-found" if the club is gone, or another node was quicker.
func (s *Clubs) scoreClub(ctx context.Context, id, scored, last string) error {
	conn := s.DB.Read(ctx)
	c, err := Read(conn, id)
	if err != nil {
		return err
	}
	dailies, err := c.dailies(solvesOf(conn, id, calendar.After(scored, 1), last))
	if err != nil {
		return err
	}
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if err := db.Touched(tx.Exec(`UPDATE clubs SET scored_through = ? WHERE id = ? AND scored_through = ?`, last, id, scored)); err != nil {
			return err
		}
		for season, points := range dailyPoints(dailies) {
			if err := addPoints(tx, id, season, Dailies, points); err != nil {
				return err
			}
		}
		return nil
	})
}

// Season is a month's table.
type Season struct {
	Season string      `json:"season"` // such as 2026-01
	Rows   []SeasonRow `json:"rows"`   // the members who have points, the most first
}

// SeasonRow is a member's points.
type SeasonRow struct {
	Rank     int    `json:"rank"` // equal points share a rank
	ID       string `json:"id"`
	Name     string `json:"name"`
	Points   int    `json:"points"`
	Dailies  int    `json:"dailies"`
	Contests int    `json:"contests"`
	Parties  int    `json:"parties"`
}

// season adds the days that are not final yet to the stored points.
func (c *Club) season(conn *gorm.DB, season string) (Season, error) {
	// One statement, so that the points and the last day in them agree.
	stored, err := db.All[struct {
		ScoredThrough string
		SeasonRow
	}](conn.Raw(`SELECT scored_through, p.player_id AS id, dailies, contests, parties FROM clubs
		LEFT JOIN club_points p ON club_id = clubs.id AND season = ? WHERE clubs.id = ?`, season, c.ID))
	if err != nil || len(stored) == 0 {
		return Season{season, []SeasonRow{}}, err
	}
	recent, err := c.dailies(solvesOf(conn, c.ID, max(calendar.After(stored[0].ScoredThrough, 1), season), season+"-31"))
	byMember, live := map[string]SeasonRow{}, dailyPoints(recent)[season]
	for _, row := range stored {
		byMember[row.ID] = row.SeasonRow
	}
	rows := []SeasonRow{}
	for _, m := range c.Present() {
		row := byMember[m.ID]
		row.ID, row.Name, row.Dailies = m.ID, m.Name, row.Dailies+live[m.ID]
		if row.Points = row.Dailies + row.Contests + row.Parties; row.Points > 0 {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b SeasonRow) int { return b.Points - a.Points })
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Points == rows[i-1].Points {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return Season{season, rows}, err
}

func checkSeason(season string) error {
	if _, err := time.Parse("2006-01", season); err != nil {
		return fault.Invalid("season must be a month such as 2026-01")
	}
	return nil
}

// Season returns a month's table, to a member.
func (s *Clubs) Season(ctx context.Context, caller *player.Player, id, season string) (Season, error) {
	c, err := s.Open(ctx, caller, id)
	if err != nil {
		return Season{}, err
	}
	if err := checkSeason(season); err != nil {
		return Season{}, err
	}
	return c.season(s.DB.Read(ctx), season)
}
