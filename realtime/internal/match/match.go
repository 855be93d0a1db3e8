// Package match pairs strangers for a quick race.
package match

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"
	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/boards"
	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/result"
	"github.com/nurikabe-race/nurikabe/realtime/internal/work"
)

// Matches runs the use cases.
type Matches struct {
	kit.Kit
	games *play.Games
	lead  Lead
	// A node makes one pair at a time, since a crowd that arrives together would otherwise all pick the same rival.
	pairing *semaphore.Weighted
}

// A Lead returns how far above a newcomer a player is paired before their first rated match.
type Lead func(conn *gorm.DB, playerID string) (int, error)

// New adds the feature.
func New(k kit.Kit, games *play.Games, lead Lead) *Matches {
	s := &Matches{k, games, lead, semaphore.NewWeighted(1)}
	k.Players.Declare(player.Table{
		Name:   "queue",
		Export: map[string]string{"quick match": `SELECT rating, entered_at, polled_at, game_id FROM queue WHERE player_id = ?`},
	})
	k.Players.OnChange(func(tx *gorm.DB, p player.Player, _ player.Change) error {
		if !p.Banned {
			return nil
		}
		return tx.Exec(`DELETE FROM queue WHERE player_id = ? AND game_id = ''`, p.ID).Error
	})
	k.Jobs.Every("prune the queue", time.Hour, func(ctx context.Context) error {
		return k.DB.DeleteInSteps(ctx, "queue", "player_id", "polled_at <= ?", k.Now().Add(-24*time.Hour).UnixMilli())
	})
	s.addRoutes()
	return s
}

// Status is the stage of a search.
type Status string

// The stages.
const (
	Waiting   Status = "waiting"
	Matched   Status = "matched"
	Cancelled Status = "cancelled"
)

// Search is how a player's search for a quick match stands.
type Search struct {
	Status Status `json:"status"`
	Game   string `json:"game,omitempty"` // once matched
	Waited int    `json:"waited"`         // seconds
	Others int    `json:"others"`         // how many more are waiting
}

// searchOf takes a player's ticket, or nil if they have none.
func searchOf(t *Ticket, others int, now time.Time) Search {
	if t == nil {
		return Search{Status: Cancelled}
	}
	search := Search{Status: Waiting, Game: t.GameID, Waited: int(t.Waited(now).Seconds()), Others: others}
	if t.GameID != "" {
		search.Status = Matched
	}
	return search
}

// Seek puts a player in the queue, or keeps them there, and pairs them if it can.
func (s *Matches) Seek(ctx context.Context, caller player.Player) (Search, error) {
	if err := caller.CheckNotBanned(); err != nil {
		return Search{}, err
	}
	return s.search(ctx, caller.ID, true)
}

// search renews a player's ticket. If they have none, enter says whether they get one.
func (s *Matches) search(ctx context.Context, playerID string, enter bool) (Search, error) {
	now := s.Now()
	own, err := s.renew(ctx, playerID, enter, now)
	if err != nil || own == nil || own.GameID != "" {
		return searchOf(own, 0, now), err
	}
	_, others, err := s.waiting(ctx, playerID, now)
	if err != nil {
		return Search{}, err
	}
	if _, found := own.Rival(others, now); found {
		own.GameID, err = s.pair(ctx, *own, now)
	}
	return searchOf(own, len(others), now), err
}

func (s *Matches) renew(ctx context.Context, playerID string, enter bool, now time.Time) (t *Ticket, err error) {
	err = s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if t, err = lockTicket(tx, playerID, now); err != nil || t == nil && !enter {
			return err
		}
		if t == nil {
			rating, err := s.pairingRating(tx, playerID, now)
			if err != nil {
				return err
			}
			t = &Ticket{PlayerID: playerID, Rating: rating, EnteredAt: now.UnixMilli()}
		}
		t.PolledAt = now.UnixMilli()
		return db.Upsert(tx, t)
	})
	return t, err
}

