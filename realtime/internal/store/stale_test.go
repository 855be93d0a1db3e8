package store

import (
	"strings"
	"testing"

	"github.com/nurikabe-race/nurikabe/migrations"
	"github.com/nurikabe-race/nurikabe/realtime/internal/app"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
)

func TestAChallengeStoredBeforeTheMigrationHearsOfItsGhostsPlayer(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		ana, ben := c.account("Ana"), c.guest("Ben")
		challenge := c.begin(game.Settings{Mode: game.Solo, Ghost: &game.Ghost{Game: c.solve(ana, 60), Seat: 1}}, ben)
		damaged := c.beginSolo(ben)
		c.ok(c.db.Exec(`UPDATE journal SET facts = '[{' WHERE game_id = ?`, damaged.id).Error)
		c.ok(c.db.Exec(`UPDATE games SET ghost_game = NULL, owner = 'node' WHERE id IN ?`, []string{challenge.id, damaged.id}).Error)

		migration, err := migrations.Files.ReadFile(c.db.Name() + "/00010_guards.sql")
		c.ok(err)
		_, backfill, _ := strings.Cut(string(migration), "UPDATE games")
		c.ok(c.db.Exec("UPDATE games" + backfill).Error)

		c.ok(c.Rename(t.Context(), ana.ID, "Anna"))
		var stale []app.StaleGame
		c.ok(c.read.Raw(`SELECT game_id FROM stale_games`).Scan(&stale).Error)
		c.equal("the games to tell", stale, []app.StaleGame{{GameID: challenge.id}})
	})
}
