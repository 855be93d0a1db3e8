// Package challenge tells a player how others did against their recorded solves, and who has challenged them.
package challenge

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/hub"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

const (
	lifetime = 30 * 24 * time.Hour
	maxShown = 50
)

// Outcome is what a rival has done, as the player who is told sees it. Outcomes are stored.
type Outcome string

// The outcomes.
const (
	Dared  Outcome = "dared" // the rival has challenged the player
	Lost   Outcome = "lost"
	Won    Outcome = "won"
	Tied   Outcome = "tied"
	GaveUp Outcome = "gave-up"
)

// Challenges runs the use cases.
type Challenges struct{ kit.Kit }

// New adds the feature.
func New(k kit.Kit, games *play.Games) *Challenges {
	s := &Challenges{k}
	games.OnCommit(s.committing)
	k.Jobs.Every("prune challenges", time.Hour, func(ctx context.Context) error {
		return k.DB.DeleteInSteps(ctx, "challenges", "player_id, rival_id, solve", "created_at < ?", k.Now().Add(-lifetime).UnixMilli())
	})
	k.Players.Declare(player.Table{
		Name:  "challenges",
		Merge: merge,
		Export: map[string]string{
			"challenges to you": `SELECT outcome, width, height, to_beat, seen, created_at FROM challenges WHERE player_id = ? ORDER BY created_at`,
			"challenges by you": `SELECT outcome, width, height, seconds, created_at FROM challenges WHERE rival_id = ? ORDER BY created_at`,
		},
	})
	k.Web.AddNotices(web.NoticeSource{Follows: s.hasNews, Read: s.notices})
	web.Route(k.Web, "GET /me/challenges", web.ForCaller(s.Own)).Doc("listChallenges",
		"Who has raced the caller's solves or challenged them in the last 30 days, the newest first.")
	web.Route(k.Web, "POST /me/challenges/seen", web.ForCaller(s.MarkSeen)).Doc("markChallengesSeen", "End the notice of the caller's challenges.")
	k.Web.Page("/challenges", func(r *web.Request) (site.Page, error) {
		own, err := s.Own(r.Ctx, r.Player)
		return site.Page{Name: "challenges", Title: r.T("rivals.title"), Data: own.Challenges}, err
	}).Unlisted()
	return s
}

// Challenge is one piece of news.
type Challenge struct {
	PlayerID  string    `json:"-"`
	RivalID   string    `json:"-"`
	Name      string    `json:"name" gorm:"->"` // the rival's
	Solve     string    `json:"-"`
	Outcome   Outcome   `json:"outcome"`
	Width     int       `json:"width"`
	Height    int       `json:"height"`
	Seconds   int       `json:"seconds"` // the rival's
	ToBeat    int       `json:"toBeat"`  // the seconds of the recorded solve
	Link      string    `json:"link"`    // the rival's replay, or where to take the challenge up
	Seen      bool      `json:"seen"`
	CreatedAt int64     `json:"-" gorm:"autoCreateTime:false"`
	At        time.Time `json:"at" gorm:"-"`
}

// Tell stores a piece of news. Of one rival and one solve, only the first is told.
func (s *Challenges) Tell(tx *gorm.DB, c Challenge) error {
	c.CreatedAt = s.Now().UnixMilli()
	if fresh, err := db.InsertNew(tx, &c); !fresh {
		return err
	}
	return s.Feed.Hint(tx, web.NoticesOf(c.PlayerID))
}

// outcomeOf compares whole seconds, as the players see them. It returns "" for a game that was left.
func outcomeOf(rival *game.Seat, ghost *game.Ghost) Outcome {
	switch {
	case rival.State == game.StateSolved:
		return [...]Outcome{Lost, Tied, Won}[1+cmp.Compare(rival.Took.Seconds(), ghost.Took.Seconds())]
	case rival.State == game.StateGaveUp && rival.Moves > 0:
		return GaveUp
	default:
		return ""
	}
}

