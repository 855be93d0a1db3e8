package moderation

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// A lockedSubject is a subject whose player is locked.
type lockedSubject struct {
	player  player.Player
	item    string // as in the tables: empty for a name, so that it follows a guest into an account
	wording string
	gameID  string // of a result
	seat    int
}

func (s *Moderation) lock(tx *gorm.DB, subject Subject) (l lockedSubject, err error) {
	if !db.Storable(subject.Target) {
		return l, subject.NotFound()
	}
	switch subject.Kind {
	case Name:
		l.player, err = player.Lock(tx, subject.Target)
		l.wording = l.player.Name
	case Title:
		l, err = s.lockTitle(tx, subject.Target)
	case Result:
		l, err = lockResult(tx, subject.Target)
	default:
		err = ErrUnknownKind
	}
	return l, fault.Replace(err, fault.NotFound, subject.NotFound())
}

func (s *Moderation) lockTitle(tx *gorm.DB, id string) (lockedSubject, error) {
	title, err := db.One[Case](tx.Raw(`SELECT player_id, wording FROM `+s.allTitles()+` WHERE target = ?`, id))
	if err != nil {
		return lockedSubject{}, err
	}
	owner, err := player.Lock(tx, title.PlayerID)
	return lockedSubject{player: owner, item: id, wording: title.Wording}, err
}

func lockResult(tx *gorm.DB, id string) (l lockedSubject, err error) {
	if l.gameID, l.seat, err = ParseSeatID(id); err != nil {
		return l, err
	}
	record, err := result.Find(tx, l.gameID, l.seat)
	if err != nil {
		return l, err
	}
	l.item = SeatID(l.gameID, l.seat)
	l.player, err = player.Lock(tx, record.PlayerID)
	return l, err
}

// Moderate carries out a moderator's action.
func (s *Moderation) Moderate(ctx context.Context, caller *player.Player, action Action) (err error) {
	if err := s.requireModerator(ctx, caller); err != nil {
		return err
	}
	if err := action.Validate(); err != nil {
		return err
	}
	if action.Name != "" {
		if action.Name, err = s.Filter.Name(action.Name); err != nil {
			return err
		}
	}
	if action.Verb == Ban && db.Storable(action.Target) { // otherwise one moderator could shut out all the others
		if fellow, err := s.isModerator(ctx, action.Target); err != nil {
			return err
		} else if fellow {
			return &fault.Error{Code: fault.BadRequest, Reason: "moderator", Message: "only the host can ban a moderator"}
		}
	}
	return s.act(ctx, caller.ID, action)
}

// ActAsHost carries out an action from the command line.
func (s *Moderation) ActAsHost(ctx context.Context, verb Verb, kind Kind, target string) error {
	return s.act(ctx, "", Action{Verb: verb, Subject: Subject{kind, target}})
}

// act carries out an action, closes the reports that it answers and logs it, all or nothing.
func (s *Moderation) act(ctx context.Context, moderatorID string, a Action) error {
	givenName := ""
	if a.Verb == Rename {
		givenName = cmp.Or(a.Name, player.RandomName(""))
	}
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		l, err := s.lock(tx, a.Subject)
		if err != nil {
			return err
		}
		if err := s.apply(tx, a, l, givenName); err != nil {
			return err
		}
		if err := closeReports(tx, a, l); err != nil {
			return err
		}
		// Actions within one millisecond keep their order.
		now := s.Now().UnixMilli()
		return tx.Exec(`INSERT INTO moderation_log (id, created_at, by_host, moderator_id, verb, player_id, kind, item, wording, given_name)
			VALUES (?, COALESCE((SELECT MAX(created_at) + 1 FROM moderation_log WHERE created_at >= ?), ?), ?, NULLIF(?, ''), ?, ?, ?, ?, ?, ?)`,
			game.NewID(), now, now, moderatorID == "", moderatorID, a.Verb, l.player.ID, a.Kind, l.item, l.wording, givenName).Error
	})
}

func (s *Moderation) apply(tx *gorm.DB, a Action, l lockedSubject, givenName string) error {
	p := l.player
	//exhaustive:enforce
	switch a.Verb {
	case Rename:
		p.Name, p.Named, p.Renamed = givenName, a.Name != "", true
		return s.accounts.SaveName(tx, p, player.RenamedByModerator)
	case Ban, Unban:
		return s.accounts.SetBanned(tx, p, a.Verb == Ban)
	case Hide, Release:
		return s.setHidden(tx, a.Kind, l, a.Verb == Hide)
	case Appoint:
		if !p.SignedIn {
			return fault.Invalid("%s is a guest, and a moderator must have signed in", p.ID)
		}
		if p.Managed {
			return fault.Invalid("%s has only a club's card, which others can replace, and a moderator needs their own way to sign in", p.ID)
		}
		return tx.Exec(`INSERT INTO moderators (player_id, appointed_at) VALUES (?, ?) ON CONFLICT DO NOTHING`, p.ID, s.Now().UnixMilli()).Error
	case Unappoint:
		err := db.Touched(tx.Exec(`DELETE FROM moderators WHERE player_id = ?`, p.ID))
		return fault.Replace(err, fault.NotFound, fault.New(fault.NotFound, "%s is not a moderator", p.ID))
	case SignOut:
		if !p.SignedIn {
			return fault.Invalid("%s is a guest, who could never sign in again", p.ID)
		}
		return s.accounts.SignOut(tx, p, "")
	case Dismiss:
	}
	return nil
}

func (s *Moderation) setHidden(tx *gorm.DB, kind Kind, l lockedSubject, hidden bool) error {
	if kind == Title {
		return db.ExecAll(tx, db.Args{"hidden": hidden, "id": l.item},
			kit.Map(s.titles, func(t Titles) string { return `UPDATE ` + t.Table + ` SET hidden = @hidden WHERE id = @id` })...)
	}
	review := result.Released
	if hidden {
		review = result.Hidden
	}
	return s.results.SetReview(tx, l.player, l.gameID, l.seat, review)
}
