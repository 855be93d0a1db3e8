package journal

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
)

// insertSeat leaves the seat without a player if that player has just been deleted.
// open and solo_at repeat what the game's row says, so that a player's pages need only an index of seats.
func (j *Journal) insertSeat(tx *gorm.DB, gameID string, g *game.Game, seat int, playerID string) error {
	var soloAt *int64
	if g.Settings.Mode == game.Solo {
		soloAt = new(g.Wall(0).UnixMilli())
	}
	existing := tx.Table("players").Select("id").Where("id = ?", playerID).Clauses(clause.Locking{Strength: "KEY SHARE"})
	err := tx.Exec("INSERT INTO seats (game_id, seat, player_id, open, solo_at) VALUES (?, ?, (?), TRUE, ?) ON CONFLICT DO NOTHING",
		gameID, seat, existing, soloAt).Error
	if err != nil {
		return fmt.Errorf("store a seat: %w", err)
	}
	return j.hooks.Seated(tx, gameID, playerID)
}

func (j *Journal) markEnded(tx *gorm.DB, gameID string, g *game.Game) error {
	solved := slices.ContainsFunc(g.Seats(), func(s *game.Seat) bool { return s.State == game.StateSolved && s.Computer == 0 })
	return db.ExecAll(tx, db.Args{"game": gameID, "now": j.db.Now().UnixMilli(), "solved": solved},
		`UPDATE games SET ended_at = @now, solved = @solved WHERE id = @game`,
		`UPDATE seats SET open = FALSE WHERE game_id = @game`)
}

// Players implements [hub.Store]. Each has the name that others see in that game.
func (j *Journal) Players(ctx context.Context, gameID string) (map[int]hub.Player, error) {
	return j.Seated(j.db.Read(ctx), gameID)
}

// Seated is [Journal.Players] within a transaction.
func (j *Journal) Seated(conn *gorm.DB, gameID string) (map[int]hub.Player, error) {
	seats, err := db.All[struct {
		Seat   int
		Source game.Source
		hub.Player
	}](conn.Raw(`SELECT seat, source, players.id, name, banned
		FROM seats JOIN games ON games.id = game_id JOIN players ON players.id = player_id WHERE game_id = ?`, gameID))
	players := make(map[int]hub.Player, len(seats))
	if err != nil || len(seats) == 0 {
		return players, err
	}
	names, err := j.hooks.Names(conn, seats[0].Source)
	if err != nil {
		return nil, err
	}
	for _, row := range seats {
		row.Name = cmp.Or(names[row.ID], row.Name)
		players[row.Seat] = row.Player
	}
	return players, nil
}
