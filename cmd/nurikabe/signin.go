package main

import (
	"errors"
	"log/slog"
	"net"

	"github.com/nurikabe-race/nurikabe/realtime"
)

type signInFlags struct {
	SignUp     realtime.SignUp `default:"auto" enum:"auto,open,off" env:"NURIKABE_SIGN_UP" help:"Accounts with no provider: open, off, or auto, which is open unless a provider is set."`
	DemoLogin  bool            `env:"NURIKABE_DEMO_LOGIN" help:"Sign in by typing a name, to try accounts. For loopback addresses only."`
	GitHub     clientFlags     `embed:"" prefix:"github-" envprefix:"NURIKABE_GITHUB_" set:"provider=GitHub"`
	Google     clientFlags     `embed:"" prefix:"google-" envprefix:"NURIKABE_GOOGLE_" set:"provider=Google"`
	Discord    clientFlags     `embed:"" prefix:"discord-" envprefix:"NURIKABE_DISCORD_" set:"provider=Discord"`
	OIDC       clientFlags     `embed:"" prefix:"oidc-" envprefix:"NURIKABE_OIDC_" set:"provider=the OpenID Connect issuer"`
	OIDCIssuer string          `name:"oidc-issuer" env:"NURIKABE_OIDC_ISSUER" placeholder:"URL" help:"Any OpenID Connect issuer."`
	OIDCName   string          `name:"oidc-name" env:"NURIKABE_OIDC_NAME" placeholder:"NAME" help:"The issuer's name on the sign-in page."`
}

type clientFlags struct {
	ID     string `name:"client-id" env:"CLIENT_ID" placeholder:"ID" help:"The site's client id at ${provider}."`
	Secret string `name:"client-secret" env:"CLIENT_SECRET" placeholder:"SECRET" help:"Its secret."`
}

// config takes the address that the server really listens on, since a host name
// in --addr may lead anywhere.
func (f signInFlags) config(listening net.Addr) (realtime.SignIn, error) {
	if tcp, ok := listening.(*net.TCPAddr); f.DemoLogin && (!ok || !tcp.IP.IsLoopback()) {
		return realtime.SignIn{}, errors.New("--demo-login: it lets anyone sign in as anyone, so --addr must be a loopback address")
	}
	return realtime.SignIn{
		GitHub: realtime.OAuthClient(f.GitHub), Google: realtime.OAuthClient(f.Google), Discord: realtime.OAuthClient(f.Discord),
		OIDC: realtime.OAuthClient(f.OIDC), OIDCIssuer: f.OIDCIssuer, OIDCName: f.OIDCName, Demo: f.DemoLogin, SignUp: f.SignUp,
	}, nil
}

// logSignUp tells the host who can make an account, since no page does.
func logSignUp(s realtime.SignIn, log *slog.Logger) {
	if s.SignUpIsOpen() {
		log.Info("anyone can make an account, with no provider; --sign-up off stops that")
	} else {
		log.Info("new accounts need a sign-in provider; --sign-up open lets anyone make one")
	}
}
