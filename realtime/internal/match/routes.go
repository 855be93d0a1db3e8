package match

import (
	"context"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Matches) addRoutes() {
	web.Route(s.Web, "POST /match", s.seek).Doc("seekMatch",
		"Enter the queue for a quick match, or stay in it. Then follow the feed's topic `match`, or repeat this each second: after 5 s "+
			"of silence a player is no longer paired. Once matched, open the game's socket and send `ready`. The same game comes back "+
			"until the caller's part in it is over. Makes a guest if need be. Refuses with `banned`.")
	web.Route(s.Web, "DELETE /match", web.ForCaller(s.Cancel)).Doc("cancelMatch",
		"Leave the queue. The status is `matched` if the pairing came first.")
	s.Web.Topic("match", s.findTopic)
	web.Extend(s.Web, "race", "MatchLikely", web.ForCaller(s.Likely))
}

// lately is how long after a match was made its players may well search again.
const lately = 30 * time.Minute

// Likely reports whether somebody else is looking for a match, or has found one lately.
func (s *Matches) Likely(ctx context.Context, caller *player.Player) (bool, error) {
	return db.Value[bool](s.DB.Read(ctx).Raw(`SELECT EXISTS (SELECT 1 FROM queue WHERE player_id <> ? AND polled_at > ?)`,
		player.IDOf(caller), s.Now().Add(-lately).UnixMilli()))
}

func (s *Matches) seek(r *web.Request) (Search, error) {
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Search{}, err
	}
	return s.Seek(r.Ctx, caller)
}

func topicOf(playerID string) string { return "match/" + playerID }

// findTopic keeps the caller in the queue for as long as they follow their search.
func (s *Matches) findTopic(r *web.Request, _ string) (feed.Topic, error) {
	caller, err := r.RequirePlayer()
	return feed.Topic{Key: topicOf(caller.ID), Every: time.Second, Read: func(ctx context.Context) (any, error) {
		search, err := s.search(ctx, caller.ID, false)
		return struct {
			Type string `json:"type"`
			Search
		}{"match", search}, fault.Replace(err, fault.LoginChanged, db.ErrNotFound)
	}}, err
}
