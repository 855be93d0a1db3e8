// Package sprint runs three minutes of positions, each of which is answered with one mark.
package sprint

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/semaphore"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/calendar"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// keptDays is how long a run can be reviewed. Its score lives on among the bests.
const keptDays = 7

// Sprints runs the use cases.
type Sprints struct {
	kit.Kit
	bank         *bank
	dealingDaily *semaphore.Weighted
}

// New adds the feature. seed is for tests, or 0. The caller must call [Sprints.Close].
func New(k kit.Kit, seed uint64) *Sprints {
	s := &Sprints{k, newBank(k.Work, seed), semaphore.NewWeighted(1)}
	k.Players.Declare(player.Table{
		Name:  "sprints",
		Merge: mergeRuns,
		Export: map[string]string{
			"sprints":      `SELECT id, day, daily, started_at, ends_at, score FROM sprints WHERE player_id = ? ORDER BY started_at`,
			"sprint marks": `SELECT sprint_id, n, cell, mark, verdict FROM sprint_marks JOIN sprints ON id = sprint_id WHERE player_id = ? ORDER BY started_at, n`,
		},
		Keeps: `EXISTS (SELECT 1 FROM sprints WHERE player_id = players.id)`,
	}, player.Table{
		Name:   "sprint_bests",
		Merge:  mergeBests,
		Export: map[string]string{"sprint bests": `SELECT contest, day, score, reached_at FROM sprint_bests WHERE player_id = ? ORDER BY reached_at`},
		Keeps:  `EXISTS (SELECT 1 FROM sprint_bests WHERE player_id = players.id) AND EXISTS (SELECT 1 FROM logins WHERE player_id = players.id)`,
	})
	k.Jobs.Every("prune sprints", time.Hour, s.prune)
	s.addRoutes()
	return s
}

// Close stops the making of positions.
func (s *Sprints) Close() { s.bank.close() }

// Sprint is how a run stands.
type Sprint struct {
	ID     string `json:"id"`
	Daily  bool   `json:"daily"`
	Score  int    `json:"score"`  // the right marks
	Streak int    `json:"streak"` // those in a row
	Millis int64  `json:"millis"` // the time left, which is 0 once the run is over
	// N is the number of the position to answer, from 1. Position is absent once the run is over.
	N        int       `json:"n"`
	Position *Position `json:"position,omitempty"`
	// Upcoming are the positions after it, whatever the answers. A client may show them without waiting.
	Upcoming []Position `json:"upcoming"`
}

func (s *Sprints) show(ctx context.Context, r run) (Sprint, error) {
	left := max(0, r.EndsAt-s.Now().UnixMilli())
	shown := Sprint{ID: r.ID, Daily: r.Daily, Score: r.Score, Streak: r.Streak, Millis: left, N: r.Answered + 1, Upcoming: []Position{}}
	if left == 0 {
		return shown, nil
	}
	next, err := questions(s.DB.Read(ctx), r, shown.N, shown.N+ahead)
	if positions := kit.Map(next, func(q question) Position { return q.Position }); len(positions) > 0 {
		shown.Position, shown.Upcoming = &positions[0], positions[1:]
	}
	return shown, err
}

// Start begins a run. A player has one try at a day's shared sprint, and asking again returns it.
func (s *Sprints) Start(ctx context.Context, caller player.Player, daily bool) (Sprint, error) {
	r := run{ID: game.NewID(), PlayerID: caller.ID, Day: calendar.Day(s.Now()), Daily: daily}
	if err := s.deal(ctx, r, 1); err != nil {
		return Sprint{}, err
	}
	err := s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, caller.ID); err != nil {
			return err
		}
		now := s.Now()
		r.StartedAt, r.EndsAt = now.UnixMilli(), now.Add(length).UnixMilli()
		fresh, err := db.InsertNew(tx, &r)
		if fresh || err != nil {
			return err
		}
		r, err = db.One[run](dailyOf(tx, caller.ID, r.Day))
		return err
	})
	if err != nil {
		return Sprint{}, err
	}
	return s.show(ctx, r)
}

func dailyOf(conn *gorm.DB, playerID, day string) *gorm.DB {
	return conn.Where("player_id = ? AND day = ? AND daily", playerID, day)
}

var (
	errNoSprint = fault.New(fault.NotFound, "you have no such sprint")
	errOver     = fault.New(fault.GameOver, "this sprint is over")
)

func findRun(conn *gorm.DB, caller *player.Player, id string) (run, error) {
	if !db.Storable(id) {
		return run{}, errNoSprint
	}
	r, err := db.One[run](conn.Where("id = ? AND player_id = ?", id, player.IDOf(caller)))
	return r, fault.Replace(err, fault.NotFound, errNoSprint)
}

// Get returns one of the caller's runs.
func (s *Sprints) Get(ctx context.Context, caller *player.Player, id string) (Sprint, error) {
	r, err := findRun(s.DB.Read(ctx), caller, id)
	if err != nil {
		return Sprint{}, err
	}
	return s.show(ctx, r)
}

// mergeRuns leaves a guest's try at a shared sprint behind if the account has had its own.
func mergeRuns(tx *gorm.DB, guestID, accountID string) error {
	return tx.Exec(`UPDATE sprints SET player_id = @account WHERE player_id = @guest
		AND NOT (daily AND day IN (SELECT day FROM sprints WHERE player_id = @account AND daily))`, db.Args{"guest": guestID, "account": accountID}).Error
}

func (s *Sprints) prune(ctx context.Context) error {
	cutoff := calendar.After(calendar.Day(s.Now()), -keptDays)
	return errors.Join(
		s.DB.DeleteInSteps(ctx, "sprints", "id", "day < ?", cutoff),
		s.DB.DeleteInSteps(ctx, "sprint_positions", "deck, n", "day < ?", cutoff),
		s.DB.DeleteInSteps(ctx, "sprint_bests", "player_id, contest, day", "contest IN ? AND day < ?", []Contest{Today, Daily}, cutoff),
	)
}
