package account

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/markbates/goth"
	"github.com/markbates/goth/providers/discord"
	"github.com/markbates/goth/providers/google"
	"github.com/markbates/goth/providers/openidConnect"
	"golang.org/x/oauth2"
)

// providerTimeout bounds all that one step of a sign-in asks of a provider.
const providerTimeout = 8 * time.Second

// flow is the secret of one sign-in, which only the browser that began it
// holds. The state, the nonce and the PKCE verifier all derive from it.
type flow string

func (f flow) state() string    { return digest("state " + string(f)) }
func (f flow) nonce() string    { return digest("nonce " + string(f)) }
func (f flow) verifier() string { return digest("verifier " + string(f)) }

// authURL returns the provider's page that asks the player for consent.
func (p Provider) authURL(ctx context.Context, f flow, callback string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, providerTimeout)
	defer cancel()
	provider, err := p.open(ctx, nil, callback)
	if err != nil {
		return "", err
	}
	session, err := provider.BeginAuth(f.state())
	if err != nil {
		return "", err
	}
	address, err := session.GetAuthURL()
	if err != nil {
		return "", err
	}
	extra := url.Values{
		"code_challenge":        {oauth2.S256ChallengeFromVerifier(f.verifier())},
		"code_challenge_method": {"S256"},
	}
	if p.verifier != nil {
		extra.Set("nonce", f.nonce())
	}
	return address + "&" + extra.Encode(), nil
}

// identify trades the callback's code for the provider's id of the user. Tokens
// and the rest of the profile go no further than this function.
func (p Provider) identify(ctx context.Context, transport http.RoundTripper, f flow, callback, code string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, providerTimeout)
	defer cancel()
	requests := &flowTransport{ctx: ctx, next: transport, verifier: f.verifier(), userAgent: p.userAgent}
	provider, err := p.open(ctx, &http.Client{Transport: requests}, callback)
	if err != nil {
		return "", err
	}
	session, err := authorize(provider, f, code)
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// Its description may quote the code or the client secret.
		return "", fmt.Errorf("the token endpoint answered %d %.40q", refusal.Response.StatusCode, refusal.ErrorCode)
	} else if err != nil {
		return "", err
	}
	var subject string
	switch session := session.(type) {
	case *google.Session:
		subject, err = p.verify(ctx, f, session.IDToken)
	case *openidConnect.Session:
		subject, err = p.verify(ctx, f, session.IDToken)
	default:
		var user goth.User
		user, err = provider.FetchUser(session)
		// goth reads a GitHub profile without an id as user 0.
		if user.RawData["id"] != nil {
			subject = user.UserID
		}
	}
	if err != nil {
		return "", err
	}
	if subject == "" || len(subject) > 255 || strings.ContainsRune(subject, 0) {
		return "", errors.New("the provider gave no usable user id")
	}
	return subject, nil
}

func authorize(provider goth.Provider, f flow, code string) (goth.Session, error) {
	if p, ok := provider.(discordWithClient); ok {
		session := &discord.Session{}
		return session, p.exchange(session, code)
	}
	session, err := provider.BeginAuth(f.state())
	if err != nil {
		return nil, err
	}
	_, err = session.Authorize(provider, url.Values{"code": {code}})
	return session, err
}

// verify checks an ID token's signature, issuer, audience, expiry and nonce,
// which goth does only in part, and returns its subject.
func (p Provider) verify(ctx context.Context, f flow, idToken string) (string, error) {
	verifier, err := p.verifier(ctx)
	if err != nil {
		return "", err
	}
	token, err := verifier.Verify(ctx, idToken)
	if err != nil {
		return "", err
	}
	if token.Nonce != f.nonce() {
		return "", errors.New("the ID token has another sign-in's nonce")
	}
	return token.Subject, nil
}
