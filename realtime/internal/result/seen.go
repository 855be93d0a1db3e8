package result

import (
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// A seenBoard says that a game has shown a player some of a board's answer.
type seenBoard struct {
	PlayerID, Fingerprint, GameID string
	SeenAt                        int64
}

// A RepeatCheck reports whether a result is a second try at a board that allows one.
type RepeatCheck func(tx *gorm.DB, r Record) (bool, error)

// AddRepeatCheck lets the source of some games say which try counts.
func (s *Results) AddRepeatCheck(check RepeatCheck) { s.repeatChecks = append(s.repeatChecks, check) }

// NoteSeen records that a game has shown a player the answer to a board.
func (s *Results) NoteSeen(tx *gorm.DB, playerID, gameID, fingerprint string) error {
	_, err := db.InsertNew(tx, &seenBoard{playerID, fingerprint, gameID, s.Now().UnixMilli()})
	return err
}

// noteHint records a daily's first hint, since a sign-in can give its player a second game of that board.
func (s *Results) noteHint(tx *gorm.DB, gameID, fingerprint string) error {
	players, err := lockSeated(tx, gameID, []int{1})
	if err != nil || len(players) == 0 {
		return err
	}
	return s.NoteSeen(tx, players[1].ID, gameID, fingerprint)
}

// checkSeen unranks r, in memory, if its player had met the board before.
func (s *Results) checkSeen(tx *gorm.DB, r *Record) error {
	if r.NeverRanked != "" && r.NeverRanked != unranked.Paused {
		return nil
	}
	for _, check := range append([]RepeatCheck{wasShown, wasPlayed}, s.repeatChecks...) {
		seen, err := check(tx, *r)
		if err != nil {
			return err
		}
		if seen {
			r.NeverRanked = unranked.Seen
			break
		}
	}
	return nil
}

func wasShown(tx *gorm.DB, r Record) (bool, error) {
	return db.Value[bool](tx.Raw(`SELECT EXISTS (SELECT 1 FROM seen_boards WHERE player_id = ? AND fingerprint = ? AND game_id <> ? AND seen_at <= ?)`,
		r.PlayerID, r.Fingerprint, r.GameID, r.FinishedAt))
}

func wasPlayed(tx *gorm.DB, r Record) (bool, error) {
	onBoard, err := db.All[Record](tx.Where("player_id = ? AND fingerprint = ?", r.PlayerID, r.Fingerprint))
	return r.SeenBefore(onBoard), err
}

// mergeSeenBoards allows for an account that has judged the guest's own game.
func mergeSeenBoards(tx *gorm.DB, guestID, accountID string) error {
	return tx.Exec(`INSERT INTO seen_boards (player_id, fingerprint, game_id, seen_at)
		SELECT ?, fingerprint, game_id, seen_at FROM seen_boards WHERE player_id = ? ON CONFLICT DO NOTHING`, accountID, guestID).Error
}

// mergeResults unranks those of the guest's results that turn out to be a second
// look at a board. It never unranks one of the account's.
func (s *Results) mergeResults(tx *gorm.DB, guestID, accountID string) error {
	doubtful, err := db.All[Record](tx.Where(`player_id = @guest AND never_ranked IN ('', 'paused') AND (source <> ''
		OR fingerprint IN (SELECT fingerprint FROM results WHERE player_id = @account)
		OR fingerprint IN (SELECT fingerprint FROM seen_boards WHERE player_id = @account))`, db.Args{"guest": guestID, "account": accountID}))
	if err != nil {
		return err
	}
	if err := player.HandOver("results")(tx, guestID, accountID); err != nil {
		return err
	}
	for _, r := range doubtful {
		r.PlayerID = accountID
		if err := s.checkSeen(tx, &r); err != nil {
			return err
		}
		if err := tx.Exec(`UPDATE results SET never_ranked = ? WHERE game_id = ? AND seat = ?`, r.NeverRanked, r.GameID, r.Seat).Error; err != nil {
			return err
		}
	}
	return recount(tx, accountID)
}
