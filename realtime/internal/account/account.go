// Package account keeps players and their logins: it issues guests, signs them in,
// merges a guest into an account, and exports and deletes what is theirs.
//
// A browser holds a random token in a cookie, and the database only its hash. No
// state is kept in memory, so any node can serve any step of a sign-in.
package account

import (
	"cmp"
	"net/http"
	"net/url"
	"time"

	"gorm.io/gorm"

	"github.com/nurikabe-race/nurikabe/realtime/internal/kit"
	"github.com/nurikabe-race/nurikabe/realtime/internal/play"
	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

// Config says how players may sign in. With its zero value, anyone can sign up and there is no provider.
type Config struct {
	GitHub, Google, Discord, OIDC Client
	OIDCIssuer                    string
	OIDCName                      string // on the button
	// DemoLogin lets anyone on this machine sign in by typing a name.
	DemoLogin bool
	// SignUpOff makes no account without a provider. Those that exist keep their codes and passkeys.
	SignUpOff bool
	BaseURL   *url.URL          // the site's public address, if known
	Transport http.RoundTripper // to the providers; the default one if nil
	Contact   string            // how to reach the host, for the privacy page
}

// Accounts runs the use cases.
type Accounts struct {
	kit.Kit
	games     *play.Games
	config    Config
	providers []Provider
	signIns   *web.Limit
	signUps   *web.Limit
	guesses   guesses
}

// New adds the feature. It contacts no provider, so that one that is down does not stop the server.
func New(k kit.Kit, games *play.Games, config Config) *Accounts {
	config.Transport = cmp.Or(config.Transport, http.DefaultTransport)
	s := &Accounts{
		Kit: k, games: games, config: config, providers: config.providers(),
		signIns: k.Web.Limit("sign-ins", 0.5, 2*web.School), signUps: k.Web.Limit("sign-ups", 1.0/60, web.School), guesses: newGuesses(k.Web),
	}
	k.Players.Declare(player.Table{
		Name:        "logins",
		Merge:       player.HandOver("logins"),
		NotExported: "the export lists them itself",
		Keeps:       `named AND EXISTS (SELECT 1 FROM logins WHERE player_id = players.id)`,
		Erase:       func(tx *gorm.DB, p player.Player) error { return s.deleteLogins(tx, "player_id = ?", p.ID) },
	}, player.Table{
		Name:        "identities",
		NotExported: "the export lists them itself",
		Erase:       keepBan,
	}, player.Table{
		Name:   "codes",
		Export: map[string]string{"sign-in codes": `SELECT kind, created_at FROM codes WHERE player_id = ? ORDER BY created_at`},
	}, player.Table{
		Name:   "passkeys",
		Export: map[string]string{"passkeys": `SELECT credential, device, created_at FROM passkeys WHERE player_id = ? ORDER BY created_at`},
	})
	k.Web.UseLogins(web.Logins{Current: s.current, Renew: s.renew, NewGuest: s.newGuest, ID: loginOf, CanSignIn: s.canSignIn})
	k.Jobs.Every("prune accounts", time.Hour, s.prune)
	s.addRoutes()
	s.addCodeRoutes()
	s.addWayRoutes()
	s.addPasskeyRoutes()
	s.addPages()
	return s
}

func (s *Accounts) canSignIn(r *http.Request) bool {
	return s.SignUpOpen() || len(s.providers) > 0 || s.OffersDemo(r)
}
