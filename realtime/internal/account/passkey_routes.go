package account

import (
	"encoding/json"

	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) addPasskeyRoutes() {
	w := s.Web
	web.Route(w, "POST /me/passkeys/options", s.optionsToMake).Doc("beginPasskey", "The options with which to make a passkey, within 10 minutes.")
	web.RouteWithBody(w, "POST /me/passkeys", s.storePasskey).Doc("addPasskey", "Add the passkey that was made with those options.")
	web.Route(w, "POST /login/passkey/options", s.optionsToSignIn).Doc("beginPasskeyLogIn", "The options with which to ask for a passkey, within 10 minutes.")
	web.RouteWithBody(w, "POST /login/passkey", s.logInByPasskey).Doc("logInByPasskey", "Sign in with a passkey. A guest's games move to the account.")
}

// PasskeyOptions are for navigator.credentials.
type PasskeyOptions struct {
	PublicKey any `json:"publicKey"` // in WebAuthn's JSON form, with bytes as base64url
}

// PasskeyAnswer is what navigator.credentials gave.
type PasskeyAnswer struct {
	Credential any `json:"credential"` // in WebAuthn's JSON form, with bytes as base64url
}

func (a PasskeyAnswer) bytes() []byte {
	encoded, _ := json.Marshal(a.Credential) // it was decoded from JSON
	return encoded
}

func (s *Accounts) optionsToMake(r *web.Request) (PasskeyOptions, error) {
	if err := s.allowChange(r); err != nil {
		return PasskeyOptions{}, err
	}
	party, err := relyingParty(r.SiteURL())
	if err != nil {
		return PasskeyOptions{}, err
	}
	options, err := s.beginPasskey(r.Ctx, browserOf(r.Request), party)
	if err != nil {
		return PasskeyOptions{}, err
	}
	return PasskeyOptions{options.Response}, nil
}

func (s *Accounts) storePasskey(r *web.Request, answer PasskeyAnswer) (web.None, error) {
	if err := s.allowChange(r); err != nil {
		return web.Done(err)
	}
	party, err := relyingParty(r.SiteURL())
	if err != nil {
		return web.Done(err)
	}
	return web.Done(s.addPasskey(r.Ctx, browserOf(r.Request), party, answer.bytes()))
}

func (s *Accounts) optionsToSignIn(r *web.Request) (PasskeyOptions, error) {
	if err := s.signIns.Take(r); err != nil {
		return PasskeyOptions{}, err
	}
	party, err := relyingParty(r.SiteURL())
	if err != nil {
		return PasskeyOptions{}, err
	}
	options, session, err := party.BeginDiscoverableLogin()
	if err != nil {
		return PasskeyOptions{}, err
	}
	return PasskeyOptions{options.Response}, s.keepChallenge(s.DB.Write(r.Ctx), session)
}

func (s *Accounts) logInByPasskey(r *web.Request, answer PasskeyAnswer) (Holder, error) {
	return s.withNewLogin(r, func(b Browser, newToken string) (player.Player, error) {
		party, err := relyingParty(r.SiteURL())
		if err != nil {
			return player.Player{}, err
		}
		key, err := s.provePasskey(r.Ctx, party, answer.bytes())
		if err != nil {
			return player.Player{}, err
		}
		return s.signInByPasskey(r.Ctx, b, newToken, key)
	})
}
