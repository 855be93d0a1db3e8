package realtime

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-webauthn/webauthn/protocol/webauthncbor"

	"github.com/nurikabe-race/nurikabe/realtime/internal/db/dbtest"
)

// authenticator holds one passkey, and answers challenges as a browser at origin would.
type authenticator struct {
	key          ed25519.PrivateKey
	id           []byte
	origin, user string
}

var base64URL = base64.RawURLEncoding.EncodeToString

// data begins what an authenticator signs: the site, flags and a counter.
func (a *authenticator) data(flags byte) []byte {
	site := sha256.Sum256([]byte("play.example"))
	return append(site[:], flags, 0, 0, 0, 0)
}

func (a *authenticator) clientData(ceremony string, options object) []byte {
	return []byte(encode(object{"type": ceremony, "challenge": options.text("publicKey", "challenge"), "origin": a.origin}))
}

func (a *authenticator) answer(response object) string {
	return encode(object{"credential": object{"id": base64URL(a.id), "rawId": base64URL(a.id), "type": "public-key", "response": response}})
}

const userVerified, withCredential = 0x05, 0x40

func (a *authenticator) create(options object) string {
	a.user = options.text("publicKey", "user", "id")
	publicKey, _ := webauthncbor.Marshal(map[int]any{1: 1, 3: -8, -1: 6, -2: []byte(a.key.Public().(ed25519.PublicKey))}) // in COSE
	data := slices.Concat(a.data(userVerified|withCredential), make([]byte, 16), []byte{0, byte(len(a.id))}, a.id, publicKey)
	attestation, _ := webauthncbor.Marshal(object{"fmt": "none", "attStmt": object{}, "authData": data})
	return a.answer(object{"clientDataJSON": base64URL(a.clientData("webauthn.create", options)), "attestationObject": base64URL(attestation)})
}

func (a *authenticator) get(options object) string {
	client, data := a.clientData("webauthn.get", options), a.data(userVerified)
	hash := sha256.Sum256(client)
	signature := ed25519.Sign(a.key, slices.Concat(data, hash[:]))
	return a.answer(object{"clientDataJSON": base64URL(client), "authenticatorData": base64URL(data), "signature": base64URL(signature), "userHandle": a.user})
}

func TestAPasskeyAnswersOneChallengeOfThisSiteForItsOwnAccount(t *testing.T) {
	t.Parallel()
	dbtest.Each(t, func(t *testing.T, database string) {
		var clock shiftedClock
		n := startNode(t, Config{Database: database, BaseURL: "http://play.example", now: clock.now})
		_, key, _ := ed25519.GenerateKey(rand.Reader)
		device := authenticator{key: key, id: []byte("a credential's id"), origin: "http://play.example"}
		ana, ben, phone := n.visitor(), n.visitor(), n.visitor()
		ana.call("POST", "/me/account", `{"name":"Ana"}`)
		ben.call("POST", "/me/account", `{"name":"Ben"}`)

		ben.refused("POST", "/me/passkeys", device.create(ana.call("POST", "/me/passkeys/options", "")), 400, "bad-passkey")
		ana.call("POST", "/me/passkeys", device.create(ana.call("POST", "/me/passkeys/options", "")))
		twin := device
		ben.refused("POST", "/me/passkeys", twin.create(ben.call("POST", "/me/passkeys/options", "")), 409, "way-taken")

		challenge := func() object { return phone.call("POST", "/login/passkey/options", "") }
		elsewhere, otherKey := device, device
		elsewhere.origin = "http://other.example"
		_, otherKey.key, _ = ed25519.GenerateKey(rand.Reader)
		for _, answer := range []string{`{}`, elsewhere.get(challenge()), otherKey.get(challenge()), twin.get(challenge())} {
			phone.refused("POST", "/login/passkey", answer, 400, "bad-passkey")
		}
		answer := device.get(challenge())
		mustHold(t, phone.call("POST", "/login/passkey", answer), `{"name":"Ana"}`)
		n.visitor().refused("POST", "/login/passkey", answer, 400, "bad-passkey")
		if export := encode(phone.call("GET", "/me/export", "")); !strings.Contains(export, `"passkeys"`) || !strings.Contains(export, `"recovery"`) {
			t.Errorf("the export lacks a way in: %s", export)
		}
		answer = device.get(challenge())
		clock.advance(10 * time.Minute)
		phone.refused("POST", "/login/passkey", answer, 400, "bad-passkey")
	})
}
