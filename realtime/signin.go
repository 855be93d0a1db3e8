package realtime

import (
	"cmp"
	"errors"
	"net/url"
	"slices"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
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
	// SignUp says whether anyone can make an account with no provider.
	SignUp SignUp
}

// SignUp is a policy for accounts that have no provider. The zero value is [SignUpAuto].
type SignUp string

// The policies. Accounts that exist keep their codes and passkeys under each.
const (
	SignUpAuto SignUp = "auto" // open, unless a provider is set
	SignUpOpen SignUp = "open"
	SignUpOff  SignUp = "off"
)

// SignUpIsOpen reports whether these settings let anyone make an account with no provider.
func (s SignIn) SignUpIsOpen() bool {
	hasProvider := cmp.Or(s.GitHub.ID, s.Google.ID, s.Discord.ID, s.OIDC.ID) != ""
	return s.SignUp == SignUpOpen || s.SignUp != SignUpOff && !hasProvider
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
	if !slices.Contains([]SignUp{"", SignUpAuto, SignUpOpen, SignUpOff}, s.SignUp) {
		return &ConfigError{"SignIn.SignUp", errors.New("expected auto, open or off")}
	}
	if s.Demo && baseURL != nil && !account.Loopback(baseURL.Host) {
		return &ConfigError{"SignIn.Demo", errors.New("it lets anyone sign in as anyone, so the base URL must be a loopback address")}
	}
	if (s.OIDCIssuer != "" || s.OIDC != OAuthClient{}) && s.issuerHost() == "" {
		return &ConfigError{"SignIn.OIDCIssuer", errors.New("expected the issuer's address, such as https://id.example.com")}
	}
	if err := s.GitHub.validate("SignIn.GitHub", false); err != nil {
		return err
	}
	if err := s.Google.validate("SignIn.Google", false); err != nil {
		return err
	}
	if err := s.Discord.validate("SignIn.Discord", false); err != nil {
		return err
	}
	return s.OIDC.validate("SignIn.OIDC", s.OIDCIssuer != "")
}

// issuerHost returns "" unless the issuer is a web address.
func (s SignIn) issuerHost() string {
	issuer, err := url.Parse(s.OIDCIssuer)
	if err != nil || issuer.Scheme != "https" && issuer.Scheme != "http" {
		return ""
	}
	return issuer.Hostname()
}

func (c *Config) accountConfig(baseURL *url.URL) account.Config {
	s := c.SignIn
	return account.Config{
		GitHub: account.Client(s.GitHub), Google: account.Client(s.Google), Discord: account.Client(s.Discord),
		OIDC: account.Client(s.OIDC), OIDCIssuer: s.OIDCIssuer, OIDCName: cmp.Or(s.OIDCName, s.issuerHost()),
		DemoLogin: s.Demo, SignUpOff: !s.SignUpIsOpen(), BaseURL: baseURL, Contact: c.Contact,
	}
}
