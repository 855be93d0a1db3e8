package web

import (
	"github.com/gin-gonic/gin"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
)

func (s *server) partiesPage(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
	own, err := s.App.Memberships(c.Request.Context(), player)
	return site.Page{Name: "parties", Title: l.T("party.title"), Description: l.T("party.lead"), Data: own}, err
}

// partyPage returns the builder of a page about the party whose code is in the route.
func (s *server) partyPage(name string) pageBuilder {
	return func(c *gin.Context, player *account.Player, l *site.Locale) (site.Page, error) {
		ref, err := s.findParty(c, player)
		if err != nil {
			return site.Page{}, err
		}
		p, err := s.App.Party(c.Request.Context(), player, ref.ID)
		data := gin.H{"Code": p.Code, "You": p.You, "Name": "", "Banned": false}
		if player != nil {
			data["Name"], data["Banned"] = player.Name, player.Banned
		}
		return site.Page{Name: name, Title: l.T("party.title") + " " + p.Code, Description: l.T("party.lead"), Data: data}, err
	}
}
