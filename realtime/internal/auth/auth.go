// Package auth says who is asking: it issues guests and signs players in.
package auth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"time"

	"github.com/nurikabe-race/nurikabe/realtime/internal/store"
)

// Auth reads and sets login cookies.
type Auth struct{ Store *store.Store }

func hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Current returns the player behind a request, or nil.
func (a *Auth) Current(r *http.Request) (*store.Player, error) {
	cookies := r.CookiesNamed("nurikabe")
	if len(cookies) == 0 {
		return nil, nil
	}
	return a.Store.PlayerByLogin(r.Context(), hash(cookies[0].Value))
}

// Ensure returns the player behind a request, who is a new guest if there is none.
func (a *Auth) Ensure(w http.ResponseWriter, r *http.Request) (*store.Player, error) {
	if p, err := a.Current(r); p != nil || err != nil {
		return p, err
	}
	token, expires := rand.Text(), time.Now().AddDate(1, 0, 0)
	p, err := a.Store.CreateGuest(r.Context(), "Guest", hash(token), expires)
	if err != nil {
		return nil, err
	}
	http.SetCookie(w, &http.Cookie{Name: "nurikabe", Value: token, Path: "/", Expires: expires, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	return p, nil
}
