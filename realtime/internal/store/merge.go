package store

import (
	"errors"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/daily"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// merge gives all that a guest has to an account, and deletes the guest. The
// caller holds both their locks and rebuilds the account's standings.
func merge(tx *gorm.DB, guestID, accountID string) error {
	for _, step := range []func(tx *gorm.DB, guestID, accountID string) error{
		mergeAttempts, mergeSeenBoards, mergeResults, mergeSeats, mergeMemberships, mergeReports,
		handOver("logins"), handOver("puzzles"), handOver("follow_links"), handOver("moderation_log"),
	} {
		if err := step(tx, guestID, accountID); err != nil {
			return err
		}
	}
	return tx.Exec(`DELETE FROM players WHERE id = ?`, guestID).Error
}

// handOver merges a table in which the rows of two players cannot clash.
func handOver(table string) func(tx *gorm.DB, guestID, accountID string) error {
	return func(tx *gorm.DB, guestID, accountID string) error {
		return tx.Exec(`UPDATE `+table+` SET player_id = ? WHERE player_id = ?`, accountID, guestID).Error
	}
}

// mergeSeats leaves the account one seat in each game that goes on. The other seat
// is left without a player, and its game then takes it out.
func mergeSeats(tx *gorm.DB, guestID, accountID string) error {
	var clashes []struct {
		GameID                 string
		GuestSeat, AccountSeat int
	}
	err := tx.Raw(`SELECT game_id, guest.seat AS guest_seat, own.seat AS account_seat FROM seats guest JOIN seats own USING (game_id)
		WHERE guest.player_id = ? AND own.player_id = ? AND guest.open`, guestID, accountID).Scan(&clashes).Error
	if err != nil {
		return err
	}
	for _, clash := range clashes {
		keep := clash.AccountSeat
		switch g, err := skimWithin(tx, clash.GameID); {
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
	return handOver("seats")(tx, guestID, accountID)
}

// mergeAttempts leaves the account one attempt at each daily.
func mergeAttempts(tx *gorm.DB, guestID, accountID string) error {
	var clashes []struct{ GuestGame, AccountGame string }
	err := tx.Raw(`SELECT guest.game_id AS guest_game, own.game_id AS account_game FROM attempts guest JOIN attempts own USING (day, size)
		WHERE guest.player_id = ? AND own.player_id = ?`, guestID, accountID).Scan(&clashes).Error
	if err != nil {
		return err
	}
	for _, clash := range clashes {
		guest, err := readTry(tx, clash.GuestGame)
		if err != nil {
			return err
		}
		own, err := readTry(tx, clash.AccountGame)
		if err != nil {
			return err
		}
		if err := tx.Exec(`DELETE FROM attempts WHERE game_id = ?`, daily.Superseded(guest, own).GameID).Error; err != nil {
			return err
		}
	}
	return handOver("attempts")(tx, guestID, accountID)
}

func readTry(tx *gorm.DB, gameID string) (daily.Try, error) {
	result, err := optional[ranking.Result](tx.Where("game_id = ?", gameID))
	if err != nil {
		return daily.Try{}, err
	}
	if result != nil {
		return daily.Try{GameID: gameID, OpenedAt: result.StartedAt, Ranked: result.NeverRanked == ""}, nil
	}
	g, err := skimWithin(tx, gameID)
	if err != nil {
		return daily.Try{}, err
	}
	try := daily.Try{GameID: gameID}
	if g.Started {
		try.OpenedAt = g.Wall(g.StartAt).UnixMilli()
	}
	return try, nil
}

// mergeResults unranks those of the guest's results that turn out to be a second
// look at a board. It never unranks one of the account's.
func mergeResults(tx *gorm.DB, guestID, accountID string) error {
	var repeats []ranking.Result
	err := tx.Where(`player_id = @guest AND flaw = '' AND (
		fingerprint IN (SELECT fingerprint FROM results WHERE player_id = @account)
		OR fingerprint IN (SELECT fingerprint FROM seen_boards WHERE player_id = @account)
		OR day <> '' AND game_id NOT IN (SELECT game_id FROM attempts WHERE player_id = @account))`,
		map[string]any{"guest": guestID, "account": accountID}).Find(&repeats).Error
	if err != nil {
		return err
	}
	if err := handOver("results")(tx, guestID, accountID); err != nil {
		return err
	}
	for _, r := range repeats {
		r.PlayerID = accountID
		if _, err := markIfSeen(tx, r); err != nil {
			return err
		}
	}
	return nil
}