// committing tells a ghost's player of a game against it, in the transaction that ends that game.
func (s *Challenges) committing(tx *gorm.DB, b hub.Batch) error {
	ghost, rival := b.Game.Settings.Ghost, b.Game.Seat(1)
	if !b.Ended || ghost == nil || rival == nil || outcomeOf(rival, ghost) == "" {
		return nil
	}
	c, err := db.One[Challenge](tx.Raw(`SELECT own.player_id, rival.player_id AS rival_id FROM seats own JOIN seats rival ON rival.player_id <> own.player_id
		WHERE own.game_id = ? AND own.seat = ? AND rival.game_id = ? AND rival.seat = 1`, ghost.Game, ghost.Seat, b.GameID))
	if err != nil {
		return fault.Replace(err, fault.NotFound, nil) // a computer's ghost, a deleted player's, or their own
	}
	puzzle := b.Game.Board.Puzzle
	c.Solve, c.Outcome, c.Width, c.Height = ghost.Game, outcomeOf(rival, ghost), puzzle.Width, puzzle.Height
	c.Seconds, c.ToBeat, c.Link = rival.Took.Seconds(), ghost.Took.Seconds(), "/g/"+b.GameID+"/replay"
	return s.Tell(tx, c)
}

// List is a player's news.
type List struct {
	Challenges []Challenge `json:"challenges"`
}

const fromChallenges = ` FROM challenges JOIN players ON id = rival_id WHERE player_id = ? AND NOT banned `

func (s *Challenges) read(ctx context.Context, playerID, condition string) ([]Challenge, error) {
	all, err := db.All[Challenge](s.DB.Read(ctx).Raw(`SELECT challenges.*, name`+fromChallenges+condition+
		` ORDER BY challenges.created_at DESC, rival_id, solve LIMIT ?`, playerID, maxShown))
	for i, c := range all {
		all[i].At = db.Time(c.CreatedAt)
	}
	return all, err
}

// Own returns the caller's news.
func (s *Challenges) Own(ctx context.Context, caller *player.Player) (List, error) {
	all, err := s.read(ctx, player.IDOf(caller), "")
	return List{all}, err
}

// MarkSeen ends the notice on all of the caller's devices.
func (s *Challenges) MarkSeen(ctx context.Context, caller *player.Player) (web.None, error) {
	if caller == nil {
		return web.Done(nil)
	}
	return web.Done(s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if err := db.Touched(tx.Exec(`UPDATE challenges SET seen = TRUE WHERE player_id = ? AND NOT seen`, caller.ID)); err != nil {
			return fault.Replace(err, fault.NotFound, nil)
		}
		return s.Feed.Hint(tx, web.NoticesOf(caller.ID))
	}))
}

func (s *Challenges) hasNews(ctx context.Context, playerID string) (bool, error) {
	return db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1`+fromChallenges+`AND NOT seen)`, playerID))
}

// notices gives one notice however much news there is.
func (s *Challenges) notices(ctx context.Context, playerID string, locale *site.Locale) ([]web.Notice, error) {
	unseen, err := s.read(ctx, playerID, "AND NOT seen")
	if len(unseen) == 0 {
		return nil, err
	}
	c := unseen[0]
	text := locale.T("rivals."+string(c.Outcome), "name", c.Name, "time", site.Clock(c.Seconds), "own", site.Clock(c.ToBeat))
	if len(unseen) > 1 {
		text += " " + locale.T("rivals.more", "count", len(unseen)-1)
	}
	return []web.Notice{{ID: fmt.Sprint("challenge-", c.CreatedAt), Text: text, Link: "/challenges"}}, nil
}

// merge leaves behind, to go with the guest, news that the account has too, or that is now of a race against oneself.
func merge(tx *gorm.DB, guestID, accountID string) error {
	return db.ExecAll(tx, db.Args{"guest": guestID, "account": accountID},
		`UPDATE challenges SET player_id = @account WHERE player_id = @guest AND rival_id <> @account
			AND (rival_id, solve) NOT IN (SELECT rival_id, solve FROM challenges WHERE player_id = @account)`,
		`UPDATE challenges SET rival_id = @account WHERE rival_id = @guest AND player_id <> @account
			AND (player_id, solve) NOT IN (SELECT player_id, solve FROM challenges WHERE rival_id = @account)`)
}
