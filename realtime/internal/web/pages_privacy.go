package web

import (
	"net/http"
	"net/mail"
	"strings"

	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

func (s *server) privacyPage(_ *gin.Context, _ *account.Player, l *site.Locale) (site.Page, error) {
	data := gin.H{"Contact": s.Contact, "Link": contactLink(s.Contact)}
	return site.Page{Name: "privacy", Title: l.T("privacy.title"), Description: l.T("privacy.lead"), Data: data}, nil
}

// contactLink returns "" for a contact that is neither an e-mail address nor a web address.
func contactLink(contact string) string {
	if address, err := mail.ParseAddress(contact); err == nil {
		return "mailto:" + address.Address
	}
	if (strings.HasPrefix(contact, "https://") || strings.HasPrefix(contact, "http://")) && !strings.Contains(contact, " ") {
		return contact
	}
	return ""
}

// robotsText keeps crawlers from pages whose address is their key, and from the
// API, where running the front page's script would make a guest and a game.
// Those that draw link previews may read a page that a player has shared.
const robotsText = `User-agent: Twitterbot
User-agent: facebookexternalhit
User-agent: LinkedInBot
Disallow: /api/
Disallow: /auth/

User-agent: *
Disallow: /api/
Disallow: /auth/
Disallow: /g/
Disallow: /c/
Disallow: /p/
Disallow: /follow/
Disallow: /puzzles/
Disallow: /players/
Disallow: /account
Disallow: /games
Disallow: /moderation
Disallow: /report
Disallow: /sign-in
`

func robots(c *gin.Context) error {
	c.String(http.StatusOK, robotsText)
	return nil
}
