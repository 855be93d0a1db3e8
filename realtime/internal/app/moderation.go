package app

import (
	"context"
	"errors"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/ranking"
)

// maxCases is the length of each of the moderators' lists.
const maxCases = 50

type moderationStore interface {
	IsModerator(ctx context.Context, playerID string) (bool, error)
	Moderate(ctx context.Context, moderatorID string, a moderation.Action) error
	FileReport(ctx context.Context, reporterID string, subject moderation.Subject, wording string) error
	ReportedCases(ctx context.Context, limit int) ([]moderation.Case, error)
	ResultCases(ctx context.Context, review ranking.Review, limit int) ([]moderation.Case, error)
	HiddenTitleCases(ctx context.Context, limit int) ([]moderation.Case, error)
	ShownTitle(ctx context.Context, puzzleID string) (string, error)
	BannedCases(ctx context.Context, limit int) ([]moderation.Case, error)
	ResultOf(ctx context.Context, gameID string, seat int) (ranking.Result, error)
	NoteSeen(ctx context.Context, playerID, gameID, fingerprint string) error
	UnderReview(ctx context.Context, gameID string) (bool, error)
	ModerationLog(ctx context.Context, page int) (ranking.Paging, []moderation.Entry, error)
}

// IsModerator reports whether a player may moderate.
func (a *App) IsModerator(ctx context.Context, player *account.Player) (bool, error) {
	if player == nil || !player.SignedIn {
		return false, nil
	}
	return a.store.IsModerator(ctx, player.ID)
}

func (a *App) requireModerator(ctx context.Context, player *account.Player) error {
	is, err := a.IsModerator(ctx, player)
	if err == nil && !is {
		return fault.New(fault.NotModerator, "only a moderator may do that")
	}
	return err
}

// reviews reports whether a player is a moderator who has a result of this game
// to judge, and so may see its replay whatever would hide it from others. They
// then have no ranked try at its board.
func (a *App) reviews(ctx context.Context, player *account.Player, g *viewedGame) (bool, error) {
	if is, err := a.IsModerator(ctx, player); !is {
		return false, err
	}
	if underReview, err := a.store.UnderReview(ctx, g.viewer.GameID); !underReview {
		return false, err
	}
	return true, a.store.NoteSeen(ctx, player.ID, g.viewer.GameID, g.State.Board.Fingerprint())
}

// Moderate carries out a moderator's action.
func (a *App) Moderate(ctx context.Context, moderator *account.Player, action moderation.Action) (err error) {
	if err := a.requireModerator(ctx, moderator); err != nil {
		return err
	}
	if err := action.Validate(); err != nil {
		return err
	}
	if action.Name != "" {
		if action.Name, err = a.CleanName(action.Name); err != nil {
			return err
		}
	}
	// Otherwise one moderator could shut out all the others.
	if action.Verb == moderation.Ban {
		if fellow, err := a.store.IsModerator(ctx, action.Target); err != nil {
			return err
		} else if fellow {
			return &fault.Error{Code: fault.BadRequest, Reason: "moderator", Message: "only the host can ban a moderator"}
		}
	}
	if err := a.store.Moderate(ctx, moderator.ID, action); err != nil {
		return err
	}
	a.RefreshSoon(ctx)
	return nil
}

// Case is a subject that is before the moderators.
type Case struct {
	moderation.Case
	Result *Result `json:"result,omitempty"` // if it is one
}

// Cases is what the moderators' page shows.
type Cases struct {
	Reported []Case        `json:"reported"`
	Held     []Case        `json:"held"`
	Hidden   []Case        `json:"hidden"`
	Banned   []Case        `json:"banned"`
	Log      ModerationLog `json:"log"`
}

// ModerationLog is a page of who did what, the newest first.
type ModerationLog struct {
	ranking.Paging
	Entries []moderation.Entry `json:"entries"`
}

// Cases returns, to a moderator, what awaits them and what they can undo, with a page of the log.
func (a *App) Cases(ctx context.Context, moderator *account.Player, page int) (all Cases, err error) {
	if err := a.requireModerator(ctx, moderator); err != nil {
		return all, err
	}
	detail := func(cases []moderation.Case, readErr error) []Case {
		err = errors.Join(err, readErr)
		return mapAll(cases, func(c moderation.Case) Case {
			result, resultErr := a.resultInCase(ctx, c)
			err = errors.Join(err, resultErr)
			return Case{c, result}
		})
	}
	all.Reported = detail(a.store.ReportedCases(ctx, maxCases))
	all.Held = detail(a.store.ResultCases(ctx, ranking.Held, maxCases))
	all.Hidden = append(detail(a.store.HiddenTitleCases(ctx, maxCases)), detail(a.store.ResultCases(ctx, ranking.Hidden, maxCases))...)
	all.Banned = detail(a.store.BannedCases(ctx, maxCases))
	paging, entries, logErr := a.store.ModerationLog(ctx, page)
	all.Log = ModerationLog{paging, append([]moderation.Entry{}, entries...)}
	return all, errors.Join(err, logErr)
}

// resultInCase returns nil for a case of another kind, or one whose player has just been deleted.
func (a *App) resultInCase(ctx context.Context, c moderation.Case) (*Result, error) {
	if c.Kind != moderation.Result {
		return nil, nil
	}
	gameID, seat, err := moderation.ParseSeatID(c.Target)
	if err != nil {
		return nil, err
	}
	result, resultErr := a.store.ResultOf(ctx, gameID, seat)
	player, playerErr := a.store.Player(ctx, c.PlayerID)
	if err := errors.Join(resultErr, playerErr); err != nil {
		return nil, fault.Replace(err, fault.NotFound, nil)
	}
	return new(resultOf(result, player)), nil
}
