package featuretest

import (
	"crypto/rand"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/fault"
	"github.com/nurikabe-race/nurikabe/realtime/internal/features"
	"github.com/nurikabe-race/nurikabe/realtime/internal/match"
	"github.com/nurikabe-race/nurikabe/realtime/internal/moderation"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
)

// Member is a player with one browser's login.
type Member struct {
	player.Player
	Token string // as the database has it
}

// Guest makes a guest.
func (c *Site) Guest(name string) Member {
	c.T.Helper()
	token := rand.Text()
	p, err := c.Accounts.CreateGuest(c.T.Context(), name, token)
	c.OK(err)
	return Member{p, token}
}

// SignIn signs a browser in to the account of a name.
func (c *Site) SignIn(node *features.All, browser Member, name string) Member {
	c.T.Helper()
	token := rand.Text()
	p, err := node.Accounts.SignIn(c.T.Context(), account.Proof{Identity: account.Identity{Provider: "test", Subject: name}, OldToken: browser.Token, NewToken: token, Name: name})
	c.OK(err)
	return Member{p, token}
}

// Account signs a new browser in.
func (c *Site) Account(name string) Member { return c.SignIn(c.All, Member{}, name) }

// Holder returns the id of the player that a login leads to, or "".
func (c *Site) Holder(m Member) string {
	c.T.Helper()
	p, _, err := c.Nodes[1].Accounts.ByLogin(c.T.Context(), m.Token)
	c.OK(fault.Replace(err, fault.NotFound, nil))
	return p.ID
}

// Ban bans a player, as the host.
func (c *Site) Ban(m Member) {
	c.T.Helper()
	c.OK(c.Moderation.ActAsHost(c.T.Context(), moderation.Ban, moderation.Name, m.ID))
}

// Unban undoes [Site.Ban].
func (c *Site) Unban(m Member) {
	c.T.Helper()
	c.OK(c.Moderation.ActAsHost(c.T.Context(), moderation.Unban, moderation.Name, m.ID))
}

// Delete erases a player.
func (c *Site) Delete(m Member) {
	c.T.Helper()
	c.OK(c.Accounts.Delete(c.T.Context(), m.Player))
}

// Rename gives a player a name of their choice.
func (c *Site) Rename(m Member, name string) {
	c.T.Helper()
	_, err := c.Accounts.Rename(c.T.Context(), m.ID, name)
	c.OK(err)
}

// Seek asks a node for a quick match.
func (c *Site) Seek(node *features.All, m Member) match.Search {
	c.T.Helper()
	search, err := node.Matches.Seek(c.T.Context(), m.Player)
	c.OK(err)
	return search
}
