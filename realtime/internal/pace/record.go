package pace

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/unranked"
)

// catchUpJob, with a player's id, enters their results whose par is not at hand: those
// from before pace existed, and those of boards that were dealt before then.
const catchUpJob = "catch up pace"

// maxLeftOpen bounds the unfinished games that one solve reads.
const maxLeftOpen = 20

func (s *Paces) committing(tx *gorm.DB, b hub.Batch) error {
	dropped, counts := judge(b.Game)
	if b.Outcome == nil || !counts {
		return nil
	}
	r, err := result.Find(tx, b.GameID, 1)
	if err != nil {
		return fault.Replace(err, fault.NotFound, nil) // its player has been deleted
	}
	if !dropped && r.NeverRanked != "" {
		return nil
	}
	if !dropped && b.Game.Board.Par == 0 {
		return jobs.Schedule(tx, catchUpJob, r.PlayerID, s.Now())
	}
	p, err := player.Find(tx, r.PlayerID) // storing the result has locked them
	if err != nil {
		return err
	}
	pace, err := Of(tx, p.ID)
	if err != nil {
		return err
	}
	if err := s.dropLeftOpen(tx, r); err != nil {
		return err
	}
	solved, err := enter(tx, gameOf(r, b.Game.Board.Par))
	if err != nil {
		return err
	}
	if solved {
		pace.Solves++
	}
	return save(tx, p, pace)
}

func gameOf(r result.Record, par int) Game {
	if r.State != game.StateSolved {
		return Game{GameID: r.GameID, PlayerID: r.PlayerID, EndedAt: r.FinishedAt, Dropped: true}
	}
	return Game{GameID: r.GameID, PlayerID: r.PlayerID, EndedAt: r.FinishedAt, Par: par, Millis: r.Millis}
}

// enter stores a game once, and reports whether that added a solve. A solve replaces the drop of its game.
func enter(tx *gorm.DB, g Game) (solved bool, err error) {
	if !g.Dropped {
		if err := tx.Exec(`DELETE FROM pace_games WHERE game_id = ? AND dropped`, g.GameID).Error; err != nil {
			return false, err
		}
	}
	fresh, err := db.InsertNew(tx, &g)
	return fresh && !g.Dropped, err
}

// dropLeftOpen enters the games that a player left unfinished for that of r. They
// end only after a week, and until then would hide every bad board.
func (s *Paces) dropLeftOpen(tx *gorm.DB, r result.Record) error {
	ids, err := db.All[string](tx.Raw(`SELECT id FROM seats JOIN games ON id = game_id
		WHERE player_id = @player AND open AND mode IN @modes AND id <> @game AND created_at <= @started
		AND created_at >= (SELECT COALESCE(MAX(ended_at), 0) FROM pace_games WHERE player_id = @player)
		ORDER BY created_at DESC LIMIT @limit`,
		db.Args{"player": r.PlayerID, "modes": []game.Mode{game.Solo, game.Daily}, "game": r.GameID, "started": r.StartedAt, "limit": maxLeftOpen}))
	if err != nil {
		return err
	}
	for _, id := range ids {
		g, err := s.read(tx, id)
		if err != nil {
			return err
		}
		if g == nil {
			continue
		}
		if dropped, counts := judge(g); dropped && counts {
			if _, err := enter(tx, Game{GameID: id, PlayerID: r.PlayerID, EndedAt: r.FinishedAt - 1, Dropped: true}); err != nil {
				return err
			}
		}
	}
	return nil
}

// read returns nil for a game that has been pruned or is damaged.
func (s *Paces) read(conn *gorm.DB, gameID string) (*game.Game, error) {
	g, _, err := s.games.Journal.Skim(conn, gameID)
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.Unreadable) {
		return nil, nil
	}
	return g, err
}

// catchUpStep bounds the games of one transaction, since on SQLite moves wait behind it.
const catchUpStep = 50

func (s *Paces) catchUp(ctx context.Context, playerID string) error {
	records, err := db.All[result.Record](s.DB.Read(ctx).Where(`player_id = ? AND mode IN ? AND never_ranked IN ?
		AND NOT EXISTS (SELECT 1 FROM pace_games g WHERE g.game_id = results.game_id AND (NOT dropped OR state <> 'solved'))`,
		playerID, []game.Mode{game.Solo, game.Daily}, []unranked.Reason{"", unranked.Unsolved}).Order("finished_at DESC"))
	if err != nil {
		return err
	}
	for some := range slices.Chunk(records, catchUpStep) {
		games, err := s.measure(ctx, some)
		if err != nil {
			return err
		}
		if err := s.DB.Transact(ctx, func(tx *gorm.DB) error { return enterAll(tx, playerID, games) }); err != nil {
			return fault.Replace(err, fault.NotFound, nil) // deleted, or merged into an account that has taken the job over
		}
	}
	return nil
}

// measure returns the games of those records that count.
func (s *Paces) measure(ctx context.Context, records []result.Record) (games []Game, err error) {
	for _, r := range records {
		g, err := s.read(s.DB.Read(ctx), r.GameID)
		if err != nil {
			return nil, err
		}
		if g == nil {
			continue
		}
		if _, counts := judge(g); !counts {
			continue
		}
		par, err := boards.Par(ctx, s.Work, g.Board)
		if err != nil {
			return nil, err
		}
		games = append(games, gameOf(r, par))
	}
	return games, nil
}

func enterAll(tx *gorm.DB, playerID string, games []Game) error {
	p, err := player.Lock(tx, playerID)
	if err != nil {
		return err
	}
	for _, g := range games {
		if _, err := enter(tx, g); err != nil {
			return err
		}
	}
	return recount(tx, p)
}

// awaitCatchUp does a player's job at once, so that they are not shown a pace that lacks some games.
func (s *Paces) awaitCatchUp(ctx context.Context, playerID string) error {
	pending, err := db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM jobs WHERE name = ? AND item = ?)`, catchUpJob, playerID))
	if err != nil || !pending {
		return err
	}
	return s.catchUp(ctx, playerID)
}

func mergeGames(tx *gorm.DB, guestID, accountID string) error {
	return db.ExecAll(tx, db.Args{"guest": guestID, "account": accountID, "job": catchUpJob},
		`UPDATE pace_games SET player_id = @account WHERE player_id = @guest`,
		`INSERT INTO jobs (name, item, due_at) SELECT name, @account, 0 FROM jobs WHERE name = @job AND item = @guest
			ON CONFLICT (name, item) DO UPDATE SET due_at = 0`)
}
