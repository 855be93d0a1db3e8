package web

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

// A Notice tells a player of something that is going on, on whichever page they have open.
type Notice struct {
	// ID names the occasion, and has no spaces. A notice that has been dismissed stays away until its ID changes.
	ID   string `json:"id"`
	Text string `json:"text"`
	Link string `json:"link"` // a path on this site
	// Go takes the player to Link as the notice comes up, unless they are busy.
	Go bool `json:"go,omitempty"`
	// At lists the paths, beside Link, at which the player needs no telling.
	At []string `json:"at,omitempty"`
}

// A NoticeSource is a feature that has notices. When a player's change, it hints [NoticesOf] them.
type NoticeSource struct {
	// Follows reports whether a player may get a notice soon. It runs for every page, so it must be
	// one cheap query. A page opens no socket for notices unless some source says yes.
	Follows func(ctx context.Context, playerID string) (bool, error)
	// Read returns a player's notices as they are now.
	Read func(ctx context.Context, playerID string, locale *site.Locale) ([]Notice, error)
}

// AddNotices adds a source of notices.
func (s *Server) AddNotices(source NoticeSource) { s.notices = append(s.notices, source) }

// NoticesOf returns the hint that a player's notices have changed.
func NoticesOf(playerID string) string { return "notices/" + playerID }

// NoNotices keeps notices off a page, such as one that a whole room looks at.
func (p *Page) NoNotices() *Page {
	p.noNotices = true
	return p
}

func (s *Server) readNotices(ctx context.Context, playerID string, locale *site.Locale) ([]Notice, error) {
	all := []Notice{}
	for _, source := range s.notices {
		some, err := source.Read(ctx, playerID, locale)
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

func (s *Server) findNotices(r *Request, _ string) (feed.Topic, error) {
	if r.Player == nil {
		return feed.Topic{}, fault.New(fault.NotFound, "a visitor without a login has no notices")
	}
	playerID, locale := r.Player.ID, r.Locale()
	return feed.Topic{Key: NoticesOf(playerID) + "/" + locale.Tag, Hint: NoticesOf(playerID), Read: func(ctx context.Context) (any, error) {
		notices, err := s.readNotices(ctx, playerID, locale)
		return map[string]any{"type": "notices", "notices": notices}, err
	}}, nil
}

// noticesForPage returns the ids of the caller's present notices, and whether their page is to follow the topic.
func (r *Request) noticesForPage() (ids []string, follow bool, err error) {
	if r.Player == nil {
		return nil, false, nil
	}
	for _, source := range r.server.notices {
		if follow, err = source.Follows(r.Ctx, r.Player.ID); err != nil || follow {
			break
		}
	}
	if err != nil || !follow {
		return nil, false, err
	}
	notices, err := r.server.readNotices(r.Ctx, r.Player.ID, r.Locale())
	for _, notice := range notices {
		ids = append(ids, notice.ID)
	}
	return ids, true, err
}
