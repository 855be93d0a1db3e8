package account_test

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"

	"github.com/nurikabe-race/nurikabe/realtime/internal/account"
	"github.com/nurikabe-race/nurikabe/realtime/internal/account/authtest"
)

func TestEachProviderSignsAGuestIn(t *testing.T) {
	s := newSite(t)
	secrets := []string{authtest.RealName, authtest.Email, mockoidc.DefaultUser().Email, "token-"}
	accounts := map[string]bool{}
	for _, provider := range providerIDs {
		b := s.guest()
		before, stolen := b.player(), b.copy()
		secrets = append(secrets, b.jar.Cookies(&url.URL{Scheme: "https", Host: "play.example"})[0].Value)

		returnTo, err := b.finish(provider, b.consent(provider, "/g/abc?x=1"))
		if err != nil || returnTo != "/g/abc?x=1" {
			t.Fatalf("%s: got %q, %v", provider, returnTo, err)
		}
		secrets = append(secrets, b.set[len(b.set)-1].Value)
		if after := b.player(); !after.SignedIn || after.ID != before.ID || after.Name != before.Name {
			t.Errorf("%s: %+v became %+v", provider, before, after)
		}
		if stolen.player().ID != "" {
			t.Errorf("%s: the guest's cookie still works", provider)
		}
		if elsewhere := s.browser().signIn(provider); elsewhere.ID != before.ID {
			t.Errorf("%s: another browser got another account", provider)
		}
		accounts[before.ID] = true
	}
	if len(accounts) != len(providerIDs) {
		t.Error("two providers' users with one id share an account")
	}
	s.must(s.db.Close())
	stored, err := os.ReadFile(s.database)
	s.must(err)
	if !bytes.Contains(stored, []byte(mockoidc.DefaultUser().Subject)) {
		t.Fatal("the file does not hold the accounts")
	}
	for _, secret := range secrets {
		if bytes.Contains(stored, []byte(secret)) {
			t.Errorf("the database holds %q", secret)
		}
	}
}

func TestProvidersAreAskedForTheLeast(t *testing.T) {
	b := newSite(t).browser()
	for provider, scope := range map[string]string{"github": "", "google": "openid profile", "discord": "identify", "oidc": "openid"} {
		address, err := b.begin(provider, "/")
		b.must(err)
		parsed, err := url.Parse(address)
		b.must(err)
		query := parsed.Query()
		if query.Get("scope") != scope || query.Has("nonce") != strings.HasPrefix(scope, "openid") || query.Get("code_challenge") == "" ||
			strings.Contains(address, "offline") || strings.Contains(address, b.set[0].Value) ||
			query.Get("redirect_uri") != siteURL+"/auth/"+provider+"/callback" {
			t.Errorf("%s: %s", provider, address)
		}
	}
}

func TestTwoTabsSignInAtOnce(t *testing.T) {
	b := newSite(t).guest()
	guest := b.player()
	first, second := b.consent("oidc", "/daily"), b.consent("oidc", "/race")
	for callback, want := range map[string]string{first: "/daily", second: "/race"} {
		if got, err := b.finish("oidc", callback); got != want || err != nil || b.player().ID != guest.ID {
			t.Errorf("got %q, %v, want %q", got, err, want)
		}
	}
}

func TestACallbackWorksOnceInTimeAndInItsOwnBrowser(t *testing.T) {
	s := newSite(t)
	for _, provider := range providerIDs {
		b := s.guest()
		callback := b.consent(provider, "/")
		_ = s.guest().refuses(provider, callback, account.ErrExpired)
		_ = b.refuses(provider, strings.Replace(callback, "state=", "state=x", 1), account.ErrExpired)
		_ = b.refuses(provider, siteURL+"/auth/"+provider+"/callback?code=x", account.ErrExpired)

		twin := b.copy()
		_, err := b.finish(provider, callback)
		s.must(err)
		_ = b.refuses(provider, callback, account.ErrExpired)
		_ = twin.refuses(provider, callback, account.ErrExpired)

		late := s.guest()
		callback = late.consent(provider, "/")
		s.ahead.Add(int64(15 * time.Minute))
		_ = late.refuses(provider, callback, account.ErrExpired)
	}
	b := s.guest()
	_ = b.refuses("discord", b.consent("github", "/"), account.ErrExpired)
	_ = b.refuses("other", b.consent("github", "/"), account.ErrNoProvider)
}

func TestACodeIsWorthlessInAnotherSignIn(t *testing.T) {
	s := newSite(t)
	for _, provider := range providerIDs {
		b := s.guest()
		own, err := url.Parse(b.consent(provider, "/"))
		s.must(err)
		other, err := url.Parse(s.browser().consent(provider, "/"))
		s.must(err)
		own.RawQuery = url.Values{"state": {own.Query().Get("state")}, "code": {other.Query().Get("code")}}.Encode()
		err = b.refuses(provider, own.String(), account.ErrProvider)
		if text := fmt.Sprint(err); !strings.Contains(text, "token endpoint") || strings.Contains(text, other.Query().Get("code")) {
			t.Errorf("%s: got %v, want the verifier refused and no code quoted", provider, err)
		}
	}
}

