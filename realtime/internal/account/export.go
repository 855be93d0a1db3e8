package account

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Data is what is stored about a player, apart from their results and the moves in their games.
// Each list has the oldest first.
type Data struct {
	CreatedAt  time.Time         `json:"createdAt"`
	Identities []Identity        `json:"identities"`
	Logins     []ExportedLogin   `json:"logins"`
	Games      []play.SeatedGame `json:"games"`
	Records    []Records         `json:"records"` // all the rest, as it is stored
}

// ExportedLogin is one browser's login.
type ExportedLogin struct {
	CreatedAt time.Time `json:"createdAt"`
	ExpiresAt time.Time `json:"expiresAt"`
	Device    string    `json:"device,omitempty"`
}

// Records are a player's rows in one table. Times are Unix milliseconds.
type Records struct {
	Table   string   `json:"table"`
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

// Export returns a player's data. site is the site's address.
func (s *Accounts) Export(ctx context.Context, p player.Player, site string) (d Data, err error) {
	conn := s.DB.Read(ctx)
	d.CreatedAt = db.Time(p.CreatedAt)
	if d.Identities, err = db.All[Identity](conn.Where("player_id = ?", p.ID).Order("provider")); err != nil {
		return d, err
	}
	logins, err := db.All[login](conn.Where("player_id = ?", p.ID).Order("created_at"))
	if err != nil {
		return d, err
	}
	d.Logins = kit.Map(logins, func(l login) ExportedLogin {
		return ExportedLogin{db.Time(l.CreatedAt), db.Time(l.ExpiresAt), l.Device}
	})
	if d.Games, err = s.games.SeatedGames(ctx, p.ID, site); err != nil {
		return d, err
	}
	d.Records, err = s.records(conn, p.ID)
	return d, err
}

func (s *Accounts) records(conn *gorm.DB, playerID string) ([]Records, error) {
	queries := map[string]string{}
	for _, table := range s.Players.Tables() {
		maps.Copy(queries, table.Export)
	}
	all := []Records{}
	for _, title := range slices.Sorted(maps.Keys(queries)) {
		rows, err := db.All[map[string]any](conn.Raw(queries[title], playerID))
		if err != nil {
			return nil, fmt.Errorf("export %s: %w", title, err)
		}
		if len(rows) == 0 {
			continue
		}
		columns := slices.Sorted(maps.Keys(rows[0]))
		all = append(all, Records{title, columns, kit.Map(rows, func(row map[string]any) []any {
			return kit.Map(columns, func(column string) any { return row[column] })
		})})
	}
	return all, nil
}