// pairingRating returns the rating by which a player is paired.
func (s *Matches) pairingRating(tx *gorm.DB, playerID string, now time.Time) (int, error) {
	rating, err := result.RatingAt(tx, playerID, now)
	if err != nil || rating.Games > 0 {
		return rating.Points(), err
	}
	lead, err := s.lead(tx, playerID)
	return rating.Points() + lead, err
}

// lockTicket returns the ticket of a player who is waiting, or nil. A paired player
// keeps their ticket until that match is decided.
func lockTicket(tx *gorm.DB, playerID string, now time.Time) (*Ticket, error) {
	if _, err := player.LockCaller(tx, playerID); err != nil {
		return nil, err
	}
	return db.Optional[Ticket](tx.Where(`player_id = ? AND (game_id = '' AND polled_at > ? OR
		EXISTS (SELECT 1 FROM games WHERE id = queue.game_id AND ended_at IS NULL) AND
		NOT EXISTS (SELECT 1 FROM results WHERE results.game_id = queue.game_id))`, playerID, now.Add(-Memory).UnixMilli()))
}

// waiting reports whether a player waits for a match, and who else does, the longest first.
func (s *Matches) waiting(ctx context.Context, playerID string, now time.Time) (waits bool, others []Ticket, err error) {
	all, err := db.All[Ticket](s.DB.Read(ctx).Where("game_id = '' AND polled_at > ?", now.Add(-Presence).UnixMilli()).Order("entered_at, player_id"))
	others = slices.DeleteFunc(all, func(t Ticket) bool { return t.PlayerID == playerID })
	return len(others) < len(all), others, err
}

var boardKind = boards.Kind{Size: Size, Difficulty: Difficulty}

// pair returns the new game's id, or "" if the player or their rival was paired or left meanwhile.
func (s *Matches) pair(ctx context.Context, own Ticket, now time.Time) (string, error) {
	if s.pairing.Acquire(ctx, 1) != nil {
		return "", work.ErrBusy
	}
	defer s.pairing.Release(1)
	waits, others, err := s.waiting(ctx, own.PlayerID, now)
	rival, found := own.Rival(others, now)
	if err != nil || !waits || !found {
		return "", err
	}
	board, err := s.games.Boards.Take(ctx, boardKind)
	if err != nil {
		return "", err
	}
	gameID, playerIDs := game.NewID(), []string{min(own.PlayerID, rival.PlayerID), max(own.PlayerID, rival.PlayerID)}
	err = s.DB.Transact(ctx, func(tx *gorm.DB) (err error) {
		var players [2]player.Player
		for i, id := range playerIDs {
			if players[i], err = player.Lock(tx, id); err != nil {
				return err
			}
			if err := db.Touched(tx.Exec(`UPDATE queue SET game_id = ? WHERE player_id = ? AND game_id = ''`, gameID, id)); err != nil {
				return err
			}
		}
		if err := s.games.Insert(tx, gameID, play.Draft{Settings: Settings(players[0], players[1]), Board: board}, playerIDs...); err != nil {
			return err
		}
		return s.Feed.Hint(tx, topicOf(own.PlayerID), topicOf(rival.PlayerID))
	})
	if fault.Is(err, fault.NotFound) { // after any other error the game may exist
		s.games.Boards.Put(boardKind, board)
		return "", nil
	}
	return gameID, err
}

// Cancel ends the caller's search. If it is too late for that, it returns the game that they have been given.
func (s *Matches) Cancel(ctx context.Context, caller *player.Player) (Search, error) {
	search := searchOf(nil, 0, s.Now())
	if caller == nil {
		return search, nil
	}
	err := s.DB.Transact(ctx, func(tx *gorm.DB) error {
		t, err := lockTicket(tx, caller.ID, s.Now())
		if t == nil || err != nil {
			return err
		}
		if t.GameID != "" {
			search = Search{Status: Matched, Game: t.GameID}
			return nil
		}
		return tx.Delete(t).Error
	})
	return search, err
}
