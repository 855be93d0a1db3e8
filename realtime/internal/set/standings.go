package set

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Standings ranks a set's solvers by points, and then by the time of their solves. The owner is left out.
type Standings struct {
	Rows []Standing `json:"rows"`
}

// Standing is a solver's row.
type Standing struct {
	Rank    int    `json:"rank"` // equal points in an equal time share a rank
	Name    string `json:"name"`
	Solved  int    `json:"solved"`
	Points  int    `json:"points"`
	Seconds int    `json:"seconds"` // of the solved puzzles together
	You     bool   `json:"you,omitempty"`
	// Games has, once a contest has closed, the game of each puzzle, or "" where they did not solve it.
	Games []string `json:"games,omitempty" gorm:"-"`

	PlayerID string      `json:"-"`
	Millis   game.Millis `json:"-"`
}

// rank returns all who have started. Of a collection's solvers it takes the latest.
func rank(conn *gorm.DB, set Set) ([]Standing, error) {
	rows, err := db.All[Standing](conn.Raw(`SELECT player_id, name, solved, points, millis FROM (
		SELECT player_id, COUNT(*) FILTER (WHERE state = @solved) AS solved, COALESCE(SUM(points) FILTER (WHERE state = @solved), 0) AS points,
			CAST(COALESCE(SUM(millis) FILTER (WHERE state = @solved), 0) AS BIGINT) AS millis
		FROM set_attempts JOIN set_puzzles USING (set_id, number) WHERE set_id = @set AND player_id <> @owner
		GROUP BY player_id ORDER BY MAX(started_at) DESC LIMIT @most) solvers
		JOIN players ON id = player_id WHERE NOT banned ORDER BY points DESC, solved = 0, millis, name, id`,
		db.Args{"solved": game.StateSolved, "set": set.ID, "owner": set.PlayerID, "most": maxSolvers}))
	if err != nil {
		return nil, err
	}
	if set.ClubID != "" {
		if rows, err = asMembers(conn, set.ClubID, rows); err != nil {
			return nil, err
		}
	}
	for i := range rows {
		row := &rows[i]
		if row.Rank, row.Seconds = i+1, row.Millis.Seconds(); i > 0 && row.Points == rows[i-1].Points && row.Millis == rows[i-1].Millis {
			row.Rank = rows[i-1].Rank
		}
	}
	return rows, nil
}

// asMembers keeps the club's present members, under their names in it.
func asMembers(conn *gorm.DB, clubID string, rows []Standing) ([]Standing, error) {
	c, err := club.Read(conn, clubID)
	if err != nil {
		return nil, err
	}
	names := c.Names()
	for i, row := range rows {
		rows[i].Name = names[row.PlayerID]
	}
	return slices.DeleteFunc(rows, func(row Standing) bool { return row.Name == "" }), nil
}

func (o opened) checkStandings(now time.Time) error {
	switch {
	case o.seesReport(now) || o.ShowStandings || o.Phase(now) == Closed:
		return nil
	case o.contest():
		return errSealed
	default:
		return errNotOwner
	}
}

// Standings returns a contest's standings, unless its owner keeps them until the close. A collection's are for its owner.
func (s *Sets) Standings(ctx context.Context, caller *player.Player, id string) (Standings, error) {
	conn, now := s.DB.Read(ctx), s.Now()
	set, err := open(conn, caller, id)
	if err != nil {
		return Standings{}, err
	}
	if err := set.checkStandings(now); err != nil {
		return Standings{}, err
	}
	rows, err := rank(conn, set.Set)
	for i, row := range rows {
		rows[i].You = row.PlayerID == player.IDOf(caller)
	}
	if err != nil || set.Phase(now) != Closed {
		return Standings{rows}, err
	}
	solves, err := db.All[attempt](conn.Select("player_id", "number", "game_id").Where("set_id = ? AND state = ?", id, game.StateSolved))
	games := map[string][]string{}
	for i, row := range rows {
		rows[i].Games = make([]string, set.Puzzles)
		games[row.PlayerID] = rows[i].Games
	}
	for _, a := range solves {
		if own := games[a.PlayerID]; own != nil {
			own[a.Number-1] = a.GameID
		}
	}
	return Standings{rows}, err
}