func TestADenialLeadsBack(t *testing.T) {
	b := newSite(t).guest()
	b.providers.Deny = true
	if returnTo, err := b.finish("github", b.consent("github", "/g/abc")); returnTo != "/g/abc" || !errors.Is(err, account.ErrDenied) {
		t.Errorf("got %q, %v", returnTo, err)
	}
	if p := b.player(); p.ID == "" || p.SignedIn {
		t.Errorf("the guest became %+v", p)
	}
}

func TestAFailingProvider(t *testing.T) {
	b := newSite(t).guest()
	for address, provider := range map[string]string{
		"github.com/login/oauth/access_token": "github", "api.github.com/user": "github",
		"oauth2.googleapis.com/token": "google", "www.googleapis.com/oauth2/v3/certs": "google",
		"discord.com/api/oauth2/token": "discord", "discord.com/api/users/@me": "discord",
	} {
		b.providers.Broken = address
		_ = b.refuses(provider, b.consent(provider, "/"), account.ErrProvider)
	}
	b.providers.Broken, b.providers.User = "", ""
	for _, provider := range []string{"github", "google", "discord"} {
		_ = b.refuses(provider, b.consent(provider, "/"), account.ErrProvider)
	}
}

func TestIDTokensAreVerified(t *testing.T) {
	b := newSite(t).guest()
	refused := func(provider, callback, cause string) {
		t.Helper()
		if err := b.refuses(provider, callback, account.ErrProvider); !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s: got %v, want a word of %q", provider, err, cause)
		}
	}
	for _, bad := range []struct {
		claims jwt.MapClaims
		cause  string
	}{
		{jwt.MapClaims{"iss": "https://other.example"}, "different provider"},
		{jwt.MapClaims{"aud": "another-client"}, "audience"},
		{jwt.MapClaims{"exp": time.Now().Add(-time.Hour).Unix()}, "expired"},
		{jwt.MapClaims{"exp": nil}, "expired"},
		{jwt.MapClaims{"nonce": "another"}, "nonce"},
		{jwt.MapClaims{"nonce": nil}, "nonce"},
		{jwt.MapClaims{"sub": "a\x00b"}, "user id"},
	} {
		b.providers.Claims = bad.claims
		refused("google", b.consent("google", "/"), bad.cause)
	}

	forged, err := mockoidc.RandomKeypair(2048)
	b.must(err)
	b.providers.Claims, b.providers.Signer = nil, forged
	refused("google", b.consent("google", "/"), "signature")

	address, err := b.begin("oidc", "/")
	b.must(err)
	refused("oidc", b.visitProvider(strings.Replace(address, "nonce=", "nonce=x", 1)), "nonce")

	// The issuer goes on publishing its public key, and signs with another.
	b.issuer.Keypair = &mockoidc.Keypair{PrivateKey: forged.PrivateKey, PublicKey: b.issuer.Keypair.PublicKey}
	refused("oidc", b.consent("oidc", "/"), "signature")
}

func TestAnIssuerThatIsDownIsAskedAgain(t *testing.T) {
	b := newSite(t).browser()
	b.issuer.QueueError(&mockoidc.ServerError{Code: http.StatusServiceUnavailable, Error: "down"})
	same := b.node()
	for _, want := range []error{account.ErrProvider, nil} {
		err := b.request(siteURL, func(_ node, w http.ResponseWriter, r *http.Request) error {
			_, err := same.Begin(w, r, "oidc", siteURL, "/")
			return err
		})
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAnotherIssuersUsersGetOtherAccounts(t *testing.T) {
	s, other := newSite(t), newSite(t)
	first := s.browser().signIn("oidc")
	s.config = other.config
	if second := s.browser().signIn("oidc"); second.ID == first.ID {
		t.Error("the same subject at another issuer got the account")
	}
}

func TestReturnOnlyToThisSite(t *testing.T) {
	for _, path := range []string{"/", "/g/abc", "/leaderboards?size=6&period=week#you", "/players/%E6%B5%B7"} {
		if got := account.ReturnPath(path); got != path {
			t.Errorf("ReturnPath(%q) = %q", path, got)
		}
	}
	for _, path := range []string{
		"", "g/abc", "https://other.example", "//other.example", `/\other.example`, `/a/../\other.example`, "/\t/other.example",
		"/a\r\nSet-Cookie: x", "javascript:alert(1)", "/\x00", "/\xff", "/auth/github", "/" + strings.Repeat("a", 1000),
	} {
		if got := account.ReturnPath(path); got != "/" {
			t.Errorf("ReturnPath(%q) = %q", path, got)
		}
	}
}
