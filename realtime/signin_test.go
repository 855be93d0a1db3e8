package realtime

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/oauth2-proxy/mockoidc"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// startIssuer returns settings with a mock issuer, which has one user, and the demo login.
func startIssuer(t *testing.T) SignIn {
	t.Helper()
	issuer, err := mockoidc.Run()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = issuer.Server.Close() })
	return SignIn{OIDC: OAuthClient{issuer.ClientID, issuer.ClientSecret}, OIDCIssuer: issuer.Issuer(), Demo: true}
}

// step makes one request as a browser's form or link would, and follows no redirect.
func (v *visitor) step(method, path string, form url.Values) (status int, location, page string) {
	v.t.Helper()
	browser := v.on(v.node)
	browser.header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}
	browser.client.CheckRedirect = func(next *http.Request, _ []*http.Request) error {
		location = next.Response.Header.Get("Location")
		return http.ErrUseLastResponse
	}
	status, page = browser.request(method, path, form.Encode())
	return status, location, page
}

func (v *visitor) signInDemo(name string) *visitor {
	v.t.Helper()
	if status, _, _ := v.step("POST", "/auth/demo", url.Values{"name": {name}}); status != http.StatusSeeOther {
		v.t.Fatalf("the demo sign-in answered %d", status)
	}
	return v
}

// consent goes through the issuer, and returns the path of the callback.
func (v *visitor) consent(returnTo string) string {
	v.t.Helper()
	_, location, _ := v.step("GET", "/auth/oidc?return="+url.QueryEscape(returnTo), nil)
	return v.consentAt(location)
}

func (v *visitor) consentAt(location string) string {
	v.t.Helper()
	request, _ := http.NewRequestWithContext(v.t.Context(), http.MethodGet, location, nil)
	response, err := v.client.Transport.RoundTrip(request)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	callback, err := response.Location()
	if err != nil {
		v.t.Fatal(err)
	}
	return callback.RequestURI()
}

// arriveAt takes a callback, and returns where it leads.
func (v *visitor) arriveAt(callback string) string {
	v.t.Helper()
	status, location, _ := v.step("GET", callback, nil)
	if status != http.StatusSeeOther {
		v.t.Fatalf("the callback answered %d", status)
	}
	return location
}

func (v *visitor) id() string {
	v.t.Helper()
	return v.call("GET", "/me", "").text("player", "id")
}

func TestSigningInKeepsTheGameInProgress(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		n := startNode(t, Config{Database: database, SignIn: startIssuer(t)})
		laptop, phone := n.visitor(), n.visitor()
		if to := laptop.arriveAt(laptop.consent("//other.example")); to != "/" {
			t.Errorf("the sign-in led to %q", to)
		}
		laptop.call("PATCH", "/me", `{"name":" <b>សុខា</b> "}`)

		id := phone.create(`{"size":6}`)
		socket, snapshot := phone.connect(id, `{}`)
		sea := seaOf(t, snapshot)
		socket.move(1, "sea", sea[0])
		socket.next("ack", `{}`)
		if to := phone.arriveAt(phone.consent("/g/" + id)); to != "/g/"+id {
			t.Errorf("the sign-in led to %q", to)
		}
		mustHold(t, laptop.call("GET", "/me", ""), fmt.Sprintf(`{"player":{"id":%q,"signedIn":true},"current":%q}`, phone.id(), id))

		socket, _ = laptop.connect(id, `{"you":{"next":2},"players":[{"name":"<b>សុខា</b>"}]}`)
		socket.move(2, "sea", sea...)
		score := socket.next("finished", `{}`).number("score")
		release(t, database, id)
		mustHold(t, phone.call("GET", "/games/"+id+"/result", ""), `{"ranked":true,"rank":1,"leaderboard":"all","personalBest":true}`)
		mustHold(t, phone.call("GET", "/leaderboards?size=6&difficulty=medium", ""),
			fmt.Sprintf(`{"entries":[{"name":"<b>សុខា</b>","score":%d,"mistakes":0}],"you":{"rank":1}}`, score))
	})
}

func TestAFailedSignInGetsAPage(t *testing.T) {
	t.Parallel()
	v := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: startIssuer(t)}).visitor()
	id := v.createSmall("solo")
	back := "/g/" + id
	for _, c := range []struct {
		path, link string
		status     int
	}{
		{v.consent(back) + "&error=access_denied", back, http.StatusForbidden},
		{strings.Replace(v.consent(back), "code=", "code=x", 1), back, http.StatusBadGateway},
		{"/auth/oidc/callback?state=%00&code=x", "/", http.StatusBadRequest},
		{"/auth/github", "/", http.StatusNotFound},
	} {
		if status, _, page := v.step("GET", c.path, nil); status != c.status || !strings.Contains(page, `href="`+c.link+`"`) {
			t.Errorf("%s: got %d, want %d and a link to %s", c.path, status, c.status, c.link)
		}
	}
	if status, _, _ := v.step("POST", "/auth/demo", url.Values{"name": {"\x00"}}); status != http.StatusBadRequest {
		t.Errorf("a bad demo name got %d", status)
	}
	mustHold(t, v.call("GET", "/me", ""), fmt.Sprintf(`{"player":{"signedIn":false},"current":%q}`, id))
}

func TestTheSiteRunsWithNoProviderOrOneThatIsDown(t *testing.T) {
	t.Parallel()
	plain := startNode(t, Config{Database: dbtest.SQLite(t), SignIn: SignIn{SignUp: SignUpOff}})
	v := plain.visitor()
	mustHold(t, v.call("GET", "/me", ""), `{"player":null,"canSignIn":false}`)
	if status, _, _ := v.step("POST", "/auth/demo", url.Values{"name": {"Ana"}}); status != http.StatusNotFound {
		t.Errorf("the demo login, which is off, answered %d", status)
	}

	// The other node serves no discovery document.
	broken := SignIn{OIDC: OAuthClient{"id", "secret"}, OIDCIssuer: plain.http.URL}
	v = startNode(t, Config{Database: dbtest.SQLite(t), SignIn: broken}).visitor()
	if status, _, _ := v.step("GET", "/auth/oidc", nil); status != http.StatusBadGateway {
		t.Errorf("got %d", status)
	}
}

func TestASignInBeginsOnOneNodeAndEndsOnAnother(t *testing.T) {
	t.Parallel()
	config := Config{Database: dbtest.Postgres(t), NATS: startNATS(t), BaseURL: "http://localhost", SignIn: startIssuer(t)}
	first, second := startNode(t, config), startNode(t, config)
	account, guest := second.visitor(), first.visitor()
	account.arriveAt(account.consent("/"))

	socket, _ := guest.connect(guest.createSmall("solo"), `{}`)
	guest.on(second).arriveAt(guest.consent("/"))
	socket.move(1, "sea", smallSea...) // on the socket of a guest who no longer exists
	socket.next("finished", `{}`)
	mustHold(t, guest.call("GET", "/players/"+account.id(), ""), `{"own":true,"history":{"results":[{"state":"solved"}]}}`)
}
