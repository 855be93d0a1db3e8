package sprint

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Contest names a table. A shared sprint counts only on its own, since others can tell of its positions.
type Contest string

// The contests. Days are UTC's.
const (
	Daily   Contest = "daily" // today's shared sprint
	Today   Contest = "today"
	AllTime Contest = "all"
)

// tableRows is the length of a public table.
const tableRows = 10

// on returns the day under which a contest keeps a score of that day.
func (c Contest) on(day string) string {
	if c == AllTime {
		return ""
	}
	return day
}

const keepBetter = ` ON CONFLICT (player_id, contest, day) DO UPDATE SET score = excluded.score, reached_at = excluded.reached_at
	WHERE excluded.score > sprint_bests.score`

// offerBest enters a run's score so far, so that nothing is left to do when its time runs out.
func offerBest(tx *gorm.DB, r run, now time.Time) error {
	contests := []Contest{Today, AllTime}
	if r.Daily {
		contests = []Contest{Daily}
	}
	for _, c := range contests {
		err := tx.Exec(`INSERT INTO sprint_bests (player_id, contest, day, score, reached_at) VALUES (?, ?, ?, ?, ?)`+keepBetter,
			r.PlayerID, c, c.on(r.Day), r.Score, now.UnixMilli()).Error
		if err != nil {
			return err
		}
	}
	return nil
}

// mergeBests runs before [mergeRuns], and leaves behind the same tries.
func mergeBests(tx *gorm.DB, guestID, accountID string) error {
	return tx.Exec(`INSERT INTO sprint_bests (player_id, contest, day, score, reached_at)
		SELECT @account, contest, day, score, reached_at FROM sprint_bests WHERE player_id = @guest
		AND NOT (contest = @daily AND day IN (SELECT day FROM sprints WHERE player_id = @account AND daily))`+keepBetter,
		db.Args{"guest": guestID, "account": accountID, "daily": Daily}).Error
}

// Bests are one player's best scores. Each is 0 if there is none.
type Bests struct {
	Daily   int `json:"daily"`
	Today   int `json:"today"`
	AllTime int `json:"all"`
}

// BestsOf returns, by id, the bests on a day of those players who have any.
func BestsOf(conn *gorm.DB, playerIDs []string, day string) (map[string]Bests, error) {
	rows, err := db.All[struct {
		PlayerID string
		Contest  Contest
		Score    int
	}](conn.Table("sprint_bests").Where("player_id IN ? AND day IN ('', ?)", playerIDs, day))
	all := map[string]Bests{}
	for _, row := range rows {
		bests := all[row.PlayerID]
		switch row.Contest {
		case Daily:
			bests.Daily = row.Score
		case Today:
			bests.Today = row.Score
		case AllTime:
			bests.AllTime = row.Score
		}
		all[row.PlayerID] = bests
	}
	return all, err
}

func (s *Sprints) bests(ctx context.Context, playerID string) (Bests, error) {
	all, err := BestsOf(s.DB.Read(ctx), []string{playerID}, calendar.Day(s.Now()))
	return all[playerID], err
}

// Overview is the caller's sprints, and the site's tables.
type Overview struct {
	Current string  `json:"current,omitempty"` // a run that is not over
	Daily   string  `json:"daily,omitempty"`   // the caller's try at today's shared sprint
	Bests   Bests   `json:"bests"`
	Tables  []Table `json:"tables"`
}

// Table is the ten best signed-in players of a contest. Of equal scores the earlier is first.
type Table struct {
	Contest Contest `json:"contest"`
	Rows    []Row   `json:"rows"`
}

// Row is one player's best.
type Row struct {
	Rank  int    `json:"rank"`
	ID    string `json:"id"`
	Name  string `json:"name"`
	Score int    `json:"score"`
}

// Overview returns what the sprint's page shows between runs.
func (s *Sprints) Overview(ctx context.Context, caller *player.Player) (o Overview, err error) {
	conn, playerID, now := s.DB.Read(ctx), player.IDOf(caller), s.Now()
	o.Current, err = db.Value[string](conn.Raw(`SELECT id FROM sprints WHERE player_id = ? AND ends_at > ? ORDER BY started_at DESC LIMIT 1`, playerID, now.UnixMilli()))
	if err != nil {
		return o, err
	}
	if o.Daily, err = db.Value[string](dailyOf(conn.Table("sprints"), playerID, calendar.Day(now)).Select("id")); err != nil {
		return o, err
	}
	for _, c := range []Contest{Daily, Today, AllTime} {
		rows, err := db.All[Row](conn.Raw(`SELECT id, name, score FROM sprint_bests JOIN players ON id = player_id
			WHERE contest = ? AND day = ? AND signed_in AND NOT banned AND NOT managed ORDER BY score DESC, reached_at LIMIT ?`,
			c, c.on(calendar.Day(now)), tableRows))
		if err != nil {
			return o, err
		}
		for i := range rows {
			rows[i].Rank = i + 1
		}
		o.Tables = append(o.Tables, Table{c, rows})
	}
	o.Bests, err = s.bests(ctx, playerID)
	return o, err
}
