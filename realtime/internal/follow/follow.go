// Package follow gives a player a link with which friends watch whichever game they play.
package follow

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/game"
	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/wire"
)

// Links runs the use cases.
type Links struct {
	kit.Kit
	games *play.Games
}

// New adds the feature.
func New(k kit.Kit, games *play.Games) *Links {
	s := &Links{k, games}
	games.OnSeat(s.moveFollowers)
	games.OnOpen(s.followInto)
	k.Players.OnChange(func(tx *gorm.DB, p player.Player, _ player.Change) error { return s.tellFollowers(tx, p.ID) })
	k.Players.Declare(player.Table{
		Name:   "follow_links",
		Merge:  player.HandOver("follow_links"),
		Export: map[string]string{"follow links": `SELECT game_id, opened_id, created_at FROM follow_links WHERE player_id = ?`},
		Keeps:  `EXISTS (SELECT 1 FROM follow_links WHERE player_id = players.id) AND EXISTS (SELECT 1 FROM logins WHERE player_id = players.id)`,
	})
	s.addRoutes()
	return s
}

// hintFor names a link by the start of its token, so that a deleted link leaves no copy among the hints.
func hintFor(token string) string { return fmt.Sprintf("follow/%.6s", token) }

func (s *Links) tellFollowers(tx *gorm.DB, playerID string) error {
	return s.Feed.HintEach(tx, `SELECT 'follow/' || substr(token, 1, 6) FROM follow_links WHERE player_id = ?`, playerID)
}

// moveFollowers points a player's links at the game in which they have just sat
// down. The newest of their games may be another, since they can join an older one.
func (s *Links) moveFollowers(tx *gorm.DB, gameID, playerID string) error {
	if err := db.Touched(tx.Exec(`UPDATE follow_links SET game_id = ?, opened_id = '' WHERE player_id = ?`, gameID, playerID)); err != nil {
		return fault.Replace(err, fault.NotFound, nil)
	}
	return s.tellFollowers(tx, playerID)
}

// Link is a player's own follow link.
type Link struct {
	Token string `json:"token,omitempty"` // absent while following is off
}

// Own returns the caller's newest link. A sign-in can leave them with several.
func (s *Links) Own(ctx context.Context, caller *player.Player) (Link, error) {
	return db.Value[Link](s.DB.Read(ctx).Raw(`SELECT token FROM follow_links WHERE player_id = ? ORDER BY created_at DESC, token LIMIT 1`, player.IDOf(caller)))
}

// Renew gives a player a new link, and revokes any that they had.
func (s *Links) Renew(ctx context.Context, caller player.Player) (Link, error) {
	if err := caller.CheckNotBanned(); err != nil {
		return Link{}, err
	}
	link := Link{Token: game.NewID()}
	return link, s.replace(ctx, caller.ID, link.Token)
}

// Revoke switches following off.
func (s *Links) Revoke(ctx context.Context, caller player.Player) error {
	return s.replace(ctx, caller.ID, "")
}

func (s *Links) replace(ctx context.Context, playerID, token string) error {
	return s.DB.Transact(ctx, func(tx *gorm.DB) error {
		if _, err := player.LockCaller(tx, playerID); err != nil {
			return err
		}
		if err := s.tellFollowers(tx, playerID); err != nil {
			return err
		}
		return db.ExecAll(tx, db.Args{"token": token, "player": playerID, "now": s.Now().UnixMilli()},
			`INSERT INTO follow_links (token, player_id, game_id, created_at)
				SELECT @token, id, COALESCE((SELECT MAX(game_id) FROM follow_links WHERE player_id = id), ''), @now
				FROM players WHERE id = @player AND @token <> ''`,
			`DELETE FROM follow_links WHERE player_id = @player AND token <> @token`)
	})
}

// Following is what a follow link shows.
type Following struct {
	Name   string `json:"name"`
	Game   string `json:"game,omitempty"`   // a watch-only id; absent before the owner's first game
	Player string `json:"player,omitempty"` // the owner's seat
}

var errNoLink = fault.New(fault.NotFound, "there is no such follow link, or its owner has revoked it")

// Follow returns the game that a link's owner played last.
func (s *Links) Follow(ctx context.Context, token string) (Following, error) {
	if !db.Storable(token) {
		return Following{}, errNoLink
	}
	conn := s.DB.Read(ctx)
	link, err := db.One[struct{ PlayerID, Name, GameID string }](conn.Raw(
		`SELECT player_id, name, CASE WHEN `+stillPlays("opened_id")+` THEN opened_id ELSE game_id END AS game_id
		FROM follow_links JOIN players ON id = player_id WHERE token = ? AND NOT banned`, token))
	if err != nil {
		return Following{}, fault.Replace(err, fault.NotFound, errNoLink)
	}
	type seat struct {
		GameID string
		Seat   int
	}
	last, err := db.One[seat](conn.Raw(`SELECT game_id, seat FROM seats WHERE game_id = ? AND player_id = ?`, link.GameID, link.PlayerID))
	if fault.Is(err, fault.NotFound) {
		last, err = db.One[seat](conn.Raw(`SELECT game_id, seat FROM seats JOIN games ON id = game_id
			WHERE player_id = ? ORDER BY created_at DESC, id LIMIT 1`, link.PlayerID))
	}
	if err != nil {
		return Following{Name: link.Name}, fault.Replace(err, fault.NotFound, nil)
	}
	watchID, err := s.games.WatchID(ctx, last.GameID)
	return Following{link.Name, watchID, wire.PlayerID(last.Seat)}, err
}
