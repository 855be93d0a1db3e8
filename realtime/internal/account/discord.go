package account

import (
	"github.com/markbates/goth"
	"github.com/markbates/goth/providers/discord"
	"golang.org/x/oauth2"
)

// discordWithClient mends goth's Discord provider, which exchanges the code
// through http.DefaultClient whatever client it was given: with no timeout, and
// no way to send a PKCE verifier.
type discordWithClient struct{ *discord.Provider }

// exchange does the work of goth's Session.Authorize.
func (p discordWithClient) exchange(session *discord.Session, code string) error {
	config := oauth2.Config{
		ClientID: p.ClientKey, ClientSecret: p.Secret, RedirectURL: p.CallbackURL,
		Endpoint: oauth2.Endpoint{TokenURL: "https://discord.com/api/oauth2/token", AuthStyle: oauth2.AuthStyleInHeader},
	}
	token, err := config.Exchange(goth.ContextForClient(p.Client()), code)
	if err != nil {
		return err
	}
	session.AccessToken = token.AccessToken
	return nil
}
