// Package pace rates how fast each player solves alone, from their times against par.
package pace

import (
	"context"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/engine"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
)

// Paces runs the use cases.
type Paces struct {
	kit.Kit
	games *play.Games
}

// New adds the feature. It must come after results, whose rows it reads in the same transaction.
func New(k kit.Kit, games *play.Games, results *result.Results) *Paces {
	s := &Paces{k, games}
	games.OnCommit(s.committing)
	results.OnRevised(recount)
	results.StartComputersAt(func(conn *gorm.DB, playerID string) (int, error) {
		p, err := Of(conn, playerID)
		return p.Level(), err
	})
	k.Jobs.Handle(catchUpJob, s.catchUp)
	k.Players.Declare(player.Table{
		Name:   "pace_games",
		Merge:  mergeGames,
		Export: map[string]string{"games in the pace": `SELECT game_id, ended_at, dropped, par, millis FROM pace_games WHERE player_id = ? ORDER BY ended_at`},
	}, player.Table{
		Name:   "paces",
		Export: map[string]string{"pace": `SELECT rating, solves FROM paces WHERE player_id = ?`},
	})
	s.addRoutes()
	return s
}

// Of returns a player's pace.
func Of(conn *gorm.DB, playerID string) (Pace, error) {
	p, err := db.One[Pace](conn.Where("player_id = ?", playerID))
	if fault.Is(err, fault.NotFound) {
		return Pace{Rating: AtPar}, nil
	}
	return p, err
}

// MatchLead returns the [Pace.MatchLead] of a player.
func MatchLead(conn *gorm.DB, playerID string) (int, error) {
	p, err := Of(conn, playerID)
	return p.MatchLead(), err
}

// OfEach returns, by id, the paces of those players who have a solve.
func OfEach(conn *gorm.DB, playerIDs []string) (map[string]Pace, error) {
	rows, err := db.All[stored](conn.Where("player_id IN ? AND solves > 0", playerIDs))
	paces := make(map[string]Pace, len(rows))
	for _, row := range rows {
		paces[row.PlayerID] = row.Pace
	}
	return paces, err
}

type stored struct {
	PlayerID string `gorm:"primaryKey"`
	Pace
	Listed bool
}

func (stored) TableName() string { return "paces" }

// counted selects the games that count. A sign-in or a moderator can unrank a solve after it was stored.
func counted(conn *gorm.DB) *gorm.DB {
	return conn.Model(&Game{}).Where(`(dropped OR EXISTS (SELECT 1 FROM results
		WHERE results.game_id = pace_games.game_id AND never_ranked = '' AND review <> ?))`, result.Hidden)
}

// newest selects a player's last games that count, the newest first.
func newest(conn *gorm.DB, playerID string, limit int) *gorm.DB {
	return counted(conn).Where("player_id = ?", playerID).Order("ended_at DESC, game_id DESC").Limit(limit)
}

// save derives a player's rating anew. It needs the player's lock.
func save(tx *gorm.DB, p player.Player, pace Pace) error {
	games, err := db.All[Game](newest(tx, p.ID, window).Omit("losses"))
	if err != nil {
		return err
	}
	if rating, ok := Rate(games); ok {
		pace.Rating = rating
	} else if pace.Solves == 0 {
		return tx.Exec(`DELETE FROM paces WHERE player_id = ?`, p.ID).Error
	}
	row := stored{p.ID, pace, p.Listed() && !pace.Provisional()}
	if row.Listed { // a solve that waits for a moderator counts for its player, but not in public
		held, err := db.Value[bool](tx.Raw(`SELECT EXISTS (SELECT 1 FROM results WHERE game_id IN ? AND review = ?)`,
			kit.Map(games, func(g Game) string { return g.GameID }), result.Held))
		if err != nil {
			return err
		}
		row.Listed = !held
	}
	return db.Upsert(tx, &row)
}

// recount is [save] for when any of a player's games may have changed.
func recount(tx *gorm.DB, p player.Player) error {
	pace, err := Of(tx, p.ID)
	if err != nil {
		return err
	}
	if pace.Solves, err = db.Value[int](counted(tx).Where("player_id = ? AND NOT dropped", p.ID).Select("COUNT(*)")); err != nil {
		return err
	}
	return save(tx, p, pace)
}

// Own is the caller's pace, with what it suggests.
type Own struct {
	Pace
	Grade engine.Difficulty `json:"grade,omitempty"` // absent before the third solve
}

// Own returns the caller's pace.
func (s *Paces) Own(ctx context.Context, caller *player.Player) (Own, error) {
	if err := s.awaitCatchUp(ctx, player.IDOf(caller)); err != nil {
		return Own{}, err
	}
	p, err := Of(s.DB.Read(ctx), player.IDOf(caller))
	return Own{p, p.Grade()}, err
}

// Change is what one solve did to its player's pace.
type Change struct {
	Before *int              `json:"before,omitempty"` // absent for a first solve
	After  *int              `json:"after,omitempty"`  // absent if the game does not count
	Grade  engine.Difficulty `json:"grade,omitempty"`  // that now suits the player
}

// Change returns what a game did to the caller's pace, which is nothing unless they solved it and it counts.
func (s *Paces) Change(ctx context.Context, caller *player.Player, gameID string) (change Change, err error) {
	own, err := s.Own(ctx, caller)
	if err != nil || own.Solves == 0 || !db.Storable(gameID) {
		return change, err
	}
	games, err := db.All[Game](newest(s.DB.Read(ctx), caller.ID, window+1).Omit("losses").
		Where("(ended_at, game_id) <= (SELECT ended_at, game_id FROM pace_games WHERE game_id = ?)", gameID))
	if err != nil || len(games) == 0 || games[0].GameID != gameID || games[0].Dropped {
		return change, err
	}
	if before, ok := Rate(games[1:]); ok {
		change.Before = &before
	}
	after, _ := Rate(games)
	change.After, change.Grade = &after, own.Grade
	return change, nil
}
