package store

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
)

// FileReport stores a player's report, once. wording is the name that they saw,
// if it was not the player's own.
func (s *Store) FileReport(ctx context.Context, reporterID string, subject moderation.Subject, wording string) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		h, err := holdSubject(tx, subject)
		if err != nil {
			return err
		}
		if h.player.ID == reporterID {
			return fault.New(fault.BadRequest, "you cannot report your own %s", subject.Kind)
		}
		err = tx.Exec(`INSERT INTO reports (reporter_id, player_id, kind, item, wording, created_at)
			SELECT id, ?, ?, ?, ?, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING`,
			h.player.ID, subject.Kind, h.item, cmp.Or(wording, h.wording), s.now().UnixMilli(), reporterID).Error
		if err != nil {
			return err
		}
		var open int
		if err = tx.Raw(`SELECT COUNT(*) FROM reports WHERE reporter_id = ?`, reporterID).Scan(&open).Error; open > moderation.MaxOpenReports {
			return moderation.ErrTooManyReports
		}
		return err
	})
}

// closeReports deletes the reports that an action answers.
func closeReports(tx *gorm.DB, a moderation.Action, h heldSubject) error {
	switch a.Verb {
	case moderation.Ban:
		return tx.Exec(`DELETE FROM reports WHERE player_id = ?`, h.player.ID).Error
	case moderation.Rename, moderation.Hide, moderation.Release, moderation.Dismiss:
		return tx.Exec(`DELETE FROM reports WHERE player_id = ? AND kind = ? AND item = ?`, h.player.ID, a.Kind, h.item).Error
	default:
		return nil
	}
}

// mergeReports leaves behind, to go with the guest, a report that the account has too.
func mergeReports(tx *gorm.DB, guestID, accountID string) error {
	return tx.Exec(`INSERT INTO reports (reporter_id, player_id, kind, item, wording, created_at)
		SELECT CASE reporter_id WHEN @guest THEN @account ELSE reporter_id END, CASE player_id WHEN @guest THEN @account ELSE player_id END,
			kind, item, wording, created_at
		FROM reports WHERE reporter_id = @guest OR player_id = @guest ON CONFLICT DO NOTHING`,
		map[string]any{"guest": guestID, "account": accountID}).Error
}
