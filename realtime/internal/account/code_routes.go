package account

import (
	"crypto/rand"

	"github.com/nurikabe-race/nurikabe/realtime/internal/player"
	"github.com/nurikabe-race/nurikabe/realtime/internal/web"
)

func (s *Accounts) addCodeRoutes() {
	w := s.Web
	web.RouteWithBody(w, "POST /me/account", s.signUp).Doc("signUp",
		"Make the caller, a guest or nobody yet, an account. Its recovery code cannot be read again.")
	web.Route(w, "POST /me/recovery-code", s.newRecoveryCode).Doc("replaceRecoveryCode", "Make a recovery code, and end the former one.")
	web.Route(w, "POST /me/device-code", s.newDeviceCode).Doc("makeDeviceCode", "Make a code that signs in one other browser, within 10 minutes.")
	web.RouteWithBody(w, "POST /login/check", s.checkCode).Doc("checkCode", "Whose account a code opens. It signs nobody in, and leaves the code as it is.")
	web.RouteWithBody(w, "POST /login", s.logInByCode).Doc("logIn",
		"Sign in with a device code, a recovery code or a card. A guest's games move to the account. Refuses with `wrong-code`.")
}

// SignUpRequest brings a new account's name.
type SignUpRequest struct {
	Name string `json:"name"`
}

// Recovery holds the code that opens an account from any browser.
type Recovery struct {
	RecoveryCode string `json:"recoveryCode"`
}

func (s *Accounts) signUp(r *web.Request, request SignUpRequest) (Recovery, error) {
	name, err := s.Filter.Name(request.Name)
	if err != nil {
		return Recovery{}, err
	}
	if err := s.AllowSignUp(r); err != nil {
		return Recovery{}, err
	}
	caller, err := r.EnsurePlayer()
	if err != nil {
		return Recovery{}, err
	}
	secret, err := s.SignUp(r.Ctx, caller.ID, name)
	return Recovery{secret}, err
}

// allowChange admits an account's request that stores a code, a challenge or a sign-in.
func (s *Accounts) allowChange(r *web.Request) error {
	if _, err := r.RequireAccount(); err != nil {
		return err
	}
	return s.signIns.Take(r)
}

func (s *Accounts) newRecoveryCode(r *web.Request) (Recovery, error) {
	if err := s.allowChange(r); err != nil {
		return Recovery{}, err
	}
	secret, err := s.NewRecoveryCode(r.Ctx, browserOf(r.Request))
	return Recovery{secret}, err
}

// DeviceCode signs in one browser.
type DeviceCode struct {
	Code    string `json:"code"`
	Seconds int    `json:"seconds"` // until it expires
	Link    string `json:"link"`    // to a page that asks before it signs in
	QR      string `json:"qr"`      // the link, as the data URL of a PNG
}

func (s *Accounts) newDeviceCode(r *web.Request) (DeviceCode, error) {
	if err := s.allowChange(r); err != nil {
		return DeviceCode{}, err
	}
	secret, err := s.NewDeviceCode(r.Ctx, browserOf(r.Request))
	if err != nil {
		return DeviceCode{}, err
	}
	picture, err := r.QRCode(CodePath(secret))
	return DeviceCode{secret, int(deviceCodeLifetime.Seconds()), r.ShareURL() + CodePath(secret), picture}, err
}

// CodeRequest brings a code, in any letter case and spacing.
type CodeRequest struct {
	Code string `json:"code"`
}

// Holder is the account that a code or a passkey opens.
type Holder struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (s *Accounts) checkCode(r *web.Request, request CodeRequest) (Holder, error) {
	p, err := s.tryCode(r, request.Code)
	return Holder{p.ID, p.Name}, err
}

func (s *Accounts) logInByCode(r *web.Request, request CodeRequest) (Holder, error) {
	if _, err := s.tryCode(r, request.Code); err != nil {
		return Holder{}, err
	}
	return s.withNewLogin(r, func(b Browser, newToken string) (player.Player, error) {
		return s.SignInByCode(r.Ctx, b, newToken, request.Code)
	})
}

// withNewLogin gives the browser the login that signIn stores.
func (s *Accounts) withNewLogin(r *web.Request, signIn func(b Browser, newToken string) (player.Player, error)) (Holder, error) {
	if err := s.signIns.Take(r); err != nil {
		return Holder{}, err
	}
	token := rand.Text()
	p, err := signIn(browserOf(r.Request), digest(token))
	if err != nil {
		return Holder{}, err
	}
	s.setLogin(r.Writer, r.Request, token)
	return Holder{p.ID, p.Name}, nil
}
