package store

import (
	"cmp"
	"context"
	"errors"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// A heldSubject is a subject whose player is locked.
type heldSubject struct {
	player  account.Player
	item    string // as in the tables: empty for a name, so that it follows a guest into an account
	wording string
	gameID  string // of a result
	seat    int
}

func holdSubject(tx *gorm.DB, subject moderation.Subject) (h heldSubject, err error) {
	if !storable(subject.Target) {
		return h, subject.NotFound()
	}
	switch subject.Kind {
	case moderation.Name:
		h.player, err = lockPlayer(tx, subject.Target, toChange)
		h.wording = h.player.Name
	case moderation.Title:
		h, err = holdTitle(tx, subject.Target)
	case moderation.Result:
		h, err = holdResult(tx, subject.Target)
	default:
		err = moderation.ErrUnknownKind
	}
	if errors.Is(err, ErrNotFound) {
		err = subject.NotFound()
	}
	return h, err
}

// titleWording is a puzzle's title and byline as one text.
const titleWording = `title || CASE WHEN title <> '' AND byline <> '' THEN ' — ' ELSE '' END || byline`

func holdTitle(tx *gorm.DB, id string) (heldSubject, error) {
	puzzle, err := one[struct{ PlayerID, Wording string }](tx.Raw(`SELECT player_id, `+titleWording+` AS wording FROM puzzles WHERE id = ?`, id))
	if err != nil {
		return heldSubject{}, err
	}
	player, err := lockPlayer(tx, puzzle.PlayerID, toChange)
	return heldSubject{player: player, item: id, wording: puzzle.Wording}, err
}

func holdResult(tx *gorm.DB, id string) (h heldSubject, err error) {
	if h.gameID, h.seat, err = moderation.ParseSeatID(id); err != nil {
		return h, err
	}
	result, err := one[ranking.Result](tx.Where("game_id = ? AND seat = ?", h.gameID, h.seat))
	if err != nil {
		return h, err
	}
	h.item = moderation.SeatID(h.gameID, h.seat)
	h.player, err = lockPlayer(tx, result.PlayerID, toChange)
	return h, err
}

// Moderate carries out an action, closes the reports that it answers and logs it,
// all or nothing. moderatorID is empty for the host. The caller has checked a new name.
func (s *Store) Moderate(ctx context.Context, moderatorID string, a moderation.Action) error {
	return s.transact(ctx, func(tx *gorm.DB) error {
		h, err := holdSubject(tx, a.Subject)
		if err != nil {
			return err
		}
		if err := s.apply(tx, a, h); err != nil {
			return err
		}
		if err := closeReports(tx, a, h); err != nil {
			return err
		}
		// Actions within one millisecond keep their order.
		now := s.now().UnixMilli()
		return tx.Exec(`INSERT INTO moderation_log (id, created_at, by_host, moderator_id, verb, player_id, kind, item, wording)
			VALUES (?, COALESCE((SELECT MAX(created_at) + 1 FROM moderation_log WHERE created_at >= ?), ?), ?, NULLIF(?, ''), ?, ?, ?, ?, ?)`,
			game.NewID(), now, now, moderatorID == "", moderatorID, a.Verb, h.player.ID, a.Kind, h.item, h.wording).Error
	})
}

func (s *Store) apply(tx *gorm.DB, a moderation.Action, h heldSubject) error {
	p := h.player
	//exhaustive:enforce
	switch a.Verb {
	case moderation.Rename:
		if err := tx.Exec(`UPDATE party_members SET alias = '' WHERE player_id = ?`, p.ID).Error; err != nil {
			return err
		}
		return rename(tx, p.ID, cmp.Or(a.Name, account.RandomName("")), a.Name != "")
	case moderation.Ban, moderation.Unban:
		return s.setBanned(tx, p, a.Verb == moderation.Ban)
	case moderation.Hide, moderation.Release:
		return s.setHidden(tx, a.Kind, h, a.Verb == moderation.Hide)
	case moderation.Appoint:
		if !p.SignedIn {
			return fault.New(fault.BadRequest, "%s is a guest, and a moderator must have signed in", p.ID)
		}
		return tx.Exec(`INSERT INTO moderators (player_id, appointed_at) VALUES (?, ?) ON CONFLICT DO NOTHING`, p.ID, s.now().UnixMilli()).Error
	case moderation.Unappoint:
		err := touched(tx.Exec(`DELETE FROM moderators WHERE player_id = ?`, p.ID))
		return fault.Replace(err, fault.NotFound, fault.New(fault.NotFound, "%s is not a moderator", p.ID))
	case moderation.SignOut:
		if !p.SignedIn {
			return fault.New(fault.BadRequest, "%s is a guest, who could never sign in again", p.ID)
		}
		return revokeLogins(tx, "player_id", p.ID)
	case moderation.Dismiss:
	}
	return nil
}

func (s *Store) setHidden(tx *gorm.DB, kind moderation.Kind, h heldSubject, hidden bool) error {
	if kind == moderation.Title {
		return tx.Exec(`UPDATE puzzles SET hidden = ? WHERE id = ?`, hidden, h.item).Error
	}
	review := ranking.Released
	if hidden {
		review = ranking.Hidden
	}
	if err := tx.Exec(`UPDATE results SET review = ? WHERE game_id = ? AND seat = ?`, review, h.gameID, h.seat).Error; err != nil {
		return err
	}
	return s.rebuildStandings(tx, h.player)
}

// IsModerator reports whether a player is one, and is not banned.
func (s *Store) IsModerator(ctx context.Context, playerID string) (is bool, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT EXISTS (
		SELECT 1 FROM moderators JOIN players ON id = player_id WHERE id = ? AND NOT banned)`, playerID).Scan(&is).Error
	return is, err
}

// Moderators returns all who have been appointed.
func (s *Store) Moderators(ctx context.Context) (all []account.Player, err error) {
	err = s.read.WithContext(ctx).Raw(`SELECT players.* FROM moderators JOIN players ON id = player_id`).Scan(&all).Error
	return all, err
}

func (s *Store) pruneModeration(ctx context.Context) error {
	db, now := s.db.WithContext(ctx), s.now()
	return errors.Join(
		db.Exec(`DELETE FROM reports WHERE created_at <= ?`, now.Add(-moderation.ReportLifetime).UnixMilli()).Error,
		db.Exec(`DELETE FROM moderation_log WHERE created_at <= ?`, now.Add(-moderation.LogLifetime).UnixMilli()).Error,
	)
}
