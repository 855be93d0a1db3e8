package play

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// playersHint, with a game's id, has the game read its players again.
const playersHint = "players-of/"

func (s *Games) declare() {
	s.Players.Declare(player.Table{
		Name:        "seats",
		Merge:       s.mergeSeats,
		NotExported: "the export lists them as games",
		Keeps:       `EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game_id WHERE player_id = players.id AND (open OR ended_at > @cutoff))`,
	})
	s.Players.OnChange(s.tellGames)
	s.Players.BeforeDelete(s.giveUpRatedMatches)
}

// RefreshPlayers has a live game read its players again once tx commits.
func (s *Games) RefreshPlayers(tx *gorm.DB, gameID string) error {
	return s.Feed.Hint(tx, playersHint+gameID)
}

// tellGames passes a change on to the player's live games, and to the challenges against their solves.
func (s *Games) tellGames(tx *gorm.DB, p player.Player, change player.Change) error {
	err := s.Feed.HintEach(tx, `SELECT '`+playersHint+`' || id FROM seats JOIN games ON id = game_id WHERE player_id = @player AND (open OR owner IS NOT NULL)
		UNION SELECT '`+playersHint+`' || id FROM seats JOIN games ON source = '`+game.FromGame+`/' || game_id
			WHERE player_id = @player AND source <> '' AND owner IS NOT NULL`, db.Args{"player": p.ID})
	if err != nil || change == player.Renamed || change == player.SignedOut {
		return err
	}
	// Others may be waiting for this player in a game that no node has in memory.
	return tx.Exec(`UPDATE games SET due_at = ? WHERE owner IS NULL AND mode NOT IN ? AND id IN (SELECT game_id FROM seats WHERE player_id = ? AND open)`,
		s.Now().UnixMilli(), []game.Mode{game.Solo, game.Daily}, p.ID).Error
}

// mergeSeats leaves the account one seat in each game that goes on. The other seat
// is left without a player, and its game then takes it out.
func (s *Games) mergeSeats(tx *gorm.DB, guestID, accountID string) error {
	clashes, err := db.All[struct {
		GameID                 string
		GuestSeat, AccountSeat int
	}](tx.Raw(`SELECT game_id, guest.seat AS guest_seat, own.seat AS account_seat FROM seats guest JOIN seats own USING (game_id)
		WHERE guest.player_id = ? AND own.player_id = ? AND guest.open`, guestID, accountID))
	if err != nil {
		return err
	}
	for _, clash := range clashes {
		keep := clash.AccountSeat
		switch g, _, err := s.Journal.Skim(tx, clash.GameID); {
		case errors.Is(err, hub.ErrUnreadable): // a damaged game must not stop a sign-in
		case err != nil:
			return err
		default:
			keep = g.SeatToKeep(clash.GuestSeat, clash.AccountSeat)
		}
		err := tx.Exec(`UPDATE seats SET player_id = NULL WHERE game_id = ? AND player_id IN ? AND seat <> ?`,
			clash.GameID, []string{guestID, accountID}, keep).Error
		if err != nil {
			return err
		}
	}
	return player.HandOver("seats")(tx, guestID, accountID)
}

// giveUpRatedMatches lets a rival win while there is still a rating to win against.
func (s *Games) giveUpRatedMatches(ctx context.Context, p player.Player) error {
	games, err := s.openGames(ctx, p.ID)
	for _, g := range games {
		if g.State.Rules.Rated && g.State.Phase == game.Playing {
			// If this fails, the deletion ends the match, and the rival is told why it is unrated.
			_, _ = s.Do(ctx, hub.Call{GameID: g.ID, Viewer: g.Viewer, Command: game.Command{Verb: game.GiveUp}})
		}
	}
	return err
}

// SeatedGame is a game in which a player has a seat.
type SeatedGame struct {
	ID        string    `json:"id"`
	Player    string    `json:"player"` // their seat, such as "p1"
	Mode      game.Mode `json:"mode"`
	CreatedAt time.Time `json:"createdAt"`
	Replay    string    `json:"replay"` // the address of its moves
}

// SeatedGames lists a player's games for their export, the oldest first. site is the site's address.
func (s *Games) SeatedGames(ctx context.Context, playerID, site string) ([]SeatedGame, error) {
	type row struct {
		ID        string
		Seat      int
		Mode      game.Mode
		CreatedAt int64
	}
	rows, err := db.All[row](s.DB.Read(ctx).Raw(`SELECT id, seat, mode, created_at FROM seats JOIN games ON id = game_id
		WHERE player_id = ? ORDER BY created_at, id`, playerID))
	return kit.Map(rows, func(g row) SeatedGame {
		return SeatedGame{g.ID, wire.PlayerID(g.Seat), g.Mode, db.Time(g.CreatedAt), site + web.APIPrefix + "/games/" + g.ID + "/replay"}
	}), err
}
