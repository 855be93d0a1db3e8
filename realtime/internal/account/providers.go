package account

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/markbates/goth"
	"github.com/markbates/goth/providers/discord"
	"github.com/markbates/goth/providers/github"
	"github.com/markbates/goth/providers/google"
	"github.com/markbates/goth/providers/openidConnect"
)

// Client is this site's registration with a provider. The zero value leaves
// the provider off.
type Client struct {
	ID     string
	Secret string
}

// Provider is a way to sign in, which begins at /auth/{ID}.
type Provider struct {
	ID   string `json:"id"`
	Name string `json:"name"`

	// realm is the namespace of the provider's user ids.
	realm string
	// userAgent is for a provider that asks for one of its own form.
	userAgent string
	// open returns goth's side of one sign-in, which makes its requests with client.
	open func(ctx context.Context, client *http.Client, callback string) (goth.Provider, error)
	// verifier checks ID tokens. It is nil for a provider that issues none.
	verifier func(ctx context.Context) (*oidc.IDTokenVerifier, error)
}

// Each provider is asked for the least that yields a user id.

func gitHubProvider(c Client) Provider {
	return Provider{
		ID: "github", Name: "GitHub", realm: "github",
		open: func(_ context.Context, client *http.Client, callback string) (goth.Provider, error) {
			p := github.New(c.ID, c.Secret, callback)
			p.HTTPClient = client
			return p, nil
		},
	}
}

func discordProvider(c Client) Provider {
	return Provider{
		ID: "discord", Name: "Discord", realm: "discord", userAgent: "DiscordBot (https://github.com/nurikabe-race/nurikabe, 1)",
		open: func(_ context.Context, client *http.Client, callback string) (goth.Provider, error) {
			p := discord.New(c.ID, c.Secret, callback, discord.ScopeIdentify)
			p.HTTPClient = client
			return discordWithClient{p}, nil
		},
	}
}

func googleProvider(c Client, shared *http.Client) Provider {
	keys := oidc.NewRemoteKeySet(oidc.ClientContext(context.Background(), shared), "https://www.googleapis.com/oauth2/v3/certs")
	verifier := oidc.NewVerifier("https://accounts.google.com", keys, &oidc.Config{ClientID: c.ID})
	return Provider{
		ID: "google", Name: "Google", realm: "google",
		open: func(_ context.Context, client *http.Client, callback string) (goth.Provider, error) {
			p := google.New(c.ID, c.Secret, callback, oidc.ScopeOpenID, "profile") // Google asks for this or "email" beside "openid"
			p.HTTPClient = client
			p.SetAccessType("online") // goth's default asks for a refresh token
			return p, nil
		},
		verifier: func(context.Context) (*oidc.IDTokenVerifier, error) { return verifier, nil },
	}
}

// oidcProvider reads the issuer's discovery document at the first sign-in that
// finds it up, so an issuer that is down does not stop the server.
func oidcProvider(c Client, issuer, name string, shared *http.Client) Provider {
	var known atomic.Pointer[oidc.Provider]
	discover := func(ctx context.Context) (*oidc.Provider, error) {
		if found := known.Load(); found != nil {
			return found, nil
		}
		found, err := oidc.NewProvider(oidc.ClientContext(ctx, shared), issuer)
		if err != nil {
			return nil, fmt.Errorf("discover %s: %w", issuer, err)
		}
		known.Store(found)
		return found, nil
	}
	return Provider{
		// User ids are unique only within an issuer, and the operator may change it.
		ID: "oidc", Name: name, realm: issuer,
		open: func(ctx context.Context, client *http.Client, callback string) (goth.Provider, error) {
			found, err := discover(ctx)
			if err != nil {
				return nil, err
			}
			endpoint := found.Endpoint()
			p, err := openidConnect.NewCustomisedURL(c.ID, c.Secret, callback, endpoint.AuthURL, endpoint.TokenURL, issuer, "", "")
			if err != nil {
				return nil, err
			}
			p.HTTPClient = client
			return p, nil
		},
		verifier: func(ctx context.Context) (*oidc.IDTokenVerifier, error) {
			found, err := discover(ctx)
			if err != nil {
				return nil, err
			}
			return found.Verifier(&oidc.Config{ClientID: c.ID}), nil
		},
	}
}

// providers returns those that the configuration switches on.
func (c Config) providers() (on []Provider) {
	shared := &http.Client{Transport: c.Transport, Timeout: providerTimeout}
	if c.GitHub.ID != "" {
		on = append(on, gitHubProvider(c.GitHub))
	}
	if c.Google.ID != "" {
		on = append(on, googleProvider(c.Google, shared))
	}
	if c.Discord.ID != "" {
		on = append(on, discordProvider(c.Discord))
	}
	if c.OIDC.ID != "" {
		on = append(on, oidcProvider(c.OIDC, c.OIDCIssuer, c.OIDCName, shared))
	}
	return on
}
