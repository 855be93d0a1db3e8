package account

import (
	"net/mail"
	"strings"

	"github.com/nurikabe-race/nurikabe/realtime/internal/site"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) privacyPage(r *web.Request) (site.Page, error) {
	data := web.Data{"Contact": s.config.Contact, "Link": contactLink(s.config.Contact)}
	return site.Page{Name: "privacy", Title: r.T("privacy.title"), Description: r.T("privacy.lead"), Data: data}, nil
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
