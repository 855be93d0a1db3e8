package moderation

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Report tells the moderators of a name, title or result. A name's target may
// be a seat, since a game does not show its players' ids.
func (s *Moderation) Report(ctx context.Context, reporter player.Player, subject Subject) error {
	if err := reporter.CheckNotBanned(); err != nil {
		return err
	}
	if subject.Kind != Result && (subject.Kind != Name || !strings.Contains(subject.Target, "/")) {
		return s.file(ctx, reporter.ID, subject, "")
	}
	gameID, seat, err := ParseSeatID(subject.Target)
	if err != nil {
		return err
	}
	g, err := s.games.View(ctx, &reporter, gameID)
	if err != nil {
		return err
	}
	switch seated := g.Seated[seat]; {
	case seated.ShownName() == "":
		return subject.NotFound()
	case subject.Kind == Name:
		return s.file(ctx, reporter.ID, Subject{Name, seated.ID}, seated.Name)
	default:
		return s.file(ctx, reporter.ID, Subject{Result, SeatID(g.Viewer.GameID, seat)}, "")
	}
}

// file stores a report, once. wording is the name that the reporter saw, if it was not the player's own.
func (s *Moderation) file(ctx context.Context, reporterID string, subject Subject, wording string) error {
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		l, err := s.lock(tx, subject)
		if err != nil {
			return err
		}
		if l.player.ID == reporterID {
			return fault.Invalid("you cannot report your own %s", subject.Kind)
		}
		err = tx.Exec(`INSERT INTO reports (reporter_id, player_id, kind, item, wording, created_at)
			SELECT id, ?, ?, ?, ?, ? FROM players WHERE id = ? ON CONFLICT DO NOTHING`,
			l.player.ID, subject.Kind, l.item, cmp.Or(wording, l.wording), s.Now().UnixMilli(), reporterID).Error
		if err != nil {
			return err
		}
		open, err := db.Value[int](tx.Raw(`SELECT COUNT(*) FROM reports WHERE reporter_id = ?`, reporterID))
		if open > MaxOpenReports {
			return ErrTooManyReports
		}
		return err
	})
}

// closeReports deletes the reports that an action answers.
func closeReports(tx *gorm.DB, a Action, l lockedSubject) error {
	switch a.Verb {
	case Ban:
		return tx.Exec(`DELETE FROM reports WHERE player_id = ?`, l.player.ID).Error
	case Rename, Hide, Release, Dismiss:
		return tx.Exec(`DELETE FROM reports WHERE player_id = ? AND kind = ? AND item = ?`, l.player.ID, a.Kind, l.item).Error
	default:
		return nil
	}
}

// mergeReports leaves behind, to go with the guest, a report that the account has too.
func mergeReports(tx *gorm.DB, guestID, accountID string) error {
	return tx.Exec(`INSERT INTO reports (reporter_id, player_id, kind, item, wording, created_at)
		SELECT CASE reporter_id WHEN @guest THEN @account ELSE reporter_id END, CASE player_id WHEN @guest THEN @account ELSE player_id END,
			kind, item, wording, created_at
		FROM reports WHERE reporter_id = @guest OR player_id = @guest ON CONFLICT DO NOTHING`, db.Args{"guest": guestID, "account": accountID}).Error
}

// reportable is something that a player can report, with the name or title that it goes by.
type reportable struct {
	Subject
	Wording string
}

// reportableInGame lists the names and solves of the other people in a game,
// those who have left its lobby included.
func (s *Moderation) reportableInGame(ctx context.Context, viewer *player.Player, gameID string) (all []reportable, err error) {
	g, err := s.games.View(ctx, viewer, gameID)
	if err != nil {
		return nil, err
	}
	for _, number := range slices.Sorted(maps.Keys(g.Seated)) {
		seated, target := g.Seated[number], SeatID(gameID, number)
		if seated.ID == player.IDOf(viewer) || seated.ShownName() == "" {
			continue
		}
		all = append(all, reportable{Subject{Name, target}, seated.Name})
		if seat := g.State.Seat(number); seat != nil && seat.State == game.StateSolved {
			all = append(all, reportable{Subject{Result, target}, seated.Name})
		}
	}
	return all, nil
}

// reportableName returns the name on a profile that the viewer may see.
func (s *Moderation) reportableName(ctx context.Context, viewer *player.Player, playerID string) ([]reportable, error) {
	p, err := player.Find(s.DB.Read(ctx), playerID)
	if err != nil {
		return nil, err
	}
	if err := s.results.CheckProfileOpen(ctx, viewer, p); err != nil {
		return nil, err
	}
	return []reportable{{Subject{Name, playerID}, p.Name}}, nil
}

// reportableTitle returns a title, unless others see none.
func (s *Moderation) reportableTitle(ctx context.Context, id string) ([]reportable, error) {
	if !db.Storable(id) {
		return nil, nil
	}
	return db.All[reportable](s.DB.Read(ctx).Raw(`SELECT 'title' AS kind, target, wording FROM `+s.allTitles()+`
		WHERE target = ? AND wording <> '' AND NOT hidden AND NOT banned`, id))
}
