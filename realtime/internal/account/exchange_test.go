package account

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"golang.org/x/oauth2"
)

func TestACodeIsSentAgainOnlyIfTheClientWasRefused(t *testing.T) {
	for name, c := range map[string]struct {
		inHeader, inForm string // the provider's error for each place of the secret
		requests         int
		cause            string
	}{
		"a used code":                {"invalid_grant", "invalid_client", 1, "invalid_grant"},
		"a provider in trouble":      {"server_error", "invalid_grant", 1, "server_error"},
		"a wrong secret":             {"invalid_client", "invalid_request", 2, "invalid_client"},
		"one that wants it in forms": {"invalid_client", "", 2, ""},
	} {
		requests := 0
		provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests++
			refusal := c.inForm
			if _, _, ok := r.BasicAuth(); ok {
				refusal = c.inHeader
			}
			if w.Header().Set("Content-Type", "application/json"); refusal != "" {
				w.WriteHeader(http.StatusBadRequest)
			}
			fmt.Fprintf(w, `{"error":%q,"access_token":"token"}`, refusal)
		}))
		client := &http.Client{Transport: &flowTransport{ctx: t.Context(), next: provider.Client().Transport}}
		config := oauth2.Config{ClientID: "id", ClientSecret: "secret", Endpoint: oauth2.Endpoint{TokenURL: provider.URL}}
		_, err := config.Exchange(context.WithValue(t.Context(), oauth2.HTTPClient, client), "code")
		provider.Close()
		cause := ""
		if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
			cause = refusal.ErrorCode
		}
		if requests != c.requests || cause != c.cause || (err == nil) != (c.cause == "") {
			t.Errorf("%s: %d requests, and %v", name, requests, err)
		}
	}
}
