package realtime

import (
	"cmp"
	"errors"
	"net/url"

	"github.com/nurikabe-race/nurikabe/realtime/internal/auth"
)

// SignIn says how players may sign in. A provider is on when its client is set.
// Its callback address is /auth/github/callback on this site, or the same with
// google, discord or oidc.
type SignIn struct {
	GitHub  OAuthClient
	Google  OAuthClient
	Discord OAuthClient
	// OIDC is the client at OIDCIssuer, the address of any OpenID Connect issuer.
	OIDC       OAuthClient
	OIDCIssuer string
	// OIDCName labels the issuer's button. The default is its host.
	OIDCName string
	// Demo lets anyone sign in as anyone by typing a name. It serves only
	// requests from and to loopback addresses, and refuses any other BaseURL.
	Demo bool
}

// OAuthClient is the site's registration with a sign-in provider.
type OAuthClient struct {
	ID     string
	Secret string
}

func (c OAuthClient) validate(field string, required bool) error {
	if (required || c != OAuthClient{}) && (c.ID == "" || c.Secret == "") {
		return &ConfigError{field, errors.New("a sign-in provider needs both the client's id and its secret")}
	}
	return nil
}

func (s SignIn) validate(baseURL *url.URL) error {
	if s.Demo && baseURL != nil && !auth.Loopback(baseURL.Host) {
		return &ConfigError{"SignIn.Demo", errors.New("it lets anyone sign in as anyone, so the base URL must be a loopback address")}
	}
	if (s.OIDCIssuer != "" || s.OIDC != OAuthClient{}) && s.issuerHost() == "" {
		return &ConfigError{"SignIn.OIDCIssuer", errors.New("expected the issuer's address, such as https://id.example.com")}
	}
	return cmp.Or(
		s.GitHub.validate("SignIn.GitHub", false),
		s.Google.validate("SignIn.Google", false),
		s.Discord.validate("SignIn.Discord", false),
		s.OIDC.validate("SignIn.OIDC", s.OIDCIssuer != ""),
	)
}

// issuerHost returns "" unless the issuer is a web address.
func (s SignIn) issuerHost() string {
	issuer, err := url.Parse(s.OIDCIssuer)
	if err != nil || issuer.Scheme != "https" && issuer.Scheme != "http" {
		return ""
	}
	return issuer.Hostname()
}

func (s SignIn) authConfig(baseURL *url.URL) auth.Config {
	return auth.Config{
		GitHub: auth.Client(s.GitHub), Google: auth.Client(s.Google), Discord: auth.Client(s.Discord),
		OIDC: auth.Client(s.OIDC), OIDCIssuer: s.OIDCIssuer, OIDCName: cmp.Or(s.OIDCName, s.issuerHost()),
		DemoLogin: s.Demo, BaseURL: baseURL,
	}
}
