package realtime

import (
	"fmt"
	"testing"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

func TestAnAccountNeedsNoProviderAndReachesASecondDevice(t *testing.T) {
	t.Parallel()
	n := startNode(t, Config{Database: dbtest.SQLite(t)})
	laptop, phone := n.visitor(), n.visitor()
	laptop.refused("POST", "/me/account", `{"name":" "}`, 400, "bad-name")
	mustHold(t, laptop.call("GET", "/me", ""), `{"player":null,"canSignIn":true}`)
	laptop.call("POST", "/me/account", `{"name":"Ana"}`)
	laptop.refused("POST", "/me/account", `{"name":"Ana"}`, 409, "has-account")
	recovery := laptop.call("POST", "/me/recovery-code", "").text("recoveryCode")

	game := phone.createSmall("solo")
	phone.refused("POST", "/me/device-code", "", 403, "no-account")
	code := encode(object{"code": laptop.call("POST", "/me/device-code", "").text("code")})
	mustHold(t, phone.call("POST", "/login/check", code), `{"name":"Ana"}`)
	mustHold(t, phone.call("GET", "/me", ""), `{"player":{"signedIn":false}}`)
	phone.header.Set("User-Agent", "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/100.0.0.0 Mobile Safari/537.36")
	phone.call("POST", "/login", code)
	n.visitor().refused("POST", "/login", code, 400, "wrong-code")
	mustHold(t, laptop.call("GET", "/me", ""), encode(object{"current": game}))

	access := mustHold(t, laptop.call("GET", "/me/access", ""), `{"devices":[{"name":"Chrome, Android","current":false},{"current":true}]}`)
	laptop.refused("DELETE", "/me/ways/recovery", "", 409, "last-way")
	laptop.call("DELETE", "/me/devices/"+access.text("devices", 0, "id"), "")
	mustHold(t, phone.call("GET", "/me", ""), `{"player":null}`)
	mustHold(t, phone.call("POST", "/login", encode(object{"code": recovery})), encode(object{"id": laptop.id()}))
}

func TestAProviderStaysTheOnlyDoorUnlessSignUpIsOpened(t *testing.T) {
	t.Parallel()
	config := Config{Database: dbtest.SQLite(t), SignIn: startIssuer(t)}
	shut := startNode(t, config)
	ana := shut.visitor()
	ana.refused("POST", "/me/account", `{"name":"Ana"}`, 403, "sign-up-off")
	ana.signInDemo("Ana").refused("POST", "/me/recovery-code", "", 403, "sign-up-off")
	shut.stop()

	config.SignIn.SignUp = SignUpOpen
	n := startNode(t, config)
	add := func(v *visitor) (status int) {
		status, _, _ = v.step("GET", v.consentAt(v.call("POST", "/me/providers/oidc", "").text("url")), nil)
		return status
	}
	ben, cy := n.visitor(), n.visitor()
	ben.call("POST", "/me/account", `{"name":"Ben"}`)
	cy.call("POST", "/me/account", `{"name":"Cy"}`)

	// The browser changes hands while the provider's page is open.
	shared := n.visitor().signInDemo("Ana")
	callback := shared.consentAt(shared.call("POST", "/me/providers/oidc", "").text("url"))
	late, _, _ := shared.signInDemo("Dee").step("GET", callback, nil)
	if first, second := add(ben), add(cy); late != 400 || first != 303 || second != 409 {
		t.Errorf("adding the issuer's user after a change of account, then to one account and to another, answered %d, %d and %d", late, first, second)
	}
	mustHold(t, cy.call("GET", "/me", ""), `{"player":{"name":"Cy"}}`)
	ben.call("DELETE", "/me/ways/recovery", "")
	elsewhere := n.visitor()
	elsewhere.arriveAt(elsewhere.consent("/"))
	mustHold(t, elsewhere.call("GET", "/me", ""), `{"player":{"name":"Ben"}}`)
}

func TestGuessesAndSignUpsAreLimitedYetAClassGetsThrough(t *testing.T) {
	t.Parallel()
	now := time.Now()
	n := startNode(t, Config{Database: dbtest.SQLite(t), TrustedProxies: []string{"127.0.0.1"}, now: func() time.Time { return now }})
	from := func(client int) *visitor {
		v := n.visitor()
		v.header.Set("X-Forwarded-For", fmt.Sprint("192.0.2.", client))
		return v
	}
	var pupil *visitor
	var recovery string
	for range 300 {
		pupil = from(1)
		recovery = encode(object{"code": pupil.call("POST", "/me/account", `{"name":"Pupil"}`).text("recoveryCode")})
	}
	from(1).refused("POST", "/me/account", `{"name":"Pupil"}`, 429, "rate-limited")

	const wrong = `{"code":"CCC-CCC-CCC"}`
	right := encode(object{"code": pupil.call("POST", "/me/device-code", "").text("code")})
	for guess := range 1000 {
		from(2+guess/100).refused("POST", []string{"/login", "/login/check"}[guess%2], wrong, 400, "wrong-code")
		if guess == 99 {
			from(2).refused("POST", "/login", wrong, 429, "rate-limited")
			from(2).refused("POST", "/login", right, 429, "rate-limited")
			from(1).call("POST", "/login/check", right)
		}
	}
	from(99).refused("POST", "/login", wrong, 429, "rate-limited")
	from(99).refused("POST", "/login", right, 429, "rate-limited")
	from(99).call("POST", "/login", recovery)
}
