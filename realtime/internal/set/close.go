package set

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/club"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/jobs"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

const (
	closeJob = "close contest"
	// endAtOnce is how many games a close ends at a time.
	endAtOnce = 4
	// closeWait is how long a request to close waits for the scoring, which otherwise follows.
	closeWait = 10 * time.Second
)

// Close ends a contest now, for its owner. Closing again changes nothing.
func (s *Sets) Close(ctx context.Context, caller *player.Player, id string) (View, error) {
	set, err := owned(s.DB.Read(ctx), caller, id)
	if err != nil {
		return View{}, err
	}
	if !set.contest() {
		return View{}, errNoContest
	}
	err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		now := s.Now()
		if err := db.Touched(tx.Exec(`UPDATE sets SET closes_at = @now WHERE id = @id AND closes_at > @now`, db.Args{"now": now.UnixMilli(), "id": id})); err != nil {
			return fault.Replace(err, fault.NotFound, nil)
		}
		return jobs.Schedule(tx, closeJob, id, now)
	})
	if err != nil {
		return View{}, err
	}
	waiting, cancel := context.WithTimeout(ctx, closeWait)
	defer cancel()
	_ = s.finish(waiting, id) // the job does it if this fails
	return s.Get(ctx, caller, id)
}

var errStillPlaying = errors.New("a closed contest still has a game in play")

// finish ends a closed contest's games and scores it. It is safe to repeat, and to run on two nodes at once.
func (s *Sets) finish(ctx context.Context, id string) error {
	playing, err := db.All[string](s.DB.Read(ctx).Raw(`SELECT id FROM games WHERE source = ? AND source <> '' AND ended_at IS NULL`, game.SourceOf(game.FromSet, id)))
	if err != nil {
		return err
	}
	var ending errgroup.Group
	ending.SetLimit(endAtOnce)
	for _, gameID := range playing {
		ending.Go(func() error { return s.endGame(ctx, gameID) })
	}
	if err := ending.Wait(); err != nil {
		return err
	}
	return fault.Replace(s.DB.Transact(ctx, func(tx *gorm.DB) error { return score(tx, id) }), fault.NotFound, nil)
}

func (s *Sets) endGame(ctx context.Context, gameID string) error {
	_, err := s.games.Do(ctx, hub.Call{GameID: gameID, Server: true, Command: game.Command{Verb: game.End}})
	if fault.Is(err, fault.Unreadable) { // one damaged game must not keep a contest from being scored
		return s.DB.Write(ctx).Exec(`UPDATE set_attempts SET state = ? WHERE game_id = ?`, game.StateLeft, gameID).Error
	}
	return err
}

// score gives a contest's points to its club, once.
func score(tx *gorm.DB, id string) error {
	set, err := lock(tx, id, db.ToChange)
	if err != nil || set.Scored {
		return err
	}
	playing, err := db.Value[bool](tx.Raw(`SELECT EXISTS (SELECT 1 FROM set_attempts WHERE set_id = ? AND state = ?)`, id, game.StatePlaying))
	if err != nil {
		return err
	}
	if playing {
		return errStillPlaying
	}
	if err := tx.Exec(`UPDATE sets SET scored = TRUE WHERE id = ?`, id).Error; err != nil || set.ClubID == "" {
		return err
	}
	rows, err := rank(tx, set)
	if err != nil {
		return err
	}
	contest := club.Event{Kind: club.Contests, ID: id, At: db.Time(set.ClosesAt), Places: map[string]int{}}
	for _, row := range rows {
		if contest.Places[row.PlayerID] = 0; row.Solved > 0 {
			contest.Places[row.PlayerID] = row.Rank
		}
	}
	return club.Award(tx, set.ClubID, contest)
}
