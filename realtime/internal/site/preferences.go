package site

import (
	"net/http"
	"slices"
)

// The page's script sets these cookies when the visitor makes a choice.
const (
	languageCookie = "nurikabe_lang"
	themeCookie    = "nurikabe_theme"

	preferenceSeconds = 365 * 24 * 60 * 60
)

var themes = []string{"auto", "light", "dark"}

func theme(r *http.Request) string {
	return themes[max(0, slices.Index(themes, cookie(r, themeCookie)))]
}

// renew sets a preference again if the visitor chose it, since Safari drops a
// cookie that a script set after a week.
func renew(w http.ResponseWriter, r *http.Request, name, value string, secure bool) {
	if cookie(r, name) == value {
		//nolint:gosec // it holds no secret, and the script must be able to replace it
		http.SetCookie(w, &http.Cookie{
			Name: name, Value: value, Path: "/", MaxAge: preferenceSeconds, SameSite: http.SameSiteLaxMode, Secure: secure,
		})
	}
}

func cookie(r *http.Request, name string) string {
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}
