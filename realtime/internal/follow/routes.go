package follow

import (
	"context"

	"github.com/nurikabe-race/nurikabe/realtime/internal/feed"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Links) addRoutes() {
	w := s.Web
	web.Route(w, "GET /me/follow", web.ForCaller(s.Own)).Doc("getFollowLink", "The caller's follow link.")
	web.Route(w, "POST /me/follow", s.renew).Doc("renewFollowLink",
		"Make a follow link, and revoke the one before. Makes a guest if need be. The link's page is /follow/{token}.")
	web.Route(w, "DELETE /me/follow", s.revoke).Doc("revokeFollowLink", "Switch following off.")
	web.Route(w, "GET /follow/:token", s.read).ForAnyone().Doc("follow",
		"The game that a follow link's owner played last. It is `not-found` once the link is revoked.")
	w.Topic("follow", s.findTopic)
	w.Page("/follow/:token", s.page).Missing("no-follow").Unlisted()
	web.Extend(w, "race", "FollowToken", func(r *web.Request) (string, error) {
		link, err := s.Own(r.Ctx, r.Player)
		return link.Token, err
	})
}

func (s *Links) renew(r *web.Request) (Link, error) {
	if err := s.games.NewGames.Take(r); err != nil {
		return Link{}, err
	}
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Link{}, err
	}
	return s.Renew(r.Ctx, caller)
}

// revoke refuses a caller who has been signed out, whose link still works.
func (s *Links) revoke(r *web.Request) (web.None, error) {
	caller, err := r.RequirePlayer()
	if err != nil {
		return web.Done(err)
	}
	return web.Done(s.Revoke(r.Ctx, caller))
}

func (s *Links) read(r *web.Request) (Following, error) { return s.Follow(r.Ctx, r.Param("token")) }

func (s *Links) findTopic(_ *web.Request, token string) (feed.Topic, error) {
	return feed.Topic{Key: "follow/" + token, Hint: hintFor(token), Read: func(ctx context.Context) (any, error) {
		following, err := s.Follow(ctx, token)
		return struct {
			Type string `json:"type"`
			Following
		}{"follow", following}, err
	}}, nil
}

// page is the game page of the owner's present game, or a page that waits for their first.
func (s *Links) page(r *web.Request) (site.Page, error) {
	following, err := s.read(r)
	page := site.Page{
		Name: "game", Title: r.T("follow.title", "name", following.Name), Description: r.T("follow.lead"),
		Data: web.Data{"ID": following.Game, "Follow": web.Data{"Token": r.Param("token"), "Name": following.Name, "Game": following.Game}},
	}
	if following.Game == "" {
		page.Name = "follow"
	}
	return page, err
}
