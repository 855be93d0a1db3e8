// Oidctest runs an OpenID Connect issuer for the browser tests. It prints the
// server's environment variables as JSON, and ends when its input does.
package main

import (
	"encoding/json"
	"html/template"
	"io"
	"log"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/oauth2-proxy/mockoidc"
)

var consentPage = template.Must(template.New("").Parse(`<!doctype html><title>Issuer</title>
<form method="post">
<label>User <input name="user"></label>
<button name="answer" value="allow">Allow</button>
<button name="answer" value="deny">Deny</button>
</form>`))

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	issuer, err := mockoidc.NewServer(nil)
	if err != nil {
		return err
	}
	if err := issuer.AddMiddleware(askFirst(issuer)); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	if err := issuer.Start(listener, nil); err != nil {
		return err
	}
	// Under this name it is another site to a browser, as a real issuer is.
	issuer.Server.Addr = strings.Replace(issuer.Server.Addr, "127.0.0.1", "localhost", 1)
	err = json.NewEncoder(os.Stdout).Encode(map[string]string{
		"NURIKABE_OIDC_ISSUER":        issuer.Issuer(),
		"NURIKABE_OIDC_CLIENT_ID":     issuer.ClientID,
		"NURIKABE_OIDC_CLIENT_SECRET": issuer.ClientSecret,
		"NURIKABE_OIDC_NAME":          "Test ID",
	})
	if err == nil {
		_, err = io.Copy(io.Discard, os.Stdin)
	}
	return err
}

// askFirst puts a consent page before mockoidc, which would let anyone through at once.
func askFirst(issuer *mockoidc.MockOIDC) func(http.Handler) http.Handler {
	var mu sync.Mutex // mockoidc's sessions are a bare map
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			mu.Lock()
			defer mu.Unlock()
			switch {
			case r.URL.Path != mockoidc.AuthorizationEndpoint:
				next.ServeHTTP(w, r)
			case r.FormValue("answer") == "allow":
				issuer.QueueUser(&mockoidc.MockUser{Subject: r.FormValue("user")})
				next.ServeHTTP(w, r)
			case r.FormValue("answer") == "deny":
				answer := url.Values{"error": {"access_denied"}, "state": {r.FormValue("state")}}
				http.Redirect(w, r, r.FormValue("redirect_uri")+"?"+answer.Encode(), http.StatusFound)
			default:
				_ = consentPage.Execute(w, nil)
			}
		})
	}
}
